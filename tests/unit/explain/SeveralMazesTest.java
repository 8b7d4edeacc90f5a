package explain;

import static explain.OutputComparisonTest.lines;
import static explain.OutputComparisonTest.show;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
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
        SKIPPED_MAZE(NO_ANSWER);

        final String saying;

        Slip(String saying) {
            this.saying = saying;
        }

        boolean keepsTheFirstRoute() {
            return this == STALE_ROUTE || this == GROWING_ROUTE;
        }
    }

    @ParameterizedTest
    @EnumSource(Slip.class)
    void theFirstSpoiltMazeIsBlamedForWhatWasPrinted(Slip slip) {
        Random random = new Random(slip.ordinal());
        for (Format format : Arrays.asList(Format.JUDGE, Format.TEXTBOOK)) {
            int checked = 0;
            while (checked < ROUNDS) {
                Run run = new Run(slip, format, random);
                if (run.hasOneReading()) {
                    checkReport(run, random.nextBoolean());
                    checkShowAndRecord(run);
                    checked++;
                }
            }
        }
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
    @Test
    void tenMazesInARowMayBeSkipped() {
        String input = String.join("", Collections.nCopies(10, "1 2 0 1 ")) + "3 1 0 0 0 3 1 0 0 0";
        String shown = show(input, Format.JUDGE, lines("00 10 20 00 10 20"));
        assertEquals(10, shown.split(NO_ANSWER).length - 1, shown);
        assertTrue(shown.contains("Maze 11, 3x1: 2 steps"), shown);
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
        "00 01 ~00 10 ~00 01 02 | 00 01 ,~00 10 ,~00 01 02 ,,",
        "00 01 -1~00 01 02      | 00 01 ,-1~,00 01 02 ,,",
        "00 01 ~00 01 02        | 00 01 ,~,00 01 02 ,,",
        "01 00 10 02 Done~      | 01 ,00 10 ,02 ,Done~,"})
    void whereAnswersAreLackingTextJoinsOnlyARouteThroughItsOwnMaze(String printed, String answers) {
        List<Grid> grids = InputFile.mazes("1 2 0 0 2 1 0 0 1 3 0 0 0 1 1 1");
        assertEquals(lines(answers.replace('~', '\n')),
                String.join(",", AnswerSplitter.split(grids, Format.JUDGE, lines(printed.replace('~', '\n')))));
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
                default:
                    return maze == skipped ? "" : right(maze);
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
