import java.util.Arrays;
import java.util.List;

/** A place in a maze, counted from 0. */
final class Cell {
    static final Cell ENTRANCE = new Cell(0, 0);
    /** Down, right, up, left: it breaks ties, and most courses try directions in it. */
    static final String USUAL_ORDER = "DRUL";

    final int row;
    final int col;

    Cell(int row, int col) {
        this.row = row;
        this.col = col;
    }

    Cell step(char direction) {
        return new Cell(row + (direction == 'D' ? 1 : direction == 'U' ? -1 : 0),
                col + (direction == 'R' ? 1 : direction == 'L' ? -1 : 0));
    }

    /** In the usual order. */
    List<Cell> neighbours() {
        return Arrays.asList(step('D'), step('R'), step('U'), step('L'));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Cell && ((Cell) other).row == row && ((Cell) other).col == col;
    }

    @Override
    public int hashCode() {
        return row * 8191 + col;
    }

    @Override
    public String toString() {
        return "(" + row + "," + col + ")";
    }
}
