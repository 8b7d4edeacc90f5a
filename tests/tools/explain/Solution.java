package explain;

import java.util.Locale;
import java.util.regex.Pattern;
import maze.TextFiles;

/** The program under test, as it was written and built. Of a --command nothing is known, so its texts are empty. */
public final class Solution {
    /** Each is a Clue too. */
    enum Language { JAVA, C, PYTHON, OTHER }

    /** A string or character literal in any of the languages, such as "a\"b", '0' or '''two lines'''. */
    static final String LITERAL =
            "(?s:\"{3}.*?\"{3}|'{3}.*?'{3})|\"(?:\\\\.|[^\"\n])*+\"|'(?:\\\\.|[^'\n])*+'";
    /** As in static inline int read() or inline static int read(), but not inline int read() { static char c; */
    private static final String STATIC_OR_EXTERN_LINE = "(?m)^[^(\n]*\\b(static|extern)\\b.*";
    private static final Pattern INLINE = Pattern.compile("\\b(__)?inline(__)?\\b");

    final Language language;
    /** Without its folders. */
    final String fileName;
    /** The source without its comments. */
    final String code;
    /** What the compiler said. */
    final String buildLog;

    public Solution(Handover from) {
        language = Language.valueOf(from.argument("language"));
        boolean isKnown = language != Language.OTHER;
        fileName = isKnown ? TextFiles.withoutFolders(from.text("source-name")) : "";
        code = isKnown ? withoutComments(from.source(), language) : "";
        buildLog = isKnown ? from.text("solution.log") : "";
    }

    /** Whether it is built as C, not C++. */
    boolean isCFile() {
        return fileName.toLowerCase(Locale.ROOT).endsWith(".c");
    }

    /** In C such a function has no definition: a call that is not inlined fails to link, or goes to the library. */
    boolean hasPlainInline() {
        return isCFile() && INLINE.matcher(code.replaceAll(LITERAL, "").replaceAll(STATIC_OR_EXTERN_LINE, "")).find();
    }

    private static String withoutComments(String source, Language language) {
        String comment = language == Language.PYTHON ? "#.*" : "//.*|/\\*(?s:.*?)\\*/";
        return source.replaceAll("(" + LITERAL + ")|" + comment, "$1");
    }
}
