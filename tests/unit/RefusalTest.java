import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Bad input gets exit 1 and one line that names the cause, after the answers to earlier mazes. */
class RefusalTest {
    private static final String BAD_SIZE = "a maze starts with its rows and columns, each 1 to 5000";
    private static final String SURPLUS = "; the maze before may have more rows than its header's ";
    private static final String NOT_A_CELL = " is not a cell; cells are 0 or 1";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', value = {
        "short-row          | 3: the row has 5 cells and the header says 6 |",
        "long-row           | 3: the row has 7 cells and the header says 6 |",
        "short-and-long-row | 3: the row has 5 cells and the header says 6 |",
        "long-last-row      | 5: the row has 7 cells and the header says 6 |",
        "swapped-header     | 2: the row has 6 cells and the header says 4 |",
        "too-few-columns    | 2: the row has 6 cells and the header says 3 |",
        "second-maze-bad    | 6: the row has 5 cells and the header says 6 | (0,0) (0,1) (1,1)",
        "surplus-row        | 5: cells follow the header on its line" + SURPLUS + "3 | (0,0) (1,0) (2,0) (2,1) (2,2)"
                + " (1,2) (0,2) (0,3) (0,4) (1,4) (2,4) (2,5)",
        "truncated          | 4: the input ends after 2 of 4 rows |",
        "cell-2             | 4: `2`" + NOT_A_CELL + " |",
        "letter-o           | 4: `O`" + NOT_A_CELL + " |",
        "no-header          | 1: " + BAD_SIZE + " |",
        "negative-size      | 1: " + BAD_SIZE + "; found `-` |",
        "too-large          | 1: " + BAD_SIZE + " |",
        "overflowing-size   | 1: " + BAD_SIZE + " |",
        "only-text          | 1: no maze was found, only text |",
        "utf-16             | 1: the input is not UTF-8; save it as UTF-8 |"})
    void savedFiles(String name, String message, String earlierAnswer) throws InterruptedException {
        String file = "refused/" + name + ".in";
        Result result = Result.ofMain("", file).expect(1);
        assertEquals(file + ":" + message + "\n", result.err);
        assertEquals(earlierAnswer == null ? "" : earlierAnswer.replace(' ', '\n') + "\n", result.out);
    }

    /** A slash stands for a line end, and each kind of line end must give the same line number. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', value = {
        "2 2/0/0 0/2 2/0 0/0 0 | 2: the row has 1 cell and the header says 2",
        "2 2/0 0/0/title/1 1/0 | 3: the row has 1 cell and the header says 2",
        "2 3/0 0 0/0 0         | 3: the row has 2 cells and the header says 3",
        "2 2 1/0 0/0 0         | 1: the row has 1 cell and the header says 2",
        "2 2/0/0/0/0 0         | 2: the row has 1 cell and the header says 2",
        "2 2/0 0 0 0 0         | 2: the row has 5 cells and the header says 2",
        "2 2/0/0/0             | 4: the input ends after 1 of 2 rows",
        "2 2                   | 1: the input ends after 0 of 2 rows",
        "2 2 0 0 0             | 1: the input ends after 1 of 2 rows",
        "5000 5000/            | 2: the input ends after 0 of 5000 rows",
        "/ /1 2/0 0 x          | 4: `x`" + NOT_A_CELL,
        "3 1/0/0/3 1/0/0/0     | 4: `3`" + NOT_A_CELL + "; or the maze ends after 2 of 3 rows",
        "010/000/110           | 1: " + BAD_SIZE,
        "3/010/000/110         | 1: " + BAD_SIZE,
        "1 3/000/010/110       | 3: " + BAD_SIZE + SURPLUS + "1",
        "2 2/0/0/0/0/2 3/0 0/0 0/0 0 | 7: the row has 2 cells and the header says 3",
        "1 2 0 0/1 2/0 0 0     | 3: the row has 3 cells and the header says 2",
        "1 2/0 -1              | 2: `-`" + NOT_A_CELL,
        "1 2/O 0               | 2: `O`" + NOT_A_CELL,
        "1 2/0 \u5899          | 2: `\u5899`" + NOT_A_CELL,
        "1 2/0 \ud83e\uddf1    | 2: `\ud83e\uddf1`" + NOT_A_CELL,
        "1 2/0 \u001b 0        | 2: U+001B" + NOT_A_CELL,
        "1 2/0\u0301 0         | 2: U+0301" + NOT_A_CELL,
        "1 1 0 x               | 1: " + BAD_SIZE + "; found `x`",
        "2x2                   | 1: " + BAD_SIZE + "; found `x`",
        "2 \u0007 2            | 1: " + BAD_SIZE + "; found U+0007",
        "1 1/0/-1 1            | 3: " + BAD_SIZE + "; found `-`",
        "1 2/0 0/0 1           | 3: " + BAD_SIZE + SURPLUS + "1",
        "1 5/00000/11011       | 3: " + BAD_SIZE + SURPLUS + "1",
        "1 1/0/# \ufffd        | 3: the input is not UTF-8; save it as UTF-8"})
    void typedInput(String input, String message) throws InterruptedException {
        for (String lineEnd : new String[] {"\n", "\r\n", "\r"}) {
            assertEquals("stdin:" + message + "\n", Result.ofMain(input.replace("/", lineEnd)).expect(1).err);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"0 1", "1 0", "1", "1\n", "5001 1", "1 5001", "1 50000"})
    void illegalSizes(String header) throws InterruptedException {
        assertEquals("stdin:1: " + BAD_SIZE + "\n", Result.ofMain(header).expect(1).err);
    }

    @Test
    void unreadableFileIsNamedOnOneLine() throws InterruptedException {
        Result result = Result.ofMain("", "cases/judge/one-cell.in", "no\nsuch %s.in");
        assertEquals("(0,0)\n", result.expect(1, "no?such %s.in:1: cannot be read").out);
        assertEquals(result.err.length() - 1, result.err.indexOf('\n'));
    }
}
