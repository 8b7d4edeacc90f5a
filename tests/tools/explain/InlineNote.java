package explain;

import java.util.regex.Pattern;
import java.util.stream.Stream;

/** In C a plain inline function has no definition to link with. This judge gives it one, but the real one may not. */
public final class InlineNote {
    private static final String NOTE = "in C, a plain inline function may not link on the real judge;"
            + " write static inline. 在 C 语言里，只写 inline 的函数在正式评测时可能链接失败；请写成 static inline。";
    /** A line such as #define FAST inline, with any lines that continue it. */
    private static final String DIRECTIVE = "(?m)^[ \t\ufeff]*#(?:\\\\\\R|.)*+";
    private static final Pattern INLINE = Pattern.compile("\\b(inline|__inline|__inline__)\\b");
    private static final Pattern STORAGE_CLASS = Pattern.compile("\\b(static|extern)\\b");

    /** The note for this C solution, or nothing. */
    public static String of(Solution solution) {
        String[] declarations = solution.code.replaceAll(Solution.LITERAL, "").replaceAll(DIRECTIVE, "$0;")
                .split("[;{}]");
        return Stream.of(declarations).anyMatch(INLINE.asPredicate().and(STORAGE_CLASS.asPredicate().negate()))
                ? NOTE : "";
    }
}
