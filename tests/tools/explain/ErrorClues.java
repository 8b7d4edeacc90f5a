package explain;

import explain.Solution.Language;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import maze.Grid;

/** The clues in error messages and warnings. Some depend on how large the maze is. */
final class ErrorClues {
    /** Even the smallest stack holds a call for each of this many cells. */
    private static final int CELLS_THAT_FIT_ANY_STACK = 200;
    /** Unless it is strict, the judge gives Java a stack for the largest legal maze. */
    private static final int CELLS_THAT_FIT_JAVAS_STACK = 100 * 100;
    /** As in Index 25 out of bounds, or Java 8's ArrayIndexOutOfBoundsException: 25. */
    private static final Pattern INDEX = Pattern.compile("(?:[iI]ndex:?|BoundsException:) (\\d{1,9})");

    static Set<Clue> of(Evidence evidence, Diagnostics diagnostics) {
        String messages = evidence.errors + diagnostics.revealed + diagnostics.warnings;
        Set<Clue> clues = Clue.foundIn(Clue.Text.RUN, messages);
        boolean isPython = evidence.solution.language == Language.PYTHON;
        Clue.CAUGHT.note(clues, isPython && !diagnostics.revealed.isEmpty());
        // A stale pointer just past its old block is called an overflow, so the report's later lines are read too.
        Clue.FREED_MEMORY.note(clues, evidence.secondErrors.contains("\nfreed by thread "));
        OptionalInt cells = evidence.grids.stream().mapToInt(Grid::size).max();
        if (cells.isPresent()) {
            // Python 3.10 and older die without a word when their stack runs out.
            boolean overflowed = clues.contains(Clue.STACK_OVERFLOW) || isPython && RunClues.isSegfault(evidence);
            kindOfOverflow(evidence, cells.getAsInt()).note(clues, overflowed);
            Matcher index = INDEX.matcher(messages);
            Clue.FAR_INDEX.note(clues, index.find() && Integer.parseInt(index.group(1)) >= cells.getAsInt());
        }
        return clues;
    }

    private static Clue kindOfOverflow(Evidence evidence, int cells) {
        boolean hasLargeStack = evidence.solution.language == Language.JAVA && !evidence.isStrict;
        int cellsThatFit = hasLargeStack ? CELLS_THAT_FIT_JAVAS_STACK : CELLS_THAT_FIT_ANY_STACK;
        return cells <= cellsThatFit ? Clue.ENDLESS_RECURSION : Clue.DEEP_RECURSION;
    }
}
