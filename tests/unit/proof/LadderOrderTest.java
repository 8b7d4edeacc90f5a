package proof;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import maze.Cell;
import maze.Grid;
import maze.Oracle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The causes take for granted what the rungs below a failure have shown, so hints.txt must keep this order. */
class LadderOrderTest {
    @ParameterizedTest
    @CsvSource({Ladder.NOWCODER + ", staircase-10x10", Ladder.COURSE + ", long-route-30x30"})
    void everySmallMazeComesBeforeASideOf10(String folder, String firstLarge) throws IOException {
        assertFirst(firstLarge, folder, LadderOrderTest::isLarge, "a side of 10 or more");
        Map<String, Grid> counted = Ladder.rungs(folder, false);
        List<String> names = new ArrayList<>(counted.keySet());
        for (String name : names.subList(names.indexOf(firstLarge), names.size())) {
            assertTrue(isLarge(counted.get(name)), "PASSED_SMALL would hold too soon; in " + folder
                    + "/hints.txt put " + name + " above " + firstLarge);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {Ladder.NOWCODER, Ladder.COURSE})
    void aTraitFirstComesOnTheRungThatIsNamedForIt(String folder) throws IOException {
        assertFirst("corridor", folder, grid -> true, "a maze");
        assertFirst("not-square", folder, grid -> !grid.isSquare(), "unequal sides");
        assertFirst("dead-end-inside", folder, LadderOrderTest::hasCellsOffTheRoute, "an open cell off the route");
        assertFirst("needs-upward-step", folder, grid -> needsStep(grid, 'U'), "a step up");
        assertFirst("needs-leftward-step", folder, grid -> needsStep(grid, 'L'), "a step left");
    }

    /** Their cause blames the queue, which is fair only once every other array has proved large enough. */
    @Test
    void theFrontierCasesComeLast() throws IOException {
        List<String> names = new ArrayList<>(Ladder.rungs(Ladder.NOWCODER, true).keySet());
        for (int i = 1; i < names.size(); i++) {
            assertTrue(!names.get(i - 1).startsWith("frontier") || names.get(i).startsWith("frontier"),
                    "in hints.txt put " + names.get(i - 1) + " below " + names.get(i));
        }
    }

    private static void assertFirst(String rung, String folder, Predicate<Grid> hasTrait, String trait)
            throws IOException {
        String first = Ladder.rungs(folder, true).entrySet().stream().filter(other -> hasTrait.test(other.getValue()))
                .map(Map.Entry::getKey).findFirst().orElse("none");
        assertEquals(rung, first, "the causes need " + rung + " to be the first case with " + trait + "; in "
                + folder + "/hints.txt put " + first + " below it");
    }

    private static boolean isLarge(Grid grid) {
        return Math.max(grid.rows, grid.cols) >= 10;
    }

    private static boolean hasCellsOffTheRoute(Grid grid) {
        return IntStream.range(0, grid.size()).filter(i -> grid.isOpen(new Cell(i / grid.cols, i % grid.cols))).count()
                > Oracle.shortestRoute(grid).size();
    }

    private static boolean needsStep(Grid grid, char direction) {
        List<Cell> route = Oracle.shortestRoute(grid);
        return IntStream.range(1, route.size()).anyMatch(i -> route.get(i - 1).step(direction).equals(route.get(i)));
    }
}
