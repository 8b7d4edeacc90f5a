import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** run-tests.sh as a user calls it: from another folder, on a copy of the project with an awkward path. */
@Tag("process")
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "there, \"bash\" may be WSL's and not Git's")
class HarnessTest {
    private static final String PROJECT = "my $maze's copy/";
    private static final String PRINT_ONE_CELL = "echo '(0,0)'";

    @TempDir
    Path folder;

    @BeforeEach
    void copyTheProject() throws IOException {
        for (String part : "run-tests.sh Main.java tests/tools tests/wrong tests/cases/judge".split(" ")) {
            try (Stream<Path> files = Files.walk(Paths.get("..", part))) {
                for (Path file : files.filter(Files::isRegularFile).toArray(Path[]::new)) {
                    write(PROJECT + Paths.get("..").relativize(file), Tools.read(file));
                }
            }
        }
        write("one.in", "1 1\n0\n");
        write("one.out", "(0,0)\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "FirstRouteFound  | wrong answer  | sample-2016-two-routes | is valid but 4 steps too long",
        "DownAndRightOnly | wrong answer  | needs-upward-step      | Maze 1: the printed answer is missing",
        "KeepsState       | wrong answer  | several-mazes          | Maze 2: ",
        "Crash            | runtime error | sample-1               | ArrayIndexOutOfBoundsException"})
    void judgeCasesCatchTheKnownWrongSolutions(String name, String verdict, String caught, String why)
            throws Exception {
        String out = harness("--solution", PROJECT + "tests/wrong/" + name + ".java").expect(1, why).out;
        assertTrue(out.matches("(?sm).*^" + verdict + " +[0-9.,]+s [^\n]*/" + caught + "\\.in$.*"), out);
    }

    @Test
    void endlessLoopMeetsTheTimeLimit() throws Exception {
        harness("--solution", PROJECT + "tests/wrong/EndlessLoop.java", "--timeout", "0.5", "one.in")
                .expect(1, "time limit", "0 passed, 1 failed\n");
    }

    @Test
    void unmarkingCellsMeetsTheTimeLimit() throws Exception {
        harness("--solution", PROJECT + "tests/wrong/UnmarksCells.java", "--timeout", "2",
                PROJECT + "tests/cases/judge/dead-end-room-below.in", "one.in")
                .expect(1, "time limit", "1 passed, 1 failed\n");
    }

    @Test
    void oneConstantMakesTextbookTheDefault() throws Exception {
        write("Course.java", Tools.read(Paths.get("..", "Main.java")).replace("DEFAULT = false", "DEFAULT = true"));
        write("one.out", "<1,1> \n");
        harness("--solution", "Course.java", "one.in").expect(0);
    }

    @Test
    void aSolutionPrintsUtf8InAnyLocale() throws Exception {
        String noRoute = Format.JUDGE.noRoute;
        write("My.java", "\ufeffclass Main { public static void main(String[] a) { System.out.println(\""
                + noRoute.trim() + "\"); } }");
        write("one.out", noRoute);
        inFolder("env", "LC_ALL=C", "sh", PROJECT + "run-tests.sh", "--solution", "My.java", "one.in").expect(0);
    }

    @Test
    void noProcessOutlivesItsCase() throws Exception {
        String stray = "sleep 987.6";
        harness("--timeout", "0.3", "--command", "trap '' TERM; " + stray + " & wait", "one.in")
                .expect(1, "time limit");
        harness("--command", stray + " & " + PRINT_ONE_CELL, "one.in").expect(0);
        String processes = Result.ofProcess(new ProcessBuilder("ps", "-A", "-o", "args")).answer();
        assertFalse(Arrays.asList(processes.split("\n")).contains(stray));
    }

    @Test
    void onlyOutputAndExitStatusDecide() throws Exception {
        harness("--command", "yes", "one.in").expect(1, "output limit");
        harness("--command", PRINT_ONE_CELL + "; exit 3", "one.in").expect(1, "runtime error", "exit status 3");
        String out = harness("--command", "yes | head -c 3000000 >&2; " + PRINT_ONE_CELL, "one.in").answer();
        assertTrue(out.matches("pass +[0-9.,]+s  one.in\n1 passed, 0 failed\n"), out);
    }

    @Test
    void expectedFilesAsPeopleSaveThem() throws Exception {
        write("cases/a b.in", "1 1\n0\n");
        write("cases/a b.ans", "\ufeff(0,0)\r\n");
        write("cases/deep/$(exit).in", "1 1\n0\n");
        write("cases/deep/$(exit).out", "(0,0)");
        write("cases/lonely.in", "1 1\n0\n");
        write("cases/textbook/t.in", "1 1\n0\n");
        write("cases/textbook/t.out", "<1,1> \n");
        harness("cases").expect(1, "no expected file", "3 passed, 1 failed\n");
    }

    @Test
    void whitespaceFailsAndIsNamed() throws Exception {
        harness("--command", "printf '(0,0)\\r\\n'", "one.in").expect(1, "Only whitespace differs", "\\r");
    }

    @Test
    void aLongDiffIsCutShort() throws Exception {
        String out = harness("--command", "yes | head -n 1000", "one.in").expect(1, "lines left out: 990").out;
        assertTrue(out.split("\n").length < 30, out);
    }

    @Test
    void recordWritesOnlyWhatIsMissingAndSucceeded() throws Exception {
        write("cases/new.in", "1 2\n0 0\n");
        write("cases/bad.in", "1 2\n0 2\n");
        write("cases/old.in", "1 1\n0\n");
        write("cases/old.ans", "precious");
        harness("--record", "cases/new.in", "--command", "true").expect(1, "no output");
        harness("--record", "cases").expect(1, "1 recorded, 1 failed\n");
        assertEquals("(0,0)\n(0,1)\n", Tools.read(folder.resolve("cases/new.out")));
        assertEquals("precious", Tools.read(folder.resolve("cases/old.ans")));
        assertFalse(Files.exists(folder.resolve("cases/bad.out")) || Files.exists(folder.resolve("cases/old.out")));
    }

    @Test
    void showDrawsEachMaze() throws Exception {
        write("two.in", "title\n2,2\n00\n10\n1 2\n0 1\n");
        assertEquals("two.in\nMaze 1, 2x2: 2 steps\n     0 1\n   0 * *\n   1 # *\n"
                + "Maze 2, 1x2: no route\n     0 1\n   0 . #\n" + Drawing.LEGEND, harness("--show", "two.in").answer());
    }

    @Test
    void stressPassesARightSolution() throws Exception {
        harness("--stress", "10", "--loops", "--seed", "1").expect(0, "10 passed, 0 failed\n");
    }

    @Test
    void stressShrinksSavesAndReplaysAFailure() throws Exception {
        String out = harness("--stress", "--seed", "1", "--solution", PROJECT + "tests/wrong/DownAndRightOnly.java")
                .expect(1, "Replay: ").out;
        try (Stream<Path> saved = Files.list(folder.resolve(PROJECT + "tests/failures"))) {
            Grid grid = InputFile.mazes(Tools.read(saved.sorted().findFirst().get())).get(0);
            assertTrue(grid.size() <= 15 && Oracle.hasOneRoute(grid), grid::toString);
        }
        String replay = out.replaceAll("(?s).*Replay: ([^\n]*).*", "bash $1");
        inFolder("bash", "-c", replay).expect(1, "wrong answer", "0 passed, 1 failed\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "--fast               | unknown option --fast",
        "--timeout            | --timeout needs a value",
        "--timeout 0 one.in   | above 0",
        "--stress 0           | a count from 1",
        "--stress one.in      | takes no path",
        "--seed 1 one.in      | go with --stress",
        "--record             | needs an .in file",
        "--show --bench       | cannot be combined",
        "one.in missing.in    | missing.in does not exist",
        "one.out              | no cases found at one.out",
        "--solution none.java | cannot read none.java",
        "--solution one.in    | does not compile"})
    void usageErrorsExitWith2(String args, String message) throws Exception {
        harness(args.split(" ")).expect(2, message);
    }

    @Test
    void missingToolsExitWith2() throws Exception {
        String withBarePath = "mkdir -p bin; ln -sf \"$(command -v dirname)\" bin; PATH=$PWD/bin $BASH \"$0\"";
        inFolder("bash", "-c", withBarePath, PROJECT + "run-tests.sh").expect(2, "no JDK found");
        write("bin/javac", "#!/bin/sh\n");
        assertTrue(folder.resolve("bin/javac").toFile().setExecutable(true));
        inFolder("bash", "-c", withBarePath, PROJECT + "run-tests.sh").expect(2, "no Maven found");
    }

    private void write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Tools.write(folder.resolve(name), text);
    }

    private Result harness(String... args) throws Exception {
        return inFolder(Stream.concat(Stream.of("bash", PROJECT + "run-tests.sh"), Stream.of(args))
                .toArray(String[]::new));
    }

    private Result inFolder(String... command) throws Exception {
        return Result.ofProcess(new ProcessBuilder(command).directory(folder.toFile()));
    }
}
