import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnJre;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Code that does not compile gets its one cause in both languages, or none. A tilde is a line end. */
class CompileErrorTest extends Workspace {
    /** The causes for syntax, a name not found and no main come last, so a row that gets one escaped the others. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', value = {
        "cc      | GBK   | my.c    | int main() { return 0； }                           | full-width",
        "python3 | UTF-8 | my.py   | print（1）                                          | full-width",
        "javac   | UTF-8 | My.java | class Main { int a，b; }                            | full-width",
        "cc      | UTF-8 | my.c    | int main() { \u200breturn 0; }                      | special space",
        "python3 | UTF-8 | my.py   | rows = 1~\ufeffprint(rows)                          | special space",
        "cc      | UTF-8 | my.c    | \ufeffint main() { return 0 } // \u200b             | a syntax error",
        "cc      | UTF-8 | my.c    | void Push(Stack &S, int e) { }                      | name the file .cpp",
        "cc      | UTF-8 | my.c    | bool found;                                         | name the file .cpp",
        "c++     | UTF-8 | my.cpp  | struct Stack { };~void Push(Stack &S, int e) { }    | no main",
        "c++     | UTF-8 | my.cpp  | #include <map>~using namespace std;~int map, n = map; | the name map is",
        "c++     | UTF-8 | my.cpp  | #include <cmath>~int x1, y1;                        | the name y1 is",
        "cc      | UTF-8 | my.c    | #include <time.h>~unsigned int time[9][9];          | the name time is",
        "cc      | UTF-8 | my.c    | int main() { int n; scanf_s(\"%d\", &n); }          | Visual Studio",
        "cc      | UTF-8 | my.c    | #include <conio.h>                                  | Visual Studio",
        "c++     | UTF-8 | my.cpp  | void main() { }                                     | write int main",
        "c++     | UTF-8 | my.cpp  | #define int long long~int main() { }                | write signed main",
        "python3 | GBK   | my.py   | print(1)~~~# 迷宫                                   | save it as UTF-8",
        "cc      | GBK   | my.c    | void main() { f(\"，\", a & b) }~/* ；scanf_s */ // 。 | cannot find",
        "cc      | UTF-8 | my.c    | int rows~int targets_size = f(\"行，列);             | a syntax error",
        "python3 | UTF-8 | my.py   | '''，~'''~print(1 // 2 +) # ）                   | a syntax error"})
    void codeThatDoesNotCompile(String tool, String encoding, String file, String source, String phrase)
            throws Exception {
        assumeInstalled(tool);
        Files.write(folder.resolve(file), (source.replace('~', '\n') + "\n").getBytes(encoding));
        assertCause(phrase, harness("--solution", file));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "my.c   | int mian() { }                            | no main function",
        "my.cpp | int mian() { }                            | no main function",
        "my.c   | int main() { return lenght; }             | and its #include",
        "my.c   | #include <studio.h>                       | and its #include",
        "my.cpp | #include <queue>~queue<int> cells;        | using namespace std",
        "my.cpp | int main() { vector<int> cells(9); }      | using namespace std",
        "my.c   | int main() { prinft(); }                  | named above; check its spelling",
        "my.cpp | int go(); int main() { return go(); }     | named above; check its spelling",
        "my.c   | int go(); inline int unused() { return 0; }~int main() { go(); } | write static inline",
        "my.c   | int go(int);~int main() { return go(); }  | "})
    void inCAndCpp(String file, String source, String phrase) throws Exception {
        write(file, source.replace('~', '\n') + "\n");
        assertCause(phrase, judgeWith("gcc", file));
        assertCause(phrase, judgeWith("clang", file));
    }

    @ParameterizedTest
    @CsvSource({"gcc", "clang"})
    void aMissingSemicolonOutranksTheNameThatItLeavesUndeclared(String compiler) throws Exception {
        write("my.c", "int go(int rows) {\n    if (rows == 0) return 0\n    int cols = 1;\n    return cols;\n}\n");
        assertCause("mistyped semicolon", judgeWith(compiler, "my.c").expect(2, "undeclared"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "Scanner in;             | and its import",
        "int rows                | mistyped semicolon",
        "void go() {             | mistyped semicolon",
        "int rows = true;        | "})
    void inJava(String member, String phrase) throws Exception {
        assertCause(phrase, judgeJava(member));
    }

    /** Its first error is "cannot find symbol", yet nothing is misspelt. */
    @Test
    @DisabledOnJre(value = JRE.JAVA_8, disabledReason = "JDK 8 knows no newer Java")
    void newerJavaIsToldOnlyThat() throws Exception {
        assertCause(null, judgeJava("Object cells = java.util.List.of();").expect(2, "needs a newer Java"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "def go()~    pass       | mistyped colon",
        "rows = 1~  cols = 1     | uneven indentation",
        "print rows              | print without brackets",
        "return                  | "})
    void inPython(String source, String phrase) throws Exception {
        assumeInstalled("python3");
        write("my.py", source.replace('~', '\n') + "\n");
        assertCause(phrase, harness("--solution", "my.py"));
    }

    /** On a Chinese system javac writes its errors in Chinese, and they get no cause. */
    private Result judgeJava(String member) throws Exception {
        write("My.java", "class Main { " + member + " }\n");
        return script("JAVA_TOOL_OPTIONS=-Duser.language=en judge --solution My.java");
    }

    private static void assertCause(String phrase, Result result) {
        result.expect(2, "does not compile", "无法编译");
        String cause = phrase == null ? "" : " +Likely cause: .*\\Q" + phrase + "\\E.*\n.*可能的原因.*\n";
        assertTrue(result.out.matches(cause + "Compile Error 编译错误\n"), result.err + result.out);
    }
}
