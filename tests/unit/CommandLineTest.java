import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.SequenceInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Arguments, and streams that wait or fail. */
class CommandLineTest {
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    @Test
    void filesReplaceStandardInput() {
        Result result = Result.ofMain("never read", "cases/judge/one-cell.in", "--textbook", "cases/judge/one-row.in");
        assertEquals("<1,1> \n<1,1> <1,2> <1,3> <1,4> \n", result.answer());
    }

    @Test
    void helpAndUnknownOption() {
        assertTrue(Result.ofMain("1 1 0", "--help").answer().startsWith("Usage: java Main"));
        assertEquals("", Result.ofMain("1 1 0", "--fast").expect(2, "unknown option --fast").out);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1 1\n0\n", "1 1\r0\r", "1 1\r\n0\r\n", "1 1 0\n", "1 1\n0\n1"})
    void answersBeforeWaitingForMoreInput(String maze) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        StringBuilder printedBeforeTheWait = new StringBuilder();
        InputStream typist = followedBy(maze, () -> printedBeforeTheWait.append(Result.text(out)));
        boolean endsInHalfAHeader = maze.endsWith("1");
        assertEquals(endsInHalfAHeader ? 1 : 0, execute(typist, out));
        assertEquals("(0,0)\n", printedBeforeTheWait.toString());
    }

    @Test
    void stopsReadingWhenOutputFails() throws IOException {
        InputStream mazes = Result.stream(Result.repeat("1 1\n0\n", 100_000));
        OutputStream fullDisk = new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                throw new IOException("full");
            }
        };
        assertEquals(1, execute(mazes, fullDisk));
        assertEquals("stdout: cannot write the answer\n", Result.text(err));
        assertTrue(mazes.available() > 400_000);
        assertEquals(1, execute(mazes, fullDisk, "--help"));
    }

    @Test
    void readErrorIsARefusal() {
        Result.ofMain(followedBy("1 1\n0\n", () -> {
            throw new IOException("bad sector");
        })).expect(1, "(0,0)\nbad sector\n");
    }

    @Test
    void readsNothingAfterTheEndOfInput() {
        int[] ends = {0};
        InputStream terminal = new ByteArrayInputStream(new byte[] {'1', ' ', '1', '\n', '0'}) {
            @Override
            public synchronized int read(byte[] buffer, int offset, int length) {
                ends[0] += available() == 0 ? 1 : 0;
                return super.read(buffer, offset, length);
            }
        };
        assertEquals("(0,0)\n", Result.ofMain(terminal).answer());
        assertEquals(1, ends[0], "a terminal would wait for a second Ctrl-D");
    }

    private int execute(InputStream in, OutputStream out, String... args) {
        return Main.execute(args, in, new PrintStream(out), new PrintStream(err));
    }

    /** A stream that runs an action at the moment when a real one would wait, and then ends. */
    private static InputStream followedBy(String text, Wait action) {
        return new SequenceInputStream(Result.stream(text), new InputStream() {
            @Override
            public int read() throws IOException {
                action.happen();
                return -1;
            }
        });
    }

    private interface Wait {
        void happen() throws IOException;
    }
}
