package proof;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import maze.Cell;
import maze.Grid;
import maze.Oracle;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In every order, a breadth-first search with a short circular queue loses the route of a frontier case. */
class QueueProofTest {
    /** What a full queue does with one more cell. */
    private enum WhenFull { DROPS_IT, OVERWRITES, OVERWRITES_AND_LOOKS_EMPTY, FORGETS_THE_OLDEST, GIVES_UP }

    @ParameterizedTest
    @CsvSource({"frontier-100x100, false", "frontier-100x100-reversed, true"})
    void aShortQueueFails(String name, boolean fromExit) throws IOException {
        Grid grid = Ladder.rungs(Ladder.NOWCODER, false).get(name);
        Oracle.orders(Cell.USUAL_ORDER).forEach(order -> {
            assertTrue(arrives(grid, fromExit, order, 1000, WhenFull.GIVES_UP), order);
            assertFalse(arrives(grid, fromExit, order, 500, WhenFull.GIVES_UP), "the hint says over 500");
            for (int places : new int[] {100, 128, 200}) {
                for (WhenFull full : WhenFull.values()) {
                    assertFalse(arrives(grid, fromExit, order, places, full),
                            "order " + order + " passes with a queue of " + places + " that " + full);
                }
            }
        });
    }

    private static boolean arrives(Grid grid, boolean fromExit, String order, int places, WhenFull full) {
        Cell[] queue = new Cell[places];
        queue[0] = fromExit ? grid.exit() : Cell.ENTRANCE;
        Set<Cell> marked = new HashSet<>();
        marked.add(queue[0]);
        int head = 0;
        int tail = 1;
        while (full == WhenFull.OVERWRITES_AND_LOOKS_EMPTY ? head % places != tail % places : head < tail) {
            Cell cell = queue[head++ % places];
            for (char direction : order.toCharArray()) {
                Cell next = cell.step(direction);
                boolean isFull = tail - head >= places;
                if (!grid.isOpen(next) || isFull && full == WhenFull.DROPS_IT || !marked.add(next)) {
                    continue;
                } else if (isFull && full == WhenFull.GIVES_UP) {
                    return false;
                } else if (isFull && full == WhenFull.FORGETS_THE_OLDEST) {
                    head++;
                }
                queue[tail++ % places] = next;
            }
        }
        return marked.contains(fromExit ? Cell.ENTRANCE : grid.exit());
    }
}
