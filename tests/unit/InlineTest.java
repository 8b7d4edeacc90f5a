import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** C with inline functions gets the verdict that the plain compiler would give it, and the cure if it fails. */
class InlineTest extends Workspace {
    private static final String READER = " int read() { int value = 0, sign = 1, c = getchar();"
            + " for (; c < '0' || c > '9'; c = getchar()) if (c == '-') sign = -1;"
            + " for (; c >= '0' && c <= '9'; c = getchar()) value = value * 10 + c - '0'; return value * sign; }\n";

    @ParameterizedTest
    @CsvSource({
        "gcc,   inline", "gcc,   __inline", "gcc,   static inline", "gcc,   extern inline",
        "clang, inline", "clang, __inline", "clang, static inline", "clang, extern inline",
        "gcc,   extern __inline", "clang, extern __inline"})
    void aRecursiveSearch(String compiler, String words) throws Exception {
        writeChanged("maze.c", "int explore(", words + " int explore(");
        assertAsThePlainCompiler(compiler);
    }

    /** Where a call is not inlined, it is the system's read that is called. */
    @ParameterizedTest
    @CsvSource({
        "gcc,   inline", "gcc,   static inline", "gcc,   extern __inline",
        "clang, inline", "clang, static inline", "clang, extern __inline"})
    void aReader(String compiler, String words) throws Exception {
        writeWithReader(words + READER, "");
        assertAsThePlainCompiler(compiler);
    }

    @ParameterizedTest
    @CsvSource({"gcc", "clang"})
    void aReaderBuiltOnFread(String compiler) throws Exception {
        writeWithReader("int next() { char c = 0; fread(&c, 1, 1, stdin); return c; }\n"
                + "inline" + READER.replace("getchar", "next"), "");
        assertAsThePlainCompiler(compiler);
    }

    /** The system's read is called, and the second run fails too. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "freopen(\"in.txt\", \"r\", stdin); | it uses files",
        "puts(\"route:\");                  | this code is called; if read is plain inline, write static inline"})
    void aReaderBesideAnotherBug(String bug, String cause) throws Exception {
        write("my.c", "#include <stdio.h>\n__attribute__((noinline)) inline int read(int a, char *b, long c) {"
                + " return getchar(); }\nint main() { " + bug + " read(0, 0, 0); }\n");
        judgeWith("gcc", "my.c").expect(1, cause);
    }

    @ParameterizedTest
    @CsvSource({"gcc", "clang"})
    void aReaderThatIsInlinedIsNotBlamed(String compiler) throws Exception {
        writeWithReader("inline int read() { int n; scanf(\"%d\", &n); return n; }\n", "puts(\"route:\");");
        assertFalse(judgeWith(compiler, "maze.c").expect(1, "print only the route").out.contains("inline"));
    }

    @ParameterizedTest
    @CsvSource({"gcc", "clang"})
    void anUnusedFunctionThatCallsAMissingOne(String compiler) throws Exception {
        writeChanged("maze.c", "int explore(", "int getch(); inline void wait_for_key() { getch(); } int explore(");
        assertAsThePlainCompiler(compiler).expect(0);
    }

    static Stream<Arguments> spellings() {
        return Stream.of("inline", "extern inline", "static inline", "__inline", "extern __inline", "__inline__ extern",
                "#define IL __inline\nint unused;\nextern IL",
                "/* not extern __inline */ __inline",
                "extern __inline __attribute__((gnu_inline))",
                "extern __inline int unused() { return 0; }\n__inline")
                .flatMap(words -> Stream.of(Arguments.of("gcc", words), Arguments.of("clang", words)));
    }

    /** The pass needs the sanitized run, and only the second run can name the bad index. */
    @ParameterizedTest
    @MethodSource("spellings")
    void anInlineReadIsTheProgramsOwnInBothFurtherBuilds(String compiler, String words) throws Exception {
        writeWithIndex(words, "int rows = read(); printf(\"(0,%d)\\n\", a[rows] + rows - 1);");
        write("three.in", "3 1\n0\n0\n0\n");
        write("three.out", "(0,0)\n(1,0)\n(2,0)\n");
        Result result = judgeWith(compiler, "my.c", "one.in", "three.in")
                .expect(1, "index 3 out of bounds").expectVerdict("pass", "one.in");
        assertFalse(result.out.contains("Note"), result.out);
    }

    @ParameterizedTest
    @MethodSource("spellings")
    void aBadIndexBesideItFailsARightAnswer(String compiler, String words) throws Exception {
        writeWithIndex(words, "volatile int cell = a[read() + 1]; puts(\"(0,0)\");");
        judgeWith(compiler, "my.c", "one.in").expect(1, "right here", "index 2 out of bounds");
    }

    /** The source itself does not mention __inline, so that word is not defined away. */
    @ParameterizedTest
    @CsvSource({"gcc", "clang"})
    void soDoesOneBesideAnInlineInTheStudentsHeader(String compiler) throws Exception {
        write("my.h", "__inline int next() { return getchar() - '0'; }\n");
        write("my.c", "#include <stdio.h>\n#include \"my.h\"\n"
                + "int a[2];\nint main() { volatile int cell = a[next() + 1]; puts(\"(0,0)\"); }\n");
        judgeWith(compiler, "my.c", "one.in").expect(1, "right here", "index 2 out of bounds");
    }

    /** Its read gives the count of rows, and its array has two places. */
    private void writeWithIndex(String words, String statements) throws Exception {
        write("my.c", "#include <stdio.h>\n" + words + " int read() { return getchar() - '0'; }\n"
                + "int a[2];\nint main() { " + statements + " }\n");
    }

    private void writeWithReader(String reader, String firstStatement) throws Exception {
        writeChanged("maze.c", "int main(void) {", reader + "int main(void) {" + firstStatement,
                "while (scanf(\"%d %d\", &rows, &cols) == 2) {", "{ rows = read(); cols = read();",
                "scanf(\"%d\", &maze[i / cols][i % cols])", "maze[i / cols][i % cols] = read()");
    }

    /** The script exits as the judge must. */
    private Result assertAsThePlainCompiler(String compiler) throws Exception {
        String corridor = JUDGE_CASES + "corridor";
        Result judged = judgeWith(compiler, "maze.c", corridor + ".in");
        int status = script("$1 -std=gnu11 -O2 maze.c -o my || exit 2; ./my <\"$2.in\" | cmp -s - \"$2.out\"",
                commandOf(compiler, "maze.c"), corridor).status;
        assertEquals(status != 0, judged.out.contains("write static inline"), judged.out);
        return judged.expect(status);
    }
}
