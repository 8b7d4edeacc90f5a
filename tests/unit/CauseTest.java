import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Each bug in bugs.txt, planted in a right solution, gets its facts and its cause in both languages on one screen. */
class CauseTest extends Workspace {
    /** The line for a case, the command to replay it, the closing count, and the user's text in a diff or an error. */
    private static final Pattern LEFT_AS_IT_IS = Pattern.compile(
            "[a-z ]+ [\\d.]+s  .*|Replay: .*|\\d+ passed, \\d+ failed|    [-+ ](?!\\.\\.\\. and ).*");
    private static final Pattern ENDS_IN_CHINESE = Pattern.compile(".*\\p{IsHan}(.*[。：）])?");
    private static final Pattern STARTS_IN_CHINESE = Pattern.compile(" *\\p{IsHan}.*");

    static Stream<String> bugs() throws IOException {
        return Files.readAllLines(inProject("unit/bugs.txt")).stream().filter(line -> !line.startsWith("#"));
    }

    @ParameterizedTest
    @MethodSource("bugs")
    void isFound(String bug) throws Exception {
        String[] fields = bug.replace('~', '\n').split(" ?` ?", -1);
        String file = fields[0].split(" ")[0];
        assumeInstalled(file.endsWith(".py") ? "python3" : file.endsWith(".java") ? "javac"
                : file.endsWith(".c") ? "cc" : "c++");
        writeChanged(file, Arrays.copyOfRange(fields, 2, fields.length));
        String out = harness(("--solution " + fields[0]).split(" ")).expect(1).out.replaceAll("(?m)^pass .*\n", "");
        String cause = "Likely cause: [^\n]*\\Q" + fields[1] + "\\E[^\n]*\n    可能";
        assertTrue(out.matches("(?s).*" + cause + ".*"), out);
        assertTrue(out.split("\n").length <= 35, out);
        assertBothLanguages(out);
    }

    /** The Chinese ends the line or, as with a cause, is the next line. A drawing is indented like the user's text. */
    private static void assertBothLanguages(String report) {
        String[] lines = report.split("\n");
        for (int i = 0; i < lines.length; i++) {
            assertTrue(LEFT_AS_IT_IS.matcher(lines[i]).matches() || ENDS_IN_CHINESE.matcher(lines[i]).matches()
                    || i + 1 < lines.length && STARTS_IN_CHINESE.matcher(lines[i + 1]).matches(),
                    "no Chinese for: " + lines[i] + "\n" + report);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', value = {
        "cc      | GBK   | my.c    | int main() { return 0； }                           | full-width",
        "python3 | UTF-8 | my.py   | print（1）                                          | full-width",
        "javac   | UTF-8 | My.java | class Main { int a，b; }                            | full-width",
        "cc      | UTF-8 | my.c    | int main() { \u200breturn 0; }                      | special space",
        "python3 | UTF-8 | my.py   | rows = 1~\ufeffprint(rows)                          | special space",
        "cc      | UTF-8 | my.c    | \ufeffint main() { return 0 } // \u200b             | ",
        "cc      | UTF-8 | my.c    | void Push(Stack &S, int e) { }                      | name the file .cpp",
        "cc      | UTF-8 | my.c    | bool found;                                         | name the file .cpp",
        "c++     | UTF-8 | my.cpp  | void Push(Stack &S, int e) { }                      | ",
        "c++     | UTF-8 | my.cpp  | #include <map>~using namespace std;~int map, n = map; | the name map is",
        "c++     | UTF-8 | my.cpp  | #include <cmath>~int x1, y1;                        | the name y1 is",
        "cc      | UTF-8 | my.c    | #include <time.h>~unsigned int time[9][9];          | the name time is",
        "cc      | UTF-8 | my.c    | int main() { int n; scanf_s(\"%d\", &n); }          | Visual Studio",
        "cc      | UTF-8 | my.c    | #include <conio.h>                                  | Visual Studio",
        "c++     | UTF-8 | my.cpp  | void main() { }                                     | write int main",
        "c++     | UTF-8 | my.cpp  | #define int long long~int main() { }                | write signed main",
        "python3 | GBK   | my.py   | print(1)~~~# 迷宫                                   | save it as UTF-8",
        "cc      | GBK   | my.c    | void main() { f(\"，\", a & b) }~/* ；scanf_s */ // 。 | ",
        "cc      | UTF-8 | my.c    | int targets_size = f(\"行，列);                      | ",
        "python3 | UTF-8 | my.py   | '''，~'''~print(1 // 2 # ）                      | "})
    void codeThatDoesNotCompile(String tool, String encoding, String file, String source, String phrase)
            throws Exception {
        assumeInstalled(tool);
        Files.write(folder.resolve(file), (source.replace('~', '\n') + "\n").getBytes(encoding));
        Result result = harness("--solution", file).expect(2, "does not compile", "无法编译");
        String cause = phrase == null ? "" : " +Likely cause: .*\\Q" + phrase + "\\E.*\n.*可能的原因.*\n";
        assertTrue(result.out.matches(cause + "Compile Error 编译错误\n"), result.out);
    }
}
