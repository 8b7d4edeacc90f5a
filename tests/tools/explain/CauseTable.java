package explain;

import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Chooses the likely cause of a failure by the rules in causes.txt, whose header gives their form. */
public final class CauseTable {
    private static final Pattern CONDITIONAL = Pattern.compile("\\{([A-Z_]+):(.*?)}");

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
                return Optional.of(new Cause(worded(lines[english], clues), worded(lines[english + 1], clues)));
            }
        }
        return Optional.empty();
    }

    /** Keeps the text of each {CLUE:text} whose clue holds. */
    private static String worded(String line, Set<Clue> clues) {
        StringBuffer worded = new StringBuffer();
        Matcher part = CONDITIONAL.matcher(line.trim());
        while (part.find()) {
            part.appendReplacement(worded, clues.contains(Clue.valueOf(part.group(1))) ? "$2" : "");
        }
        return part.appendTail(worded).toString();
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
