package explain;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import bench.WorstCases;
import java.io.IOException;
import java.nio.file.Paths;
import java.util.EnumSet;
import java.util.List;
import maze.Cell;
import maze.Format;
import maze.Grid;
import maze.InputFile;
import maze.Oracle;
import maze.TextFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutputComparisonTest {
    private static final String MAZE = "3 4\n0000\n0001\n0100\n";
    private static final String ROUTE = "00 10 11 12 22 23";

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "00 10 20 21 22 23          | steps into a wall at (2,1)                   | 经过了 (2,1)，但那里是墙",
        "00 10 12 22 23             | jumps from (1,0) to (1,2)                    | 从 (1,0) 跳到了 (1,2)",
        "00 10 11                   | stops early at (1,1)                         | 还没到出口，就停在了 (1,1)",
        "00 10 20 10 11 12 22 23    | revisits (1,0)                               | 重复经过了 (1,0)",
        "00 01 00 10 11 12 22 23    | revisits (0,0)                               | 重复经过了 (0,0)",
        "00 10 20 30                | leaves the maze at (3,0)                     | 走到了迷宫外的 (3,0)",
        "00 01 02 12 22 23 22       | goes on past the exit to (2,2)               | 到达出口后又走到了 (2,2)",
        "10 11 12 22 23             | starts away from the entrance, at (1,0)      | 从 (1,0) 开始，而不是从入口开始",
        "11 21 22 23 33 34          | starts away from the entrance, at (1,1)      | 从 (1,1) 开始，而不是从入口开始",
        "23 22 12 11 10 00          | starts away from the entrance, at (2,3)      | 从 (2,3) 开始，而不是从入口开始",
        "00 01 11 21 22 32          | steps into a wall at (2,1)                   | 经过了 (2,1)，但那里是墙",
        "00 10 11 01 02 12 22 23    | is valid but 2 steps too long                | 能走通，但多走了 2 步",
        "00 01 02 12 22 23          | is valid, and as short as the expected route | 能走通，也和期望的路径一样短，但不是同一条"})
    void namesTheMistakeInTheFirstMazeThatDiffers(String printed, String mistake, String inChinese) {
        assertEquals("Maze 2: the printed answer " + mistake + ". 第 2 个迷宫：程序输出的路径" + inChinese + "。",
                sentence(MAZE + MAZE + MAZE, lines(ROUTE + " " + ROUTE + " " + ROUTE),
                        lines(ROUTE + " " + printed + " " + ROUTE)));
    }

    @Test
    void namesWhatIsNotARoute() {
        String route = lines("00 01");
        assertEquals("No whole maze was found in the input. 输入中没有完整的迷宫。", sentence("1 2 0", route, ""));
        assertTrue(explain("1 2 0 0", Format.JUDGE, route, "<1,1> <1,2> \n").clues.contains(Clue.OTHER_FORMAT));
        assertEquals("Maze 1: the program prints nothing. 第 1 个迷宫：程序对这个迷宫没有任何输出。", sentence("1 2 0 0", route, " \r\n"));
        assertEquals("Maze 1: there is no route, and no answer to it is found in the output."
                + " 第 1 个迷宫：不存在通路；输出里找不到这个迷宫的答案。",
                sentence("1 2 0 1 1 2 0 0", Format.JUDGE.noRoute + route, route));
        assertTrue(sentence("1 2 0 0 1 2 0 1", route + Format.JUDGE.noRoute, route + "-1\n").startsWith("Maze 2: "));
        assertEquals("Maze 1: the printed answer is in the wrong format: it has \"0 0\" in place of \"(0,0)\"."
                + " 第 1 个迷宫：程序输出的答案格式不对：实际是 \"0 0\"，应为 \"(0,0)\"。", sentence("1 2 0 0", route, "0 0\n0 1\n"));
        assertEquals("Maze 1: the printed answer says that there is no route, but there is one."
                + " 第 1 个迷宫：程序输出的答案是“没有通路”，但这个迷宫有通路。", sentence("1 2 0 0", route, Format.JUDGE.noRoute));
        assertEquals("Maze 1: there is no route, and the printed answer steps into a wall at (0,1)."
                + " 第 1 个迷宫：不存在通路；程序输出的路径经过了 (0,1)，但那里是墙。", sentence("1 2 0 1", Format.JUDGE.noRoute, route));
        assertEquals("More is printed after the last answer, starting with \"(0,0)\". 最后一个答案之后还有多余的输出，开头是 \"(0,0)\"。",
                sentence("1 2 0 0", route, route + route));
    }

    /** The right route goes down first. A tilde is a line end. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', value = {
        "JUDGE | (0, 0)~(1,0)~(1,1)~    | '(0, 0)' in place of '(0,0)'",
        "JUDGE | (0,0)~(1,0)~(1, 1)     | '(1, 1)' in place of '(1,1)'",
        "JUDGE | (0,0)~ ~(1,0)~(1,1)~   | a blank line in place of '(1,0)'",
        "JUDGE | (0, 0)~(0,1)~(1,1)~    | '(0, 0)' in place of '(0,0)'",
        "JUDGE | (1,1)(2,1)(2,2)        | '(1,1)(2,1)(2,2)' in place of '(0,0)'",
        "JUDGE | (0,0)~(0,1)~(1, 1)~    | '(1, 1)'",
        "JUDGE | (1,1)~(1,0)~(0, 0)~    | '(0, 0)'",
        "DRUL  | <1,1><2,1><2,2>~       | '<1,1><2,1><2,2>' in place of '<1,1> <2,1> <2,2>'",
        "DRUL  | <1,1>~<2,1>~<2,2>~     | '<1,1>' in place of '<1,1> <2,1> <2,2>'",
        "DRUL  | <1,1> <1,2> <2, 2>~    | '<1,1> <1,2> <2, 2>'"})
    void aWrongFormatIsQuotedWithWhatIsDueIfAnythingIs(String name, String printed, String quotations) {
        Format format = Format.named(name);
        String right = format.print(Format.JUDGE.parse(lines("00 10 11")));
        String sentence = explain("2 2 0 0 0 0", format, right, printed.replace('~', '\n')).sentence;
        assertTrue(sentence.contains("wrong format: it has " + quotations.replace('\'', '"') + ". "), sentence);
    }

    @Test
    void whatIsDueIsTheExpectedRouteOrWithoutOneTheJudges() {
        String room = "2 2 0 0 0 0";
        String glued = "<1,1><1,2><2,2>\n";
        String judged = explain(room, Format.TEXTBOOK, "<1,1> <1,2> <2,2> \n", glued).sentence;
        assertTrue(judged.contains("in place of \"<1,1> <1,2> <2,2>\". "), judged);
        String doubted = explain(room, Format.TEXTBOOK, glued, "-1\n").sentence;
        assertTrue(doubted.matches("(?s).*expected file's .* in place of \"<1,1> <1,2> <2,2>\".*"), doubted);
        String shown = show(room, Format.TEXTBOOK, glued);
        assertTrue(shown.contains("in place of \"<1,1> <2,1> <2,2>\""), shown);
        String refused = OutputReview.firstFault(room, InputFile.mazes(room), Format.TEXTBOOK, glued, false);
        assertTrue(refused.contains("in place of \"<1,1> <2,1> <2,2>\""), refused);
    }

    @Test
    void spellsOutWhitespace() {
        String chinese = " 程序的输出与期望输出只有空白字符不同：";
        assertEquals("Only whitespace differs: it has \"(0,0) \\r\\n\" in place of \"(0,0)\\n\"."
                + chinese + "实际是 \"(0,0) \\r\\n\"，应为 \"(0,0)\\n\"。", sentence("1 1 0", "(0,0)\n", "(0,0) \r\n"));
        assertEquals("Only whitespace differs: it has \"(0,0)\" in place of \"(0,0)\\n\"."
                + chinese + "实际是 \"(0,0)\"，应为 \"(0,0)\\n\"。", sentence("1 1 0", "(0,0)\n", "(0,0)"));
        assertEquals("Only whitespace differs: it has \"\\n\" in place of nothing." + chinese + "实际是 \"\\n\"，应为空串。",
                sentence("1 1 0", "(0,0)\n", "(0,0)\n\n"));
        assertEquals("Only whitespace differs: it has nothing in place of \"\\n\"." + chinese + "实际是空串，应为 \"\\n\"。",
                sentence("1 1 0", "(0,0)\n\n", "(0,0)\n"));
    }

    @Test
    void aQuotationThatIsCutSaysSo() {
        String forty = String.format("%040d", 0);
        assertEquals(String.format("\"%s\"  \"%<s\"\n", forty), Quote.line(forty, 0).line());
        assertEquals(String.format("\"%s...\"  \"%<s...\"\n", forty), Quote.line(forty + "0", 0).line());
    }

    @Test
    void doubtsAWrongExpectedFile() {
        assertBlamesExpected("answer stops early at (1,0)", MAZE, lines("00 10"), lines(ROUTE));
        assertBlamesExpected("and 2 steps shorter", MAZE, lines("00 10 11 01 02 12 22 23"), lines(ROUTE));
        assertBlamesExpected("比期望输出文件里的少 2 步", MAZE, lines("00 10 11 01 02 12 22 23"), lines(ROUTE));
        assertBlamesExpected("another equally short route", MAZE, lines("00 01 02 12 22 23"), lines(ROUTE));
        assertBlamesExpected("Only whitespace", "1 1 0", "(0,0)\n\n", "(0,0)\n");
        assertBlamesExpected("answer is missing", MAZE, "", lines(ROUTE));
        assertBlamesExpected("more answers than the input has mazes", "1 1 0", lines("00 00"), lines("00"));
        assertBlamesExpected("more answers than", "1 1 0", lines("00") + Format.JUDGE.noRoute, lines("00"));
    }

    @Test
    void namesTheOrderOfWhicheverRouteDepartsFromOurs() {
        String down = "<1,1> <2,1> <2,2> \n";
        String right = "<1,1> <1,2> <2,2> \n";
        assertEquals("Maze 1: the printed answer is the first route in the order RDLU, not DRUL."
                + " 第 1 个迷宫：程序输出的路径是按 RDLU 的方向顺序最先找到的那条，而要求的顺序是 DRUL。\n",
                explain("2 2 0 0 0 0", Format.TEXTBOOK, down, right).sentence);
        assertEquals("DRUL", explain("2 2 0 0 0 0", Format.named("RDLU"), right, down).otherOrder);
        Finding ours = explain("2 2 0 0 0 0", Format.TEXTBOOK, right, down);
        assertTrue(ours.clues.contains(Clue.BAD_EXPECTED) && ours.sentence.contains("for --order RDLU. ")
                && ours.sentence.contains("按 --order RDLU "), ours.sentence);
    }

    @Test
    void drawsBothRoutesInTheTextbooksNumbers() {
        Finding wall =
                explain("2 2 0 0 1 0", Format.TEXTBOOK, "<1,1> <1,2> <2,2> \n", "<1,1> <2,1> <2,2>\r\n");
        assertEquals("Maze 1: the printed answer steps into a wall at <2,1>. 第 1 个迷宫：程序输出的路径经过了 <2,1>，但那里是墙。\n"
                + "     expected 期望       printed 实际\n"
                + "     1 2                 1 2\n"
                + "   1 * *               1 * .\n"
                + "   2 # *               2 X *\n" + Drawing.LEGEND, wall.sentence + wall.drawing);
    }

    @Test
    void theDiffStartsWhereTheOutputFirstDiffers() {
        assertEquals("@@ from line 1 @@ -expected 期望 +printed 实际（从第 1 行起不同）\n"
                + "-(0,0)\n-(0,1)\n-(0,2)\n-... and 1 more 还有 1 行\n+(0,3)\n+(0,2)\n+(0,1)\n+... and 1 more 还有 1 行\n",
                Quote.diff(lines("00 01 02 03"), lines("03 02 01 00")));
        assertEquals("@@ from line 3 @@ -expected 期望 +printed 实际（从第 3 行起不同）\n (0,1)\n-(0,2)\n",
                Quote.diff(lines("00 01 02"), lines("00 01")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "00 02 13 14                | JUMP",
        "00 10 11 12 23             | DIAGONAL PART_OF_ROUTE",
        "00 01 02 10 11 12 22 23    | JUMP EXTRA_CELLS",
        "00 10 03 02 11 12 22 23    | JUMP",
        "00 10 20 21 22 23          | IN_WALL",
        "00 10 20 30                | OUTSIDE",
        "00 01 00 10 11 12 22 23    | REVISIT EXTRA_CELLS",
        "00 00 10 11 12 22 23       | REVISIT DOUBLED",
        "00 10 11 12 22 23 00       | PAST_EXIT",
        "00 10 20                   | ENDS_EARLY",
        "00 10 11 12 22             | ENDS_EARLY NO_EXIT PART_OF_ROUTE",
        "10 11 12 22 23             | JUMP NO_ENTRANCE PART_OF_ROUTE",
        "23 22 12 11 10 00          | JUMP BACKWARDS REORDERED",
        "00 10 12 11 22 23          | JUMP REORDERED",
        "11 21 22 23 33 34          | JUMP SHIFTED",
        "00 01 11 21 22 32          | IN_WALL SWAPPED",
        "00 23                      | NO_ROUTE",
        "Route: 00 10 11 12 22 23   | OTHER_TEXT",
        "6: 00 10 11 12 22 23       | OTHER_TEXT",
        "Route: 10 11 12 22 23      | OTHER_TEXT",
        "(0, 0) 10 11 12 22 23      | PUNCTUATION",
        "3 4 10 11 12 22 23         | OTHER_TEXT",
        "00 10 11 12 22 23 ;        | PUNCTUATION"})
    void theCluesAreTheFirstFaultAndWhatWouldMendTheRoute(String printed, String clues) {
        assertEquals("[" + clues.replace(" ", ", ") + "]",
                explain(MAZE, Format.JUDGE, lines(ROUTE), lines(printed)).clues.toString());
    }

    @Test
    void aShortestRouteThatNoOrderFindsFirstIsAClue() throws IOException {
        String input = TextFiles.read(Paths.get("cases/beyond/textbook/every-order-differs.in"));
        Grid grid = InputFile.mazes(input).get(0);
        assertEquals(EnumSet.of(Clue.SHORTEST), explain(input, Format.TEXTBOOK,
                Format.TEXTBOOK.print(Oracle.firstRoute(grid, "DRUL")),
                Format.TEXTBOOK.print(Oracle.shortestRoute(grid))).clues);
    }

    @Test
    void drawsNothingWhenTheCellsAreRight() {
        assertEquals("", explain(MAZE, Format.JUDGE, lines(ROUTE), lines("23 22 12 11 10 00")).drawing);
    }

    @Test
    void showNeverCaptionsABadAnswerAsAGoodOne() {
        for (String printed : new String[] {"(0, 0)\n(0, 1)\n", lines("01 00"), Format.JUDGE.noRoute}) {
            assertTrue(show("1 2 0 0", Format.JUDGE, printed).startsWith("Maze 1, 1x2: the printed answer "));
        }
    }

    @Test
    void showCutsALongLineOfErrors() {
        String shown = OutputReview.show("1 1 0", Format.JUDGE, "(0,0)\n", String.format("%0300d", 0));
        assertTrue(shown.matches("(?s).*\n +0{238}\n"), shown);
    }

    @Test
    void showAndTheExplanationBlameTheSameMaze() {
        String input = "1 2 0 0 2 1 0 0 1 3 0 0 0";
        String expected = lines("00 01 00 10 00 01 02");
        for (String second : new String[] {"", "-1\n", lines("00"), lines("00 01 00 10")}) {
            String printed = lines("00 01") + second + lines("00 01 02");
            String shown = show(input, Format.JUDGE, printed);
            assertEquals(shown.replaceAll("(?s).*Maze 2, 2x1: (.*) 第 2 个迷宫（2x1）：([^\n]*).*", "Maze 2: $1. 第 2 个迷宫：$2。"),
                    sentence(input, expected, printed));
            assertTrue(shown.contains("Maze 1, 1x2: 1 step 第 1 个迷宫（1x2）：共 1 步\n")
                    && shown.contains("Maze 3, 1x3: 2 steps 第 3 个迷宫（1x3）：共 2 步\n"), shown);
        }
    }

    @Test
    void cropsABigMazeAroundTheFirstDifference() {
        Grid grid = WorstCases.serpentine(100);
        List<Cell> route = Oracle.shortestRoute(grid);
        String text = explain(grid.toString(), Format.JUDGE, Format.JUDGE.print(route),
                Format.JUDGE.print(route.subList(0, route.indexOf(new Cell(40, 50)) + 1))).drawing;
        assertTrue(text.contains("Cropped from 100x100 to (35,43) - (44,57)."
                + " 迷宫大小为 100x100，图中只画了 (35,43) 到 (44,57) 的部分。\n"), text);
        assertEquals(14, text.split("\n").length, text);
    }

    private static void assertBlamesExpected(String phrase, String input, String expected, String printed) {
        Finding comparison = explain(input, Format.JUDGE, expected, printed);
        assertTrue(comparison.clues.contains(Clue.BAD_EXPECTED) && comparison.sentence.contains(phrase)
                && comparison.sentence.contains("期望输出"), comparison.sentence);
    }

    private static Finding explain(String input, Format format, String expected, String printed) {
        return new OutputComparison(InputFile.mazes(input), format, false).compare(expected, printed);
    }

    static String show(String input, Format format, String printed) {
        return OutputReview.show(input, format, printed, "");
    }

    private static String sentence(String input, String expected, String printed) {
        return explain(input, Format.JUDGE, expected, printed).sentence.split("\n")[0];
    }

    static String lines(String cells) {
        return cells.replaceAll("(\\d)(\\d) ?", "($1,$2)\n");
    }
}
