package stress;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import maze.*;

/** Families of mazes. The same Random gives the same maze. */
public final class Generators {
    /** Winding corridors and dead ends, with exactly one route. */
    public static Grid oneRoute(int rows, int cols, Random random) {
        return Stream.generate(() -> dig(rows, cols, random))
                .filter(grid -> grid.isOpen(grid.exit())).findFirst().get();
    }

    /** Digs each cell that touches just one dug cell, so no loop can form. It may miss the exit. */
    private static Grid dig(int rows, int cols, Random random) {
        boolean[][] dug = new boolean[rows][cols];
        int[][] dugNeighbours = new int[rows][cols];
        Deque<Cell> candidates = new ArrayDeque<>();
        candidates.push(Cell.ENTRANCE);
        while (!candidates.isEmpty()) {
            Cell cell = candidates.pop();
            if (!dug[cell.row][cell.col] && dugNeighbours[cell.row][cell.col] <= 1) {
                dug[cell.row][cell.col] = true;
                List<Cell> neighbours = cell.neighbours();
                Collections.shuffle(neighbours, random);
                for (Cell next : neighbours) {
                    if (next.row >= 0 && next.row < rows && next.col >= 0 && next.col < cols) {
                        dugNeighbours[next.row][next.col]++;
                        candidates.push(next);
                    }
                }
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
