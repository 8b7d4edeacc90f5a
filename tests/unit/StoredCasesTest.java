import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.List;
import java.util.stream.Stream;
import maze.Format;
import maze.Grid;
import maze.InputFile;
import maze.Oracle;
import maze.TextFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** A student is failed only by a case that is legal, rightly answered, and explained. */
class StoredCasesTest {
    static Stream<Path> inputs() throws IOException {
        return Result.inputsIn("cases");
    }

    @Test
    void oneCourseCaseTellsEveryOrderFromTheOthersAndFromTheShortest() throws IOException {
        Grid grid = courseCase("every-order-differs");
        int shortest = Oracle.shortestRoute(grid).size();
        assertEquals(24, Oracle.orders("DRUL").map(order -> Oracle.firstRoute(grid, order))
                .filter(route -> route.size() > shortest).distinct().count());
    }

    @ParameterizedTest
    @MethodSource("inputs")
    void isSound(Path input) throws IOException {
        String name = input.getFileName().toString().replace(".in", "");
        List<Grid> grids = InputFile.mazes(TextFiles.read(input));
        Format format = input.getParent().endsWith("textbook") ? Format.TEXTBOOK : Format.JUDGE;
        assertEquals(Oracle.output(grids, format), TextFiles.read(input.resolveSibling(name + ".out")));

        String[] hint = Files.readAllLines(input.resolveSibling("hints.txt")).stream().map(line -> line.split(" +", 3))
                .filter(words -> words[0].equals(name)).findFirst().orElseThrow(() -> new AssertionError("no hint"));
        assertTrue(hint[2].matches("[A-Z\\d].*\\. .*。"), hint[2]);
        if (input.getParent().endsWith("judge")) {
            assertEquals(Grid.text(grids), TextFiles.read(input));
            grids.forEach(grid -> assertTrue(grid.rows <= 100 && grid.cols <= 100));
            boolean isLegalToday = grids.size() == 1 && Oracle.hasOneRoute(grids.get(0));
            assertEquals(isLegalToday ? "always" : "strict", hint[1]);
            // The one published exception aside, every statement promises one route.
            assertTrue(grids.stream().allMatch(Oracle::hasOneRoute) || name.equals("sample-2016-two-routes"));
        } else if (format.isTextbook()) {
            Grid grid = grids.get(0);
            boolean isLegal = grids.size() == 1 && grid.rows == grid.cols && grid.rows <= 100;
            assertEquals(isLegal ? "always" : "strict", hint[1]);
        }
    }

    @ParameterizedTest
    @CsvSource({"30x30, 767", "100x100, 9517"})
    void theCoursesLongRoutesAreAsLongAsTheirHintsSay(String size, int cells) throws IOException {
        Grid grid = courseCase("long-route-" + size);
        assertEquals(cells, Oracle.firstRoute(grid, "DRUL").size());
        assertEquals(cells, Oracle.firstRoute(grid, "RDLU").size());
    }

    private static Grid courseCase(String name) throws IOException {
        return InputFile.mazes(TextFiles.read(Paths.get("cases/beyond/textbook", name + ".in"))).get(0);
    }
}
