import java.io.File;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gathers the clues that lie outside the printed route, from the files that state.sh lists. */
final class Evidence {
    private static final Pattern OPENS_FILE = Pattern.compile("freopen|fopen|fstream|filebuf");
    private static final Pattern SHARED_ROWS = Pattern.compile("\\] *\\*[^\\]\\n]+\\] *\\*");
    private static final Pattern READS_TEXT =
            Pattern.compile("(append\\(|list\\(|\\[)input\\(\\)[.\\w()]*split\\([ '\"]*\\)(\\)| for)|scanf\\(\" ?%c");
    private static final Pattern INDEX = Pattern.compile("(?:[iI]ndex:?|BoundsException:) (\\d{1,9})");

    static void ofCase(Set<Clue> clues, Format format, String expected, String printed) throws IOException {
        Clue.TEXTBOOK.note(clues, format.isTextbook());
        Clue.UNTIDY_INPUT.note(clues, !Tools.read("input").matches("[\\d\\s]*+"));
        String answer = format.withProperLineEnds(expected);
        Clue.ROUTELESS.note(clues, answer.equals(format.noRoute));
        for (String output : new String[] {printed, Tools.read("second-printed")}) {
            Clue.ANSWERED.note(clues, !answer.isEmpty() && format.withProperLineEnds(output).startsWith(answer));
        }
    }

    static void ofSource(Set<Clue> clues) throws IOException {
        String source = Tools.read("source");
        Clue.HAS_SWITCH.note(clues, source.contains("TEXTBOOK_BY_DEFAULT"));
        Clue.SHARED_ROWS.note(clues, SHARED_ROWS.matcher(source).find());
        Clue.TEXT_CELLS.note(clues, READS_TEXT.matcher(source).find() && !source.matches("(?s).*['\"][01]['\"].*"));
        Clue.UNFLUSHED.note(clues, source.matches("(?s).*new [\\w.]*(Print|Buffered)Writer.*")
                && !source.matches("(?s).*\\.(flush|close)\\(.*"));
        boolean readItsInput = new File("second-unread").length() < new File("input").length();
        // Comments and #ifndef ONLINE_JUDGE keep a call out of the build, and a static library puts one in.
        Clue.READS_FILE.note(clues, !readItsInput && OPENS_FILE.matcher(source).find()
                && OPENS_FILE.matcher(Tools.read("solution.exe") + Tools.read("solution")).find());
    }

    /** Also returns what to show of both runs' errors and of the compiler's warnings. */
    static String ofErrors(Set<Clue> clues, List<Grid> grids) throws IOException {
        String first = Tools.read("first-errors");
        String second = Tools.read("second-errors");
        String warnings = Errors.warnings(Tools.read("solution.log"));
        String revealed = clues.contains(Clue.PYTHON) ? Errors.caught(second)
                : Errors.sanitized(second, Tools.withoutFolders(Tools.read("source-name")));
        String messages = first + revealed + warnings;
        for (Clue clue : Clue.values()) {
            clue.note(clues, clue.isIn(messages));
        }
        // Python 3.10 and older die without a word when their stack runs out.
        Clue.STACK_OVERFLOW.note(clues, clues.contains(Clue.PYTHON) && clues.contains(Clue.SEGFAULT));
        Clue.CAUGHT.note(clues, clues.contains(Clue.PYTHON) && !revealed.isEmpty());
        grids.stream().max(Comparator.comparing(Grid::size)).ifPresent(grid -> {
            boolean hasLargeStack = clues.contains(Clue.JAVA) && !clues.contains(Clue.STRICT);
            Clue.SMALL.note(clues, grid.size() <= (hasLargeStack ? 10_000 : 200));
            Matcher found = INDEX.matcher(messages);
            int index = found.find() ? Integer.parseInt(found.group(1)) : 0;
            Clue.EDGE_INDEX.note(clues, index == grid.rows || index == grid.cols);
            Clue.FAR_INDEX.note(clues, index >= grid.size());
        });
        // Python runs a copy, whose folder would mean nothing to the student.
        return (Errors.excerpt(first) + revealed).replaceAll("File \".*[/\\\\]python[/\\\\]", "File \"") + warnings;
    }
}
