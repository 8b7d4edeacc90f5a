package explain;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import maze.Cell;
import maze.Format;
import maze.Grid;

/** Draws routes through a maze as text. */
final class Drawing {
    static final String LEGEND = "# wall 墙   . open 可走   * route 路径   X route in a wall 路径穿墙\n";
    /** Two pictures of this many columns fit side by side in a terminal. */
    private static final int MOST_COLS = 15;
    private static final int MOST_ROWS = 10;
    private static final String MARGIN = "    ";

    private final Grid grid;
    private final Format format;
    private final Cell corner;
    private final int rows;
    private final int cols;

    private Drawing(Grid grid, Format format, Cell centre, boolean crop) {
        this.grid = grid;
        this.format = format;
        rows = crop ? Math.min(MOST_ROWS, grid.rows) : grid.rows;
        cols = crop ? Math.min(MOST_COLS, grid.cols) : grid.cols;
        corner = new Cell(Math.max(0, Math.min(centre.row - rows / 2, grid.rows - rows)),
                Math.max(0, Math.min(centre.col - cols / 2, grid.cols - cols)));
    }

    static String whole(Grid grid, Format format, List<Cell> route) {
        return String.join("\n", new Drawing(grid, format, Cell.ENTRANCE, false).lines(route)) + "\n";
    }

    /** For a program that gave no route to draw. A corner of a big maze would say nothing. */
    static String ifSmall(Grid grid, Format format, String expected) {
        return grid.rows > MOST_ROWS || grid.cols > 2 * MOST_COLS ? ""
                : new Phrase("The maze, with a right route if it has one", "迷宫及正确路径（如果有）").heading()
                        + whole(grid, format, RouteFault.dueRoute(grid, format, expected)) + LEGEND;
    }

    /** A big maze is cropped around the place where the routes part. */
    static String sideBySide(Grid grid, Format format, List<Cell> expected, List<Cell> printed) {
        Cell lastShared = Cell.ENTRANCE;
        for (int i = 0; i < expected.size() && i < printed.size() && expected.get(i).equals(printed.get(i)); i++) {
            lastShared = expected.get(i);
        }
        Drawing drawing = new Drawing(grid, format, lastShared, true);
        List<String> left = drawing.lines(expected);
        List<String> right = drawing.lines(printed);
        int width = Math.max(18, left.get(0).length());
        StringBuilder text = new StringBuilder( // Each Chinese character takes two columns.
                String.format("%-" + (width - 2) + "s       printed 实际\n", "     expected 期望"));
        for (int i = 0; i < left.size(); i++) {
            text.append(String.format("%-" + width + "s  %s\n", left.get(i), right.get(i)));
        }
        return text + drawing.cropNote() + LEGEND;
    }

    private String cropNote() {
        String first = format.name(corner);
        String last = format.name(new Cell(corner.row + rows - 1, corner.col + cols - 1));
        return rows == grid.rows && cols == grid.cols ? ""
                : new Phrase("Cropped from " + grid.dimensions() + " to " + first + " - " + last,
                        "迷宫大小为 " + grid.dimensions() + "，图中只画了 " + first + " 到 " + last + " 的部分").sentence();
    }

    /** A ruler with each column's last digit, then the numbered rows. */
    private List<String> lines(List<Cell> route) {
        Set<Cell> onRoute = new HashSet<>(route);
        List<String> lines = new ArrayList<>();
        StringBuilder ruler = new StringBuilder(MARGIN);
        for (int col = corner.col; col < corner.col + cols; col++) {
            ruler.append(' ').append(format.number(col) % 10);
        }
        lines.add(ruler.toString());
        for (int row = corner.row; row < corner.row + rows; row++) {
            StringBuilder line = new StringBuilder().append(format.number(row));
            while (line.length() < MARGIN.length()) { // String.format is slow for a file of many mazes.
                line.insert(0, ' ');
            }
            for (int col = corner.col; col < corner.col + cols; col++) {
                Cell cell = new Cell(row, col);
                String marks = grid.isOpen(cell) ? ".*" : "#X";
                line.append(' ').append(marks.charAt(onRoute.contains(cell) ? 1 : 0));
            }
            lines.add(line.toString());
        }
        return lines;
    }
}
