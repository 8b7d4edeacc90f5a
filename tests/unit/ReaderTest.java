import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import maze.Format;
import maze.Grid;
import maze.InputFile;
import maze.Oracle;
import maze.TextFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import stress.Generators;

/** Input as people type it, which Main and the tools must read alike. Whole pastes are in cases/beyond/untidy. */
class ReaderTest {
    private static final String MAZE = "2 3\n0 0 1\n1 0 0\n";
    private static final String ROUTE = "(0,0)\n(0,1)\n(1,1)\n(1,2)\n";
    private static final String UNTIDY = "\ufeff\ud840\udc00 1\r\n\u8f93\u5165\uff1a02\uff0c3\r\n0\u30000 1\r\n100\r\n";

    @ParameterizedTest
    @ValueSource(strings = {"\t", "   ", ", ", ";", ",\t;", "\uff0c", "\uff1b", "\u3001", "\u00a0", "\u2003", "\u202f",
        "\u3000", "\u200b ", "\",\"", "\ufeff", "\f", "\n", "\r\n", "][", "}{", "*", "/", ">", " | ", "\uff5c"})
    void anySeparator(String separator) throws IOException {
        assertReadsAs(MAZE + MAZE, (MAZE + MAZE).replace(" ", separator));
    }

    @ParameterizedTest
    @ValueSource(strings = {"\r", "\r\n", "\r\r\n", "  \n\n", ",\n", "\u0085", "\u2028", "\u2029", "\n\u001a", "\n> "})
    void anyLineEnd(String lineEnd) throws IOException {
        assertReadsAs(MAZE + MAZE, (MAZE + "title\n" + MAZE).replace("\n", lineEnd));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Case 1:", "# 2 2", "# input: 2 2 0 0 0 0", "  indented", "\u793a\u4f8b1", "\u041b 0 1",
        "\ud840\udc00", "a\nb", "=====", "[Case 1]", "<1,1> <2,1>", "Size: 2 3", "Sizes: 5 5 10", "Input: 1",
        "Input: 2 mazes", "Input: 2x3", "Input date: 2026/10/9", "Saved: 2026/10/11 10:01", "HDU 1010",
        "Size: 2 3 for the input", "\u2460", "$1 \\", "\ufffd\ufffd", "from 0 0 to 1 1", "Date: 1/1/2027",
        "(0,0)->(0,1)", "-1", "- item 1", "> # 0 1 0"})
    void titlesAroundMazes(String title) throws IOException {
        assertReadsAs(MAZE + MAZE, title + "\n" + MAZE + title + "\n" + MAZE + title);
    }

    @ParameterizedTest
    @ValueSource(strings = {"2 3 0 0 1 1 0 0 ", "2 3 0 0 1 1 0 0\n", "2 3\n0 0 1 1 0 0\n", "2 3 0 0 1\n1 0 0\n",
        "2\n\n3\n0 0 1\n1 0 0\n", "2\n3\n0 0 1 1 0 0\n", "2 3\n0\n0 1\n1 0 0\n", "2 3\n001\n100\n",
        "2 3\n0 0\n1\n1 0\n0\n", "2 3\n0\n0\n1\n1\n0\n0\n",
        "0\uff12 \uff13\n\uff10 \uff10 \uff11\n\uff11\uff10\uff10\n",
        "Sample INPUT 1: 2 3\n001\n100\n", "**\u8f93\u5165\uff1a** 2 3\n001\n100\n", "a: b: [2,3] [001,100]\n"})
    void anyLayoutThatIsNoMiscount(String maze) throws IOException {
        assertReadsAs(MAZE + MAZE, maze + maze);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1 1 0", "1 2 0 0", "1 2 10", "3 1 010", "1 3 0\n0 0", "2 2 0 0\n1 0"})
    void aLabelledMazeOfAnySize(String maze) throws IOException {
        assertReadsAs(MAZE + readByMain(utf8(maze)), MAZE + "Case 2: " + maze);
    }

    /** Whatever stands before its first line, or before each, a maze after another is answered or refused. */
    @ParameterizedTest
    @ValueSource(strings = {"Case 2: ", "\u4f8b2 ", "\u8f93\u5165 ", "\u8f93\u5165\uff1a", "\ufffd\ufffd", "- ", "+ ",
        "\u2022 ", "* ", "> ", "// ", "grid = [", "row: ", "(a) "})
    void noPrefixDropsAMaze(String prefix) {
        Random random = new Random(5);
        for (int i = 0; i < 300; i++) {
            Grid grid = Generators.randomWalls(1 + random.nextInt(5), 1 + random.nextInt(5), 30, random);
            String clean = grid.toString();
            List<String> inputs = new ArrayList<>(Arrays.asList(prefix + clean, prefix + clean.replace('\n', ' ')));
            if (grid.cols > 2 || prefix.length() == 2 && prefix.endsWith(" ")) { // "row: 0 0" is also "start: 0 0".
                inputs.add(clean.replaceAll("(?m)^", prefix));
            }
            for (String input : inputs) {
                Result result = Result.ofMain(MAZE + input);
                String answer = ROUTE + Format.JUDGE.print(Oracle.shortestRoute(grid));
                assertTrue(result.status == 1 ? result.err.startsWith("stdin:") : result.out.equals(answer), input);
            }
        }
    }

    @Test
    void headersOfOnly0sAnd1s() throws IOException {
        String cell = "1 1\n0\n";
        assertReadsAs(cell + cell + MAZE + cell + MAZE + cell,
                "1 1 0\n1 1 0\n" + MAZE + cell + MAZE + "\u8f93\u5165:1 1 0");
        assertReadsAs(MAZE + cell + MAZE + cell + cell, MAZE + "1 1 0 2 3 001 100 1 1 0 1 1 0");
        for (Grid grid : new Grid[] {new Grid(10, 10, any -> true), new Grid(1, 10, any -> true)}) {
            String clean = grid.toString();
            assertReadsAs(MAZE + clean + clean + clean,
                    MAZE + clean + clean.replace(' ', '\n') + clean.replace('\n', ' '));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\n", " \r\n\t", "\ufeff", "\u001a"})
    void emptyInputPrintsNothing(String input) {
        assertEquals("", Result.ofMain(input).answer());
    }

    @ParameterizedTest
    @MethodSource("StoredCasesTest#inputs")
    void theToolsFindTheSameMazesInEveryStoredCase(Path file) throws IOException {
        assertEquals(readByMain(Files.readAllBytes(file)), readByTools(TextFiles.read(file)));
    }

    @Test
    void theToolsFindTheSameMazesInWhateverIsAccepted() throws IOException {
        Random random = new Random(3);
        String[] edits = {"", "0", "1", "2", " ", "\n", "\r", "-", "/", "#", "x", ":", "\nx:", "\ninput:", "\u3000"};
        int accepted = 0;
        for (int i = 0; i < 5000; i++) {
            StringBuilder text = new StringBuilder(MAZE + "2 2 0 0 1 0\n" + MAZE);
            for (int left = 1 + random.nextInt(3); left > 0; left--) {
                int at = random.nextInt(text.length());
                text.replace(at, at + random.nextInt(2), edits[random.nextInt(edits.length)]);
            }
            String input = text.toString();
            Result result = Result.ofMain(input);
            if (result.status == 0) {
                assertEquals(readByMain(utf8(input)), readByTools(input), input);
                accepted++;
            } else {
                assertTrue(result.expect(1).err.matches("stdin:[1-9]\\d*: \\P{Cc}+\n"), input + result.err);
            }
        }
        assertTrue(accepted > 500 && accepted < 4500, "both outcomes must be common: " + accepted);
    }

    @Test
    void everyByteAtTheEndOfAFullBuffer() {
        for (int padding = Main.BUFFER_SIZE - utf8(UNTIDY).length; padding <= Main.BUFFER_SIZE; padding++) {
            Result result = Result.ofMain(Result.repeat("\n", padding) + UNTIDY + "7 x");
            assertEquals(ROUTE, result.expect(1, "stdin:" + (padding + 5) + ": ").out);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {" ", "\u3000"})
    void linesAsLongAsTheBufferOrLonger(String space) throws IOException {
        for (int spaces = Main.BUFFER_SIZE - 12; spaces <= Main.BUFFER_SIZE; spaces++) {
            assertReadsAs(MAZE + MAZE, "2 3" + Result.repeat(space, spaces) + "001100\n" + MAZE);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 7})
    void inputThatArrivesInCrumbs(int crumb) {
        InputStream trickle = new ByteArrayInputStream(utf8(UNTIDY + MAZE + "7")) {
            @Override
            public synchronized int read(byte[] buffer, int offset, int length) {
                return super.read(buffer, offset, Math.min(length, crumb));
            }
        };
        assertEquals(ROUTE + ROUTE, Result.ofMain(trickle).expect(1, "stdin:8: ").out);
    }

    /** Quadratic work on a title this long would outlast the suite's time limit. */
    @ParameterizedTest
    @ValueSource(strings = {"input:1 ", ": 1 2 x", " 0 1 x", " ", "\u0301\u0316"})
    void aLongTitleIsSkipped(String piece) {
        assertEquals(ROUTE, Result.ofMain("x:" + Result.repeat(piece, 2_000_000 / piece.length()) + "\n" + MAZE).out);
    }

    private static void assertReadsAs(String clean, String untidy) throws IOException {
        assertEquals(clean, readByMain(utf8(untidy)));
        assertEquals(clean, readByTools(untidy));
    }

    /** The mazes, written cleanly. */
    private static String readByMain(byte[] bytes) throws IOException {
        Main.Maze maze = new Main.Maze();
        Main.Input input = new Main.Input("test", new ByteArrayInputStream(bytes), new StringWriter());
        StringBuilder text = new StringBuilder();
        for (Main.MazeReader reader = new Main.MazeReader(input, maze); reader.readMaze();) {
            text.append(new Grid(maze.rowOf(maze.exit) + 1, maze.colOf(maze.exit) + 1,
                    cell -> maze.cells[maze.cellAt(cell.row, cell.col)] == 0));
        }
        return text.toString();
    }

    private static String readByTools(String input) {
        return Grid.text(InputFile.mazes(input));
    }

    private static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
