import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Says in a sentence, and draws, what a program made of the mazes in an input. */
final class Explanation {
    private static final String NO_MAZE = "No whole maze was found in the input.\n";
    private static final String FIRST = "the first route in the order ";
    /** Beyond this, trying each way to mend a route would keep the user waiting. */
    private static final int MOST_CELLS_TO_STUDY = 250_000;

    final Set<Clue> clues = EnumSet.noneOf(Clue.class);
    String sentence = "";
    String drawing = "";
    /** With Clue.OTHER_ORDER, an order in which the printed route is the first. */
    String otherOrder = "";
    private final List<Grid> grids;
    private final Format format;

    /** Until an output is compared, it tells only of the maze, if there is just one. */
    Explanation(List<Grid> grids, Format format) {
        this.grids = grids;
        this.format = format;
        if (grids.size() == 1) {
            describe(grids.get(0));
        }
    }

    private void describe(Grid grid) {
        sentence = entranceNote(grid, format);
        drawing = Drawing.ifSmall(grid, format);
    }

    /** Finds why an output is not the expected one. */
    void compare(String expected, String printed) {
        String properExpected = format.withProperLineEnds(expected);
        String properPrinted = format.withProperLineEnds(printed);
        drawing = "";
        if (expected.contains("\ufffd") || expected.contains("\0")) {
            sentence = blameExpected("The expected file is not UTF-8; save it as UTF-8. 请把期望输出文件另存为 UTF-8。\n");
        } else if (properExpected.equals(properPrinted)) { // Such an output fails only under --strict.
            clues.add(expected.equals(properExpected) ? Clue.PUNCTUATION : Clue.BAD_EXPECTED);
            sentence = "Only whitespace differs: " + Quote.firstDifference(expected, printed) + ".\n";
        } else if (grids.isEmpty()) {
            sentence = NO_MAZE;
        } else {
            compare(Answers.split(grids, format, properExpected), Answers.split(grids, format, properPrinted));
        }
    }

    private void compare(List<String> wanted, List<String> got) {
        int last = grids.size() - 1;
        for (int maze = 0; maze <= last; maze++) {
            Grid grid = grids.get(maze);
            Optional<String> difference = difference(grid, wanted.get(maze), got.get(maze));
            if (difference.isPresent()) {
                describe(grid);
                sentence = "Maze " + (maze + 1) + ": " + difference.get() + ".\n" + sentence;
                study(grid, wanted.get(maze), got.get(maze) + (maze == last ? got.get(last + 1) : ""));
                if (maze == 1 && String.join("", got).equals(got.get(0))) {
                    clues.add(Clue.ONE_ANSWER);
                }
                return;
            }
        }
        if (wanted.get(last + 1).isEmpty()) {
            sentence = leftOver(got);
            study(grids.get(last), wanted.get(last), got.get(last) + got.get(last + 1));
        } else {
            sentence = blameExpected("The expected file has more answers than the input has mazes.\n");
        }
    }

    /** Draws the two routes only if they take different cells. */
    private void study(Grid grid, String expected, String printed) {
        List<Cell> route = format.parse(expected);
        List<Cell> cells = format.parse(printed);
        if (grid.size() <= MOST_CELLS_TO_STUDY && fault(grid, format, printed).isPresent()) {
            clues.addAll(RouteShape.of(grid, format, route, printed));
        }
        if (!clues.contains(Clue.NO_ROUTE)) {
            boolean differ = !cells.isEmpty() && !new HashSet<>(cells).equals(new HashSet<>(route));
            drawing = differ ? Drawing.sideBySide(grid, format, route, cells) : "";
        }
    }

    private Optional<String> difference(Grid grid, String expected, String printed) {
        Optional<String> doubt = expected.isEmpty() ? Optional.of("is missing")
                : RouteFault.inAnswer(grid, format, expected).map(fault -> fault.text);
        if (doubt.isPresent() || expected.equals(printed)) {
            return doubt.map(flaw -> blameExpected("the expected file's answer " + flaw));
        }
        return Optional.of((expected.equals(format.noRoute) ? "there is no route, and " : "")
                + fault(grid, format, printed).orElseGet(() -> "the printed answer "
                        + compareValid(grid, format.parse(expected), format.parse(printed))));
    }

    private String compareValid(Grid grid, List<Cell> expected, List<Cell> printed) {
        int extraSteps = printed.size() - expected.size();
        boolean isOurs = printed.equals(Oracle.route(grid, format));
        if (!format.isTextbook()) {
            clues.add(isOurs || extraSteps < 0 ? Clue.BAD_EXPECTED : extraSteps > 0 ? Clue.LONGER : Clue.TIE);
            return extraSteps > 0 ? "is valid but " + extraSteps + " steps too long"
                    : extraSteps < 0 ? "is valid, and " + -extraSteps + " steps shorter than the expected file's"
                    : isOurs ? "breaks ties down, right, up, left; the expected file has another equally short route"
                    : "is valid, and as short as the expected route";
        }
        otherOrder = Oracle.orderThatFinds(grid, isOurs ? expected : printed).orElse("");
        if (isOurs) {
            return blameExpected("is " + FIRST + format.order + "; the expected file has "
                    + (otherOrder.isEmpty() ? "another" : "the first for --order " + otherOrder));
        }
        Clue.OTHER_ORDER.note(clues, !otherOrder.isEmpty());
        Clue.SHORTEST.note(clues, otherOrder.isEmpty() && printed.size() == Oracle.shortestRoute(grid).size());
        return outOfOrder(grid, format, printed);
    }

    private static String outOfOrder(Grid grid, Format format, List<Cell> route) {
        return Oracle.orderThatFinds(grid, route).map(order -> "is " + FIRST + order + ", not " + format.order)
                .orElse("is valid, but not " + FIRST + format.order + " or in any other");
    }

    private static Optional<String> orderFault(Grid grid, Format format, String printed) {
        List<Cell> route = format.parse(printed);
        return !format.isTextbook() || route.equals(Oracle.route(grid, format)) ? Optional.empty()
                : Optional.of("the printed answer " + outOfOrder(grid, format, route));
    }

    private String blameExpected(String text) {
        clues.add(Clue.BAD_EXPECTED);
        return text;
    }

    /** What makes an output no true answer to these mazes, if there are any. */
    static Optional<String> firstFault(List<Grid> grids, Format format, String printed, boolean inOrder) {
        if (printed.equals(Oracle.output(grids, format))) { // The usual case, and far quicker to see.
            return Optional.empty();
        }
        List<String> answers = Answers.split(grids, format, format.withProperLineEnds(printed));
        for (int maze = 0; maze < grids.size(); maze++) {
            Optional<String> fault = fault(grids.get(maze), format, answers.get(maze));
            if (fault.isPresent()) {
                return Optional.of("Maze " + (maze + 1) + ": " + fault.get() + ".\n");
            }
            fault = inOrder ? orderFault(grids.get(maze), format, answers.get(maze)) : fault;
            if (fault.isPresent()) {
                return Optional.of("Maze " + (maze + 1) + ": " + fault.get() + ".\nRecord with a --solution that"
                        + " follows --order, or rearrange TEXTBOOK_ORDER in Main.java.\n"
                        + "请用 --solution 指定按 --order 顺序搜索的程序，或调整 Main.java 的 TEXTBOOK_ORDER。\n");
            }
        }
        return Optional.of(leftOver(answers)).filter(text -> !text.isEmpty() && !grids.isEmpty());
    }

    /** Draws the route printed for each maze, under its length or its fault. */
    static String show(List<Grid> grids, Format format, String printed) {
        List<String> answers = Answers.split(grids, format, format.withProperLineEnds(printed));
        StringBuilder text = new StringBuilder();
        for (int maze = 0; maze < grids.size(); maze++) {
            Grid grid = grids.get(maze);
            List<Cell> route = format.parse(answers.get(maze));
            String length = route.size() == 2 ? "1 step" : route.size() - 1 + " steps";
            String caption = fault(grid, format, answers.get(maze))
                    .orElse(orderFault(grid, format, answers.get(maze)).orElse(route.isEmpty() ? "no route" : length));
            text.append("Maze " + (maze + 1) + ", " + grid.dimensions() + ": " + caption + "\n")
                    .append(entranceNote(grid, format)).append(Drawing.whole(grid, format, route));
        }
        return grids.isEmpty() ? NO_MAZE : text + Drawing.LEGEND + leftOver(answers);
    }

    private static Optional<String> fault(Grid grid, Format format, String printed) {
        return printed.trim().isEmpty() ? Optional.of("the program prints nothing")
                : RouteFault.inAnswer(grid, format, printed).map(fault -> "the printed answer " + fault.text);
    }

    private static String entranceNote(Grid grid, Format format) {
        return grid.isOpen(Cell.ENTRANCE) ? "" : "The entrance, " + format.name(Cell.ENTRANCE)
                + ", is a wall. If the maze has a border of walls, leave the border out. 入口是墙；迷宫外面如果有一圈墙，请去掉。\n";
    }

    private static String leftOver(List<String> answers) {
        String rest = answers.get(answers.size() - 1);
        return rest.isEmpty() ? "" : "More is printed after the last answer: " + Quote.line(rest, 0) + ".\n";
    }
}
