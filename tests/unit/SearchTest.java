import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import bench.WorstCases;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import maze.Cell;
import maze.Format;
import maze.Grid;
import maze.Oracle;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import stress.Generators;

/** Both searches against the oracle. Many mazes share one input, so state kept between them shows. */
class SearchTest {
    private static final int BATCH = 1 << 14;

    @Tag("exhaustive")
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5})
    void everyGridUpTo4x5And5x4(int rows) {
        for (int cols = 1; cols <= 5 && rows * cols <= 20; cols++) {
            int total = 1 << (rows * cols);
            int mostDetours = 0;
            for (int first = 0; first < total; first += BATCH) {
                List<Grid> grids = new ArrayList<>();
                for (int walls = first; walls < Math.min(total, first + BATCH); walls++) {
                    grids.add(fromBits(rows, cols, walls));
                }
                mostDetours = Math.max(mostDetours, assertShortest(grids));
            }
            // The smallest grids that leave the first round are 2x5 and 5x2.
            assertEquals(Math.max(rows, cols) == 5 && Math.min(rows, cols) > 1, mostDetours > 0, rows + "x" + cols);
        }
    }

    @Test
    void randomMazesOfMixedSizes() {
        List<Grid> grids = randomMazes();
        assertTrue(assertShortest(grids) >= 10, "some mazes must need many rounds");
        assertTrue(grids.stream().anyMatch(grid -> Oracle.shortestRoute(grid).isEmpty()));
    }

    @Test
    void textbookOnRandomMazes() {
        List<Grid> grids = randomMazes();
        assertAnswers(grids, Format.TEXTBOOK, "--textbook");
        assertTrue(grids.stream()
                .anyMatch(grid -> Oracle.route(grid, Format.TEXTBOOK).size() > Oracle.shortestRoute(grid).size()));
    }

    @Test
    void longestSidesAndRoutes() {
        Grid corridor = new Grid(1, 5000, cell -> true);
        Grid serpentine = WorstCases.serpentine(201);
        assertShortest(Arrays.asList(corridor, serpentine, corridor.transposed(), serpentine.transposed()));
        String textbook = Format.TEXTBOOK.print(Oracle.shortestRoute(corridor));
        assertEquals(textbook, Result.ofMain(corridor.toString(), "--textbook").answer());
    }

    /** The answer is the same without the backtracking pop, so only the size of the stack can show it. */
    @Test
    void deadEndsLeaveThePathStack() throws ReflectiveOperationException {
        int side = 201;
        Main.Maze comb = new Main.Maze();
        comb.resize(side, side);
        for (int i = side; i < side * side; i++) {
            comb.cells[comb.cellAt(i / side, i % side)] = (byte) (i % side % 2);
        }
        Main.Search search = new Main.Search(comb);
        assertEquals(2 * side - 1, search.shortestRoute().size);
        int capacity = ((int[]) field(field(search, "path"), "items")).length;
        assertTrue(capacity < 4 * side, "the stack grew to " + capacity);
    }

    private static Object field(Object owner, String name) throws ReflectiveOperationException {
        Field field = owner.getClass().getDeclaredField(name);
        field.setAccessible(true);
        return field.get(owner);
    }

    private static List<Grid> randomMazes() {
        Random random = new Random(2);
        List<Grid> grids = new ArrayList<>();
        for (int i = 0; i < 500; i++) {
            int rows = 1 + random.nextInt(30);
            int cols = 1 + random.nextInt(30);
            grids.add(Generators.oneRoute(rows, cols, random));
            grids.add(Generators.loops(rows, cols, random));
            grids.add(Generators.randomWalls(rows, cols, 15 + random.nextInt(25), random));
            grids.add(Generators.randomWalls(1, cols, 5, random));
            grids.add(Generators.randomWalls(rows, 1, 5, random));
            grids.add(fromBits(3, 4, random.nextInt())); // These may wall in the entrance or the exit.
        }
        return grids;
    }

    private static Grid fromBits(int rows, int cols, int walls) {
        return new Grid(rows, cols, cell -> (walls >> (cell.row * cols + cell.col) & 1) == 0);
    }

    /** Returns the most detours that any of the routes has. */
    private static int assertShortest(List<Grid> grids) {
        return assertAnswers(grids, Format.JUDGE);
    }

    private static int assertAnswers(List<Grid> grids, Format format, String... args) {
        String output = Result.ofMain(Grid.text(grids), args).answer();
        int at = 0;
        int mostDetours = 0;
        for (Grid grid : grids) {
            List<Cell> route = Oracle.route(grid, format);
            String expected = format.print(route);
            assertTrue(output.startsWith(expected, at), () -> "wrong answer to\n" + grid);
            at += expected.length();
            mostDetours = Math.max(mostDetours, (route.size() + 1 - grid.rows - grid.cols) / 2);
        }
        assertEquals(output.length(), at);
        return mostDetours;
    }
}
