import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The ways in which an invalid answer to one maze resembles a valid one. */
final class RouteShape {
    private final Set<Clue> clues = EnumSet.noneOf(Clue.class);
    private final Grid grid;
    private final RouteCheck check;
    private final List<Cell> cells;

    private RouteShape(Grid grid, Format format, String printed) {
        this.grid = grid;
        check = new RouteCheck(grid, format);
        cells = format.parse(printed);
    }

    static Set<Clue> of(Grid grid, Format format, List<Cell> route, String printed) {
        RouteShape shape = new RouteShape(grid, format, printed);
        if (shape.cells.isEmpty()) {
            boolean meansCells = printed.replaceFirst("-1|0", "").chars().anyMatch(Character::isDigit)
                    || printed.split("\n").length == route.size() && route.size() > 1;
            shape.note(Clue.OTHER_FORMAT, format.other().parse(printed).contains(Cell.ENTRANCE));
            shape.clues.add(meansCells ? Clue.PUNCTUATION : Clue.NO_ROUTE);
        } else if (!printed.equals(format.print(shape.cells))) {
            boolean hasWords = format.withoutCells(printed).chars().anyMatch(Character::isLetterOrDigit);
            shape.clues.add(hasWords ? Clue.OTHER_TEXT : Clue.PUNCTUATION);
        } else if (shape.cells.size() == 1 && route.size() > 2) { // Where a search began, or a trace back.
            shape.clues.add(Clue.NO_ROUTE);
        } else {
            shape.tryMending();
            shape.compareWith(route);
        }
        return shape.clues;
    }

    private void tryMending() {
        int last = cells.size() - 1;
        note(Clue.BACKWARDS, last > 0 && cells.get(0).equals(grid.exit()));
        note(Clue.SHIFTED, isValidAfter(cell -> new Cell(cell.row - 1, cell.col - 1))
                || isValidAfter(cell -> new Cell(cell.row + 1, cell.col + 1)));
        note(Clue.SWAPPED, isValidAfter(cell -> new Cell(cell.col, cell.row)));
        int firstEnd = cells.indexOf(grid.exit()) + 1;
        note(Clue.TWICE, firstEnd <= last && cells.get(firstEnd).equals(Cell.ENTRANCE)
                && check.isRoute(cells.subList(0, firstEnd)));
        note(Clue.DOUBLED, check.isRoute(IntStream.rangeClosed(0, last)
                .filter(i -> i == 0 || !cells.get(i).equals(cells.get(i - 1)))
                .mapToObj(cells::get).collect(Collectors.toList())));
        List<Cell> started = with(cells, 0, Cell.ENTRANCE);
        note(Clue.NO_ENTRANCE, check.isRoute(started) || check.isRoute(with(started, last + 2, grid.exit())));
        note(Clue.NO_EXIT, check.isRoute(with(cells, last + 1, grid.exit())));
    }

    private void compareWith(List<Cell> route) {
        Set<Cell> printed = new HashSet<>(cells);
        Set<Cell> wanted = new HashSet<>(route);
        note(Clue.ARRIVES, printed.contains(grid.exit()));
        note(Clue.STOPS_EARLY, cells.size() < route.size() && route.subList(0, cells.size()).equals(cells));
        note(Clue.GAPS, cells.size() < route.size() && wanted.containsAll(printed));
        note(Clue.REORDERED, cells.size() == route.size() && printed.equals(wanted));
        note(Clue.EXTRA_CELLS, !wanted.containsAll(printed) && cells.stream().allMatch(grid::isOpen));
        note(Clue.ENTRANCE_AGAIN, Collections.frequency(cells, Cell.ENTRANCE) > 1);
        note(Clue.NEGATIVE_CELL, cells.stream().anyMatch(cell -> cell.row < 0 || cell.col < 0));
        note(Clue.OUTSIDE, !cells.stream().allMatch(grid::contains));
        note(Clue.IN_WALL, cells.stream().anyMatch(cell -> grid.contains(cell) && !grid.isOpen(cell)));
        note(Clue.DIAGONAL, IntStream.range(1, cells.size()).anyMatch(i ->
                Math.abs((cells.get(i).row - cells.get(i - 1).row) * (cells.get(i).col - cells.get(i - 1).col)) == 1));
    }

    private boolean isValidAfter(UnaryOperator<Cell> change) {
        return check.isRoute(cells.stream().map(change).collect(Collectors.toList()));
    }

    private static List<Cell> with(List<Cell> cells, int index, Cell added) {
        List<Cell> longer = new ArrayList<>(cells);
        longer.add(index, added);
        return longer;
    }

    private void note(Clue clue, boolean holds) {
        if (holds) {
            clues.add(clue);
        }
    }
}
