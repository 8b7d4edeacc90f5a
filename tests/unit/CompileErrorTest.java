import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnJre;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Code that does not compile gets its one cause in both languages, or none. A tilde is a line end. */
class CompileErrorTest extends Workspace {
    /** javac writes its errors in the system's language, and the cause must not depend on that. */
    private static final String ENGLISH = "-Duser.language=en";
    private static final String CHINESE = "-Duser.language=zh -Duser.country=CN";

    /** The causes for syntax, a name not found and no main come last, so a row that gets one escaped the others. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', value = {
        "cc      | GBK   | my.c    | int main() { return 0； }                           | full-width",
        "python3 | UTF-8 | my.py   | print（1）                                          | full-width",
        "cc      | UTF-8 | my.c    | int main() { \u200breturn 0; }                      | special space",
        "python3 | UTF-8 | my.py   | rows = 1~\ufeffprint(rows)                          | special space",
        "cc      | UTF-8 | my.c    | \ufeffint main() { return 0 } // \u200b             | a syntax error",
        "cc      | UTF-8 | my.c    | void Push(Stack &S, int e) { }                      | name the file .cpp",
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
        assertCause(phrase, "", harness("--solution", file));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "my.c   | int mian() { }                            | no main function                | 找不到 main",
        "my.cpp | int mian() { }                            | no main function                | 找不到 main",
        "my.c   | int main() { return lenght; }             | and its #include                | 先声明后使用",
        "my.c   | #include <studio.h>                       | and its #include                | #include 有没有",
        "my.cpp | #include <queue>~queue<int> cells;        | using namespace std             | 先声明后使用",
        "my.cpp | int main() { vector<int> cells(9); }      | using namespace std             | namespace std",
        "my.c   | bool found;                               | add #include <stdbool.h>        | <stdbool.h> 即可",
        "my.c   | struct Cell { int row; };~Cell start;     | needs the word struct           | 要写 struct",
        "my.c   | int main() { return 0; } }                | mistyped semicolon              | 检查分号、",
        "my.cpp | int go() {~int main() { }                 | a missing } above it            | 漏了右花括号",
        "my.cpp | int main() { void go() { } }              | move that function out          | 移到外面",
        "my.c   | char *cell = \"(0,0);                     | quotation mark                  | 引号",
        "my.c   | int main() { prinft(); }                  | named above; check its spelling | 定义；请检查",
        "my.cpp | int go(); int main() { return go(); }     | named above; check its spelling | 定义；请检查",
        "my.c   | int go(); inline int unused() { return 0; }~int main() { go(); } | write static inline | 要写成 static",
        "my.c   | int go(int);~int main() { return go(); }  |                                 | "})
    void inCAndCpp(String file, String source, String phrase, String inChinese) throws Exception {
        write(file, source.replace('~', '\n') + "\n");
        assertCause(phrase, inChinese, judgeWith("gcc", file));
        assertCause(phrase, inChinese, judgeWith("clang", file));
    }

    @ParameterizedTest
    @CsvSource({"gcc", "clang"})
    void aMissingSemicolonOutranksTheNameThatItLeavesUndeclared(String compiler) throws Exception {
        write("my.c", "int go(int rows) {\n    if (rows == 0) return 0\n    int cols = 1;\n    return cols;\n}\n");
        assertCause("mistyped semicolon", "检查分号、", judgeWith(compiler, "my.c").expect(2, "undeclared"));
    }

    @Test
    void whatGccCallsNoTypeMayBeAStatement() throws Exception {
        write("my.cpp", "int top;\ntop = -1;\n");
        assertCause("outside any function", "函数外面", judgeWith("gcc", "my.cpp"));
    }

    /** The last column is in javac's Chinese, where 不存在 and 需要 are also in errors that get no cause. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "int a，b;                                   | full-width         | 全角          | 非法字符",
        "Scanner in;                                 | and its import     | import 有没有 | 找不到符号",
        "java.utils.Scanner in;                      | and its import     | 写错或多写    | 不存在",
        "int rows                                    | mistyped semicolon | 检查分号、    | 需要",
        "int rows = ;                                | mistyped semicolon | 检查分号、    | 非法的表达式开始",
        "void go() {                                 | mistyped semicolon | 检查分号、    | 已到达文件结尾",
        "String cell = \"(0,0);                      | quotation mark     | 引号          | 未结束的字符串",
        "int rows = true;                            |                    |               | 不兼容的类型",
        "int[] cell = java.util.Arrays.asList(0, 0); |                    |               | 不存在",
        "int rows, cell = rows[0];                   |                    |               | 需要数组",
        "void go(int d) { switch (d) { case d: } }   |                    |               | 需要常量"})
    void inJava(String member, String phrase, String inChinese, String javacSays) throws Exception {
        assertCause(phrase, inChinese, judgeJava(ENGLISH, member).expect(2, ": error: "));
        assertCause(phrase, inChinese, judgeJava(CHINESE, member).expect(2, ": 错误: ", javacSays));
    }

    /** Its first error is "cannot find symbol", yet nothing is misspelt. */
    @ParameterizedTest
    @ValueSource(strings = {ENGLISH, CHINESE})
    @DisabledOnJre(value = JRE.JAVA_8, disabledReason = "JDK 8 knows no newer Java")
    void newerJavaIsToldOnlyThat(String locale) throws Exception {
        assertCause(null, null, judgeJava(locale, "Object cells = java.util.List.of();").expect(2, "a newer Java"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "def go()~    pass       | mistyped colon         | 检查冒号、",
        "rows = 1~  cols = 1     | uneven indentation     | 缩进",
        "print rows              | print without brackets | 不带括号的 print",
        "if maze[0] = 1: pass    | or operator            | 运算符",
        "print(\"(0,0))          | quotation mark         | 引号",
        "\"\"\"A maze.           | quotation mark         | 引号",
        "print(rows              | bracket                | 括号",
        "return                  |                        | "})
    void inPython(String source, String phrase, String inChinese) throws Exception {
        assumeInstalled("python3");
        write("my.py", source.replace('~', '\n') + "\n");
        assertCause(phrase, inChinese, harness("--solution", "my.py"));
    }

    private Result judgeJava(String locale, String member) throws Exception {
        write("My.java", "class Main { " + member + " }\n");
        return script("JAVA_TOOL_OPTIONS=$1 judge --solution My.java", locale);
    }

    /** A null phrase means no cause. */
    private static void assertCause(String phrase, String inChinese, Result result) {
        result.expect(2, "does not compile", "无法编译");
        String cause = phrase == null ? ""
                : " +Likely cause: .*\\Q" + phrase + "\\E.*\n +可能的原因：.*\\Q" + inChinese + "\\E.*\n";
        assertTrue(result.out.matches(cause + "Compile Error 编译错误\n"), result.err + result.out);
    }
}
