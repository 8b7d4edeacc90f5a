package explain;

import static maze.TextFiles.readOrEmpty;

import java.io.File;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import maze.*;

/** Gathers the clues that lie outside the printed route, from the files that state.sh lists. */
final class ProgramClues {
    private static final String STRING = "(?s:\"{3}.*?\"{3}|'{3}.*?'{3})|\"(?:\\\\.|[^\"\n])*+\"|'(?:\\\\.|[^'\n])*+'";
    private static final Pattern FULL_WIDTH = Pattern.compile("[\u00a0\u3000-\u3011‘-”！-～]");
    /** A parameter such as Stack &S, a header such as <queue>, or a word that C lacks. */
    private static final Pattern CPP = Pattern.compile(
            "(?m)^\\w[\\w *]*\\([^()]*\\w[ *]*& *\\w|include *<(\\w+|bits/.*)>|using namespace|type name 'bool'");
    private static final Pattern OPENS_FILE = Pattern.compile("freopen|fopen|fstream|filebuf");
    private static final Pattern INDEX = Pattern.compile("(?:[iI]ndex:?|BoundsException:) (\\d{1,9})");

    static void ofFailedBuild(Set<Clue> clues) throws IOException {
        String errors = readOrEmpty("solution.log");
        String bareCode = code(clues).replaceAll(STRING + "|(?m)\"[^\n“”]*$", ""); // Strings go, unclosed ones too.
        Clue.noteAllIn(clues, Clue.Text.BUILD, errors);
        Clue.FULL_WIDTH.note(clues, FULL_WIDTH.matcher(bareCode).find());
        Clue.CPP_IN_C.note(clues, readOrEmpty("source-name").matches("(?is).*\\.c")
                && CPP.matcher(bareCode + errors).find());
    }

    static void ofCaseAndCode(Set<Clue> clues, Format format, String expected, String printed) throws IOException {
        Clue.TEXTBOOK.note(clues, format.isTextbook());
        Clue.UNTIDY_INPUT.note(clues, !readOrEmpty("input").matches("[\\d\\s]*+"));
        String answer = format.withProperLineEnds(expected);
        Clue.ROUTELESS.note(clues, answer.equals(format.noRoute));
        for (String output : new String[] {printed, readOrEmpty("second-printed")}) {
            Clue.ANSWERED.note(clues, !answer.isEmpty() && format.withProperLineEnds(output).startsWith(answer));
        }
        String code = code(clues);
        Clue.noteAllIn(clues, Clue.Text.CODE, code);
        boolean readItsInput = new File("second-unread").length() < new File("input").length();
        // #ifndef ONLINE_JUDGE keeps a call out of the build, and a static library puts one in.
        Clue.READS_FILE.note(clues, !readItsInput && OPENS_FILE.matcher(code).find()
                && OPENS_FILE.matcher(readOrEmpty("solution.exe") + readOrEmpty("solution")).find());
    }

    /** Also returns what to show of both runs' errors and of the compiler's warnings. */
    static String ofErrors(Set<Clue> clues, List<Grid> grids) throws IOException {
        String first = readOrEmpty("first-errors");
        String second = readOrEmpty("second-errors");
        String warnings = ErrorExcerpts.warnings(readOrEmpty("solution.log"));
        String revealed = clues.contains(Clue.PYTHON) ? ErrorExcerpts.caught(second)
                : ErrorExcerpts.sanitized(second, TextFiles.withoutFolders(readOrEmpty("source-name")));
        String messages = first + revealed + warnings;
        Clue.noteAllIn(clues, Clue.Text.RUN, messages);
        // Python 3.10 and older die without a word when their stack runs out.
        boolean overflowed = clues.contains(Clue.STACK_OVERFLOW)
                || clues.contains(Clue.PYTHON) && clues.contains(Clue.SEGFAULT);
        grids.stream().max(Comparator.comparing(Grid::size)).ifPresent(grid -> {
            int cellsThatFit = clues.contains(Clue.JAVA) && !clues.contains(Clue.STRICT) ? 100 * 100 : 200;
            (grid.size() <= cellsThatFit ? Clue.ENDLESS_RECURSION : Clue.DEEP_RECURSION).note(clues, overflowed);
            Clue.PASSED_SMALL.note(clues, !clues.contains(Clue.OFF_LADDER) && Math.max(grid.rows, grid.cols) >= 10);
            Matcher index = INDEX.matcher(messages);
            Clue.FAR_INDEX.note(clues, index.find() && Integer.parseInt(index.group(1)) >= grid.size());
        });
        // Python runs a copy, whose folder would mean nothing to the student.
        return (ErrorExcerpts.excerpt(first) + revealed).replaceAll("(File \").*[/\\\\]python[/\\\\]", "$1") + warnings;
    }

    /** The source without its comments. */
    private static String code(Set<Clue> clues) throws IOException {
        String comment = clues.contains(Clue.PYTHON) ? "#.*" : "//.*|/\\*(?s:.*?)\\*/";
        return TextFiles.readSourceOrEmpty("source").replaceAll("(" + STRING + ")|" + comment, "$1");
    }
}
