import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Paths;
import maze.TextFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How run-tests.sh takes its arguments, finds cases, records and shows. */
class HarnessUsageTest extends Workspace {
    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "--fast               | unknown option --fast",
        "--timeout            | --timeout needs a value",
        "--timeout 0 one.in   | above 0",
        "--memory 1g one.in   | megabytes",
        "--order RDLU         | goes with --textbook",
        "--order RDLL         | each of D, R, U and L once",
        "--solution a.c --solution b.c | one program at a time",
        "--command a --solution b.c    | one program at a time",
        "--stress 0           | a count from 1",
        "--stress one.in      | takes no path",
        "--seed 1 one.in      | go with --stress",
        "--record             | needs an input file",
        "--show --bench       | cannot be combined",
        "one.in missing.in    | missing.in does not exist",
        "--solution none.java | cannot read none.java",
        "--solution .         | . is a folder",
        "--solution one.in    | --command"})
    void usageErrorsExitWith2(String args, String message) throws Exception {
        harness(args.split(" ")).expect(2, message);
    }

    @Test
    void missingToolsExitWith2() throws Exception {
        write("my.c", "");
        String withOnly = "mkdir -p bin; for tool in readlink mktemp mkdir cat rm $1; do"
                + " ln -sf \"$(command -v $tool)\" bin; done; shift; PATH=$PWD/bin $BASH \"$0\" \"$@\"";
        run("bash", "-c", withOnly, PROJECT + "run-tests.sh", "").expect(2, "no JDK found");
        run("bash", "-c", withOnly, PROJECT + "run-tests.sh", "javac").expect(2, "no Maven found");
        run("bash", "-c", withOnly, PROJECT + "run-tests.sh", "javac", "--solution", "my.c")
                .expect(2, "no cc on the PATH", "--command");
    }

    @Test
    void worksThroughLinksUnderShAndWithAnotherCollector() throws Exception {
        link("bin/first", Paths.get("..", PROJECT, "run-tests.sh"));
        link("second", folder.resolve("bin/first"));
        Files.delete(folder.resolve(PROJECT + "tests/target")); // So that the tools are compiled too.
        String out = run("env", "JAVA_TOOL_OPTIONS=-XX:+UseG1GC", "sh", "second", "one.in").answer();
        assertTrue(out.matches("pass.*\n1 passed, 0 failed\n"), out);
    }

    @Test
    void casesAsPeopleSaveThem() throws Exception {
        for (String input : "a b.in|deep/$(exit).in|2.IN|.hidden.in|lonely.in|textbook/t.in".split("\\|")) {
            write("cases/" + input, "1 1\n0\n");
        }
        write("cases/a b.ans", "\ufeff(0,0)\r\n");
        write("cases/deep/$(exit).out", "(0,0)");
        write("cases/2.OUT", "(0,0)\n");
        write("cases/.hidden.out", "(0,0)\n");
        write("cases/textbook/t.out", "<1,1> \n");
        link("cases/deep/loop", Paths.get(".."));
        link("cases/dangling.in", Paths.get("nowhere"));
        write("maze.txt", "1 1\n0\n");
        write("maze.out", "(0,0)\n");
        harness("--strict", "cases", "maze.txt").expect(1, "6 passed, 2 failed\n")
                .expectVerdict("no expected file", "lonely.in").expectVerdict("unreadable", "dangling.in");
    }

    @Test
    void whatCannotBeReadFailsAlone() throws Exception {
        for (String name : new String[] {"a", "b", "closed/c"}) {
            write("cases/" + name + ".in", "1 1\n0\n");
            write("cases/" + name + ".out", "(0,0)\n");
        }
        script("chmod 0 cases/a.in cases/closed; " + asUser() + "bash \"$0\" --command \"$1\" cases;"
                + " status=$?; chmod 700 cases/*; exit $status", PRINT_ONE_CELL)
                .expect(1, "1 passed, 2 failed\n")
                .expectVerdict("unreadable", "a.in").expectVerdict("unreadable", "closed");
    }

    @Test
    void recordWritesOnlyWhatIsMissingAndSucceeded() throws Exception {
        write("cases/new.in", "1 2\n0 0\n");
        write("cases/bad.in", "1 2\n0 2\n");
        write("cases/old.in", "1 1\n0\n");
        write("cases/old.ans", "precious");
        harness("--record", "cases/new.in", "--command", "echo").expect(1, "no output");
        assertFalse(harness("--record", "cases").expect(1, "1 recorded, 1 failed\n").out.contains("be checked"));
        assertEquals("(0,0)\n(0,1)\n", TextFiles.read(folder.resolve("cases/new.out")));
        assertEquals("precious", TextFiles.read(folder.resolve("cases/old.ans")));
        assertFalse(Files.exists(folder.resolve("cases/bad.out")) || Files.exists(folder.resolve("cases/old.out")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "(0,0)\\n(1,1)\\n                 | jumps from (0,0) to (1,1)",
        "(0,0)\\n(1,0)\\n(1,1)\\n         | steps into a wall at (1,0)",
        "(0,0)\\n(0,1)\\n(1,1)\\nDone\\n | More is printed"})
    void recordRefusesAFalseAnswer(String printed, String why) throws Exception {
        write("new.in", "2 2\n0 0\n1 0\n");
        harness("--record", "new.in", "--command", "printf '" + printed + "'").expect(1, "not recorded", why);
        assertFalse(Files.exists(folder.resolve("new.out")));
    }

    @Test
    void aRefusalWithALongQuotationKeepsItsChinese() throws Exception {
        write("new.in", "1 1\n0\n");
        harness("--record", "new.in", "--command", "printf %050d 0").expect(1, "\n    Maze 1: ", "，应为 \"(0,0)\"。\n");
    }

    @Test
    void recordTakesAnyAnswerToWhatIsNoMazeAndSaysSo() throws Exception {
        write("sum.in", "1 2\n3 4\n");
        harness("--record", "sum.in", "./sum.in", "--command", "echo 10")
                .expect(0, "1 recorded", "could not be checked", "未经检查");
    }

    @Test
    void recordRefusesInputsThatShareAnAnswer() throws Exception {
        write("test.1", "1 1\n0\n");
        write("test.2", "1 2\n0 0\n");
        harness("--record", "test.1", "./test.2").expect(2, "test.1 and ./test.2 would share");
        assertFalse(Files.exists(folder.resolve("test.out")));
    }

    @Test
    void recordAndShowFollowTheOrder() throws Exception {
        write("room.in", "2 2\n0 0\n0 0\n");
        String judge = "judge --textbook --order RDLU $1 room.in --command \"echo '<1,1> <$2> <2,2> '\"";
        script(judge, "--show", "2,1").expect(0, ", not RDLU");
        script(judge, "--record", "2,1").expect(1, "not recorded", ", not RDLU", "TEXTBOOK_ORDER");
        assertFalse(Files.exists(folder.resolve("room.out")));
        script(judge, "--record", "1,2").expect(0, "1 recorded");
    }

    @ParameterizedTest
    @CsvSource({"--show, 0", "--record, 1"})
    void soDoesTheRouteThatAWrongFormatIsComparedWith(String mode, int status) throws Exception {
        write("room.in", "2 2\n0 0\n0 0\n");
        harness("--textbook", "--order", "RDLU", mode, "room.in", "--command", "echo '(1,1)'")
                .expect(status, "wrong format", "in place of \"<1,1> <1,2> <2,2>\"");
    }

    @Test
    void aFullDiskLeavesNoPartOfAnAnswer() throws Exception {
        write("cases/new.in", "1 1\n0\n");
        standIn("cat", "if [ $# = 0 ] && [ -n \"$(find cases -empty)\" ]; then head -c 3; exit 1; fi\n"
                + "PATH=${PATH#*:} exec cat \"$@\"");
        script(WITH_BIN, "--record", "cases", "--command", PRINT_ONE_CELL).expect(2, "cannot write");
        assertEquals("new.in", String.join(" ", folder.resolve("cases").toFile().list()));
    }

    @Test
    void recordAndShowFollowTextbook() throws Exception {
        write("maze.txt", "1 2\n0 0\n");
        harness("--textbook", "--record", "maze.txt").expect(0);
        assertEquals("<1,1> <1,2> \n", TextFiles.read(folder.resolve("maze.out")));
        assertEquals("maze.txt\nMaze 1, 1x2: 1 step 第 1 个迷宫（1x2）：共 1 步\n     1 2\n   1 * *\n" + LEGEND
                + "    standard error: 标准错误输出：\n      debug\n",
                harness("--textbook", "--show", "maze.txt", "--command", "echo debug >&2; cat maze.out").answer());
    }
}
