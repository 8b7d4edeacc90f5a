package explain;

import java.util.List;
import java.util.stream.IntStream;
import maze.Format;
import maze.Grid;
import maze.Oracle;

/** Tells whether an output, once shared, could as well have been shared in another way. */
final class SharingDoubts {
    private final List<Grid> grids;
    private final Format format;
    private final List<String> answers;
    private final List<String> extras;
    private final int last;

    /** The lists are those of Answers. */
    SharingDoubts(List<Grid> grids, Format format, List<String> answers, List<String> extras) {
        this.grids = grids;
        this.format = format;
        this.answers = answers;
        this.extras = extras;
        last = grids.size() - 1;
    }

    /** The number of lines for no route may fit by chance: one route shows no habit, nor do routes that are missing. */
    boolean ofCutsAfterEachNoRoute() {
        boolean lacksARoute = IntStream.rangeClosed(0, last)
                .anyMatch(maze -> answers.get(maze).equals(format.noRoute) && Oracle.hasRoute(grids.get(maze)));
        return lacksARoute || answers.stream().filter(format::hasCell).limit(2).count() < 2 || hasSpareCells();
    }

    boolean ofCutsAnswerByAnswer() {
        return answers.contains("") || extras.get(last).contains(format.noRoute) || hasSpareCells()
                || isStrayTextInDoubt();
    }

    /** Cells that no maze got, or that the last one got only for being the last. */
    private boolean hasSpareCells() {
        String lastAnswer = answers.get(last);
        int end = new AnswerBounds(format, lastAnswer).endOfFirstAnswer(grids.get(last));
        return format.hasCell(lastAnswer.substring(end)) || extras.stream().anyMatch(format::hasCell);
    }

    /** Text between two answers could be either's. Only text before the first, or after the last, shows a habit. */
    private boolean isStrayTextInDoubt() {
        if (opensWithStrayText(answers.get(0))) {
            return false;
        } else if (!extras.get(last).isEmpty()) {
            return answers.stream().anyMatch(this::opensWithStrayText);
        }
        // With neither habit, text is clear only as a whole answer, such as "-1". At the end it may be a length too.
        return extras.stream().anyMatch(extra -> !extra.isEmpty())
                || opensWithStrayText(answers.get(last)) && Oracle.hasRoute(grids.get(last))
                || answers.stream().anyMatch(answer -> opensWithStrayText(answer) && format.hasCell(answer));
    }

    private boolean opensWithStrayText(String answer) {
        return AnswerBounds.opensWithStrayText(format, answer);
    }
}
