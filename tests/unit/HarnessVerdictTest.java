import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each verdict, and the reason that comes with it. */
class HarnessVerdictTest extends Workspace {
    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "FirstRouteFound  | wrong answer  | sample-2016-two-routes | is valid but 4 steps too long",
        "DownAndRightOnly | wrong answer  | needs-upward-step      | Maze 1: the program prints nothing",
        "KeepsState       | wrong answer  | several-mazes          | Maze 2: ",
        "SmallArrays      | runtime error | wide-2x100             | at Main.main(SmallArrays.java:",
        "NoMarks          | runtime error | loop-near-exit         | StackOverflowError"})
    void judgeCasesCatchTheKnownWrongSolutions(String name, String verdict, String caught, String why)
            throws Exception {
        judge("wrong/" + name + ".java", JUDGE_CASES + caught + ".in", "one.in")
                .expect(1, why, Drawing.LEGEND, "About this case: ", "1 passed, 1 failed\n")
                .expectVerdict(verdict, caught + ".in");
    }

    @Test
    void unmarkingCellsMeetsTheJudgesTimeLimit() throws Exception {
        harness("--solution", inProject("wrong/UnmarksCells.java").toString(), JUDGE_CASES + "dead-end-room-below.in")
                .expect(1, "time limit", "after 2 s", "Maze 1, 10x10", "About this case: Un-marking cells");
    }

    @Test
    void noProcessOutlivesItsCase() throws Exception {
        String stray = "sleep 100 & echo $! >>strays; ";
        harness("--timeout", "0.5", "--command", "trap '' TERM; " + stray + "wait", "one.in").expect(1, "time limit");
        harness("--command", stray + PRINT_ONE_CELL, "one.in").expect(0);
        String strays = Tools.read(folder.resolve("strays")).trim().replace('\n', ',');
        String states = run("ps", "-o", "stat=", "-p", strays).out;
        assertTrue(strays.matches("\\d+,\\d+") && states.matches("(\\s*Z.*\n)*"), strays + ": " + states);
    }

    @Test
    void onlyOutputAndExitStatusDecide() throws Exception {
        harness("--command", "yes", "one.in").expect(1, "output limit");
        harness("--command", PRINT_ONE_CELL + "; kill -SEGV $$", "one.in").expect(1, "runtime error", "signal SEGV");
        String out = harness("--command", "yes | head -c 5000000 >&2; " + PRINT_ONE_CELL, "one.in").answer();
        assertTrue(out.matches("pass +[0-9.,]+s  one.in\n1 passed, 0 failed\n"), out);
    }

    @ParameterizedTest
    @CsvSource({"true, wrong answer", "exit 3, exit status 3", "sleep 100, time limit"})
    void anyFailureShowsBothEndsOfStandardError(String ending, String verdict) throws Exception {
        String errors = "printf '%s\\r\\n' first {1..100} last >&2; ";
        harness("--timeout", "1", "--command", errors + ending, "one.in")
                .expect(1, verdict, "  first\n", "lines left out: 94\n", "  last\n");
    }

    @Test
    void whitespaceAtLineEndsFailsOnlyWhenStrict() throws Exception {
        write("untidy.in", "1 1\n0\n");
        write("untidy.out", "(0,0)\t\n\n");
        String command = "printf '(0,0) \\r\\n\\n \\n'";
        String out = harness("--command", command, "one.in", "untidy.in").answer();
        assertTrue(out.matches("(pass.*\n){2}Note: .*strict judge.*\n2 passed, 0 failed\n"), out);
        harness("--strict", "--command", command, "one.in").expect(1, "Only whitespace differs", "\\r");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {"(0, 0)\\n", "\\n(0,0)\\n", "' (0,0)\\n'", "(0,0)\\0\\n"})
    void otherWhitespaceIsWrong(String printed) throws Exception {
        harness("--command", "printf '" + printed + "'", "one.in").expect(1, "wrong answer", "wrong format");
    }

    @Test
    void aLongDiffIsCutShortOnBothSides() throws Exception {
        write("one.out", Result.repeat("(0,0)\n", 1000));
        String out = harness("--command", "yes | head -n 1000", "one.in")
                .expect(1, "-(0,0)\n", "+y\n", "out: 1990").out;
        assertTrue(out.split("\n").length < 30, out);
    }

    @Test
    void builtInCasesStopAtTheThirdFailureButNamedOnesDoNot() throws Exception {
        keepJudgeCases("sample-.|one-row|one-cell");
        String out = harness("--command", "true").expect(1, "not run: 1", "0 passed, 3 failed\n").out;
        assertTrue(out.matches("(?s)wrong answer[^\n]*/sample-1.in\n.*"), out);
        harness("--command", "true", JUDGE_CASES).expect(1, "0 passed, 4 failed\n");
    }

    @Test
    void olderRulesCountOnlyWhenStrict() throws Exception {
        keepJudgeCases("one-cell|one-row|several-mazes");
        // The failure on one-row spares this test the random mazes.
        harness("--command", PRINT_ONE_CELL).expect(1, "loop until the input ends", "1 passed, 1 failed\n")
                .expectVerdict("not required", "several-mazes.in");
        String out = harness("--command", PRINT_ONE_CELL, "--strict").expect(1, "1 passed, 2 failed\n").out;
        assertFalse(out.contains("not required"), out);
    }

    @Test
    void aRightAnswerWithABadEndingIsToldApart() throws Exception {
        harness("--command", PRINT_ONE_CELL + "; exit 1", "one.in").expect(1, "runtime error", "answer was right");
        harness("--command", "yes '(0,0)'", "one.in").expect(1, "output limit", "answer was right");
        assertFalse(harness("--command", "echo 0; exit 1", "one.in").expect(1).out.contains("answer was right"));
    }

    @Test
    void faultsOfTheInputAreNamed() throws Exception {
        write("one.in", "Input:\n3 3\n1 1 1\n1 0 1\n1 1 1\n");
        harness("--command", "exit 1", "one.in").expect(1, "The entrance, (0,0), is a wall", "more than numbers");
    }
}
