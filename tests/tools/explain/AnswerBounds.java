package explain;

import java.util.List;
import maze.Cell;
import maze.Format;
import maze.Grid;

/** Finds where one answer ends in a text. */
final class AnswerBounds {
    private final Format format;
    private final String text;

    AnswerBounds(Format format, String text) {
        this.format = format;
        this.text = text;
    }

    static boolean opensWithStrayText(Format format, String text) {
        return !new AnswerBounds(format, text).strayText(0).isEmpty();
    }

    /** An answer takes lines until the next one is no continuation of it. */
    int endOfAnswer(int start, Grid grid, boolean isLast) {
        Cell first = null;
        Cell last = null;
        int end = start;
        while (end < text.length()) {
            String line = lineAt(end);
            if (line.equals(format.noRoute)) {
                return end == start ? end + line.length() : end;
            }
            List<Cell> cells = format.parse(line);
            if (end > start && startsAnew(cells, first, last, grid.exit(), isLast)) {
                break;
            } else if (!cells.isEmpty()) {
                first = first == null ? cells.get(0) : first;
                last = cells.get(cells.size() - 1);
            }
            end += line.length();
        }
        return end;
    }

    /** With any label before it, and as if more mazes followed. */
    int endOfFirstAnswer(Grid grid) {
        return endOfAnswer(endOfStrayLines(0), grid, false);
    }

    /** First and last are the answer's cells so far, or null. The last maze keeps all that could be its route. */
    private static boolean startsAnew(List<Cell> line, Cell first, Cell last, Cell exit, boolean isLast) {
        if (line.isEmpty()) {
            return exit.equals(last);
        }
        Cell next = line.get(0);
        boolean isStep = last != null && last.isBeside(next);
        if (first != null && !first.equals(Cell.ENTRANCE)) { // Backwards or off by one, so the exit is no end.
            boolean isBackAtEntrance = first.equals(exit) && last.equals(Cell.ENTRANCE);
            return !isLast && (!isStep || isBackAtEntrance || next.equals(first));
        } else if (exit.equals(last)) {
            return !isStep || next.equals(Cell.ENTRANCE);
        }
        // A step back into the entrance is a revisit, unless it opens a whole line of cells.
        return !isLast && next.equals(Cell.ENTRANCE) && (!isStep || line.size() > 1);
    }

    /** The stray and blank lines that start here, unless all are blank. */
    String strayText(int start) {
        String lines = text.substring(start, endOfStrayLines(start));
        return lines.trim().isEmpty() ? "" : lines;
    }

    private int endOfStrayLines(int start) {
        int end = start;
        while (end < text.length() && format.isStray(lineAt(end))) {
            end += lineAt(end).length();
        }
        return end;
    }

    private String lineAt(int start) {
        int lineEnd = text.indexOf('\n', start) + 1;
        return text.substring(start, lineEnd > 0 ? lineEnd : text.length());
    }
}
