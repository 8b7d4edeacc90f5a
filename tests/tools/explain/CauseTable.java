package explain;

import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Chooses the likely cause of a failure by the rules in causes.txt, whose header gives their form. */
public final class CauseTable {
    private final String[] entries;

    public CauseTable(String table) {
        entries = table.replaceAll("(?m)^#.*\n", "").trim().split("\n\n+");
    }

    /** The first cause that fits. The rung is empty off the ladder. */
    Optional<Cause> choose(Set<Clue> clues, String rung) {
        for (String entry : entries) {
            String[] lines = entry.split("\n");
            int english = lines.length - 2;
            if (Stream.of(lines).limit(english).anyMatch(rule -> allHold(rule, clues, rung))) {
                return Optional.of(new Cause(lines[english].trim(), lines[english + 1].trim()));
            }
        }
        return Optional.empty();
    }

    private static boolean allHold(String rule, Set<Clue> clues, String rung) {
        return Stream.of(rule.split(" ")).allMatch(term -> term.startsWith("!")
                ? !anyHolds(term.substring(1), clues, rung) : anyHolds(term, clues, rung));
    }

    private static boolean anyHolds(String term, Set<Clue> clues, String rung) {
        return Stream.of(term.split("\\|")).anyMatch(word -> word.startsWith("@")
                ? rung.startsWith(word.substring(1)) : clues.contains(Clue.valueOf(word)));
    }
}
