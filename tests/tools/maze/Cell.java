package maze;

import java.util.Arrays;
import java.util.List;

/** A place in a maze, counted from 0. */
public final class Cell {
    public static final Cell ENTRANCE = new Cell(0, 0);
    /** Down, right, up, left: it breaks ties, and most courses try directions in it. */
    public static final String USUAL_ORDER = "DRUL";

    public final int row;
    public final int col;

    public Cell(int row, int col) {
        this.row = row;
        this.col = col;
    }

    public Cell step(char direction) {
        return new Cell(row + (direction == 'D' ? 1 : direction == 'U' ? -1 : 0),
                col + (direction == 'R' ? 1 : direction == 'L' ? -1 : 0));
    }

    /** In the usual order. */
    public List<Cell> neighbours() {
        return Arrays.asList(step('D'), step('R'), step('U'), step('L'));
    }

    public boolean isBeside(Cell other) {
        return Math.abs(row - other.row) + Math.abs(col - other.col) == 1;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Cell && ((Cell) other).row == row && ((Cell) other).col == col;
    }

    @Override
    public int hashCode() {
        return row * 8191 + col;
    }
}
