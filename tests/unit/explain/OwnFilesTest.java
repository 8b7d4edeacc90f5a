package explain;

import static explain.OutputComparisonTest.lines;
import static explain.OutputComparisonTest.show;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import maze.Format;
import maze.Grid;
import maze.InputFile;
import maze.Oracle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is said of an untidy input, and of a teacher's expected file. A tilde is a line end. */
class OwnFilesTest {
    private static final String UNTIDY = "The input has more than numbers in it";
    private static final String CURE = "leave only numbers";

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "wrong answer  | 0   | ''           | true",
        "wrong answer  | 0   | (0,1)~(0,0)~ | false",
        "runtime error | 1   | ''           | true",
        "time limit    | 137 | ''           | true",
        "time limit    | 0   | (0,0)~(0,1)~ | false",
        "output limit  | 137 | (0,0)~(0,0)~ | true",
        "output limit  | 137 | (0,0)~(0,1)~(0,0)~ | false"})
    void anUntidyInputIsAFactButNotAlwaysTheCause(String verdict, String status, String printed, boolean isCause) {
        Failure failure = new Failure().with("verdict", verdict).with("status", status)
                .with("got", printed.replace('~', '\n'));
        assertFalse(failure.report().text.contains(UNTIDY));
        String text = failure.with("input", "\ufeff1 2 0 0").report().text;
        assertTrue(text.contains(UNTIDY) && text.contains("输入文件里除了数字还有别的内容"), text);
        assertEquals(isCause, text.contains(CURE), text);
        String ours = failure.with("source", "boolean TEXTBOOK_BY_DEFAULT;").report().text;
        assertFalse(ours.contains(UNTIDY) || ours.contains(CURE), ours);
    }

    @Test
    void itIsStatedEvenOfAProgramThatReadNothing() {
        String text = new Failure().with("input", "输入：1 2 0 0").with("read-input", "false").report().text;
        assertTrue(text.contains("without reading") && text.contains(UNTIDY) && !text.contains(CURE), text);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "1 2~0 0~  | true", "1 2 0 0~-1 -1 | true", "1 2~- 0 0 | false", "2027-1-4~1 1 0 | false", "1 2~0,0 | false"})
    void aSignIsPartOfANumber(String input, boolean hasOnlyNumbers) {
        assertEquals(hasOnlyNumbers, InputFile.hasOnlyNumbers(input.replace('~', '\n')));
    }

    @ParameterizedTest
    @CsvSource({
        "输入：1 2 0 0, 00,       true",
        "输入：1 2 0 0, 00 01 00, true",
        "输入：1 2 0 0, 00 01,    false",
        "1 2 0 0,      00,       false"})
    void showAndRecordStateItOfAFalseAnswer(String input, String cells, boolean isStated) {
        String printed = lines(cells) + "\n"; // So that it is not the oracle's own text.
        assertEquals(isStated, show(input, Format.JUDGE, printed).contains(UNTIDY));
        assertEquals(isStated,
                OutputReview.firstFault(input, InputFile.mazes(input), Format.JUDGE, printed, false).contains(UNTIDY));
    }

    @Test
    void utf16IsToldTheCure() {
        String input = "\ufffd\ufffd" + "1 2\n0 0\n".replaceAll("(?s).", "$0\0");
        String text = new Failure().with("input", input).report().text;
        assertTrue(text.contains("No whole maze") && text.contains("save it as UTF-8"), text);
        assertTrue(show(input, Format.JUDGE, "").contains(UNTIDY));
    }

    /** The maze is an open 2x2. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "JUDGE | <1,1> <2,1> <2,2> ~    | (0,0)~             | add --textbook",
        "JUDGE | There is no solution!~ | (0,0)~             | add --textbook",
        "DRUL  | (0,0)~(1,0)~(1,1)~     | <1,1>~             | leave it out",
        "DRUL  | <1,1> <1,2> <2,2> ~    | <1,1> <2,1> <2,2>~ | (RDLU fits this maze)",
        "RDLU  | <1,1> <2,1> <2,2> ~    | <1,1> <1,2> <2,2>~ | (DRUL fits this maze)",
        "DRUL  | (0,0)->(1,0)->(1,1)~   | (0,0)~             | go by the diff",
        "DRUL  | (1,1)~(2,1)~(2,2)~     | (1,1)~             | go by the diff",
        "JUDGE | <1,1><2,1><2,2>~       | ''                 | go by the diff"})
    void aTeachersFileGetsItsAdviceAndTheDiff(String format, String expected, String printed, String advice) {
        String text = new Failure().with("input", "2 2 0 0 0 0").with("format", format)
                .with("wanted", expected.replace('~', '\n')).with("got", printed.replace('~', '\n')).report().text;
        assertTrue(text.contains(advice) && text.contains("@@ from line "), text);
        assertEquals(advice.contains("fits this maze"), text.contains("expected 期望       printed"), text);
    }

    @Test
    void aDiffThatIsMissingOrGarbledIsNotAdvised() {
        String flood = new Failure().with("verdict", "output limit").with("status", "137")
                .with("wanted", "(0,0)->(0,1)\n").with("got", lines("00 00 00")).report().text;
        assertTrue(flood.contains("the printing does not stop") && !flood.contains("go by the diff"), flood);
        String garbled = new Failure().with("wanted", "\ufffd\n").with("got", lines("00 01")).report().text;
        assertTrue(garbled.contains("The expected file is not UTF-8") && garbled.contains("save it as UTF-8"), garbled);
        assertFalse(garbled.contains("go by the diff"), garbled);
    }

    @Test
    void aRouteIsDrawnBesideAnExpectedLineForNoRoute() {
        String text = new Failure().with("input", "1 2 0 1").with("wanted", Format.JUDGE.noRoute)
                .with("got", lines("00 01")).report().text;
        assertTrue(text.contains("expected 期望       printed"), text);
    }

    /** The maze is an open 2x2. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "(1,1)~(2,1)~(2,2)~ | (1,1)~(1,2)~(2,2)~",
        "[0,0]~[1,0]~[1,1]~ | (0,0)~(0,1)~(1,1)~",
        "[0,0]~[1,0]~[1,1]~ | ''"})
    void anExpectedAnswerThatWouldBeMisdrawnIsNotDrawn(String expected, String printed) {
        String text = new Failure().with("input", "2 2 0 0 0 0").with("wanted", expected.replace('~', '\n'))
                .with("got", printed.replace('~', '\n')).report().text;
        assertTrue(text.contains("go by the diff") && !text.contains(Drawing.LEGEND), text);
    }

    @Test
    void onlyALeadingByteOrderMarkIsDropped() {
        String route = lines("00 01");
        Failure twoMazes = new Failure().with("input", "1 2 0 0 1 2 0 0").with("got", route + route);
        String joined = twoMazes.with("wanted", route + "\ufeff" + route).report().text;
        assertTrue(joined.contains("Maze 2: the expected file's answer") && joined.contains("<U+FEFF>"), joined);
        // The comparison has dropped one mark, so this file had two.
        assertTrue(twoMazes.with("wanted", "\ufeff" + route + route).report().text.contains("<U+FEFF>"));
        assertTrue(twoMazes.crashed("").clues().contains(Clue.ANSWERED));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {"1 2 0 0 | 00 01 2~", "1 2 0 0 1 2 0 0 | 00 01 2~00 01 2~"})
    void aLengthInTheExpectedFileIsNoFurtherAnswer(String input, String expected) {
        String text = new Failure().with("input", input).with("wanted", lines(expected.replace('~', '\n')))
                .with("got", lines(expected.replace("2~", ""))).report().text;
        assertTrue(text.contains("Maze 1: the expected file has more after its answer, starting with \"2\""), text);
    }

    @Test
    void theFilesOrderIsNamedWhicheverValidRouteIsPrinted() {
        String text = new Failure().with("input", "3 2 0 0 0 0 0 0").with("format", "DRUL")
                .with("wanted", "<1,1> <1,2> <2,2> <3,2> \n").with("got", "<1,1> <2,1> <2,2> <3,2> \n").report().text;
        assertTrue(text.contains("is valid; the expected file has the first route for --order RDLU.")
                && text.contains("give it with --order"), text);
    }

    @Test
    void theDrawingGivesWayToADiffThatIsAdvised() {
        Grid room = new Grid(10, 10, cell -> true);
        String countedFromOne = Format.TEXTBOOK.print(Oracle.shortestRoute(room)).replaceAll("<(.*?)> ", "($1)\n");
        String text = new Failure().on(room).with("wanted", countedFromOne).with("got", lines("11 12 13 14 15 16"))
                .report().text;
        assertTrue(text.contains("go by the diff") && text.contains("@@ from line 2"), text);
    }
}
