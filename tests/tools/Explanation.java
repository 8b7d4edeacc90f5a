import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Says in one sentence, and draws, why an output is not the expected one. */
final class Explanation {
    private static final int LONGEST_QUOTE = 40;

    private final Grid grid;
    private final Format format;

    private Explanation(Grid grid, Format format) {
        this.grid = grid;
        this.format = format;
    }

    static String of(List<Grid> grids, Format format, String expected, String printed) {
        if (expected.contains("\ufffd")) {
            return "The expected file is not UTF-8; save it as UTF-8.\n";
        }
        List<String> wanted = format.split(expected);
        if (withoutWhitespace(expected).equals(withoutWhitespace(printed))) {
            boolean tidy = wanted.stream().allMatch(answer -> answer.equals(format.print(format.parse(answer))));
            return "Only whitespace differs: " + firstDifference(expected, printed)
                    + (tidy ? ".\n" : "; check the expected file.\n");
        }
        if (wanted.size() != grids.size()) {
            return "Check the expected file: it has " + count(wanted.size(), "answer")
                    + " for " + count(grids.size(), "maze") + ".\n";
        }
        int at = 0;
        for (int maze = 0; maze < grids.size(); at += wanted.get(maze++).length()) {
            String right = wanted.get(maze);
            Explanation explanation = new Explanation(grids.get(maze), format);
            Optional<String> doubt = explanation.fault(right).map("check the expected file, whose answer "::concat);
            if (doubt.isPresent() || !printed.startsWith(right, at)) {
                List<String> pieces = format.split(printed.substring(at));
                boolean skipped = right.equals(format.noRoute) && pieces.size() < grids.size() - maze;
                String answer = skipped ? "" : firstAnswer(pieces, grids.size() - maze);
                return "Maze " + (maze + 1) + ": " + doubt.orElseGet(() -> explanation.sentence(right, answer)) + ".\n"
                        + Drawing.sideBySide(grids.get(maze), format, format.parse(right), format.parse(answer));
            }
        }
        return "More is printed after the last answer: " + quote(printed.substring(at), 0) + ".\n";
    }

    /** Draws the route printed for each maze, under its length or its fault. */
    static String show(List<Grid> grids, Format format, String printed) {
        List<String> pieces = format.split(printed);
        StringBuilder text = new StringBuilder();
        for (int maze = 0; maze < grids.size(); maze++) {
            Grid grid = grids.get(maze);
            int end = maze == grids.size() - 1 ? pieces.size() : Math.min(maze + 1, pieces.size());
            String answer = String.join("", pieces.subList(Math.min(maze, end), end));
            List<Cell> route = format.parse(answer);
            String caption = new Explanation(grid, format).fault(answer).map("the printed answer "::concat)
                    .orElse(route.isEmpty() ? "no route" : count(route.size() - 1, "step"));
            text.append("Maze " + (maze + 1) + ", " + grid.rows + "x" + grid.cols + ": " + caption + "\n")
                    .append(Drawing.whole(grid, format, route));
        }
        return text + Drawing.LEGEND;
    }

    /** A route that returns to the entrance is split there, which leaves more pieces than mazes. */
    private static String firstAnswer(List<String> pieces, int mazes) {
        return String.join("", pieces.subList(0, Math.min(pieces.size(), pieces.size() > mazes ? 2 : 1)));
    }

    private String sentence(String expected, String printed) {
        List<Cell> wanted = format.parse(expected);
        int extraSteps = format.parse(printed).size() - wanted.size();
        return (wanted.isEmpty() ? "there is no route, and " : "")
                + "the printed answer " + fault(printed).orElse(compare(extraSteps));
    }

    private String compare(int extraSteps) {
        if (format == Format.TEXTBOOK) {
            return "is valid, but not the first route in the order down, right, up, left";
        }
        if (extraSteps == 0) {
            return "is an equally short other route; ties go down, right, up, left";
        }
        return extraSteps > 0 ? "is valid but " + extraSteps + " steps too long"
                : "is valid and " + -extraSteps + " steps shorter, so check the expected file";
    }

    /** What makes an answer invalid, whatever the expected one is. */
    private Optional<String> fault(String answer) {
        List<Cell> route = format.parse(answer);
        if (answer.isEmpty()) {
            return Optional.of("is missing");
        }
        if (!answer.equals(format.print(route))) {
            String tidy = format.print(route.isEmpty() ? Oracle.shortestRoute(grid) : route);
            return Optional.of("is in the wrong format: " + firstDifference(tidy, answer));
        }
        if (route.isEmpty()) {
            return Oracle.shortestRoute(grid).isEmpty() ? Optional.empty()
                    : Optional.of("says that there is no route, but there is one");
        }
        return firstFalseStep(route);
    }

    private Optional<String> firstFalseStep(List<Cell> route) {
        Set<Cell> seen = new HashSet<>();
        Cell last = null;
        for (Cell cell : route) {
            String fault = null;
            if (last == null && !cell.equals(Cell.ENTRANCE)) {
                fault = wrongStart(cell) + ": it starts at ";
            } else if (grid.exit().equals(last)) {
                fault = "goes on past the exit to ";
            } else if (last != null && !cell.equals(last) && !last.neighbours().contains(cell)) {
                fault = "jumps from " + format.name(last) + " to ";
            } else if (!grid.isOpen(cell)) {
                fault = grid.contains(cell) ? "steps into a wall at " : "leaves the maze at ";
            } else if (!seen.add(cell)) {
                fault = "revisits ";
            }
            if (fault != null) {
                return Optional.of(fault + format.name(cell));
            }
            last = cell;
        }
        return grid.exit().equals(last) ? Optional.empty() : Optional.of("stops early at " + format.name(last));
    }

    private String wrongStart(Cell first) {
        if (first.equals(grid.exit())) {
            return "seems to run backwards";
        }
        return first.equals(new Cell(1, 1)) ? "seems to count from " + format.number(1) : "misses the entrance";
    }

    private static String firstDifference(String expected, String printed) {
        int at = 0;
        while (at < expected.length() && at < printed.length() && expected.charAt(at) == printed.charAt(at)) {
            at++;
        }
        return "it has " + quote(printed, at) + " in place of " + quote(expected, at);
    }

    /** The line around an index, with invisible characters spelled out. */
    private static String quote(String text, int at) {
        int start = Math.max(text.lastIndexOf('\n', at - 1) + 1, at - LONGEST_QUOTE / 2);
        StringBuilder line = new StringBuilder();
        for (char c : text.substring(start, Math.min(text.length(), start + LONGEST_QUOTE)).toCharArray()) {
            int escape = "\n\r\t".indexOf(c);
            if (escape >= 0) {
                line.append('\\').append("nrt".charAt(escape));
            } else if (c != ' ' && String.valueOf(c).matches("[\\p{C}\\p{Z}]")) {
                line.append(String.format("<U+%04X>", (int) c));
            } else {
                line.append(c);
            }
            if (c == '\n') {
                break;
            }
        }
        return line.length() == 0 ? "nothing" : "\"" + line + "\"";
    }

    private static String withoutWhitespace(String text) {
        return text.replaceAll("[\\h\\v]", "");
    }

    private static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
