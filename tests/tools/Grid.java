import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A maze and its text. The tools share no code with Main.java, so that no edit of it can fool them. */
final class Grid {
    private static final Pattern TITLE = Pattern.compile("(?m)^[^\\p{Nd}\\v]*[#\\p{L}].*");
    private static final Pattern HEADER = Pattern.compile("0*(\\p{Nd}{1,4})\\P{Nd}+0*(\\p{Nd}{1,4})");

    final int rows;
    final int cols;
    private final boolean[] open;

    /** Asks isOpen about each cell once, in reading order. */
    Grid(int rows, int cols, Predicate<Cell> isOpen) {
        this.rows = rows;
        this.cols = cols;
        open = new boolean[rows * cols];
        for (int i = 0; i < open.length; i++) {
            open[i] = isOpen.test(new Cell(i / cols, i % cols));
        }
    }

    /** The whole mazes in an input file. It checks no layout: refusing bad input is the solution's job. */
    static List<Grid> parseAll(String input) {
        String text = TITLE.matcher(input).replaceAll("");
        List<Grid> grids = new ArrayList<>();
        Matcher header = HEADER.matcher(text);
        int at = 0;
        while (header.find(at)) {
            int rows = Integer.parseInt(header.group(1));
            int cols = Integer.parseInt(header.group(2));
            StringBuilder cells = new StringBuilder();
            for (at = header.end(); at < text.length() && cells.length() < rows * cols; at++) {
                if (Character.isDigit(text.charAt(at))) {
                    cells.append(Character.digit(text.charAt(at), 10));
                }
            }
            if (rows * cols == 0 || cells.length() < rows * cols) {
                break;
            }
            grids.add(new Grid(rows, cols, cell -> cells.charAt(cell.row * cols + cell.col) == '0'));
        }
        return grids;
    }

    int size() {
        return open.length;
    }

    Cell exit() {
        return new Cell(rows - 1, cols - 1);
    }

    boolean contains(Cell cell) {
        return cell.row >= 0 && cell.row < rows && cell.col >= 0 && cell.col < cols;
    }

    boolean isOpen(Cell cell) {
        return contains(cell) && open[cell.row * cols + cell.col];
    }

    Grid transposed() {
        return new Grid(cols, rows, cell -> isOpen(new Cell(cell.col, cell.row)));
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
