import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import explain.InlineNote;
import explain.Solution;
import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An inline function in C is the program's own in every build, and only a plain one gets a note. */
class InlineTest extends Workspace {
    private static final String NOTE = "write static inline. 在 C 语言里";

    /** Both functions are recursive, so that no compiler can inline every call. */
    @ParameterizedTest
    @CsvSource({
        "gcc,   inline, true", "gcc,   __inline, true", "gcc,   static inline, false", "gcc,   extern inline, false",
        "clang, inline, true", "clang, __inline, true", "clang, static inline, false", "clang, extern inline, false",
        "gcc,   extern __inline, false", "clang, extern __inline, false"})
    void itWorksInAllThreeBuilds(String compiler, String words, boolean isPlain) throws Exception {
        write("my.c", "#include <stdio.h>\n"
                + words + " int read() { int c = getchar(); return c < '0' ? read() - read() : c - '0'; }\n"
                + words + " int tree(int n) { return n < 2 ? n : tree(n - 1) + tree(n - 2); }\n"
                + "int main() { static int a[1][2]; int n = read(); printf(\"(0,%d)\\n\", a[0][n] + tree(n) - 1); }\n");
        String out = judgeWith(compiler, "my.c", "one.in").expect(0).out;
        assertEquals(isPlain, out.contains(NOTE), out);
        assertEquals(isPlain ? 2 : 1, out.split("Note").length, out);
        write("three.in", "3 1\n0\n0\n0\n");
        write("three.out", "(0,0)\n(1,0)\n(2,0)\n");
        judgeWith(compiler, "my.c", "three.in").expect(1, "index 3 out of bounds");
    }

    @Test
    void cppGetsNoNote() throws Exception {
        write("my.cpp", "#include <cstdio>\ninline void go() { puts(\"(0,0)\"); }\nint main() { go(); }\n");
        assertFalse(judgeWith("gcc", "my.cpp", "one.in").expect(0).out.contains("Note"));
    }

    @ParameterizedTest
    @CsvSource({
        "gcc, static inline __attribute__((always_inline)) void f() { }",
        "gcc, #define inline __inline__", "clang, #define inline __inline__"})
    void theJudgesOwnOptionsBringNoWarning(String compiler, String line) throws Exception {
        write("my.c", line + "\nint main() { }\n");
        assertFalse(judgeWith(compiler, "my.c", "one.in").expect(1, "wrong answer").out.contains("warned"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "static int n; inline int f() { static int k; }          | true",
        "static int f() { }~int inline g() { }                   | true",
        "/* static */ __inline__ int f();                        | true",
        "#define S static~inline int f();                        | true",
        "#define il inline~static int n; il int f();             | true",
        "#define il inline~static il int f();                    | false",
        "#define S static~#define il S inline~il int f();        | false",
        "#define inline __inline__~static inline int f();        | false",
        "inline static int f(); static int~inline g();           | false",
        "#define il static \\~    inline~il int f();             | false",
        "// inline~/* a;~inline */ int inlined, no_inline;       | false",
        "#pragma GCC optimize(\"inline\")                        | false",
        "static inline __attribute__((always_inline)) int f();   | false"})
    void onlyAPlainOneIsNoted(String source, boolean isPlain) throws Exception {
        write("source-name", "my.c");
        write("solution.log", "");
        for (String lineEnd : new String[] {"\n", "\r\n"}) {
            write("source", source.replace("~", lineEnd));
            Solution solution = new Solution(new Request(Collections.singletonList("language=C"), folder));
            assertEquals(isPlain, InlineNote.of(solution).contains(NOTE));
        }
    }
}
