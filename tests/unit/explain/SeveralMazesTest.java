package explain;

import static explain.OutputComparisonTest.lines;
import static explain.OutputComparisonTest.show;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import maze.Cell;
import maze.Format;
import maze.Grid;
import maze.InputFile;
import maze.Oracle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Each maze's output is built with a known slip, so the maze to blame is known, though the judge must guess it. */
class SeveralMazesTest {
    static final String GUESS = "number and drawing are a guess";
    private static final int ROUNDS = 300;
    private static final String NO_ANSWER = "no answer to it is found in the output";

    /** Each has a pattern for what is said of the maze that it first spoils. */
    enum Slip {
        BLANK_LINE("the printed answer is in the wrong format: it has a blank line in place of "),
        LABEL("the printed answer is in the wrong format: it has \"Case 1:\" in place of "),
        STALE_ROUTE("the printed answer (steps into|stops early|leaves|goes on past|is valid|is the first)"),
        GROWING_ROUTE("the printed answer (steps into|stops early|leaves|goes on past|is valid|is the first|jumps)"),
        NO_LOOP(NO_ANSWER),
        NEVER_A_ROUTE("the printed answer says that there is no route, but there is one"),
        NO_WALLS("the printed answer steps into a wall"),
        SKIPPED_MAZE(NO_ANSWER),
        // From here on, the report may say instead that it guesses.
        BACKWARDS("the printed answer starts away from the entrance"),
        OFF_BY_ONE("the printed answer starts away from the entrance"),
        NO_ENTRANCE("the printed answer starts away from the entrance"),
        NO_EXIT("the printed answer stops early"),
        LENGTH_BEFORE("the printed answer is in the wrong format: it has \"\\d+\" in place of "),
        LENGTH_AFTER("more is printed after its route, starting with \"\\d+\""),
        NO_ROUTE_AFTER("more is printed after its route, starting with \"(没有找到通路|There is no solution!)\""),
        TWICE("more is printed after its route");

        final String saying;

        Slip(String saying) {
            this.saying = saying;
        }

        boolean keepsTheFirstRoute() {
            return this == STALE_ROUTE || this == GROWING_ROUTE;
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"BLANK_LINE", "LABEL", "STALE_ROUTE", "GROWING_ROUTE", "NO_LOOP", "NEVER_A_ROUTE", "NO_WALLS",
        "SKIPPED_MAZE"})
    void theFirstSpoiltMazeIsBlamedForWhatWasPrinted(Slip slip) {
        Random random = new Random(slip.ordinal());
        for (Run run : runs(slip, random)) {
            checkReport(run, random.nextBoolean());
            checkShowAndRecord(run);
        }
    }

    /** The limit keeps a judge that always guesses from passing. Only a route printed twice always needs a guess. */
    @ParameterizedTest
    @CsvSource({"BACKWARDS, 0", "OFF_BY_ONE, 0", "NO_ENTRANCE, 0", "NO_EXIT, 0", "LENGTH_BEFORE, 50",
        "LENGTH_AFTER, 50", "NO_ROUTE_AFTER, 50", "TWICE, 100"})
    void theFirstSpoiltMazeIsBlamedWithItsOwnCellsOrTheReportSaysThatItGuesses(Slip slip, int mostGuessesPerCent) {
        List<Run> runs = runs(slip, new Random(slip.ordinal()));
        int guesses = 0;
        for (Run run : runs) {
            String input = Grid.text(run.grids);
            String report = new Failure().with("input", input).with("got", run.printed())
                    .with("format", run.format.isTextbook() ? run.format.order : "JUDGE")
                    .with("wanted", Oracle.output(run.grids, run.format)).report().text;
            String shown = show(input, run.format, run.printed());
            String refusal = OutputReview.firstFault(input, run.grids, run.format, run.printed(), false);
            if (report.contains(GUESS)) {
                assertTrue(shown.contains(GUESS) && refusal.contains(GUESS), run::toString);
                guesses++;
            } else {
                run.assertBlamedOrLeftOverIn(report);
                run.assertBlamedOrLeftOverIn(refusal);
                checkDrawings(run, shown);
            }
        }
        assertTrue(100 * guesses <= mostGuessesPerCent * runs.size(), guesses + " guesses");
    }

    private static List<Run> runs(Slip slip, Random random) {
        return Stream.of(Format.JUDGE, Format.TEXTBOOK).flatMap(format -> Stream
                        .generate(() -> new Run(slip, format, random)).filter(Run::hasOneReading).limit(ROUNDS))
                .collect(Collectors.toList());
    }

    private static void checkDrawings(Run run, String shown) {
        String[] parts = shown.split("Maze \\d, ");
        for (int maze = 0; maze < run.grids.size(); maze++) {
            String drawing = Drawing.whole(run.grids.get(maze), run.format, run.cells(maze));
            assertTrue(parts[maze + 1].contains(drawing), shown + run);
        }
        Grid grid = run.grids.get(run.spoilt);
        List<Cell> right = Oracle.route(grid, run.format);
        List<Cell> own = run.cells(run.spoilt);
        boolean differs = !new HashSet<>(own).equals(new HashSet<>(right));
        assertEquals(differs ? Drawing.sideBySide(grid, run.format, right, own) : "",
                new OutputComparison(run.grids, run.format, false)
                        .compare(Oracle.output(run.grids, run.format), run.printed()).drawing, run::toString);
    }

    private static void checkReport(Run run, boolean followsAPass) {
        Finding finding = new OutputComparison(run.grids, run.format, followsAPass)
                .compare(Oracle.output(run.grids, run.format), run.printed());
        run.assertBlamedIn(finding.sentence.replace("there is no route, and ", ""), ": ");
        assertEquals(run.spoilt == 1 && run.rest(1).isEmpty(), finding.clues.contains(Clue.ONE_ANSWER), run::toString);
        // Ignoring walls gives one route for all mazes of a size, which fits a stale route too.
        if (run.slip != Slip.NO_WALLS) {
            assertEquals(run.slip.keepsTheFirstRoute(), finding.clues.contains(Clue.FIRST_ROUTE_AGAIN), run::toString);
        }
    }

    private static void checkShowAndRecord(Run run) {
        String input = Grid.text(run.grids);
        String shown = show(input, run.format, run.printed());
        String refusal = OutputReview.firstFault(input, run.grids, run.format, run.printed(), false);
        assertFalse((shown + refusal).contains("prints nothing"), run::toString);
        if (!run.slip.keepsTheFirstRoute()) { // Without an expected file, an old route that happens to fit is right.
            run.assertBlamedIn(shown, ", \\dx\\d: ");
            run.assertBlamedIn(refusal, ": ");
        }
    }

    /** The right programs print nothing where there is no route. */
    @ParameterizedTest
    @CsvSource({"10, " + NO_ANSWER, "11, the printed answer leaves the maze"})
    void tenMazesInARowMayBeSkipped(int routeless, String ofTheFirst) {
        String input = String.join("", Collections.nCopies(routeless, "1 2 0 1 ")) + "3 1 0 0 0 3 1 0 0 0";
        String shown = show(input, Format.JUDGE, lines("00 10 20 00 10 20"));
        assertTrue(shown.startsWith("Maze 1, 1x2: " + ofTheFirst), shown);
        assertEquals(routeless == 10 ? 2 : 1, shown.split("3x1: 2 steps").length - 1, shown);
        assertEquals(routeless, shown.split(NO_ANSWER).length - 1, shown);
        assertTrue(shown.contains("Maze " + (routeless + 1) + ", 3x1: 2 steps"), shown);
    }

    @Test
    void noMoreAreSkippedThanAnswersAreLacking() {
        String shown = show("1 2 0 1 3 1 0 0 0 1 2 0 0 3 1 0 0 0", Format.JUDGE, lines("00 10 20 00 10 20 00 10 20"));
        assertTrue(shown.contains("Maze 3, 1x2: the printed answer leaves the maze"), shown);
    }

    @Test
    void aLoneRouteIsNotGivenToADistantMaze() {
        String shown = show("1 2 1 0 2 1 0 0 2 1 0 0 1 2 0 0", Format.JUDGE, lines("00 01"));
        assertTrue(shown.startsWith("Maze 1, 1x2: the printed answer steps into a wall"), shown);
    }

    /** The mazes are 1x2, 2x1, 1x3 and one without a route, which is never answered. A tilde is a line end. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "00 01 ~00 10 ~00 01 02 | 00 01 ,~00 10 ,~00 01 02 ,",
        "00 01 -1~00 01 02      | 00 01 ,-1~,00 01 02 ,",
        "00 01 ~00 01 02        | 00 01 ,~,00 01 02 ,",
        "01 00 10 02 Done~      | 01 00 ,10 ,02 ,Done~",
        "00 01 00 10 02 Done~   | 00 01 ,00 10 ,02 ,Done~"})
    void whereAnswersAreLackingTextJoinsOnlyARouteThroughItsOwnMaze(String printed, String answers) {
        List<Grid> grids = InputFile.mazes("1 2 0 0 2 1 0 0 1 3 0 0 0 1 1 1");
        Answers shared = AnswerSplitter.split(grids, Format.JUDGE, lines(printed.replace('~', '\n')));
        assertEquals(lines(answers.replace('~', '\n')),
                IntStream.range(0, grids.size()).mapToObj(shared::to).collect(Collectors.joining(",")));
    }

    /** The first route has lost an end, or ends beside the second one's start. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "JUDGE | 1 3 0 0 0 1 3 0 0 0     | (0,1)~(0,2)~    | (0,0)~(0,1)~(0,2)~",
        "JUDGE | 2 1 0 0 1 2 0 0         | (1,0)~(0,0)~    | (0,1)~(0,0)~",
        "JUDGE | 1 2 0 0 2 1 0 0         | (1,1)~(1,2)~    | (1,1)~(2,1)~",
        "DRUL  | 2 2 0 0 0 0 2 2 0 1 0 0 | '<1,1> <2,1> ~' | '<1,1> <2,1> ~'"})
    void twoRoutesAreNotTakenForOne(String format, String input, String first, String second) {
        Answers shared = AnswerSplitter.split(
                InputFile.mazes(input), Format.named(format), (first + second).replace('~', '\n'));
        assertEquals(first.replace('~', '\n'), shared.to(0));
        assertFalse(shared.isGuess());
    }

    @Test
    void theOnlyMazeKeepsARouteThatJumps() {
        String route = lines("11 33 12");
        assertEquals(route,
                AnswerSplitter.split(InputFile.mazes("1 2 0 0"), Format.JUDGE, route + Format.JUDGE.noRoute).to(0));
    }

    @Test
    void marksThatAreNeverClearedAreToldWithACondition() {
        String none = Format.JUDGE.noRoute;
        String cause = "if this maze passes in a file of its own, reset marks";
        Failure failure = new Failure().with("input", "1 2 0 0 2 1 0 0 1 2 0 0")
                .with("wanted", lines("00 01 00 10 00 01"));
        assertTrue(failure.with("got", lines("00 01") + none + none).report().text.contains(cause));
        for (String printed : new String[] {none + none + none, lines("00 01") + none + lines("00 01")}) {
            assertFalse(failure.with("got", printed).report().text.contains(cause), printed);
        }
        assertFalse(failure.with("input", "1 2 0 0 2 1 0 0 1 1 1").with("wanted", lines("00 01 00 10") + none)
                .with("got", lines("00 01 00 10")).report().text.contains(cause));
    }

    /** The second maze is an open 2x1. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "1 3 0 1 0 | -1~00 10        | this maze has no route",
        "1 3 0 1 0 | 00 01           | this maze has no route",
        "1 3 0 0 1 | 00 01 02 00 10  | this maze has no route",
        "1 3 1 0 0 | 00 01 02 00 10  | this maze has no route",
        "1 3 0 1 0 | 00 01 02 00 10  | the route enters a wall",
        "1 3 0 1 0 | Case 1:~没有找到通路~00 10 | the format is wrong"})
    void aWrongAnswerToAFirstMazeWithNoRouteHasACause(String first, String printed, String cause) {
        String text = new Failure().with("input", first + " 2 1 0 0").with("got", lines(printed.replace('~', '\n')))
                .with("wanted", Format.JUDGE.noRoute + lines("00 10")).report().text;
        assertTrue(text.contains("Likely cause: " + cause), text);
    }

    @Test
    void aBlankLineBeforeADueLineForNoRouteIsAFaultOfFormat() {
        String none = Format.JUDGE.noRoute;
        assertTrue(new Failure().with("input", "1 2 0 0 1 1 1").with("wanted", lines("00 01") + none)
                .with("got", lines("00 01") + "\n" + none).report().text.contains("no blank lines"));
        Failure withARoute = new Failure().on(new Grid(1, 3, cell -> true));
        assertTrue(withARoute.with("got", "\n" + none).clues().contains(Clue.NO_ROUTE));
    }

    @Test
    void onlyAnEmptyOutputIsSaidToBeNothing() {
        String input = "1 2 0 0 1 2 0 0";
        assertTrue(show(input, Format.JUDGE, "").contains("Maze 2, 1x2: the program prints nothing"));
        assertTrue(show(input, Format.JUDGE, "(0, 0)\n(0, 1)\n(0, 0)\n(0, 1)\n").contains("2, 1x2: " + NO_ANSWER));
    }

    @Test
    void aLoneNoRouteIsTheFirstMazes() {
        String shown = show("1 2 0 0 1 2 0 1", Format.JUDGE, Format.JUDGE.noRoute);
        assertTrue(shown.startsWith("Maze 1, 1x2: the printed answer says that there is no route"), shown);
    }

    @Test
    void aRouteThatOnlyStartsLikeTheFirstIsNotToldToReset() {
        Failure failure = new Failure().with("input", "1 2 0 0 2 2 0 1 0 0").with("wanted", lines("00 01 00 10 11"));
        assertFalse(failure.with("got", lines("00 01 00 01 11")).report().text.contains("reset"));
        assertTrue(failure.with("got", lines("00 01 00 01")).report().text.contains("reset marks, route and flags"));
        assertFalse(failure.with("input", "1 1 0 1 2 0 0").with("wanted", lines("00 00 01"))
                .with("got", lines("00 00")).report().text.contains("reset"));
    }

    @Test
    void theFirstRouteMayFollowAMazeWithoutOne() {
        String none = Format.JUDGE.noRoute;
        String text = new Failure().with("input", "1 1 1 1 2 0 0 2 1 0 0").with("wanted", none + lines("00 01 00 10"))
                .with("got", none + lines("00 01 00 01")).report().text;
        assertTrue(text.contains("Maze 3: ") && text.contains("reset marks, route and flags"), text);
    }

    /** A few small mazes, often of one size, and what a program with the slip prints for each. */
    private static final class Run {
        final Slip slip;
        final Format format;
        final List<Grid> grids = new ArrayList<>();
        final List<String> outputs;
        /** The first maze whose output is wrong, or -1. */
        final int spoilt;
        private final int skipped;

        Run(Slip slip, Format format, Random random) {
            this.slip = slip;
            this.format = format;
            int sides = 1 + random.nextInt(3);
            for (int left = 2 + random.nextInt(4); left > 0; left--) {
                int rows = 3 + random.nextInt(sides);
                grids.add(new Grid(rows, 3 + random.nextInt(sides), cell -> random.nextInt(6) > 0));
            }
            skipped = random.nextInt(grids.size());
            outputs = IntStream.range(0, grids.size()).mapToObj(this::output).collect(Collectors.toList());
            spoilt = IntStream.range(0, grids.size()).filter(maze -> !outputs.get(maze).equals(right(maze)))
                    .findFirst().orElse(-1);
        }

        private String output(int maze) {
            Grid grid = grids.get(maze);
            switch (slip) {
                case BLANK_LINE:
                    return (maze == 0 ? "" : "\n") + right(maze);
                case LABEL:
                    return "Case " + (maze + 1) + ":\n" + right(maze);
                case STALE_ROUTE:
                    return right(0);
                case GROWING_ROUTE:
                    return format.print(grids.stream().limit(maze + 1).flatMap(earlier -> route(earlier).stream())
                            .collect(Collectors.toList()));
                case NO_LOOP:
                    return maze == 0 ? right(0) : "";
                case NEVER_A_ROUTE:
                    return format.print(Collections.emptyList());
                case NO_WALLS:
                    return format.print(route(new Grid(grid.rows, grid.cols, cell -> true)));
                case SKIPPED_MAZE:
                    return maze == skipped ? "" : right(maze);
                default:
                    return route(grid).isEmpty() ? right(maze) : misprinted(route(grid));
            }
        }

        private String misprinted(List<Cell> route) {
            int length = route.size();
            int shift = format.isTextbook() ? -1 : 1;
            switch (slip) {
                case BACKWARDS:
                    return format.print(IntStream.range(0, length).mapToObj(i -> route.get(length - 1 - i))
                            .collect(Collectors.toList()));
                case OFF_BY_ONE:
                    return format.print(route.stream().map(cell -> new Cell(cell.row + shift, cell.col + shift))
                            .collect(Collectors.toList()));
                case NO_ENTRANCE:
                    return format.print(route.subList(1, length));
                case NO_EXIT:
                    return format.print(route.subList(0, length - 1));
                case LENGTH_BEFORE:
                    return length + "\n" + format.print(route);
                case LENGTH_AFTER:
                    return format.print(route) + length + "\n";
                case NO_ROUTE_AFTER:
                    return format.print(route) + format.noRoute;
                default:
                    return format.print(route) + format.print(route);
            }
        }

        /** Whether a maze is spoilt, and no other slip would print the same and spoil another. */
        boolean hasOneReading() {
            if (spoilt < 0) {
                return false;
            } else if (slip == Slip.SKIPPED_MAZE) { // The next answer may suit this maze too, or be the only one.
                return spoilt == grids.size() - 1 || !printed().equals(format.noRoute)
                        && RouteFault.inAnswer(grids.get(spoilt), format, right(spoilt + 1)).isPresent();
            }
            // A growing route's old part may be the second maze's answer. Without a first route, none is kept.
            return !slip.keepsTheFirstRoute() || !route(grids.get(0)).isEmpty()
                    && (slip == Slip.STALE_ROUTE || !right(0).equals(right(1)));
        }

        void assertBlamedIn(String text, String afterNumber) {
            assertTrue(text.matches("(?s).*Maze " + (spoilt + 1) + afterNumber + slip.saying + ".*"), text + this);
        }

        /** Text after the last maze's answer is told without a number. */
        void assertBlamedOrLeftOverIn(String text) {
            if (spoilt < grids.size() - 1 || !slip.saying.startsWith("more is printed")) {
                assertBlamedIn(text, ": ");
            } else {
                assertTrue(text.contains("More is printed after the last answer"), text + this);
            }
        }

        List<Cell> cells(int maze) {
            return format.parse(outputs.get(maze));
        }

        String printed() {
            return rest(0);
        }

        String rest(int firstMaze) {
            return String.join("", outputs.subList(firstMaze, outputs.size()));
        }

        private String right(int maze) {
            return format.print(route(grids.get(maze)));
        }

        private List<Cell> route(Grid grid) {
            return Oracle.route(grid, format);
        }

        @Override
        public String toString() {
            return Grid.text(grids) + printed();
        }
    }
}
