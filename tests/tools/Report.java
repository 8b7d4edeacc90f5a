import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Lays out all that is said of one failure: the facts, then the likely cause. */
final class Report {
    /** The script adds up to ten, and a screen has 35. */
    private static final int MOST_LINES = 25;
    private static final int MOST_DIFF_LINES_OF_A_KIND = 3;

    /** The clues start as those that only the script knows. */
    static String of(List<Grid> grids, Format format, Set<Clue> clues, String rung) throws IOException {
        String expected = Tools.read("wanted").replace("\ufeff", "");
        String printed = Tools.read("got");
        Explanation explanation = new Explanation(grids, format);
        String excerpt = "";
        if (clues.contains(Clue.WRONG_ANSWER)) {
            explanation.compare(expected, printed);
            excerpt = printed.trim().isEmpty() ? "" : firstHunk(Tools.read("changes"));
        } else if (clues.contains(Clue.OUTPUT_LIMIT)) {
            excerpt = "The output starts with " + Quote.line(printed, 0) + ".\n";
        }
        clues.addAll(explanation.clues);
        Clue.OFF_LADDER.note(clues, rung.isEmpty());
        Evidence.ofCase(clues, format, expected, printed);
        Evidence.ofSource(clues);
        String errors = Evidence.ofErrors(clues, grids);
        String hint = Tools.read("hint").trim();
        String ending = errors + (hint.isEmpty() ? "" : "About this case: " + hint + "\n")
                + Causes.choose(Tools.read("tools/causes.txt"), clues, rung).replace("{order}", explanation.otherOrder);
        String sentence = explanation.sentence;
        // What does not fit gives way: first the diff, then the drawing, then both.
        return Quote.indented(Stream.of(excerpt + sentence + explanation.drawing, sentence + explanation.drawing,
                excerpt + sentence).filter(facts -> (facts + ending).split("\n").length <= MOST_LINES)
                .findFirst().orElse(sentence) + ending);
    }

    /** A few lines of each kind, so that a long expected answer cannot hide what was printed. */
    private static String firstHunk(String diff) {
        Map<Character, Integer> seen = new HashMap<>();
        StringBuilder shown = new StringBuilder();
        int hidden = 0;
        for (String line : diff.replaceFirst("---.*\n\\+\\+\\+.*\n", "").split("\n")) {
            char kind = (line + " ").charAt(0);
            if (seen.merge(kind, 1, Integer::sum) > MOST_DIFF_LINES_OF_A_KIND || seen.getOrDefault('@', 0) > 1
                    || kind == ' ' && hidden > 0) {
                hidden++;
            } else {
                shown.append(line).append(kind == '@' ? " -expected +printed\n" : "\n");
            }
        }
        return shown + (hidden == 0 ? "" : "... lines left out: " + hidden + "\n");
    }
}
