import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import maze.Grid;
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
                .expect(1, why, "About this case: ", "1 passed, 1 failed\n")
                .expectVerdict(verdict, caught + ".in");
    }

    @Test
    void unmarkingCellsMeetsTheJudgesTimeLimit() throws Exception {
        String out = harness("--solution", inProject("wrong/UnmarksCells.java").toString(), "one.in",
                JUDGE_CASES + "room-10x10.in").expect(1, "time limit", "after 2 s", "may be kinder").out;
        assertFalse(out.contains("Likely cause"), "off the ladder, a time limit is no evidence: " + out);
    }

    @Test
    void aRunThatEndsJustAfterTheLimitFails() throws Exception {
        standIn("sleep", "PATH=${PATH#*:} exec sleep 60"); // The watchdog never wakes.
        script("PATH=$PWD/bin:$PATH judge --timeout .01 --command \"read _; $(command -v sleep) 0.02; $1\" one.in",
                PRINT_ONE_CELL).expect(1, "time limit", "finished, but too late");
    }

    /** It floods during the run on a pipe, and may take away the input that the watchdog measures. */
    @ParameterizedTest
    @CsvSource({"[ -p /dev/stdin ] || exit 0", "[ -p /dev/stdin ] || exit 0; rm big.in"})
    void aFloodNeverCostsALaterCaseItsTimeLimit(String opening) throws Exception {
        write("big.in", new Grid(100, 100, cell -> true).toString());
        write("big.out", "(0,0)\n");
        String command = "[ ! -e flooded ] || exec sleep 200; " + opening
                + "; : >flooded; yes | head -c 1100000; sleep 200";
        harness("--timeout", "0.5", "--command", command, "big.in", "one.in").expectVerdict("time limit", "one.in");
    }

    @Test
    void noProcessOutlivesItsCase() throws Exception {
        String stray = "sleep 100 & echo $! >>strays; ";
        harness("--timeout", "0.5", "--command", "trap '' TERM; " + stray + "wait", "one.in").expect(1, "time limit");
        harness("--command", stray + PRINT_ONE_CELL, "one.in").expect(0);
        assertEnded("strays");
    }

    @Test
    void onlyOutputAndExitStatusDecide() throws Exception {
        harness("--command", "yes", "one.in").expect(1, "output limit");
        harness("--command", PRINT_ONE_CELL + "; kill -SEGV $$", "one.in").expect(1, "runtime error", "signal SEGV");
    }

    @Test
    void aFloodOnStandardErrorIsCutShortAndFailsNothing() throws Exception {
        String out = script("TMPDIR=$PWD judge --command \"$1\" one.in", FLOOD_ERRORS + PRINT_ONE_CELL).answer();
        assertTrue(out.matches("pass +[0-9.,]+s  one.in\n1 passed, 0 failed\n"), out);
    }

    @ParameterizedTest
    @CsvSource({"true, wrong answer", "exit 3, exit status 3 程序的退出码是 3。", "sleep 100, 0.5 s. 程序运行 0.5 秒后仍未结束。",
        "kill $$, exit status 143 (signal TERM) 程序的退出码是 143（信号 TERM）。"})
    void anyFailureShowsBothEndsOfStandardError(String ending, String verdict) throws Exception {
        String errors = "printf '%s\\r\\n' first {1..100} last >&2; ";
        harness("--timeout", "0.5", "--command", errors + ending, "one.in")
                .expect(1, verdict, "  first\n", "of 102 lines", "  last\n");
    }

    @Test
    void anErrorsNameIsFoundInTheMiddle() throws Exception {
        harness("--command", "printf '%s\\n' {1..9} 'RangeError: Maximum call stack size exceeded'"
                + " '    at go (my.js:3:5)' {1..9} >&2; exit 1", "one.in")
                .expect(1, "RangeError: ", "my.js:3", "Likely cause: a recursion never ends");
    }

    @Test
    void aUsersHintIsShownAndCannotControlTheTerminal() throws Exception {
        write("hints.txt", "one strict Mind \u001b[2Jthe gap.\r\n");
        String out = harness("--command", "read _", "one.in").expect(1, "About this case: Mind ?[2Jthe gap.\n").out;
        assertFalse(out.contains("@@") || out.contains("printed") || out.contains("Likely"), out);
    }

    @ParameterizedTest
    @CsvSource({"msys, 0", "cygwin, 0", "linux-gnu, 1"})
    void crlfIsTheSystemsOwnOnWindows(String system, int status) throws Exception {
        String out = script("OSTYPE=" + system + " judge --strict \"$@\"", "one.in", JUDGE_CASES + "zigzag-100x100.in",
                "--command", "read n _; f=one; [ $n = 1 ] || f=$(echo */tests/cases/judge/zigzag-100x100.in);"
                + " sed $'s/$/\\r/' \"${f%.in}.out\"").expect(status, status == 0 ? "2 passed" : "2 failed").out;
        assertFalse(out.contains("Note"), out);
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
        harness("--command", "printf '" + printed + "'", "one.in").expect(1, "wrong answer", "答案错误", "wrong format");
    }

    /** In quadratic time, this would take most of an hour. */
    @Test
    void aLongRunOfBlanksIsCompared() throws Exception {
        harness("--command", "printf '(0,0)%900000s\\n' x", "one.in").expect(1, "wrong answer");
    }

    @ParameterizedTest
    @CsvSource({"1", "1000"})
    void identicalBytesAlwaysPass(int lines) throws Exception {
        write("one.out", "\ufeff" + Result.repeat("(0,0)\r\n", lines) + "(0,0)");
        harness("--strict", "--command", "cat one.out", "one.in").expect(0);
    }

    @Test
    void aLongDiffIsCutShortOnBothSides() throws Exception {
        write("one.out", Result.repeat("(0,0)\n", 1000));
        String out = harness("--command", "yes | head -n 1000", "one.in")
                .expect(1, "-(0,0)\n", "+y\n", "and 997 more").out;
        assertTrue(out.split("\n").length < 30, out);
    }

    @Test
    void builtInCasesStopAtTheFirstFailureButNamedOnesDoNot() throws Exception {
        keepJudgeCases("sample-.|one-row|one-cell");
        String out = harness("--command", "true")
                .expect(1, "not run: 3. ", "未运行的用例有 3 个", "\nWrong Answer 答案错误\n0 passed, 1 failed\n").out;
        assertTrue(out.matches("(?s)wrong answer[^\n]*/sample-1.in\n.*"), out);
        harness("--command", "true", JUDGE_CASES).expect(1, "0 passed, 4 failed\n");
    }

    @Test
    void olderRulesAreOneNoteUnlessStrict() throws Exception {
        assumeInstalled("cc");
        write("my.c", changed("maze.c", "while (scanf", "if (scanf"));
        String out = harness("--solution", "my.c").answer().replaceAll("(?m)^pass .*\n", "");
        assertTrue(out.matches("Note: it failed several-mazes.in.*未通过“多组输入”的用例；现行题面不要求，不影响通过。\n"
                + "Accepted .*\n\\d+ passed, 0 failed\n"), out);
        harness("--solution", "my.c", "--strict").expect(1, "loop until the input ends")
                .expectVerdict("wrong answer", "several-mazes.in");
    }

    @Test
    void aRightAnswerWithABadEndingIsToldApart() throws Exception {
        harness("--command", PRINT_ONE_CELL + "; exit 1", "one.in").expect(1, "runtime error", "answer is right");
        harness("--command", "yes '(0,0)'", "one.in").expect(1, "output limit", "answer is right");
        assertFalse(harness("--command", "echo 0; exit 1", "one.in").expect(1).out.contains("answer is right"));
    }

    @Test
    void faultsOfTheInputAreNamed() throws Exception {
        write("one.in", "Input:\n3 3\n1 1 1\n1 0 1\n1 1 1\n");
        harness("--command", "exit 1", "one.in")
                .expect(1, "The entrance, (0,0), is a wall", "more than numbers");
    }

    @ParameterizedTest
    @CsvSource({"echo no, true", "read _; echo no, false", "wc -c </dev/stdin, false", "echo no; exit 1, false"})
    void aProgramThatFinishesWithoutReadingIsToldSoFirst(String command, boolean isTold) throws Exception {
        String out = harness("--command", command).expect(1).out;
        assertEquals(isTold, out.split("\n")[1].contains("without reading any of its input"), out);
        assertEquals(isTold, out.contains("the maze is never read"), out);
    }

    @Test
    void aPassMakesTheRouteOutrankTheFormat() throws Exception {
        write("two.in", "1 2\n0 0\n");
        write("two.out", "(0,0)\n(0,1)\n");
        String command = "read _ cols; echo '(0,0)'; [ $cols = 1 ] || echo '(1,0)' stuck";
        harness("--command", command, "two.in").expect(1, "wrong format");
        harness("--command", command, "one.in", "two.in").expect(1, "leaves the maze at (1,0)");
        // Here the first random input is answered rightly, and every later one is not.
        writeRightJar();
        harness("--stress", "--seed", "1", "--command", "mkdir ran && exec java -jar a.jar; echo '(9,9)' stuck")
                .expect(1, "Random input 2: ", "第 2 个随机输入未通过", "starts away from the entrance");
    }
}
