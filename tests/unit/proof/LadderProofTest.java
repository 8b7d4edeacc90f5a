package proof;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import maze.Cell;
import maze.Format;
import maze.Grid;
import maze.Oracle;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import proof.FlawedProgram.Ending;
import proof.FlawedProgram.Style;
import stress.Generators;
import stress.StressRun;

/**
 * No program with one slip passes the ladder's counted cases, unless the slip is harmless: no legal maze shows it.
 * The pool here is small. With -Dpool=100000 it finds the mazes that close a hole, and takes minutes.
 */
@Tag("exhaustive")
@Timeout(value = 1, unit = TimeUnit.HOURS)
class LadderProofTest {
    private static final int POOL = Integer.getInteger("pool", 200);
    /** Larger cases are left out, so that every slip is shown on a maze that can be drawn whole. */
    private static final int LONGEST_SIDE = 10;

    @Test
    void nowcodersCasesCatchEverySlip() throws IOException {
        List<FlawedProgram> family = new ArrayList<>();
        for (Style style : Style.values()) {
            for (Ending ending : style.isWalk() ? EnumSet.of(Ending.STOPS) : EnumSet.allOf(Ending.class)) {
                family.addAll(FlawedProgram.all(style, ending));
            }
        }
        assertCaught(family, Ladder.NOWCODER, LadderProofTest::nowcoderMaze);
    }

    @Test
    void theCoursesCasesCatchEverySlipInEveryOrder() throws IOException {
        assertCaught(FlawedProgram.all(Style.DEPTH_FIRST, Ending.STOPS), Ladder.COURSE, LadderProofTest::courseMaze);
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

    /** Just the harmless programs pass the folder's cases, and they pass the pool too. */
    private static void assertCaught(List<FlawedProgram> family, String folder, Function<Random, Grid> legalMaze)
            throws IOException {
        List<FlawedProgram> accepted = new ArrayList<>(family);
        for (Grid grid : Ladder.rungs(folder, false).values()) {
            accepted = isSmall(grid) ? passing(accepted, grid) : accepted;
        }
        SplittableRandom seeds = new SplittableRandom(43);
        for (int i = 0; i < POOL; i++) {
            Grid grid = legalMaze.apply(new Random(seeds.nextLong()));
            List<FlawedProgram> right = passing(accepted, grid);
            if (right.size() < accepted.size()) {
                accepted.removeAll(right);
                fail(accepted.get(0) + " passes " + folder + ". Restore the case that caught it, or add this one:\n"
                        + grid);
            }
        }
        Set<FlawedProgram> passed = new HashSet<>(accepted);
        for (FlawedProgram program : family) {
            if (program.isHarmless(folder.equals(Ladder.COURSE))) {
                assertTrue(passed.contains(program), () -> program + " fails a case, so isHarmless is wrong about it");
            } else {
                assertFalse(passed.contains(program), () -> program + " passes " + folder + ". Restore the case that"
                        + " caught it, or find another with -Dtest=LadderProofTest -Dpool=100000");
            }
        }
    }

    /** Where there is one route, it is the first in every order. */
    private static List<FlawedProgram> passing(List<FlawedProgram> programs, Grid grid) {
        Map<String, List<Cell>> routes = new HashMap<>();
        return programs.stream().filter(program -> Simulation.prints(
                routes.computeIfAbsent(program.order, order -> Oracle.firstRoute(grid, order)), program, grid))
                .collect(Collectors.toList());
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
