import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Input as people save it. tests/cases/beyond/untidy has whole files of the same kinds. */
class ReaderTest {
    private static final String MAZE = "2 3\n0 0 1\n1 0 0\n";
    private static final String ROUTE = "(0,0)\n(0,1)\n(1,1)\n(1,2)\n";
    private static final String UNTIDY = "\ufeff\ud840\udc00 1\r\n02\uff0c3\r\n0\u30000 1\r\n100\r\n";

    @ParameterizedTest
    @ValueSource(strings = {"\t", "   ", ", ", ";", ",\t;", "\uff0c", "\uff1b", "\u3001", "\u00a0", "\u2003", "\u202f",
        "\u3000", "\u200b ", "\",\"", "\ufeff", "\n", "\r\n"})
    void anySeparator(String separator) throws InterruptedException {
        assertEquals(ROUTE + ROUTE, Result.ofMain((MAZE + MAZE).replace(" ", separator)).answer());
    }

    @ParameterizedTest
    @ValueSource(strings = {"\r", "\r\n", "\r\r\n", " \n\n", ",\n", "\u0085", "\u2028", "\u2029", "\n\u001a"})
    void anyLineEnd(String lineEnd) throws InterruptedException {
        assertEquals(ROUTE + ROUTE, Result.ofMain((MAZE + "title\n" + MAZE).replace("\n", lineEnd)).answer());
    }

    @ParameterizedTest
    @ValueSource(strings = {"Case 1:", "# 2 2", "  indented", "\u793a\u4f8b1", "\u041b 0 1", "\ud840\udc00", "a\nb"})
    void titlesAroundMazes(String title) throws InterruptedException {
        assertEquals(ROUTE + ROUTE, Result.ofMain(title + "\n" + MAZE + title + "\n" + MAZE + title).answer());
    }

    @ParameterizedTest
    @ValueSource(strings = {"2 3 0 0 1 1 0 0 ", "2 3 0 0 1 1 0 0\n", "2 3\n0 0 1 1 0 0\n", "2 3 0 0 1\n1 0 0\n",
        "2\n3\n0 0 1\n1 0 0\n", "2 3\n0\n0 1\n1 0 0\n", "2 3\n001\n100\n", "2 3\n0 0\n1\n1 0\n0\n",
        "\uff12 \uff13\n\uff10 \uff10 \uff11\n\uff11\uff10\uff10\n"})
    void anyLayoutThatIsNoMiscount(String maze) throws InterruptedException {
        assertEquals(ROUTE + ROUTE, Result.ofMain(maze + maze).answer());
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\n", " \r\n\t", "\ufeff", "\u001a"})
    void emptyInputPrintsNothing(String input) throws InterruptedException {
        assertEquals("", Result.ofMain(input).answer());
    }

    @Test
    void everyCharacterAtTheEndOfAFullBuffer() throws InterruptedException {
        for (int padding = (1 << 16) - UNTIDY.length(); padding <= 1 << 16; padding++) {
            String blankLines = String.join("", Collections.nCopies(padding, "\n"));
            Result result = Result.ofMain(blankLines + UNTIDY + "?");
            assertEquals(ROUTE, result.expect(1, "stdin:" + (padding + 5) + ": ").out);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 7})
    void inputThatArrivesInCrumbs(int crumb) throws InterruptedException {
        InputStream trickle = new ByteArrayInputStream((UNTIDY + MAZE).getBytes(StandardCharsets.UTF_8)) {
            @Override
            public synchronized int read(byte[] buffer, int offset, int length) {
                return super.read(buffer, offset, Math.min(length, crumb));
            }

            @Override
            public synchronized int available() {
                return 0;
            }
        };
        assertEquals(ROUTE + ROUTE, Result.ofMain(trickle).answer());
    }

    @Test
    void mutatedInputIsAnsweredRightlyOrRefusedCleanly() throws InterruptedException {
        Random random = new Random(3);
        String alphabet = "0011  \n\n\r29-,#x\u0000\ufeff\ufffd\u5899";
        int refused = 0;
        for (int i = 0; i < 3000; i++) {
            StringBuilder text = new StringBuilder(MAZE + Generators.forStress(1 + i % 9, true, random) + MAZE);
            for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
                int at = random.nextInt(text.length());
                String insert = random.nextBoolean() ? "" : "" + alphabet.charAt(random.nextInt(alphabet.length()));
                text.replace(at, at + random.nextInt(3), insert);
            }
            String input = text.toString();
            Result result = Result.ofMain(input);
            String answers = Grid.parseAll(input).stream()
                    .map(grid -> Format.JUDGE.print(Oracle.shortestRoute(grid))).collect(Collectors.joining());
            if (result.status == 0) {
                assertEquals(answers, result.answer(), input);
            } else {
                assertTrue(result.expect(1).err.matches("stdin:[1-9]\\d*: \\P{Cc}+\n"), input + result.err);
                assertTrue(answers.startsWith(result.out), input);
                refused++;
            }
        }
        assertTrue(refused > 300 && refused < 2700, "both outcomes must be common, but refusals were " + refused);
    }
}
