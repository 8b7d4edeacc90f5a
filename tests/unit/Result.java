import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Collections;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import maze.TextFiles;

/** What a run left behind: of Main inside this JVM, or of any process. */
final class Result {
    final int status;
    final String out;
    final String err;

    private Result(int status, String out, String err) {
        this.status = status;
        this.out = out;
        this.err = err;
    }

    static Result ofMain(String input, String... args) {
        return ofMain(stream(input), args);
    }

    static Result ofMain(InputStream input, String... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = Main.execute(args, input, new PrintStream(out), new PrintStream(err));
        return new Result(status, text(out), text(err));
    }

    static Result ofProcess(ProcessBuilder builder) throws Exception {
        Path out = Files.createTempFile("maze", ".out");
        Path err = Files.createTempFile("maze", ".err");
        builder.environment().remove("JAVA_TOOL_OPTIONS"); // A JVM announces it on standard error.
        Process process = builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
        try {
            assertTrue(process.waitFor(90, TimeUnit.SECONDS), builder.command() + " hangs");
            return new Result(process.exitValue(), TextFiles.read(out), TextFiles.read(err));
        } finally {
            process.destroy();
            Files.delete(out);
            Files.delete(err);
        }
    }

    static Stream<Path> inputsIn(String folder) throws IOException {
        return Files.walk(Paths.get(folder)).filter(file -> file.toString().endsWith(".in"));
    }

    static String repeat(String text, int times) {
        return String.join("", Collections.nCopies(times, text));
    }

    static InputStream stream(String text) {
        return new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
    }

    static String text(ByteArrayOutputStream bytes) {
        return new String(bytes.toByteArray(), StandardCharsets.UTF_8);
    }

    /** The output of a run that must have been clean. */
    String answer() {
        assertEquals("", err);
        assertEquals(0, status);
        return out;
    }

    /** Asserts the exit status, and that each phrase was printed on one stream or the other. */
    Result expect(int expectedStatus, String... phrases) {
        assertEquals(expectedStatus, status, out + err);
        for (String phrase : phrases) {
            assertTrue((out + err).contains(phrase), () -> "no \"" + phrase + "\" in:\n" + out + err);
        }
        return this;
    }

    /** Asserts exit status 1 and a single line that starts with "NAME:LINE" and names the cause. */
    Result expectRefusal(String place, String cause) {
        assertTrue(expect(1, cause).err.startsWith(place + ": ") && err.matches(".*\n"), place + " but " + err);
        return this;
    }

    /** Asserts that run-tests.sh gave this verdict to the case whose path ends so. */
    Result expectVerdict(String verdict, String name) {
        assertTrue(Stream.of(out.split("\n")).anyMatch(line -> line.startsWith(verdict) && line.endsWith(name)), out);
        return this;
    }
}
