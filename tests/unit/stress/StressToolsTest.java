package stress;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import bench.WorstCases;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import maze.Cell;
import maze.Format;
import maze.Grid;
import maze.Oracle;
import org.junit.jupiter.api.Test;

/** A counterexample is worth something only if the statement allows it and it is small. */
class StressToolsTest {
    private final Random random = new Random(4);

    @Test
    void oneRouteAgreesWithCountingTheRoutes() {
        Set<Integer> counts = new HashSet<>();
        for (int i = 0; i < 3000; i++) {
            Grid grid = Generators.randomWalls(1 + random.nextInt(5), 1 + random.nextInt(5), 30, random);
            int routes = countRoutes(grid, Cell.ENTRANCE, new HashSet<>());
            assertEquals(routes == 1, Oracle.hasOneRoute(grid), grid::toString);
            counts.add(Math.min(routes, 2));
        }
        assertEquals(3, counts.size());
    }

    @Test
    void onlyLoopsBreaksTheStatementsPromise() {
        Set<String> kinds = new TreeSet<>();
        for (int number = 1; number <= 200; number++) {
            Grid legal = new StressRun(Format.JUDGE, 4, false, false).input(number).get(0);
            assertTrue(Oracle.hasOneRoute(legal) && legal.rows <= 100 && legal.cols <= 100, legal::toString);
            Grid any = new StressRun(Format.JUDGE, 4, true, false).input(number).get(0);
            kinds.add(Oracle.hasOneRoute(any) ? "one" : Oracle.shortestRoute(any).isEmpty() ? "none" : "several");
        }
        assertEquals("[none, one, several]", kinds.toString());
    }

    @Test
    void theInputsAfterTheLadderIncludeARoom() {
        StressRun run = new StressRun(Format.JUDGE, 43, false, false);
        assertTrue(IntStream.rangeClosed(1, 60).mapToObj(number -> run.input(number).get(0)).anyMatch(grid ->
                IntStream.range(0, 25).allMatch(i -> grid.isOpen(new Cell(2 + i / 5, 2 + i % 5)))));
    }

    @Test
    void aMazeThatNeedsADetourShrinksToTheSmallestSuch() {
        Stream.generate(() -> Generators.oneRoute(8 + random.nextInt(8), 8 + random.nextInt(8), random))
                .filter(StressToolsTest::needsDetour).limit(100).forEach(grid -> {
                    Grid small = shrink(grid);
                    assertTrue(Oracle.hasOneRoute(small) && small.size() == 2 * 5, () -> grid + "shrank to\n" + small);
                });
    }

    @Test
    void shrinkingNeverWallsTheEntranceOrExit() {
        List<Grid> candidates = Shrinker.candidates(WorstCases.sealedRoom(4));
        assertFalse(candidates.isEmpty());
        candidates.forEach(grid -> assertTrue(grid.isOpen(Cell.ENTRANCE) && grid.isOpen(grid.exit()), grid::toString));
    }

    private static Grid shrink(Grid grid) {
        Optional<Grid> smaller = Shrinker.candidates(grid).stream().filter(StressToolsTest::needsDetour).findFirst();
        return smaller.map(StressToolsTest::shrink).orElse(grid);
    }

    private static boolean needsDetour(Grid grid) {
        return Oracle.shortestRoute(grid).size() > grid.rows + grid.cols - 1;
    }

    private static int countRoutes(Grid grid, Cell from, Set<Cell> used) {
        if (!grid.isOpen(from) || !used.add(from)) {
            return 0;
        }
        int routes = from.equals(grid.exit()) ? 1
                : from.neighbours().stream().mapToInt(next -> countRoutes(grid, next, used)).sum();
        used.remove(from);
        return routes;
    }
}
