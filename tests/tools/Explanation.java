import java.util.List;
import java.util.Optional;

/** Says in one sentence, and draws, what a program made of the mazes in an input. */
final class Explanation {
    private static final int MOST_MAZES_DRAWN = 3;
    private static final String NO_MAZE = "No whole maze was found in the input.\n";

    /** Why an output is not the expected one. */
    static String of(List<Grid> grids, Format format, String expected, String printed) {
        if (expected.contains("\ufffd")) {
            return "The expected file is not UTF-8; save it as UTF-8.\n";
        }
        String properExpected = format.withProperLineEnds(expected);
        String properPrinted = format.withProperLineEnds(printed);
        if (properExpected.equals(properPrinted)) { // Such an output fails only under --strict.
            return "Only whitespace differs: " + Quote.firstDifference(expected, printed)
                    + (expected.equals(properExpected) ? ".\n" : "; check the expected file.\n");
        }
        if (grids.isEmpty()) {
            return NO_MAZE;
        }
        List<String> wanted = Answers.split(grids, format, properExpected);
        List<String> got = Answers.split(grids, format, properPrinted);
        for (int maze = 0; maze < grids.size(); maze++) {
            Grid grid = grids.get(maze);
            Optional<String> sentence = difference(grid, format, wanted.get(maze), got.get(maze));
            if (sentence.isPresent()) {
                return "Maze " + (maze + 1) + ": " + sentence.get() + ".\n" + entranceNote(grid, format)
                        + Drawing.sideBySide(grid, format, format.parse(wanted.get(maze)), format.parse(got.get(maze)));
            }
        }
        return wanted.get(grids.size()).isEmpty() ? leftOver(got) + draw(grids, format)
                : "Check the expected file: it has more answers than the input has mazes.\n";
    }

    /** Draws the route printed for each maze, under its length or its fault. */
    static String show(List<Grid> grids, Format format, String printed) {
        List<String> answers = Answers.split(grids, format, format.withProperLineEnds(printed));
        StringBuilder text = new StringBuilder();
        for (int maze = 0; maze < grids.size(); maze++) {
            Grid grid = grids.get(maze);
            List<Cell> route = format.parse(answers.get(maze));
            String length = route.size() == 2 ? "1 step" : route.size() - 1 + " steps";
            String caption = fault(grid, format, answers.get(maze)).orElse(route.isEmpty() ? "no route" : length);
            text.append(heading(maze, grid) + " " + caption + "\n" + entranceNote(grid, format))
                    .append(Drawing.whole(grid, format, route));
        }
        return grids.isEmpty() ? NO_MAZE : text + Drawing.LEGEND + leftOver(answers);
    }

    /** The first mazes alone, for a program that gave no answer to draw. */
    static String draw(List<Grid> grids, Format format) {
        StringBuilder text = new StringBuilder();
        for (int maze = 0; maze < Math.min(MOST_MAZES_DRAWN, grids.size()); maze++) {
            Grid grid = grids.get(maze);
            text.append(heading(maze, grid) + "\n" + entranceNote(grid, format) + Drawing.topLeft(grid, format));
        }
        return grids.isEmpty() ? "" : text + Drawing.LEGEND;
    }

    private static Optional<String> difference(Grid grid, Format format, String expected, String printed) {
        if (expected.isEmpty()) {
            return Optional.of("check the expected file, which has no answer to it");
        }
        Optional<String> doubt = new RouteCheck(grid, format).fault(expected);
        if (doubt.isPresent() || expected.equals(printed)) {
            return doubt.map("check the expected file, whose answer "::concat);
        }
        int extraSteps = format.parse(printed).size() - format.parse(expected).size();
        return Optional.of((expected.equals(format.noRoute) ? "there is no route, and " : "")
                + fault(grid, format, printed).orElse("the printed answer " + compare(format, extraSteps)));
    }

    private static Optional<String> fault(Grid grid, Format format, String printed) {
        return printed.trim().isEmpty() ? Optional.of("the program prints nothing")
                : new RouteCheck(grid, format).fault(printed).map("the printed answer "::concat);
    }

    private static String compare(Format format, int extraSteps) {
        if (format == Format.TEXTBOOK) {
            return "is valid, but not the first route in the order down, right, up, left";
        }
        if (extraSteps == 0) {
            return "is an equally short other route; ties go down, right, up, left";
        }
        return extraSteps > 0 ? "is valid but " + extraSteps + " steps too long"
                : "is valid and " + -extraSteps + " steps shorter, so check the expected file";
    }

    private static String heading(int maze, Grid grid) {
        return "Maze " + (maze + 1) + ", " + grid.dimensions() + ":";
    }

    private static String entranceNote(Grid grid, Format format) {
        return grid.isOpen(Cell.ENTRANCE) ? "" : "The entrance, " + format.name(Cell.ENTRANCE)
                + ", is a wall. If the maze has a border of walls, leave the border out.\n";
    }

    private static String leftOver(List<String> answers) {
        String rest = answers.get(answers.size() - 1);
        return rest.isEmpty() ? "" : "More is printed after the last answer: " + Quote.line(rest, 0) + ".\n";
    }
}
