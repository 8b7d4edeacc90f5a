package explain;

import static explain.OutputComparisonTest.lines;
import static explain.OutputComparisonTest.show;
import static explain.SeveralMazesTest.GUESS;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import maze.Format;
import maze.Grid;
import maze.InputFile;
import maze.Oracle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * When the maze that is blamed is said to be a guess. Mazes A and B have the routes a and b, and maze N has none.
 * In an output, n is the line for no route and a tilde is a line end.
 */
class GuessTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "AB  | aabb           | true  | Maze 2: the printed answer leaves the maze",
        "AB  | abb            | true  | More is printed after the last answer",
        "AB  | abn            | true  | More is printed after the last answer",
        "AB  | abOK~          | false | More is printed after the last answer",
        "ANB | ab             | true  | Maze 2: there is no route, and no answer to it is found",
        "ANB | a-1~b          | false | Maze 2: there is no route, and the printed answer is in the wrong format",
        "AB  | 11 12 11 21    | false | Maze 1: the printed answer starts away",
        "AB  | 11 12 33 11 21 | true  | Maze 1: the printed answer starts away",
        "AB  | a2~b2~         | false | Maze 1: more is printed after its route, starting with \"2\"",
        "AB  | a2~            | true  | Maze 2: the printed answer is in the wrong format",
        "AN  | a-1~           | false | Maze 2: there is no route, and the printed answer is in the wrong format",
        "AB  | aTry~b         | true  | Maze 1: more is printed after its route",
        "AB  | Go~aGo~bGo~    | false | Maze 1: the printed answer is in the wrong format",
        "NAB | n2~a2~b        | true  | Maze 2: the printed answer is in the wrong format",
        "ANB | a2~-1~b2~      | true  | Maze 2: there is no route, and the printed answer is in the wrong format",
        "NN  | n0~n0~         | false | Maze 1: more is printed after its answer",
        "ANB | annbn          | false | Maze 1: more is printed after its route, starting with \"没有找到通路\"",
        "AN  | ann            | true  | Maze 1: more is printed after its route",
        "BAB | nanbn          | true  | Maze 1: the printed answer says that there is no route",
        "ABN | abnann         | true  | Maze 1: more is printed after its route",
        "A   | aab            | false | More is printed after the last answer",
        "AB  | nnn            | false | Maze 1: the printed answer says that there is no route"})
    void aReportShowAndRecordAllSayIt(String mazes, String output, boolean isGuess, String fact) {
        String input = input(mazes);
        String report = failure(mazes, output).report().text;
        String refusal = OutputReview.firstFault(input, InputFile.mazes(input), Format.JUDGE, printed(output), false);
        assertTrue(report.contains(fact) && refusal.contains(fact.replace("there is no route, and ", "")), report);
        for (String text : new String[] {report, refusal, show(input, Format.JUDGE, printed(output))}) {
            assertEquals(isGuess, text.contains(GUESS), text);
            assertEquals(isGuess, text.contains("迷宫编号和图只是推测"), text);
        }
    }

    @Test
    void showTellsTextAfterARouteBelowItsDrawing() {
        String shown = show(input("AB"), Format.JUDGE, printed("a2~b2~"));
        assertTrue(shown.contains("   0 * *\nMaze 1: more is printed after its route, starting with \"2\"."
                + " 第 1 个迷宫：路径之后还有多余的输出，开头是 \"2\"。\nMaze 2, "), shown);
    }

    @Test
    void recordSaysItOfAnotherOrderToo() {
        String input = "2 2 0 0 0 0 2 2 0 0 0 0";
        String refusal =
                OutputReview.firstFault(input, InputFile.mazes(input), Format.TEXTBOOK, "<1,1> <1,2> <2,2>\n", true);
        assertTrue(refusal.contains("in the order RDLU") && refusal.contains(GUESS), refusal);
    }

    @Test
    void theLineForNoRouteIsNotToBeDeleted() {
        String advice = "the line for no route only if the search fails";
        assertTrue(failure("AB", "anbn").report().text.contains(advice));
        assertFalse(failure("AB", "a2~b2~").report().text.contains(advice));
    }

    @Test
    void textThatTheExpectedFileHasTooIsNotBlamedOnTheProgram() {
        String text = failure("NA", "n--~n--~").with("wanted", printed("n--~a--~")).report().text;
        assertTrue(text.contains("go by the diff") && !text.contains("more is printed"), text);
    }

    @Test
    void aReportDoesNotSayItWhereTheOutputJustEnds() {
        assertFalse(failure("ABA", "ab").report().text.contains(GUESS));
        assertTrue(show(input("ABA"), Format.JUDGE, printed("ab")).contains(GUESS));
    }

    @Test
    void norWhereTheExpectedFileIsBlamed() {
        String text = failure("AB", "aabb").with("wanted", printed("an")).report().text;
        assertTrue(text.contains("the expected file's answer") && !text.contains(GUESS), text);
    }

    @Test
    void norOnTheLadder() {
        assertFalse(failure("AB", "aabb").with("rung", "several-mazes.in").report().text.contains(GUESS));
    }

    @Test
    void aRouteThatComesAgainMayHaveBeenPrintedTwice() {
        String advice = "and print each route once";
        assertTrue(failure("AB", "aabb").report().text.contains(advice));
        assertFalse(failure("AB", "aa").report().text.contains(advice));
    }

    private static Failure failure(String mazes, String output) {
        List<Grid> grids = InputFile.mazes(input(mazes));
        return new Failure().with("input", input(mazes)).with("wanted", Oracle.output(grids, Format.JUDGE))
                .with("got", printed(output));
    }

    private static String input(String mazes) {
        return mazes.replace("A", "1 2 0 0\n").replace("B", "2 1 0 0\n").replace("N", "1 1 1\n");
    }

    private static String printed(String output) {
        return lines(output.replace("a", "00 01 ").replace("b", "00 10 ")).replace('~', '\n')
                .replace("n", Format.JUDGE.noRoute);
    }
}
