package explain;

import explain.Solution.Language;
import java.util.EnumSet;
import java.util.Set;

/** The clues in how a program was run and how it ended. */
final class RunClues {
    /** Git Bash gives a stack overflow this status, and no signal. It is also bash's for a command not found. */
    private static final int WINDOWS_STACK_OVERFLOW = 127;

    static Set<Clue> of(Evidence evidence, Diagnostics diagnostics) {
        Set<Clue> clues =
                EnumSet.of(Clue.valueOf(evidence.verdict.name()), Clue.valueOf(evidence.solution.language.name()));
        Clue.WROTE_FILE.note(clues, evidence.wroteFile);
        Clue.FINISHED.note(clues, evidence.status == 0);
        Clue.READ_NOTHING.note(clues, evidence.finishedWithoutReading());
        Clue.SEGFAULT.note(clues, isSegfault(evidence));
        Clue.ERROR.note(clues, !evidence.signal.isEmpty() || isSegfault(evidence));
        Clue.LUCKY.note(clues, evidence.wasLucky);
        String answer = evidence.format.withProperLineEnds(evidence.expected);
        if (!answer.isEmpty()) {
            String first = evidence.format.withProperLineEnds(evidence.printed);
            String second = evidence.format.withProperLineEnds(evidence.secondPrinted);
            boolean firstAnswered = first.startsWith(answer);
            // The second run is unbuffered, so it shows an answer that the first lost in a crash.
            Clue.ANSWERED.note(clues, firstAnswered || second.startsWith(answer));
            Clue.ANSWERED_TWICE.note(clues, firstAnswered && hasRouteAfterAnswer(first, answer));
            Clue.ONLY_SECOND_ANSWERED.note(clues, !firstAnswered && second.equals(answer)
                    && evidence.secondEndedWell && diagnostics.revealed.isEmpty());
        }
        return clues;
    }

    static boolean isSegfault(Evidence evidence) {
        boolean bashComplained = evidence.solution.language == Language.OTHER && !evidence.errors.isEmpty();
        return evidence.signal.equals("SEGV") || evidence.signal.equals("BUS")
                || evidence.isOnWindows && evidence.status == WINDOWS_STACK_OVERFLOW && !bashComplained;
    }

    /** Only the ends of the second route are known: where no cells are read, the maze may be an open room. */
    private static boolean hasRouteAfterAnswer(String printed, String answer) {
        String entrance = answer.split("\\s", 2)[0];
        String exit = answer.trim().replaceFirst("(?s).*\\s", "");
        return printed.startsWith(entrance, answer.length()) && printed.trim().endsWith(exit);
    }
}
