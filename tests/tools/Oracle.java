import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The right answers, by the plainest methods. A route is a list of cells, empty if there is none. */
final class Oracle {
    /** All that a right program prints for these mazes. */
    static String output(List<Grid> grids, Format format) {
        return grids.stream().map(grid -> format.print(route(grid, format))).collect(Collectors.joining());
    }

    /** The route that goes with this format. */
    static List<Cell> route(Grid grid, Format format) {
        return format == Format.TEXTBOOK ? firstRoute(grid) : shortestRoute(grid);
    }

    /** Breadth-first search. */
    static List<Cell> shortestRoute(Grid grid) {
        Cell[][] parent = new Cell[grid.rows][grid.cols];
        Deque<Cell> queue = new ArrayDeque<>();
        if (grid.isOpen(Cell.ENTRANCE)) {
            parent[0][0] = Cell.ENTRANCE;
            queue.add(Cell.ENTRANCE);
        }
        while (!queue.isEmpty()) {
            Cell cell = queue.remove();
            for (Cell next : cell.neighbours()) {
                if (grid.isOpen(next) && parent[next.row][next.col] == null) {
                    parent[next.row][next.col] = cell;
                    queue.add(next);
                }
            }
        }
        List<Cell> route = new ArrayList<>();
        if (parent[grid.rows - 1][grid.cols - 1] != null) {
            for (Cell cell = grid.exit(); !cell.equals(Cell.ENTRANCE); cell = parent[cell.row][cell.col]) {
                route.add(cell);
            }
            route.add(Cell.ENTRANCE);
            Collections.reverse(route);
        }
        return route;
    }

    /** Recursive depth-first search, for small grids: the answer to --textbook. */
    static List<Cell> firstRoute(Grid grid) {
        List<Cell> route = new ArrayList<>();
        extend(grid, route, Cell.ENTRANCE, new HashSet<>());
        return route;
    }

    private static boolean extend(Grid grid, List<Cell> route, Cell cell, Set<Cell> seen) {
        if (!grid.isOpen(cell) || !seen.add(cell)) {
            return false;
        }
        route.add(cell);
        if (cell.equals(grid.exit())) {
            return true;
        }
        for (Cell next : cell.neighbours()) {
            if (extend(grid, route, next, seen)) {
                return true;
            }
        }
        route.remove(route.size() - 1);
        return false;
    }

    /** The statement's promise. It holds if no side passage joins two cells of the shortest route. */
    static boolean hasOneRoute(Grid grid) {
        List<Cell> route = shortestRoute(grid);
        Map<Cell, Cell> branchesOff = new HashMap<>();
        route.forEach(cell -> branchesOff.put(cell, cell));
        Deque<Cell> queue = new ArrayDeque<>(route);
        while (!queue.isEmpty()) {
            Cell cell = queue.remove();
            Cell root = branchesOff.get(cell);
            for (Cell next : cell.neighbours()) {
                if (grid.isOpen(next)) {
                    Cell otherRoot = branchesOff.putIfAbsent(next, root);
                    if (otherRoot == null) {
                        queue.add(next);
                    } else if (!cell.equals(root) && !otherRoot.equals(root)) {
                        return false;
                    }
                }
            }
        }
        return !route.isEmpty();
    }
}
