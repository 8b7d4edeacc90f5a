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
import java.util.stream.Collectors;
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
        assertTrue(StressRun.afterLadder(Format.JUDGE, false).stream().map(input -> input.get(0)).anyMatch(grid ->
                IntStream.range(0, 25).allMatch(i -> grid.isOpen(new Cell(2 + i / 5, 2 + i % 5)))));
    }

    @Test
    void aMazeThatNeedsADetourShrinksToTheSmallestSuch() {
        Stream.generate(() -> Generators.oneRoute(8 + random.nextInt(8), 8 + random.nextInt(8), random))
                .filter(StressToolsTest::needsDetour).limit(100).forEach(grid -> {
                    Grid small = shrink(grid, false);
                    assertTrue(Oracle.hasOneRoute(small) && small.size() == 2 * 5, () -> grid + "shrank to\n" + small);
                });
    }

    @Test
    void shrinkingNeverWallsTheEntranceOrExit() {
        List<Grid> candidates = Shrinker.candidates(WorstCases.sealedRoom(4), false);
        assertFalse(candidates.isEmpty());
        candidates.forEach(grid -> assertTrue(grid.isOpen(Cell.ENTRANCE) && grid.isOpen(grid.exit()), grid::toString));
    }

    @Test
    void theCoursesMazesAreSquareUnlessStrict() {
        List<Grid> grids = inputs(new StressRun(Format.TEXTBOOK, 4, false, false));
        assertTrue(grids.stream().allMatch(grid -> grid.rows == grid.cols && grid.rows <= 100));
        assertTrue(grids.stream().anyMatch(grid -> grid.rows > 50));
        assertTrue(inputs(new StressRun(Format.TEXTBOOK, 4, false, true)).stream()
                .anyMatch(grid -> grid.rows != grid.cols));
    }

    @Test
    void aSquareShrinksToASmallSquare() {
        IntStream.of(8, 9, 10, 12, 40).mapToObj(side -> Generators.winding(side, side, random)).forEach(grid -> {
            Grid small = shrink(grid, true);
            assertTrue(needsDetour(small) && Oracle.hasOneRoute(small), small::toString);
            assertTrue(small.rows == small.cols && small.rows <= 7, small::toString);
        });
    }

    private static List<Grid> inputs(StressRun run) {
        return IntStream.rangeClosed(1, 200).mapToObj(number -> run.input(number).get(0)).collect(Collectors.toList());
    }

    private static Grid shrink(Grid grid, boolean square) {
        Optional<Grid> smaller =
                Shrinker.candidates(grid, square).stream().filter(StressToolsTest::needsDetour).findFirst();
        return smaller.map(next -> shrink(next, square)).orElse(grid);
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
