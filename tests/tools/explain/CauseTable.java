package explain;

import java.util.Set;
import java.util.stream.Stream;

/** Chooses the likely cause of a failure by the rules in causes.txt, whose header gives their form. */
final class CauseTable {
    private final String[] entries;

    CauseTable(String table) {
        entries = table.replaceAll("(?m)^#.*\n", "").trim().split("\n\n+");
    }

    /** The first cause that fits, in English and then in Chinese, or nothing. The rung is empty off the ladder. */
    String choose(Set<Clue> clues, String rung) {
        for (String entry : entries) {
            String[] lines = entry.split("\n");
            int english = lines.length - 2;
            if (Stream.of(lines).limit(english).anyMatch(rule -> allHold(rule, clues, rung))) {
                return "Likely cause: " + lines[english].trim() + "\n可能的原因：" + lines[english + 1].trim() + "\n";
            }
        }
        return "";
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
