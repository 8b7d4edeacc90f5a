package explain;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Collections;
import maze.Grid;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** From the evidence of a failure to what the student reads. */
class ReportTest {
    @Test
    void nothingThatWasHandedOverMayBeMissing() {
        for (String part : Failure.inC().parts.keySet()) {
            Failure failure = Failure.inC();
            failure.parts.remove(part);
            Exception missing = assertThrows(NullPointerException.class, () -> new Evidence(failure), part);
            assertEquals(part, missing.getMessage());
        }
    }

    @ParameterizedTest
    @CsvSource({"strict, ''", "read-input, yes", "format, judge", "format, DRUU", "format, DRULD"})
    void norMayItBeMisspelt(String part, String value) {
        assertThrows(IllegalArgumentException.class, () -> new Evidence(new Failure().with(part, value)));
    }

    @ParameterizedTest
    @CsvSource({"2 2 1 0 0 0, false", "3 3 1 1 1 0 0 0 1 1 1, true", "3 3 1 0 1 1 0 1 1 0 1, true"})
    void onlyAWalledEdgeIsTakenForABorder(String input, boolean isTold) {
        String text = new Failure().with("input", input).crashed("").report().text;
        assertTrue(text.contains("The entrance, (0,0), is a wall."), text);
        assertEquals(isTold, text.contains("leave the border out"), text);
    }

    /** The judge's own route goes down first. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "(0,0)~(0,1)~(1,1)~ | * * | . *",
        "(0,0)~(0,1)~       | * . | * *",
        "''                 | * . | * *"})
    void theRightRouteIsDrawnFromTheExpectedFileIfThatIsValid(String expected, String top, String bottom) {
        Failure failure = new Failure().with("input", "2 2 0 0 0 0").with("got", "-1\n")
                .with("wanted", expected.replace('~', '\n'));
        for (String text : new String[] {failure.report().text, failure.crashed("").report().text}) {
            assertTrue(text.contains("0 " + top + "\n       1 " + bottom + "\n"), text);
        }
    }

    /** The expected route is two steps longer than the shortest, and goes right first. */
    @ParameterizedTest
    @CsvSource({
        "00 10 20 21 11 12 22 23,       this judge breaks ties",
        "00 10 20 21 11 01 02 12 22 23, this case wants a shorter one"})
    void aValidRouteIsNotToldThatTheExpectedOneIsTheShortest(String printed, String cause) {
        String text = new Failure().on(new Grid(3, 4, cell -> true))
                .with("wanted", OutputComparisonTest.lines("00 01 11 10 20 21 22 23"))
                .with("got", OutputComparisonTest.lines(printed)).report().text;
        assertTrue(text.contains(cause), text);
        assertTrue(text.contains("; if the expected file is your own, check") && text.contains("如果期望输出文件是你自己"), text);
        assertFalse(text.matches("(?s).*(as short as any|shortest|最短).*"), text);
    }

    @Test
    void aCommandHasNoSourceAndNoBuild() {
        Failure failure = new Failure().with("language", "OTHER");
        failure.parts.keySet().removeIf(part -> part.startsWith("source") || part.startsWith("solution"));
        assertTrue(failure.report().text.contains("prints nothing"));
    }

    @ParameterizedTest
    @CsvSource({"4, 14, ESD", "5, 14, SD", "4, 19, ES", "19, 19, S"})
    void theExcerptGivesWayAndThenTheDrawing(int excerptLines, int drawingLines, String kept) {
        Finding finding = new Finding("S\n", lines("D", drawingLines), Collections.emptySet(), "");
        String report = ReportLayout.fitted("-\n", lines("E", excerptLines), finding, lines("-", 5));
        assertEquals(kept, report.replaceAll("[\n-]", "").replaceAll("(.)\\1+", "$1"));
    }

    @Test
    void aLongReportFitsTheScreen() {
        String text = Failure.inC().on(new Grid(10, 10, cell -> true)).with("got", lines("(0,0)", 30))
                .with("first-errors", lines("debug", 5)).with("hint", "A room.").report().text;
        assertTrue(text.split("\n").length <= 25 && text.contains(Drawing.LEGEND) && !text.contains("@@"), text);
    }

    /** Each zero-width space is spelled out in eight characters. */
    @Test
    void aUsersLongLineIsCutButNoFactLosesItsChinese() {
        String line = String.format("%0300d", 0);
        String text = new Failure().with("got", line.replace('0', '\u200b')).with("first-errors", line)
                .with("hint", line).report().text;
        assertTrue(text.contains("in place of \"(0,0)\". 第 1 个迷宫：") && text.contains("，应为 \"(0,0)\"。\n"), text);
        assertTrue(text.contains("\n    +" + line.substring(0, 239).replace('0', '\u200b') + "\n"), text);
        assertFalse(text.contains(line.substring(0, 240)), text);
    }

    @ParameterizedTest
    @CsvSource({"/tmp/maze.x/python/", "C:\\Temp\\maze.x\\python\\"})
    void pythonsTraceNamesTheStudentsFileAndNoLibrarys(String folder) {
        String trace = "Traceback (most recent call last):\n  File \"" + folder + "my.py\", line 9, in <module>\n"
                + "    heappop(cells)\n  File \"/usr/lib/python3.9/heapq.py\", line 1, in heappop\n    heap.pop()\n"
                + "IndexError: pop from empty list\n";
        String shown = "      File \"my.py\", line 9, in <module>\n          heappop(cells)\n      IndexError: pop";
        assertTrue(Failure.inPython().crashed(trace).report().text.contains(shown));
        assertTrue(Failure.inPython().ranAgain(trace).report().text.contains(shown));
    }

    @Test
    void aJavaTraceIsCutToItsNameAndTheStudentsLine() {
        assertEquals("standard error (2 of 9 lines): 标准错误输出（共 9 行，只显示其中 2 行）：\n"
                + "  java.util.EmptyStackException\n  \tat Main.go(Main.java:7)\n",
                ErrorExcerpts.excerpt("Picked up JAVA_TOOL_OPTIONS: -Xint\r\n \r\n" + lines("No Error here", 5)
                        + "java.util.EmptyStackException\n\tat java.util.Stack.pop(Stack.java:84)\n"
                        + "\tat Main.go(Main.java:7)\r\n\tat Main.main(Main.java:3)"));
    }

    @Test
    void aSanitizersReportIsCutToItsFindingAndTheStudentsLine() {
        assertEquals("in a second run, with the compiler's checks on: 开启编译器的检查后再次运行，发现：\n"
                + "  AddressSanitizer: heap-buffer-overflow\n  in go /a/my.c:7\n",
                ErrorExcerpts.sanitized("my.c:1: debug\n"
                + "==12==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x60 at pc 0x55\n"
                + "    #0 0x7f in memcpy asan.cpp:8\n    #1 0x55 in go /a/my.c:7\n    #2 0x56 in main /a/my.c:9\n",
                "my.c"));
        assertEquals("", ErrorExcerpts.sanitized("my.c:1: an error of my own\n", "my.c"));
    }

    @Test
    void onlyTheLinesThatWarnAreShown() {
        assertEquals("the compiler warned: 编译器的警告：\n  my.c:3:1: warning: unused\n",
                ErrorExcerpts.warnings("my.c: In function 'go':\nmy.c:3:1: warning: unused\n  puts(\"warning: \");\n"));
    }

    @Test
    void theClueRowIsReadyForCluesTxt() {
        assertEquals("the bug ` the route is printed from the exit ` @corridor.in WRONG_ANSWER JAVA FINISHED JUMP"
                + " BACKWARDS REORDERED\n",
                new Failure().with("rung", "corridor.in").with("got", "(0,1)\n(0,0)\n").report().clueRow);
        Report silent = new Failure().report();
        assertTrue(silent.clueRow.startsWith("the bug ` none ` WRONG_ANSWER "), silent.clueRow);
        assertFalse(silent.text.contains("Likely cause"), silent.text);
    }

    @ParameterizedTest
    @CsvSource({"0, is in the wrong format, print only the route", "1, steps into a wall at, enters a wall"})
    void onceACaseHasPassedTheRouteOutranksTheFormat(String passed, String fault, String cause) {
        String text = new Failure().with("input", "2 2 0 0 1 0").with("wanted", "(0,0)\n(0,1)\n(1,1)\n")
                .with("got", "(0,0)\n(1,0)\nstuck\n").with("passed", passed).report().text;
        assertTrue(text.contains("the printed answer " + fault) && text.contains(cause), text);
    }

    /** Under --record and --show, nothing is expected. */
    @ParameterizedTest
    @CsvSource({"'(0,0)~(0,1)~(1,1)~'", "''"})
    void anEndlessOutputGetsItsFirstFaultAndTheDrawing(String expected) {
        String text = new Failure().with("input", "2 2 0 0 1 0").with("wanted", expected.replace('~', '\n'))
                .with("verdict", "output limit").with("status", "137")
                .with("got", "(0,0)\n" + lines("(1,0)", 99) + "(1,").report().text;
        assertTrue(text.contains("steps into a wall at (1,0)") && text.contains("1 X .")
                && text.contains("the printing does not stop") && text.contains("只保留了前 1 MB"), text);
    }

    @Test
    void anOldGccsAssertionIsFoundOnStandardOutput() {
        String text = Failure.inC().crashed("").ranAgain("==9==ERROR: AddressSanitizer: ABRT on unknown address 0x1\n")
                .with("second-printed", "(0,0)\nstl_vector.h:1045: at: Assertion '__n < this->size()' failed.\n")
                .report().text;
        assertTrue(text.contains("  Assertion '__n < this->size()' failed.\n") && text.contains("out of range"), text);
        assertFalse(text.contains("line shown"), text);
    }

    @ParameterizedTest
    @CsvSource({"JUDGE, 没有找到通路", "DRUL, There is no solution!"})
    void otherWordsForNoRouteGetTheRightOnesInBothLanguages(String format, String line) {
        String text = new Failure().with("format", format).with("input", "1 1 1").with("wanted", line + "\n")
                .with("got", "No path\n").report().text;
        assertTrue(text.contains("to print is \"" + line + "\"") && text.contains("“" + line + "”"), text);
    }

    @Test
    void afterAPassWordsInPlaceOfARouteAreNoFaultOfFormat() {
        Report report = new Failure().with("got", "Stuck after 3 steps\n").with("passed", "1").report();
        assertTrue(report.text.contains("has no route, though there is one") && report.text.contains("答案里没有路径")
                && report.clues.contains(Clue.NO_ROUTE), report.text);
    }

    private static String lines(String line, int count) {
        return String.join("", Collections.nCopies(count, line + "\n"));
    }
}
