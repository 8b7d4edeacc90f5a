package explain;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** In C a plain inline function has no definition to link with. This judge gives it one, but the real one may not. */
public final class InlineNote {
    private static final String NOTE = "on the real judge, a plain inline function in C may not link, or may give way"
            + " to the library's of that name; write static inline. "
            + "在 C 语言里，只写 inline 的函数在正式评测时可能链接失败，或调用到同名的库函数；请写成 static inline。";
    private static final String CONTINUED_LINE = "\\\\\\R";
    private static final String DIRECTIVE = "(?m)^[ \t\ufeff]*#[ \t]*";
    /** As in #define il inline. */
    private static final Pattern MACRO = Pattern.compile(DIRECTIVE + "define[ \t]+(\\w+)([ \t].*(inline|static).*)");
    private static final Pattern INLINE = Pattern.compile("\\b(inline|__inline|__inline__)\\b");
    private static final Pattern STORAGE_CLASS = Pattern.compile("\\b(static|extern)\\b");

    /** The note for this C solution, or nothing. */
    public static String of(Solution solution) {
        String code = expanded(solution.code.replaceAll(CONTINUED_LINE, "").replaceAll(Solution.LITERAL, ""));
        Stream<String> declarations = Stream.of(code.replaceAll(DIRECTIVE + ".*", "").split("[;{}]"));
        return declarations.anyMatch(INLINE.asPredicate().and(STORAGE_CLASS.asPredicate().negate())) ? NOTE : "";
    }

    private static String expanded(String code) {
        Matcher macro = MACRO.matcher(code);
        if (!macro.find()) {
            return code;
        }
        return code.substring(0, macro.start()) + expanded(code.substring(macro.end())
                .replaceAll("\\b" + macro.group(1) + "\\b", Matcher.quoteReplacement(macro.group(2))));
    }
}
