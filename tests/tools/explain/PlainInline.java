package explain;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** In C a plain inline function has no definition: a call that is not inlined fails to link, or goes to the library. */
final class PlainInline {
    private static final String STATIC_LINE = "(?m)^[^(\n]*\\b(static|extern)\\b.*";
    /** As in inline int read(). In #define il inline, the name is empty. */
    private static final Pattern INLINE =
            Pattern.compile("\\b(?:__)?inline(?:__)?\\b(?:[^(\n]*?(?=\\b\\w+ *\\())?(\\w*)");
    /** Those that both fast input and output and the library have, for a name that the line does not show. */
    private static final String USUAL_NAMES = "read|write";

    static boolean isSpelled(Solution solution) {
        return !names(solution).isEmpty();
    }

    /** A function whose calls were all inlined did no harm, and leaves no symbol: read@GLIBC, or on a Mac _read. */
    static boolean isCalledIn(String executable, Solution solution) {
        String symbol = executable.startsWith("\177ELF") ? "\0(%s)@" : "\0_?(%s)\0";
        return names(solution).stream().map(name -> name.isEmpty() ? USUAL_NAMES : name)
                .anyMatch(name -> Pattern.compile(String.format(symbol, name)).matcher(executable).find());
    }

    private static List<String> names(Solution solution) {
        if (!solution.isCFile()) {
            return Collections.emptyList();
        }
        List<String> names = new ArrayList<>();
        Matcher inline = INLINE.matcher(solution.code.replaceAll(Solution.LITERAL, "").replaceAll(STATIC_LINE, ""));
        while (inline.find()) {
            names.add(inline.group(1));
        }
        return names;
    }
}
