import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** One program on one input, timed as a whole process. */
final class Job {
    static final String JAVA = Paths.get(System.getProperty("java.home"), "bin", "java").toString();
    private static final Path OUTPUT = Paths.get("output");

    private final List<String> command = new ArrayList<>();
    private final Path input;
    private byte[] pipedInput;

    Job(Path input, String... command) {
        this.input = input;
        this.command.addAll(Arrays.asList(command));
    }

    Job withJvmFlag(String flag) {
        command.add(1, flag);
        return this;
    }

    Job withArgument(String argument) {
        command.add(argument);
        return this;
    }

    Job throughPipe() throws IOException {
        pipedInput = Files.readAllBytes(input);
        return this;
    }

    double milliseconds() throws IOException, InterruptedException {
        Files.deleteIfExists(OUTPUT); // Truncating the last output would be timed.
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectOutput(OUTPUT.toFile()).redirectError(ProcessBuilder.Redirect.INHERIT);
        if (pipedInput == null) {
            builder.redirectInput(input.toFile());
        }
        long start = System.nanoTime();
        Process process = builder.start();
        if (pipedInput != null) {
            try (OutputStream pipe = process.getOutputStream()) {
                pipe.write(pipedInput);
            }
        }
        if (process.waitFor() != 0) {
            throw new IllegalStateException(this + " failed");
        }
        return (System.nanoTime() - start) / 1e6;
    }

    void checkAgainst(Job other) throws IOException, InterruptedException {
        if (!Arrays.equals(output(), other.output())) {
            throw new IllegalStateException(this + " disagrees with " + other);
        }
    }

    private byte[] output() throws IOException, InterruptedException {
        milliseconds();
        return Files.readAllBytes(OUTPUT);
    }

    /** Runs the jobs in turn, again and again, so that a busy moment slows them all alike. */
    static double[] medians(int rounds, Job... jobs) throws IOException, InterruptedException {
        double[][] times = new double[jobs.length][rounds];
        for (int round = 0; round < rounds; round++) {
            for (int job = 0; job < jobs.length; job++) {
                times[job][round] = jobs[job].milliseconds();
            }
        }
        return Arrays.stream(times).peek(Arrays::sort).mapToDouble(sorted -> sorted[rounds / 2]).toArray();
    }

    @Override
    public String toString() {
        return String.join(" ", command) + " < " + input;
    }
}
