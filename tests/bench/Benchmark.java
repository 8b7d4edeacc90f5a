import bench.WorstCases;
import java.io.IOException;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Locale;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import maze.Grid;
import maze.Oracle;
import maze.TextFiles;
import stress.Generators;

/**
 * The tables of run-tests.sh --bench. It runs in a scratch folder that has "main", "learn" and "tools"
 * compiled, and its arguments are the paths of bash and of the project.
 */
public final class Benchmark {
    private static final int SHORT_JOB_ROUNDS = 201;
    private static final int ROUNDS = 15;
    private static final int LONG_JOB_ROUNDS = 5;

    private final Random random = new Random(43);

    public static void main(String[] args) throws IOException, InterruptedException {
        System.out.println("Java " + System.getProperty("java.version") + ", " + System.getProperty("os.arch") + ", "
                + Runtime.getRuntime().availableProcessors() + " cores. Medians; allow about five minutes.");
        new Benchmark().run();
        heading("The judge, against a bare build and runs", "bare", "judge");
        JudgeJobs jobs = new JudgeJobs(args[0], args[1]);
        for (String solution : new String[] {"maze.c", "maze.cpp", "Main.java", "maze.py"}) {
            if (jobs.canBuild(solution)) {
                jobs.judged(solution).milliseconds(); // Fills its cache, as any earlier run would have.
                row(solution, Job.medians(LONG_JOB_ROUNDS, jobs.bare(solution), jobs.judged(solution)));
            }
        }
    }

    private void run() throws IOException, InterruptedException {
        heading("Against an empty program", "empty", "solution");
        againstFloor("one 10x10 maze", Generators.oneRoute(10, 10, random));
        againstFloor("100x100 serpentine", WorstCases.serpentine(100));
        againstFloor("100x100, random", Generators.oneRoute(100, 100, new Random(100)));

        heading("Against the baseline; each also in -Xmx64m", "Main", "baseline");
        String small = many(200_000, () -> Generators.oneRoute(2 + random.nextInt(9), 2 + random.nextInt(9), random));
        String walls = solvable(() -> Generators.randomWalls(2000, 2000, 30, random)).toString();
        String serpentine = WorstCases.serpentine(2001).toString();
        String byColumns = WorstCases.serpentine(2001).transposed().toString();
        String room = WorstCases.sealedRoomWithPillars(2000, 100, random).toString();
        double mean = Math.exp(DoubleStream.of(
                againstBaseline("200,000 mazes, sides 2 to 10", small),
                againstBaseline("2001x2001, one route", Generators.oneRoute(2001, 2001, random).toString()),
                againstBaseline("2000x2000, 30% random walls", walls),
                againstBaseline("2000x2000 sealed room, 1% pillars", room),
                againstBaseline("2001x2001 serpentine by rows", serpentine),
                againstBaseline("2001x2001 serpentine by columns", byColumns))
                .map(Math::log).average().getAsDouble());
        System.out.printf(Locale.ROOT, "  %-63s %6.2fx%n", "geometric mean", mean);

        heading("Shapes that Main was not tuned on", "Main", "baseline");
        againstBaseline("5000x700 with loops", Generators.loops(5000, 700, random).toString());
        againstBaseline("400 mazes of 100x100", many(400, () -> Generators.oneRoute(100, 100, random)));
        againstBaseline("100,000 8x8, most with no route",
                many(100_000, () -> Generators.randomWalls(8, 8, 40, random)));

        otherWaysIn("small mazes", small);
        otherWaysIn("random walls", walls);
        Path input = file("input", serpentine);
        Job textbook = solution(input).withArgument("--textbook");
        heading("Other output", "default", "textbook");
        row("2001x2001 serpentine", Job.medians(ROUNDS, solution(input), textbook));

        heading("Per million cells, less the empty program", "1600x1600", "5000x5000");
        scaling("one route", side -> Generators.oneRoute(side, side, random));
        scaling("sealed room", WorstCases::sealedRoom);
        scaling("serpentine", WorstCases::serpentine);
    }

    private static void againstFloor(String label, Grid grid) throws IOException, InterruptedException {
        Path input = file("input", grid.toString());
        solution(input).checkAgainst(baseline(input));
        lesson(input).checkAgainst(baseline(input));
        double[] times = Job.medians(SHORT_JOB_ROUNDS, empty(input), solution(input), lesson(input));
        row(label + ", Main.java", new double[] {times[0], times[1]});
        row(label + ", short solution", new double[] {times[0], times[2]});
    }

    /** Returns the speed-up. */
    private static double againstBaseline(String label, String text) throws IOException, InterruptedException {
        Path input = file("input", text);
        solution(input).withJvmFlag("-Xmx64m").checkAgainst(baseline(input));
        double[] times = Job.medians(ROUNDS, solution(input), baseline(input));
        row(label, times);
        return times[1] / times[0];
    }

    private static void otherWaysIn(String name, String text) throws IOException, InterruptedException {
        heading("Other ways in: " + name, "clean", "this way");
        Path clean = file("input", text);
        againstClean("file argument", clean, solution(clean).withArgument(clean.toString()));
        againstClean("pipe", clean, solution(clean).throughPipe());
        againstClean("CRLF", clean, untidy(text.replace("\n", "\r\n")));
        againstClean("trailing spaces", clean, untidy(text.replace("\n", "  \n")));
        againstClean("tabs", clean, untidy(text.replace(' ', '\t')));
        againstClean("commas", clean, untidy(text.replace(" ", ", ")));
        againstClean("glued cells", clean, untidy(text.replaceAll("(?<=\\b[01]) ", "")));
        againstClean("full-width commas", clean, untidy(text.replace(' ', '\uff0c')));
        againstClean("labels", clean, untidy(text.replaceAll("(?m)^(?![01] |$)", "\u8f93\u5165\uff1a")));
    }

    private static Job untidy(String text) throws IOException {
        return solution(file("untidy", text));
    }

    private static void againstClean(String label, Path clean, Job job) throws IOException, InterruptedException {
        job.checkAgainst(solution(clean));
        row(label, Job.medians(ROUNDS, solution(clean), job));
    }

    private static void scaling(String label, IntFunction<Grid> ofSide) throws IOException, InterruptedException {
        Path medium = file("input", ofSide.apply(1600).toString());
        Path largest = file("largest", ofSide.apply(5000).toString());
        solution(largest).checkAgainst(baseline(largest));
        double[] times = Job.medians(LONG_JOB_ROUNDS, empty(medium), solution(medium), solution(largest));
        row(label, new double[] {(times[1] - times[0]) / (1.6 * 1.6), (times[2] - times[0]) / (5 * 5)});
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
        return TextFiles.write(Paths.get(name), text);
    }

    private static Job solution(Path input) {
        return new Job(input, Job.JAVA, "-cp", "main", "Main");
    }

    private static Job lesson(Path input) {
        return new Job(input, Job.JAVA, "-cp", "learn", "Main");
    }

    private static Job baseline(Path input) {
        return new Job(input, Job.JAVA, "-cp", "tools", "Baseline");
    }

    private static Job empty(Path input) {
        return new Job(input, Job.JAVA, "-cp", "tools", "Empty");
    }

    private static void heading(String title, String first, String second) {
        System.out.printf("%n%-43s %10s %10s %7s%n", title, first, second, "ratio");
    }

    private static void row(String label, double[] times) {
        System.out.printf(Locale.ROOT, "  %-41s %7.1f ms %7.1f ms %6.2fx%n",
                label, times[0], times[1], times[1] / times[0]);
    }
}
