import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import maze.Format;
import maze.Grid;
import maze.InputFile;
import maze.Oracle;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import stress.Generators;

/** A valid maze with one typing slip is refused at the right line, alone or between others, spaced or glued. */
class SlipTest {
    private static final String NEIGHBOUR = "2 2\n0 0\n1 0\n";
    private static final String NEIGHBOURS_ROUTE = "(0,0)\n(0,1)\n(1,1)\n";

    private final Random random = new Random(8);

    enum Slip { SWAP, SHORT_ROW, LONG_ROW, MISSING_ROW, DOUBLED_ROW, COUNT_LINE, NO_HEADER }

    @ParameterizedTest
    @EnumSource(Slip.class)
    void isRefused(Slip slip) {
        for (int i = 0; i < 600; i++) {
            Grid grid = Generators.randomWalls(1 + random.nextInt(12), 1 + random.nextInt(12), 30, random);
            String gap = random.nextBoolean() ? " " : "";
            if (isPlain(slip, grid, gap)) {
                check(slip, grid, gap, random.nextBoolean() ? NEIGHBOUR : "");
            }
        }
    }

    /** Some slips change nothing, or look like another: two glued rows 01 and 10 are a legal header. */
    private static boolean isPlain(Slip slip, Grid grid, String gap) {
        return !(slip == Slip.SWAP && grid.rows == grid.cols
                || slip == Slip.SHORT_ROW && grid.cols == 1
                || slip == Slip.NO_HEADER && grid.cols == 2 && gap.isEmpty());
    }

    private void check(Slip slip, Grid grid, String gap, String neighbour) {
        List<String> lines = new ArrayList<>(Arrays.asList(grid.toString().replace(" ", gap).split("\n")));
        lines.set(0, grid.rows + " " + grid.cols);
        int row = 1 + random.nextInt(grid.rows);
        Fault fault = apply(slip, grid, lines, row);
        String input = neighbour + String.join("\n", lines) + "\n" + neighbour;
        Result result = Result.ofMain(input);
        int line = (neighbour.isEmpty() ? 1 : 4) + fault.index;
        String answered = neighbour.isEmpty() ? "" : NEIGHBOURS_ROUTE;
        if (slip == Slip.DOUBLED_ROW) { // The maze is whole, and answered, before its surplus row arrives.
            answered += Format.JUDGE.print(Oracle.shortestRoute(InputFile.mazes(String.join("\n", lines)).get(0)));
        }
        assertEquals(answered, result.expectRefusal("stdin:" + line, fault.cause).out, input);
    }

    private Fault apply(Slip slip, Grid grid, List<String> lines, int row) {
        switch (slip) {
            case SWAP:
                lines.set(0, grid.cols + " " + grid.rows);
                return new Fault(1, "the header says " + grid.rows);
            case SHORT_ROW:
                lines.set(row, lines.get(row).substring(1));
                return new Fault(row, "the row has " + (grid.cols - 1));
            case LONG_ROW:
                lines.set(row, lines.get(row) + " 0");
                return new Fault(row, "the row has " + (grid.cols + 1));
            case MISSING_ROW:
                lines.remove(row);
                return new Fault(grid.rows, "ends after " + (grid.rows - 1) + " of " + grid.rows);
            case DOUBLED_ROW:
                lines.add(row, lines.get(row));
                return new Fault(grid.rows + 1, "more rows than its header's " + grid.rows);
            case COUNT_LINE:
                lines.add(0, String.valueOf(1 + random.nextInt(20)));
                return new Fault(0, "no count of mazes");
            default:
                lines.remove(0);
                return new Fault(0, "a maze starts with its rows and columns");
        }
    }

    /** Which of the maze's lines must be blamed, from 0, and for what. */
    private static final class Fault {
        final int index;
        final String cause;

        Fault(int index, String cause) {
            this.index = index;
            this.cause = cause;
        }
    }
}
