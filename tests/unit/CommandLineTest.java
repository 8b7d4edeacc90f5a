import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.SequenceInputStream;
import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Arguments, and streams that wait or fail. */
class CommandLineTest {
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    @Test
    void filesReplaceStandardInput() throws InterruptedException {
        Result result = Result.ofMain("never read", "cases/judge/one-cell.in", "--textbook", "cases/judge/one-row.in");
        assertEquals("<1,1> \n<1,1> <1,2> <1,3> <1,4> \n", result.answer());
    }

    @Test
    void helpAndUnknownOption() throws InterruptedException {
        assertTrue(Result.ofMain("1 1 0", "--help").answer().startsWith("Usage: java Main"));
        assertEquals("", Result.ofMain("1 1 0", "--fast").expect(2, "unknown option --fast").out);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1 1\n0\n", "1 1\r0\r", "1 1\r\n0\r\n", "1 1 0\n"})
    void answersBeforeWaitingForMoreInput(String maze) throws InterruptedException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        StringBuilder printedBeforeTheWait = new StringBuilder();
        InputStream typist = followedBy(maze, () -> printedBeforeTheWait.append(Result.text(out)));
        assertEquals(0, execute(typist, out));
        assertEquals("(0,0)\n", printedBeforeTheWait.toString());
    }

    @Test
    void stopsReadingWhenOutputFails() throws InterruptedException, IOException {
        InputStream mazes = Result.stream(String.join("", Collections.nCopies(100_000, "1 1 0\n")));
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
    void readErrorIsARefusal() throws InterruptedException {
        Result.ofMain(followedBy("1 1\n0\n", () -> {
            throw new IOException("bad sector");
        })).expect(1, "(0,0)\nstdin:3: cannot be read: bad sector\n");
    }

    @Test
    void crashOnTheSolverThreadIsAFailure() throws InterruptedException {
        assertEquals("(0,0)\n", Result.ofMain(followedBy("1 1\n0\n", () -> {
            throw new StackOverflowError("this trace is part of a test");
        })).expect(1).out);
    }

    @Test
    void lackOfMemoryMentionsTheFlag() throws InterruptedException {
        Result.ofMain(followedBy("", () -> {
            throw new OutOfMemoryError();
        })).expect(1, "-Xmx");
    }

    private int execute(InputStream in, OutputStream out, String... args) throws InterruptedException {
        return new Main(in, new PrintStream(out), new PrintStream(err)).execute(args);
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
