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
            Clue.OTHER_FORMAT.note(shape.clues, format.other().parse(printed).contains(Cell.ENTRANCE));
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
        Clue.BACKWARDS.note(clues, last > 0 && cells.get(0).equals(grid.exit()));
        Clue.SHIFTED.note(clues, isValidAfter(cell -> new Cell(cell.row - 1, cell.col - 1))
                || isValidAfter(cell -> new Cell(cell.row + 1, cell.col + 1)));
        Clue.SWAPPED.note(clues, isValidAfter(cell -> new Cell(cell.col, cell.row)));
        int firstEnd = cells.indexOf(grid.exit()) + 1;
        Clue.TWICE.note(clues, firstEnd <= last && cells.get(firstEnd).equals(Cell.ENTRANCE)
                && check.isRoute(cells.subList(0, firstEnd)));
        Clue.DOUBLED.note(clues, check.isRoute(IntStream.rangeClosed(0, last)
                .filter(i -> i == 0 || !cells.get(i).equals(cells.get(i - 1)))
                .mapToObj(cells::get).collect(Collectors.toList())));
        List<Cell> started = with(cells, 0, Cell.ENTRANCE);
        Clue.NO_ENTRANCE.note(clues, check.isRoute(started) || check.isRoute(with(started, last + 2, grid.exit())));
        Clue.NO_EXIT.note(clues, check.isRoute(with(cells, last + 1, grid.exit())));
    }

    private void compareWith(List<Cell> route) {
        Set<Cell> printed = new HashSet<>(cells);
        Set<Cell> wanted = new HashSet<>(route);
        Clue.ARRIVES.note(clues, printed.contains(grid.exit()));
        Clue.WHOLE_ROUTE.note(clues, printed.containsAll(wanted));
        Clue.STOPS_EARLY.note(clues, cells.size() < route.size() && route.subList(0, cells.size()).equals(cells));
        Clue.GAPS.note(clues, cells.size() < route.size() && wanted.containsAll(printed));
        Clue.REORDERED.note(clues, cells.size() == route.size() && printed.equals(wanted));
        Clue.EXTRA_CELLS.note(clues, !wanted.containsAll(printed) && cells.stream().allMatch(grid::isOpen));
        Clue.ENTRANCE_AGAIN.note(clues, Collections.frequency(cells, Cell.ENTRANCE) > 1);
        Clue.NEGATIVE_CELL.note(clues, cells.stream().anyMatch(cell -> cell.row < 0 || cell.col < 0));
        Clue.OUTSIDE.note(clues, !cells.stream().allMatch(grid::contains));
        Clue.IN_WALL.note(clues, cells.stream().anyMatch(cell -> grid.contains(cell) && !grid.isOpen(cell)));
        Clue.DIAGONAL.note(clues, IntStream.range(1, cells.size()).anyMatch(i ->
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
}
