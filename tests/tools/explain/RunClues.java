package explain;

import explain.Solution.Language;
import java.util.EnumSet;
import java.util.Set;

/** The clues in how a program was run and how it ended. */
final class RunClues {
    /** Git Bash gives a stack overflow this status, and no signal. It is also bash's for a command not found. */
    private static final int WINDOWS_STACK_OVERFLOW = 127;

    static Set<Clue> of(Evidence evidence) {
        Set<Clue> clues =
                EnumSet.of(Clue.valueOf(evidence.verdict.name()), Clue.valueOf(evidence.solution.language.name()));
        Clue.WROTE_FILE.note(clues, evidence.wroteFile);
        Clue.FINISHED.note(clues, evidence.status == 0);
        Clue.READ_NOTHING.note(clues, evidence.finishedWithoutReading());
        Clue.SEGFAULT.note(clues, isSegfault(evidence));
        Clue.ERROR.note(clues, !evidence.signal.isEmpty() || isSegfault(evidence));
        Clue.LUCKY.note(clues, evidence.wasLucky);
        boolean firstAnswered = hasAnswer(evidence, evidence.printed);
        // The second run is unbuffered, so it shows an answer that the first lost in a crash.
        boolean secondAnswered = hasAnswer(evidence, evidence.secondPrinted);
        Clue.ANSWERED.note(clues, firstAnswered || secondAnswered);
        Clue.ONLY_SECOND_ANSWERED.note(clues, secondAnswered && !firstAnswered);
        return clues;
    }

    static boolean isSegfault(Evidence evidence) {
        boolean bashComplained = evidence.solution.language == Language.OTHER && !evidence.errors.isEmpty();
        return evidence.signal.equals("SEGV") || evidence.signal.equals("BUS")
                || evidence.isOnWindows && evidence.status == WINDOWS_STACK_OVERFLOW && !bashComplained;
    }

    private static boolean hasAnswer(Evidence evidence, String printed) {
        String answer = evidence.format.withProperLineEnds(evidence.expected);
        return !answer.isEmpty() && evidence.format.withProperLineEnds(printed).startsWith(answer);
    }
}
