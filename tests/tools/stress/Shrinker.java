package stress;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import maze.Cell;
import maze.Grid;
import maze.Oracle;

/** Proposes simpler versions of a maze on which a solution fails. */
public final class Shrinker {
    /** Every candidate costs a process, so a big maze gets a sample of the cuts and no single cells flipped. */
    private static final int CUTS = 20;
    private static final int MOST_CELLS_TO_FLIP = 64;
    private static final int MOST_CUTS_TO_PAIR = 10;

    /** The input without one of its mazes, then with one of them simpler. */
    public static List<List<Grid>> simplerInputs(List<Grid> input, boolean square) {
        List<List<Grid>> fewer = new ArrayList<>();
        List<List<Grid>> simpler = new ArrayList<>();
        for (int maze = 0; maze < input.size(); maze++) {
            List<Grid> others = new ArrayList<>(input);
            for (Grid candidate : candidates(others.remove(maze), square)) {
                List<Grid> changed = new ArrayList<>(others);
                changed.add(maze, candidate);
                simpler.add(changed);
            }
            if (!others.isEmpty()) {
                fewer.add(others);
            }
        }
        fewer.addAll(simpler);
        return fewer;
    }

    /** Simplest first. None is less legal than the maze, or the failure could turn into another. */
    public static List<Grid> candidates(Grid grid, boolean square) {
        List<Grid> all = square ? smallerSquares(grid) : shorterOrNarrower(grid);
        List<Cell> route = Oracle.shortestRoute(grid);
        for (int i = 0; i < route.size(); i += 1 + route.size() / CUTS) {
            all.add(crop(grid, Cell.ENTRANCE, route.get(i)));
            all.add(crop(grid, route.get(i), grid.exit()));
        }
        all.add(new Grid(grid.rows, grid.cols, new HashSet<>(route)::contains));
        all.addAll(withOneCellFlipped(grid, true));
        boolean oneRoute = Oracle.hasOneRoute(grid);
        Set<String> seen = new HashSet<>();
        seen.add(grid.toString());
        return all.stream()
                .filter(next -> next.isSquare() || !square)
                .filter(next -> seen.add(next.toString()))
                .filter(next -> hasOpenEnds(next) || !hasOpenEnds(grid))
                .filter(next -> oneRoute ? Oracle.hasOneRoute(next)
                        : Oracle.hasRoute(next) == !route.isEmpty())
                .sorted(Comparator.comparingInt(Grid::size))
                .collect(Collectors.toList());
    }

    private static boolean hasOpenEnds(Grid grid) {
        return grid.isOpen(Cell.ENTRANCE) && grid.isOpen(grid.exit());
    }

    /** Removes as many columns as rows. A fine cut of a big maze is made only along the diagonal. */
    private static List<Grid> smallerSquares(Grid grid) {
        List<Grid> smaller = new ArrayList<>();
        for (int count = grid.rows / 2; count > 0; count /= 2) {
            for (int row = 0; row + count <= grid.rows; row += count) {
                Grid turned = withoutRows(grid, row, count).transposed();
                for (int col = 0; col + count <= grid.cols; col += count) {
                    if (row == col || grid.rows / count <= MOST_CUTS_TO_PAIR) {
                        smaller.add(withoutRows(turned, col, count).transposed());
                    }
                }
            }
        }
        return smaller;
    }

    private static List<Grid> shorterOrNarrower(Grid grid) {
        List<Grid> smaller = withoutRows(grid);
        withoutRows(grid.transposed()).forEach(narrower -> smaller.add(narrower.transposed()));
        return smaller;
    }

    /** Removes half of the rows, a quarter, and so on down to each single row. */
    private static List<Grid> withoutRows(Grid grid) {
        List<Grid> shorter = new ArrayList<>();
        for (int count = grid.rows / 2; count > 0; count /= 2) {
            for (int first = 0; first + count <= grid.rows; first += count) {
                Grid cut = withoutRows(grid, first, count);
                shorter.add(cut);
                if (count == 1 && !Oracle.hasRoute(cut)) { // Mend it, or a staircase never shrinks.
                    shorter.addAll(withOneCellFlipped(cut, false));
                }
            }
        }
        return shorter;
    }

    private static Grid withoutRows(Grid grid, int first, int count) {
        return new Grid(grid.rows - count, grid.cols,
                cell -> grid.isOpen(cell.row < first ? cell : new Cell(cell.row + count, cell.col)));
    }

    /** Each way to wall one open cell, or to open one wall. */
    private static List<Grid> withOneCellFlipped(Grid grid, boolean wasOpen) {
        List<Grid> flipped = new ArrayList<>();
        for (int i = 0; i < grid.size() && grid.size() <= MOST_CELLS_TO_FLIP; i++) {
            Cell chosen = new Cell(i / grid.cols, i % grid.cols);
            if (grid.isOpen(chosen) == wasOpen) {
                flipped.add(grid.flipped(chosen));
            }
        }
        return flipped;
    }

    private static Grid crop(Grid grid, Cell entrance, Cell exit) {
        return new Grid(exit.row - entrance.row + 1, exit.col - entrance.col + 1,
                cell -> grid.isOpen(new Cell(entrance.row + cell.row, entrance.col + cell.col)));
    }
}
