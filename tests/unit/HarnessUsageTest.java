import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Paths;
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
        "--stress 0           | a count from 1",
        "--stress one.in      | takes no path",
        "--seed 1 one.in      | go with --stress",
        "--record             | needs an input file",
        "--show --bench       | cannot be combined",
        "one.in missing.in    | missing.in does not exist",
        "--solution none.java | cannot read none.java",
        "--solution one.in    | --command"})
    void usageErrorsExitWith2(String args, String message) throws Exception {
        harness(args.split(" ")).expect(2, message);
    }

    @Test
    void missingToolsExitWith2() throws Exception {
        write("my.c", "");
        String withOnly = "mkdir -p bin; for tool in dirname mktemp mkdir cat cksum tr rm mv $1; do"
                + " ln -sf \"$(command -v $tool)\" bin; done; shift; PATH=$PWD/bin $BASH \"$0\" \"$@\"";
        run("bash", "-c", withOnly, PROJECT + "run-tests.sh", "").expect(2, "no JDK found");
        harness("--command", PRINT_ONE_CELL, "one.in").expect(0); // The tools are built now.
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
        assertTrue(out.endsWith("1 passed, 0 failed\n"), out);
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
        // Root reads anything, unless it gives up that right.
        String asUser = "$([ $(id -u) != 0 ] || echo setpriv --bounding-set=-dac_override,-dac_read_search) ";
        assumeTrue(run("bash", "-c", asUser + "true").status == 0, "unreadable files, as root without setpriv");
        run("bash", "-c", "chmod 0 cases/a.in cases/closed; " + asUser + "bash \"$0\" --command \"$1\" cases;"
                + " status=$?; chmod 700 cases/*; exit $status", PROJECT + "run-tests.sh", PRINT_ONE_CELL)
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
        harness("--record", "cases").expect(1, "1 recorded, 1 failed\n");
        assertEquals("(0,0)\n(0,1)\n", Tools.read(folder.resolve("cases/new.out")));
        assertEquals("precious", Tools.read(folder.resolve("cases/old.ans")));
        assertFalse(Files.exists(folder.resolve("cases/bad.out")) || Files.exists(folder.resolve("cases/old.out")));
    }

    @Test
    void recordAndShowFollowTextbook() throws Exception {
        write("maze.txt", "1 2\n0 0\n");
        harness("--textbook", "--record", "maze.txt").expect(0);
        assertEquals("<1,1> <1,2> \n", Tools.read(folder.resolve("maze.out")));
        assertEquals("maze.txt\nMaze 1, 1x2: 1 step\n     1 2\n   1 * *\n" + Drawing.LEGEND
                + "    standard error:\n      debug\n",
                harness("--textbook", "--show", "maze.txt", "--command", "echo debug >&2; cat maze.out").answer());
    }
}
