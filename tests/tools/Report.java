import java.io.IOException;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** All that is said of one failure: the facts, then the likely cause. It reads the files that state.sh lists. */
final class Report {
    /** The script adds up to ten, and a screen has 35. */
    private static final int MOST_LINES = 25;
    private static final int MOST_DIFF_LINES_OF_A_KIND = 3;
    private static final Pattern OPENS_FILE = Pattern.compile("freopen|fopen|fstream|filebuf");
    private static final Pattern SHARED_ROWS = Pattern.compile("\\] *\\*[^\\]\\n]+\\] *\\*");
    private static final Pattern TEXT_CELLS = Pattern.compile(
            "(append\\(|\\[)input\\(\\)[.\\w() '\"]*split\\([ '\"]*\\)(\\)| for)"
            + "|scanf\\(\" ?%c");
    private static final Pattern INDEX = Pattern.compile("(?:[iI]ndex:?|BoundsException:) (\\d{1,9})");

    /** The clues are those that only the script knows; more are added. */
    static String of(Format format, Set<Clue> known, String rung) throws IOException {
        Set<Clue> clues = EnumSet.copyOf(known);
        String input = Tools.read("input");
        List<Grid> grids = InputFile.mazes(input);
        String expected = Tools.read("wanted").replace("\ufeff", "");
        String printed = Tools.read("got");
        boolean isWrong = clues.contains(Clue.WRONG_ANSWER);
        Explanation explanation = new Explanation(grids, format);
        if (isWrong) {
            explanation.compare(expected, printed);
        }
        clues.addAll(explanation.clues);
        String answer = format.withProperLineEnds(expected);
        note(clues, Clue.ANSWERED, !answer.isEmpty() && Stream.of(printed, Tools.read("second-printed"))
                .anyMatch(text -> format.withProperLineEnds(text).startsWith(answer)));
        note(clues, Clue.UNTIDY_INPUT, !input.matches("[\\d\\s]*+"));
        note(clues, Clue.OFF_LADDER, rung.isEmpty());
        noteProgram(clues, format);
        String errors = errors(clues, grids);

        String hint = Tools.read("hint").trim();
        String ending = errors + (hint.isEmpty() ? "" : "About this case: " + hint + "\n")
                + Causes.choose(Tools.read("tools/causes.txt"), clues, rung).replace("{order}", explanation.otherOrder);
        String excerpt = isWrong ? firstHunk(Tools.read("changes"), printed)
                : clues.contains(Clue.OUTPUT_LIMIT) ? "The output starts with " + Quote.line(printed, 0) + ".\n" : "";
        String report = Stream.of(excerpt + explanation.sentence + explanation.drawing,
                explanation.sentence + explanation.drawing, excerpt + explanation.sentence).map(facts -> facts + ending)
                .filter(text -> text.split("\n").length <= MOST_LINES).findFirst().orElse(explanation.sentence + ending);
        return Quote.indented(report);
    }

    private static void noteProgram(Set<Clue> clues, Format format) throws IOException {
        String source = Tools.read("source");
        note(clues, Clue.TEXTBOOK, format.isTextbook());
        note(clues, Clue.HAS_SWITCH, source.contains("TEXTBOOK_BY_DEFAULT"));
        note(clues, Clue.SHARED_ROWS, SHARED_ROWS.matcher(source).find());
        note(clues, Clue.TEXT_CELLS, TEXT_CELLS.matcher(source).find() && !source.matches("(?s).*['\"][01]['\"].*"));
        // Comments and #ifndef ONLINE_JUDGE keep a call out of the build, and a static library puts one in.
        note(clues, Clue.USES_FILES, OPENS_FILE.matcher(source).find() && OPENS_FILE.matcher(
                Tools.read("solution.exe") + Tools.read("solution")).find());
    }

    /** Returns what to show of both runs' errors, and adds what they say to the clues. */
    private static String errors(Set<Clue> clues, List<Grid> grids) throws IOException {
        String first = Tools.read("first-errors");
        String second = Tools.read("second-errors");
        String warnings = Errors.warnings(Tools.read("warnings"));
        String revealed = clues.contains(Clue.PYTHON) ? Errors.caught(second)
                : Errors.sanitized(second, Tools.read("source-name").replaceFirst("(?s).*[/\\\\]", ""));
        String messages = first + revealed + warnings;
        Stream.of(Clue.values()).forEach(clue -> note(clues, clue, clue.isIn(messages)));
        note(clues, Clue.CAUGHT, clues.contains(Clue.PYTHON) && !revealed.isEmpty());
        grids.stream().max(Comparator.comparing(Grid::size)).ifPresent(grid -> {
            boolean hasLargeStack = clues.contains(Clue.JAVA) && !clues.contains(Clue.STRICT);
            note(clues, Clue.SMALL, grid.size() <= (hasLargeStack ? 10_000 : 200));
            Matcher found = INDEX.matcher(messages);
            int index = found.find() ? Integer.parseInt(found.group(1)) : 0;
            note(clues, Clue.EDGE_INDEX, index == grid.rows || index == grid.cols);
            note(clues, Clue.FAR_INDEX, index >= grid.size());
        });
        // Python runs a copy, whose folder would mean nothing to the student.
        return (Errors.excerpt(first) + revealed).replaceAll("File \".*[/\\\\]python[/\\\\]", "File \"") + warnings;
    }

    /** A few lines of each kind, so that a long expected answer cannot hide what was printed. */
    private static String firstHunk(String diff, String printed) {
        if (printed.trim().isEmpty()) {
            return "";
        }
        Map<Character, Integer> seen = new HashMap<>(Collections.singletonMap('@', 0));
        StringBuilder shown = new StringBuilder();
        int hidden = 0;
        for (String line : diff.replaceFirst("---.*\n\\+\\+\\+.*\n", "").split("\n")) {
            char kind = (line + " ").charAt(0);
            if (seen.merge(kind, 1, Integer::sum) > MOST_DIFF_LINES_OF_A_KIND || seen.get('@') > 1) {
                hidden++;
            } else {
                shown.append(line).append(kind == '@' ? " -expected +printed\n" : "\n");
            }
        }
        return shown + (hidden == 0 ? "" : "... lines left out: " + hidden + "\n");
    }

    private static void note(Set<Clue> clues, Clue clue, boolean holds) {
        if (holds) {
            clues.add(clue);
        }
    }
}
