import java.io.IOException;
import java.util.List;
import java.util.Set;

/** Lays out all that is said of one failure: the facts, then the likely cause. The script gives the first clues. */
final class Report {
    /** The script adds up to ten, and a screen has 35. */
    private static final int MOST_LINES = 25;

    static String ofBuild(Set<Clue> clues) throws IOException {
        Evidence.ofFailedBuild(clues);
        return Quote.indented(cause(clues, ""));
    }

    static String ofRun(List<Grid> grids, Format format, Set<Clue> clues, String rung) throws IOException {
        String expected = Tools.read("wanted").replace("\ufeff", "");
        String printed = Tools.read("got");
        Explanation explanation = new Explanation(grids, format);
        String excerpt = "";
        if (clues.contains(Clue.WRONG_ANSWER)) {
            explanation.compare(expected, printed);
            excerpt = printed.trim().isEmpty() ? "" : Quote.diff(expected, printed);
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
                + cause(clues, rung).replace("{order}", explanation.otherOrder);
        return Quote.indented(fitted(excerpt, explanation.sentence, explanation.drawing, ending));
    }

    /** What does not fit gives way: first the excerpt, then instead the drawing, then both. */
    private static String fitted(String excerpt, String sentence, String drawing, String ending) {
        for (String facts : new String[] {excerpt + sentence + drawing, sentence + drawing, excerpt + sentence}) {
            if ((facts + ending).split("\n").length <= MOST_LINES) {
                return facts + ending;
            }
        }
        return sentence + ending;
    }

    private static String cause(Set<Clue> clues, String rung) throws IOException {
        return new Causes(Tools.read("tools/causes.txt")).choose(clues, rung);
    }
}
