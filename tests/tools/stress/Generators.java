package stress;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import maze.Cell;
import maze.Grid;
import maze.Oracle;

/** Families of mazes. The same Random gives the same maze. */
public final class Generators {
    private static final int WINDING_TRIES = 16;

    /** Long corridors and dead ends, with exactly one route. */
    public static Grid oneRoute(int rows, int cols, Random random) {
        return Stream.generate(() -> dig(rows, cols, Collections.singletonList(Cell.ENTRANCE), random))
                .filter(grid -> grid.isOpen(grid.exit())).findFirst().get();
    }

    /**
     * One route that steps up or left, if there is room, and side branches that reach the edges. They grow first
     * from those steps, since most searches try them last, and so enter those branches before they find the exit.
     */
    public static Grid winding(int rows, int cols, Random random) {
        List<Cell> route = Oracle.shortestRoute(oneRoute(rows, cols, random));
        for (int tries = 1; tries < WINDING_TRIES && route.size() < rows + cols; tries++) {
            route = Oracle.shortestRoute(oneRoute(rows, cols, random));
        }
        List<Cell> trunk = new ArrayList<>(route);
        Collections.shuffle(trunk, random);
        for (int i = 0; i + 1 < route.size(); i++) {
            Cell cell = route.get(i);
            if (route.get(i + 1).equals(cell.step('U')) || route.get(i + 1).equals(cell.step('L'))) {
                trunk.remove(cell);
                trunk.add(cell);
            }
        }
        return widened(dig(rows, cols, trunk, random), random);
    }

    /** Opens some walls, as far as one route remains. Each try costs a search, so this suits small mazes. */
    private static Grid widened(Grid tree, Random random) {
        Grid grid = tree;
        for (int tries = random.nextInt(tree.size()); tries > 0; tries--) {
            Cell chosen = new Cell(random.nextInt(tree.rows), random.nextInt(tree.cols));
            if (!grid.isOpen(chosen)) {
                Grid wider = grid.flipped(chosen);
                grid = Oracle.hasOneRoute(wider) ? wider : grid;
            }
        }
        return grid;
    }

    /**
     * Digs the trunk and then, starting at its end, each cell that touches just one dug cell, so no loop can form.
     * It may miss the exit.
     */
    private static Grid dig(int rows, int cols, List<Cell> trunk, Random random) {
        boolean[][] dug = new boolean[rows][cols];
        int[][] dugNeighbours = new int[rows][cols];
        Deque<Cell> candidates = new ArrayDeque<>();
        Consumer<Cell> digOut = cell -> {
            dug[cell.row][cell.col] = true;
            List<Cell> neighbours = cell.neighbours();
            Collections.shuffle(neighbours, random);
            for (Cell next : neighbours) {
                if (next.row >= 0 && next.row < rows && next.col >= 0 && next.col < cols) {
                    dugNeighbours[next.row][next.col]++;
                    candidates.push(next);
                }
            }
        };
        trunk.forEach(digOut);
        while (!candidates.isEmpty()) {
            Cell cell = candidates.pop();
            if (!dug[cell.row][cell.col] && dugNeighbours[cell.row][cell.col] <= 1) {
                digOut.accept(cell);
            }
        }
        return new Grid(rows, cols, cell -> dug[cell.row][cell.col]);
    }

    /** Corridors with some walls knocked out: usually several routes. */
    public static Grid loops(int rows, int cols, Random random) {
        Grid corridors = oneRoute(rows, cols, random);
        return new Grid(rows, cols, cell -> corridors.isOpen(cell) || random.nextInt(8) == 0);
    }

    /** Scattered walls, but for an open entrance and exit: several routes, or none. */
    public static Grid randomWalls(int rows, int cols, int percent, Random random) {
        Cell exit = new Cell(rows - 1, cols - 1);
        return new Grid(rows, cols,
                cell -> random.nextInt(100) >= percent || cell.equals(Cell.ENTRANCE) || cell.equals(exit));
    }

    /** One route along the top and right, and a door to a room that takes an un-marking search for ever. */
    public static Grid deadEndRoom(int rows, int cols) {
        return new Grid(rows, cols, cell -> cell.row == 0 || cell.col == 0 || cell.col == cols - 1
                || cell.row > 1 && cell.col < cols - 2);
    }
}
