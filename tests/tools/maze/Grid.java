package maze;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** A maze. The tools share no code with Main.java, so that no edit of it can fool them. */
public final class Grid {
    public final int rows;
    public final int cols;
    private final boolean[] open;

    /** Asks isOpen about each cell once, in reading order. */
    public Grid(int rows, int cols, Predicate<Cell> isOpen) {
        this.rows = rows;
        this.cols = cols;
        open = new boolean[rows * cols];
        for (int i = 0; i < open.length; i++) {
            open[i] = isOpen.test(new Cell(i / cols, i % cols));
        }
    }

    public int size() {
        return open.length;
    }

    public String dimensions() {
        return rows + "x" + cols;
    }

    public Cell exit() {
        return new Cell(rows - 1, cols - 1);
    }

    public boolean contains(Cell cell) {
        return cell.row >= 0 && cell.row < rows && cell.col >= 0 && cell.col < cols;
    }

    public boolean isOpen(Cell cell) {
        return contains(cell) && open[cell.row * cols + cell.col];
    }

    public boolean isSquare() {
        return rows == cols;
    }

    /** With this cell opened if it is a wall, and walled if it is open. */
    public Grid flipped(Cell chosen) {
        return new Grid(rows, cols, cell -> isOpen(cell) != cell.equals(chosen));
    }

    public Grid transposed() {
        return new Grid(cols, rows, cell -> isOpen(new Cell(cell.col, cell.row)));
    }

    /** An input file of these mazes. */
    public static String text(List<Grid> grids) {
        return grids.stream().map(Grid::toString).collect(Collectors.joining());
    }

    /** The maze as the judge writes it. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder().append(rows).append(' ').append(cols).append('\n');
        for (int i = 0; i < open.length; i++) {
            text.append(open[i] ? '0' : '1').append(i % cols == cols - 1 ? '\n' : ' ');
        }
        return text.toString();
    }
}
