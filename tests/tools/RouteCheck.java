import java.util.List;
import java.util.Optional;

/** Finds what makes an answer to one maze invalid, whatever the expected answer is. */
final class RouteCheck {
    private final Grid grid;
    private final Format format;

    RouteCheck(Grid grid, Format format) {
        this.grid = grid;
        this.format = format;
    }

    /** Completes a sentence that starts "the answer". */
    Optional<String> fault(String answer) {
        List<Cell> route = format.parse(answer);
        if (!answer.equals(format.print(route))) {
            String tidy = format.print(route.isEmpty() ? Oracle.shortestRoute(grid) : route);
            return Optional.of("is in the wrong format: " + Quote.firstDifference(tidy, answer));
        }
        if (route.isEmpty()) {
            return Oracle.shortestRoute(grid).isEmpty() ? Optional.empty()
                    : Optional.of("says that there is no route, but there is one");
        }
        return firstFalseStep(route);
    }

    boolean isRoute(List<Cell> cells) {
        return !cells.isEmpty() && !firstFalseStep(cells).isPresent();
    }

    private Optional<String> firstFalseStep(List<Cell> route) {
        boolean[][] seen = new boolean[grid.rows][grid.cols];
        Cell last = null;
        for (Cell cell : route) {
            String fault = null;
            if (last == null && !cell.equals(Cell.ENTRANCE)) {
                fault = "starts away from the entrance, at ";
            } else if (grid.exit().equals(last)) {
                fault = "goes on past the exit to ";
            } else if (last != null && !cell.equals(last) && !last.neighbours().contains(cell)) {
                fault = "jumps from " + format.name(last) + " to ";
            } else if (!grid.isOpen(cell)) {
                fault = grid.contains(cell) ? "steps into a wall at " : "leaves the maze at ";
            } else if (seen[cell.row][cell.col]) {
                fault = "revisits ";
            }
            if (fault != null) {
                return Optional.of(fault + format.name(cell));
            }
            seen[cell.row][cell.col] = true;
            last = cell;
        }
        return grid.exit().equals(last) ? Optional.empty() : Optional.of("stops early at " + format.name(last));
    }
}
