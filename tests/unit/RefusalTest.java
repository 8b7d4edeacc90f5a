import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.InputStream;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Bad input gets exit 1 and one line that names the place and the cause, after the answers to earlier mazes. */
class RefusalTest {
    private static final String SIZES = "rows and columns";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', value = {
        "short-row               | 3 | 5 cells and the header says 6  | 0",
        "long-row                | 3 | 7 cells and the header says 6  | 0",
        "short-and-long-row      | 3 | 5 cells and the header says 6  | 0",
        "long-last-row           | 5 | 7 cells and the header says 6  | 0",
        "swapped-header          | 2 | 6 cells and the header says 4  | 0",
        "swapped-one-row         | 2 | 3 cells and the header says 1  | 0",
        "swapped-one-column      | 2 | 1 cell and the header says 3   | 0",
        "too-few-columns         | 2 | 6 cells and the header says 3  | 0",
        "one-number-header       | 3 | 2 cells and the header says 1  | 0",
        "second-maze-bad         | 6 | 5 cells and the header says 6  | 3",
        "surplus-row             | 5 | more rows than its header's 3  | 12",
        "count-line              | 1 | no count of mazes              | 0",
        "count-line-read-as-rows | 1 | no count of mazes              | 0",
        "truncated               | 4 | ends after 2 of 4 rows         | 0",
        "cell-2                  | 4 | `2` is not a cell              | 0",
        "letter-o                | 4 | `O` is not a cell              | 0",
        "no-header               | 1 | " + SIZES + "                  | 0",
        "walled-no-header        | 1 | " + SIZES + "                  | 0",
        "too-large               | 1 | " + SIZES + "                  | 0",
        "overflowing-size        | 1 | " + SIZES + "                  | 0",
        "negative-size           | 2 | line 1 was taken for a title   | 0",
        "only-text               | 1 | no maze was found              | 0",
        "label-without-colon     | 4 | holds cells                    | 3",
        "gbk-label-then-maze     | 4 | holds cells                    | 3",
        "bulleted-rows           | 5 | holds cells                    | 3",
        "array-without-header    | 1 | holds cells                    | 0",
        "label-then-typo         | 4 | `O` is not a cell              | 3",
        "utf-16                  | 1 | not UTF-8                      | 0"})
    void savedFiles(String name, int line, String cause, int linesPrinted) {
        String file = "refused/" + name + ".in";
        Result result = Result.ofMain("", file).expectRefusal(file + ":" + line, cause);
        assertEquals(linesPrinted, result.out.chars().filter(c -> c == '\n').count());
    }

    /** A tilde stands for a line end, each kind of which must give the same line. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', value = {
        "2 2~0~0 0~2 2~0 0~0 0       | 2 | has 1 cell",
        "2 2~0 0~0~title~1 1~0       | 3 | has 1 cell",
        "2 2 1~0 0~0 0               | 1 | has 1 cell",
        "2 2~0~0~0~0 0               | 2 | has 1 cell",
        "2 2~0 0 0 0 0               | 2 | has 5 cells",
        "3~2~0 0 0~0 0 0             | 3 | has 3 cells",
        "1 2 0 0~1 2~0 0 0           | 3 | has 3 cells",
        "2 2~0~0~0~0~2 3~0 0~0 0~0 0 | 7 | has 2 cells",
        "2 2~0~0~0                   | 4 | input ends after 1 of 2 rows",
        "2 2                         | 1 | input ends after 0 of 2 rows",
        "2 2 0 0 0                   | 1 | input ends after 1 of 2 rows",
        "Case 1: 3 3 0 0 0 0         | 1 | input ends after 1 of 3 rows",
        "5000 5000~                  | 2 | input ends after 0 of 5000 rows",
        "~ ~1 2~0 0 x                | 4 | `x` is not a cell",
        "2 2~0 0~0 x                 | 3 | `x` is not a cell",
        "2 2~0 0~1 0.                | 3 | `.` is not a cell",
        "1 2 O 0                     | 1 | `O` is not a cell",
        "1 2~0 \u5899                | 2 | `\u5899` is not a cell",
        "1 2~0 \ud83e\uddf1          | 2 | `\ud83e\uddf1` is not a cell",
        "1 2~0 \u001b 0              | 2 | U+001B is not a cell",
        "3 1~0~0~title               | 4 | maze ends after 2 of 3 rows",
        "2 2~0 0~10 3                | 3 | maze ends after 1 of 2 rows",
        "1 2~000000000000            | 2 | has 12 cells",
        "010~000~110                 | 1 | " + SIZES,
        "1111~1001~1111              | 1 | " + SIZES,
        "1 1 1~1 0 1~1 1 1           | 1 | " + SIZES,
        "1 1 0 0~0 0 0 0             | 1 | " + SIZES,
        "1 1~0~9 0                   | 3 | " + SIZES,
        "1 1 0 x                     | 1 | found `x`",
        "2x2                         | 1 | found `x`",
        "2 \u0007 2                  | 1 | found U+0007",
        "3~010~000~110               | 1 | " + SIZES,
        "2~Input: 1 1~0              | 1 | no count of mazes",
        "7                           | 1 | no count of mazes",
        "1 3~000~010~110             | 3 | more rows",
        "1 3~0 0 0~1 1 0             | 3 | more rows",
        "1 1~0~Size: 1 2~~0 0        | 5 | line 3 was taken",
        "1 1 0~x 0 1 0 then: 1 1 0   | 2 | holds cells",
        "Input: 1 1 1 1              | 1 | " + SIZES,
        "1 2~0 \ufffd 0              | 2 | not UTF-8",
        "1\u0000 \u00001~0           | 1 | not UTF-8"})
    void typedInput(String input, int line, String cause) {
        for (String lineEnd : new String[] {"\n", "\r\n", "\r"}) {
            Result.ofMain(input.replace("~", lineEnd)).expectRefusal("stdin:" + line, cause);
        }
    }

    @ParameterizedTest
    @CsvSource({"9 0, title", "Input: 9 5001, title", "1 1~0~9 0, more rows", "1 2 O 0, maze ends",
        "1 2~0 0 x, maze ends", "2 2~0 0~0 x, maze ends"})
    void noGuessIsAddedWithoutCause(String input, String guess) {
        String message = Result.ofMain(input.replace('~', '\n')).expect(1).err;
        assertFalse(message.contains(guess), message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0 1", "1 0", "5001 1", "1 5001", "1 50000", "001 1"})
    void illegalSizes(String header) {
        Result.ofMain(header).expectRefusal("stdin:1", SIZES);
    }

    @Test
    void anEndlessLineIsRefusedAtTheLimit() {
        long[] bytesRead = {0};
        InputStream endless = new InputStream() {
            @Override
            public int read() {
                throw new AssertionError("the reader asks for blocks");
            }

            @Override
            public int read(byte[] buffer, int offset, int length) {
                Arrays.fill(buffer, offset, offset + length, (byte) 'x');
                bytesRead[0] += length;
                return length;
            }
        };
        Result.ofMain(endless).expectRefusal("stdin:1", "128 MiB");
        assertEquals(128 << 20, bytesRead[0]);
    }

    @Test
    void unreadableFileIsNamedOnOneLine() {
        Result result = Result.ofMain("", "cases/judge/one-cell.in", "no\nsuch %s.in");
        assertEquals("(0,0)\n", result.expect(1, "no?such %s.in").out);
        assertTrue(result.err.matches(".*\n"), result.err);
    }
}
