package proof;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import maze.Cell;
import maze.Format;
import maze.Grid;
import maze.InputFile;
import maze.Oracle;
import maze.TextFiles;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import proof.FlawedProgram.Ending;
import proof.FlawedProgram.Style;
import stress.Generators;
import stress.StressRun;

/**
 * No program with one slip passes the ladder's counted cases, unless the slip is harmless: no legal maze shows it.
 * The pool here is small. A search with -Dpool=100000 gave the counts of harmless slips, and takes minutes.
 */
@Tag("exhaustive")
@Timeout(value = 1, unit = TimeUnit.HOURS)
class LadderProofTest {
    private static final int POOL = Integer.getInteger("pool", 200);
    private static final int HARMLESS_ON_NOWCODER = 2136;
    private static final int HARMLESS_IN_THE_COURSE = 216;
    /** Larger cases are left out, so that every slip is shown on a maze that can be drawn whole. */
    private static final int LONGEST_SIDE = 10;

    @Test
    void nowcodersCasesCatchEverySlip() throws IOException {
        List<FlawedProgram> family = new ArrayList<>();
        for (Style style : Style.values()) {
            for (Ending ending : Ending.values()) {
                family.addAll(FlawedProgram.all(style, ending));
            }
        }
        assertEquals(HARMLESS_ON_NOWCODER, countHarmless(family, "cases/judge", LadderProofTest::nowcoderMaze));
    }

    @Test
    void theCoursesCasesCatchEverySlipInEveryOrder() throws IOException {
        assertEquals(HARMLESS_IN_THE_COURSE, countHarmless(FlawedProgram.all(Style.DEPTH_FIRST, Ending.STOPS),
                "cases/beyond/textbook", LadderProofTest::courseMaze));
    }

    @Test
    void aDefaultStressRunFindsEveryMissingBoundInTheUsualOrders() {
        List<FlawedProgram> unbounded = FlawedProgram.all(Style.DEPTH_FIRST, Ending.STOPS).stream()
                .filter(program -> program.slip == Slip.NO_BOUND && program.order.matches("DRUL|RDLU"))
                .collect(Collectors.toList());
        assertEquals(8, unbounded.size());
        for (int seed = 0; seed < 20; seed++) {
            StressRun run = new StressRun(Format.JUDGE, seed, false, false);
            for (FlawedProgram program : unbounded) {
                assertTrue(IntStream.rangeClosed(1, 200).mapToObj(number -> run.input(number).get(0))
                        .filter(LadderProofTest::isSmall)
                        .anyMatch(grid -> !Simulation.prints(Oracle.shortestRoute(grid), program, grid)),
                        program + " passes --seed " + seed);
            }
        }
    }

    /** Counts the programs that pass the folder's cases, and fails if a maze of the pool shows one to be wrong. */
    private static int countHarmless(List<FlawedProgram> family, String folder, Function<Random, Grid> legalMaze)
            throws IOException {
        List<FlawedProgram> accepted = new ArrayList<>(family);
        for (Grid grid : countedCases(Paths.get(folder))) {
            accepted = passing(accepted, grid);
        }
        SplittableRandom seeds = new SplittableRandom(43);
        for (int i = 0; i < POOL; i++) {
            Grid grid = legalMaze.apply(new Random(seeds.nextLong()));
            List<FlawedProgram> right = passing(accepted, grid);
            if (right.size() < accepted.size()) {
                accepted.removeAll(right);
                fail(accepted.get(0) + " passes " + folder + ", but is wrong on\n" + grid);
            }
        }
        return accepted.size();
    }

    /** Where there is one route, it is the first in every order. */
    private static List<FlawedProgram> passing(List<FlawedProgram> programs, Grid grid) {
        Map<String, List<Cell>> routes = new HashMap<>();
        return programs.stream().filter(program -> Simulation.prints(
                routes.computeIfAbsent(program.order, order -> Oracle.firstRoute(grid, order)), program, grid))
                .collect(Collectors.toList());
    }

    private static List<Grid> countedCases(Path folder) throws IOException {
        List<Grid> grids = new ArrayList<>();
        for (String hint : Files.readAllLines(folder.resolve("hints.txt"))) {
            String[] words = hint.split(" +");
            if (words[1].equals("always")) {
                grids.addAll(InputFile.mazes(TextFiles.read(folder.resolve(words[0] + ".in"))));
            }
        }
        return grids.stream().filter(LadderProofTest::isSmall).collect(Collectors.toList());
    }

    private static boolean isSmall(Grid grid) {
        return grid.rows <= LONGEST_SIDE && grid.cols <= LONGEST_SIDE;
    }

    private static Grid nowcoderMaze(Random random) {
        return withOneRoute(1 + random.nextInt(LONGEST_SIDE), 1 + random.nextInt(LONGEST_SIDE), random);
    }

    private static Grid courseMaze(Random random) {
        int side = 1 + random.nextInt(LONGEST_SIDE);
        if (random.nextBoolean()) {
            return withOneRoute(side, side, random);
        }
        return random.nextBoolean() ? Generators.loops(side, side, random)
                : Generators.randomWalls(side, side, 25, random);
    }

    private static Grid withOneRoute(int rows, int cols, Random random) {
        return random.nextInt(3) == 0 ? Generators.oneRoute(rows, cols, random)
                : Generators.winding(rows, cols, random);
    }
}
