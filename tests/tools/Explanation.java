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
        if (withoutWhitespace(expected).equals(withoutWhitespace(printed))) {
            return "Only whitespace differs: " + firstDifference(expected, printed) + ".\n";
        }
        List<String> wanted = format.split(expected);
        List<String> got = format.split(printed);
        if (wanted.size() != grids.size()) {
            return "Check the expected file: it has " + count(wanted.size(), "answer")
                    + " for " + count(grids.size(), "maze") + ".\n";
        }
        int maze = 0;
        while (maze < wanted.size() && maze < got.size() && wanted.get(maze).equals(got.get(maze))) {
            maze++;
        }
        if (maze == grids.size()) {
            return "More is printed after the last answer: " + quote(got.get(maze), 0) + ".\n";
        }
        // A route that returns to the entrance is split there, which leaves a piece too many.
        int end = Math.min(got.size(), maze + (got.size() > wanted.size() ? 2 : 1));
        String answer = String.join("", got.subList(maze, end));
        List<Cell> route = format.parse(wanted.get(maze));
        return "Maze " + (maze + 1) + ": " + new Explanation(grids.get(maze), format).sentence(wanted.get(maze), answer)
                + ".\n" + Drawing.sideBySide(grids.get(maze), format, route, format.parse(answer));
    }

    private String sentence(String expected, String printed) {
        Optional<String> expectedFault = fault(expected);
        if (expectedFault.isPresent()) {
            return "check the expected file, whose answer " + expectedFault.get();
        }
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
                fault = "misses the entrance and starts at ";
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
