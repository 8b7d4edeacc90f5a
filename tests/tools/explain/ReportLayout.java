package explain;

import static maze.TextFiles.readOrEmpty;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import maze.*;

/** Lays out all that is said of one failure: the facts, then the likely cause. The script gives the first clues. */
public final class ReportLayout {
    /** The script adds up to ten, and a screen has 35. */
    private static final int MOST_LINES = 25;

    public static String ofBuild(Set<Clue> clues) throws IOException {
        ProgramClues.ofFailedBuild(clues);
        return Quote.indented(cause(clues, ""));
    }

    public static String ofRun(List<Grid> grids, Format format, Set<Clue> clues, String rung) throws IOException {
        String expected = readOrEmpty("wanted").replace("\ufeff", "");
        String printed = readOrEmpty("got");
        OutputComparison comparison = new OutputComparison(grids, format);
        String excerpt = "";
        if (clues.contains(Clue.WRONG_ANSWER)) {
            comparison.compare(expected, printed);
            excerpt = printed.trim().isEmpty() ? "" : Quote.diff(expected, printed);
        } else if (clues.contains(Clue.OUTPUT_LIMIT)) {
            excerpt = "The output starts with " + Quote.line(printed, 0) + ".\n";
        }
        clues.addAll(comparison.clues);
        Clue.OFF_LADDER.note(clues, rung.isEmpty());
        ProgramClues.ofCaseAndCode(clues, format, expected, printed);
        String errors = ProgramClues.ofErrors(clues, grids);
        String hint = readOrEmpty("hint").trim();
        String ending = errors + (hint.isEmpty() ? "" : "About this case: " + hint + "\n")
                + cause(clues, rung).replace("{order}", comparison.otherOrder);
        return Quote.indented(fitted(excerpt, comparison.sentence, comparison.drawing, ending));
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
        return new CauseTable(readOrEmpty("tools/causes.txt")).choose(clues, rung);
    }
}
