import java.util.Arrays;
import java.util.List;

/** A place in a maze, counted from 0. */
final class Cell {
    static final Cell ENTRANCE = new Cell(0, 0);

    final int row;
    final int col;

    Cell(int row, int col) {
        this.row = row;
        this.col = col;
    }

    /** In the order that breaks ties: down, right, up, left. */
    List<Cell> neighbours() {
        return Arrays.asList(new Cell(row + 1, col), new Cell(row, col + 1),
                new Cell(row - 1, col), new Cell(row, col - 1));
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
