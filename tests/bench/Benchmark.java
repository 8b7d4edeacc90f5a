import java.io.IOException;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Locale;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;

/** The tables of run-tests.sh --bench. It runs in a scratch folder that has "main" and "tools" compiled. */
public final class Benchmark {
    private static final int SHORT_JOB_ROUNDS = 201;
    private static final int ROUNDS = 15;
    private static final int LONG_JOB_ROUNDS = 5;
    private static final double NO_TARGET = 0;
    /** Targets against clean input: for plain ASCII, and for text that goes through regexes. */
    private static final double PLAIN = 1.5;
    private static final double TIDIED = 10;

    private final Random random = new Random(43);

    public static void main(String[] args) throws IOException, InterruptedException {
        System.out.println("Java " + System.getProperty("java.version") + ", " + System.getProperty("os.arch") + ", "
                + Runtime.getRuntime().availableProcessors() + " cores. Medians; allow about three minutes.");
        new Benchmark().run();
    }

    private void run() throws IOException, InterruptedException {
        heading("Against an empty program", "empty", "Main");
        againstFloor("one 10x10 maze", Generators.oneRoute(10, 10, random), 1.08);
        againstFloor("100x100 serpentine", Generators.serpentine(100), 1.20);

        heading("Against the baseline; each also in -Xmx64m", "Main", "baseline");
        String small = many(200_000, () -> Generators.oneRoute(2 + random.nextInt(9), 2 + random.nextInt(9), random));
        String walls = solvable(() -> Generators.randomWalls(2000, 2000, 30, random)).toString();
        String serpentine = Generators.serpentine(2001).toString();
        String byColumns = Generators.serpentine(2001).transposed().toString();
        String room = Generators.sealedRoomWithPillars(2000, 100, random).toString();
        double mean = Math.exp(DoubleStream.of(
                againstBaseline("200,000 mazes, sides 2 to 10", small, 2),
                againstBaseline("2001x2001, one route", Generators.oneRoute(2001, 2001, random).toString(), 2),
                againstBaseline("2000x2000, 30% random walls", walls, 2),
                againstBaseline("2000x2000 sealed room, 1% pillars", room, 1.6),
                againstBaseline("2001x2001 serpentine by rows", serpentine, 2),
                againstBaseline("2001x2001 serpentine by columns", byColumns, 2))
                .map(Math::log).average().getAsDouble());
        System.out.printf(Locale.ROOT, "  %-63s %6.2fx%s%n", "geometric mean", mean,
                verdict("at least", 2.2, mean >= 2.2));

        heading("Shapes that Main was not tuned on", "Main", "baseline");
        againstBaseline("5000x700 with loops", Generators.loops(5000, 700, random).toString(), NO_TARGET);
        againstBaseline("400 mazes of 100x100", many(400, () -> Generators.oneRoute(100, 100, random)), NO_TARGET);
        againstBaseline("100,000 8x8, most with no route",
                many(100_000, () -> Generators.randomWalls(8, 8, 40, random)), NO_TARGET);

        otherWaysIn("small mazes", small);
        otherWaysIn("random walls", walls);
        Path input = file("input", serpentine);
        Job textbook = solution(input).withArgument("--textbook");
        heading("Other output", "default", "textbook");
        atMost("2001x2001 serpentine", Job.medians(ROUNDS, solution(input), textbook), 1.5);

        heading("Per million cells, less the empty program", "1600x1600", "5000x5000");
        scaling("one route", side -> Generators.oneRoute(side, side, random));
        scaling("sealed room", Generators::sealedRoom);
        scaling("serpentine", Generators::serpentine);
    }

    private static void againstFloor(String label, Grid grid, double target) throws IOException, InterruptedException {
        Path input = file("input", grid.toString());
        solution(input).checkAgainst(baseline(input));
        atMost(label, Job.medians(SHORT_JOB_ROUNDS, empty(input), solution(input)), target);
    }

    /** Returns the speed-up. */
    private static double againstBaseline(String label, String text, double target)
            throws IOException, InterruptedException {
        Path input = file("input", text);
        solution(input).withJvmFlag("-Xmx64m").checkAgainst(baseline(input));
        double[] times = Job.medians(ROUNDS, solution(input), baseline(input));
        row(label, times, target == NO_TARGET ? "" : verdict("at least", target, times[1] / times[0] >= target));
        return times[1] / times[0];
    }

    private static void otherWaysIn(String name, String text) throws IOException, InterruptedException {
        heading("Other ways in: " + name, "clean", "this way");
        Path clean = file("input", text);
        againstClean("file argument", clean, solution(clean).withArgument(clean.toString()), PLAIN);
        againstClean("pipe", clean, solution(clean).throughPipe(), PLAIN);
        againstClean("CRLF", clean, untidy(text.replace("\n", "\r\n")), PLAIN);
        againstClean("trailing spaces", clean, untidy(text.replace("\n", "  \n")), PLAIN);
        againstClean("tabs", clean, untidy(text.replace(' ', '\t')), PLAIN);
        againstClean("commas", clean, untidy(text.replace(" ", ", ")), PLAIN);
        againstClean("glued cells", clean, untidy(text.replaceAll("(?<=\\b[01]) ", "")), PLAIN);
        againstClean("full-width commas", clean, untidy(text.replace(' ', '\uff0c')), TIDIED);
        againstClean("labels", clean, untidy(text.replaceAll("(?m)^(?![01] |$)", "\u8f93\u5165\uff1a")), TIDIED);
    }

    private static Job untidy(String text) throws IOException {
        return solution(file("untidy", text));
    }

    private static void againstClean(String label, Path clean, Job job, double target)
            throws IOException, InterruptedException {
        job.checkAgainst(solution(clean));
        atMost(label, Job.medians(ROUNDS, solution(clean), job), target);
    }

    private static void scaling(String label, IntFunction<Grid> ofSide) throws IOException, InterruptedException {
        Path medium = file("input", ofSide.apply(1600).toString());
        Path largest = file("largest", ofSide.apply(5000).toString());
        solution(largest).checkAgainst(baseline(largest));
        double[] times = Job.medians(LONG_JOB_ROUNDS, empty(medium), solution(medium), solution(largest));
        atMost(label, new double[] {(times[1] - times[0]) / (1.6 * 1.6), (times[2] - times[0]) / (5 * 5)}, 1);
    }

    private static String many(int count, Supplier<Grid> generator) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < count; i++) {
            text.append(generator.get());
        }
        return text.toString();
    }

    /** A maze whose entrance happens to be walled in would time nothing but the reader. */
    private static Grid solvable(Supplier<Grid> generator) {
        Grid grid = generator.get();
        return Oracle.shortestRoute(grid).isEmpty() ? solvable(generator) : grid;
    }

    private static Path file(String name, String text) throws IOException {
        return Tools.write(Paths.get(name), text);
    }

    private static Job solution(Path input) {
        return new Job(input, "-cp", "main", "Main");
    }

    private static Job baseline(Path input) {
        return new Job(input, "-cp", "tools", "Baseline");
    }

    private static Job empty(Path input) {
        return new Job(input, "-cp", "tools", "Empty");
    }

    private static void heading(String title, String first, String second) {
        System.out.printf("%n%-43s %10s %10s %7s%n", title, first, second, "ratio");
    }

    private static void atMost(String label, double[] times, double target) {
        row(label, times, verdict("at most", target, times[1] / times[0] <= target));
    }

    private static String verdict(String bound, double target, boolean met) {
        return String.format(Locale.ROOT, "  %s %.2fx: %s", bound, target, met ? "met" : "MISSED");
    }

    private static void row(String label, double[] times, String verdict) {
        System.out.printf(Locale.ROOT, "  %-41s %7.1f ms %7.1f ms %6.2fx%s%n",
                label, times[0], times[1], times[1] / times[0], verdict);
    }
}
