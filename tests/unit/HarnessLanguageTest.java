import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** --solution builds a file as it was saved. */
class HarnessLanguageTest extends Workspace {
    private static final String MAZE = "\u8ff7\u5bab";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', value = {
        "cc      | -my maze.c | #include <stdio.h>~int main() { int new = 0; printf(\"(%d,0)\\n\", new); }",
        "c++     | my.cpp     | #include <iostream>~int main() { std::cout << \"(0,0)\" << std::endl; }",
        "python3 | queue.PY   | from queue import Queue~print('(0,0)')"})
    void otherLanguages(String tool, String file, String source) throws Exception {
        assumeInstalled(tool);
        write(file, "\ufeff" + source.replace("~", "\r\n"));
        harness("--solution", file, "one.in").expect(0, "1 passed, 0 failed\n");
        write(file, Result.repeat("int int;\n", 200));
        Result broken = harness("--solution", file, "one.in").expect(2, "does not compile");
        assertTrue(broken.err.split("\n").length < 15 && broken.err.split("\n")[0].contains(file), broken.err);
    }

    @ParameterizedTest
    @CsvSource({"GBK", "UTF-8"})
    void javaFromAnIdeInAnyLocale(String encoding) throws Exception {
        String source = "package a.b;\r\n// " + MAZE + "\r\nclass Cell { }\r\npublic class " + MAZE + " {\r\n"
                + "public static void main(String[] a) { System.out.println(\"" + Format.JUDGE.noRoute.trim()
                + "\"); } }";
        String mark = encoding.equals("GBK") ? "" : "\ufeff";
        Files.write(folder.resolve("my maze.java"), (mark + source).getBytes(encoding));
        write("one.out", Format.JUDGE.noRoute);
        String out = run("env", "LC_ALL=C", "bash", PROJECT + "run-tests.sh", "--solution", "my maze.java",
                "one.in", "one.in").expect(0, "remove the package line and rename the class " + MAZE + " to Main").out;
        assertEquals(2, out.split("Note: ").length, out);
    }

    @Test
    void javaErrorsNameTheUsersFile() throws Exception {
        write("src/My.java", "class Main {\n" + Result.repeat("Grid grid;\n", 50) + "}");
        Result broken = harness("--solution", "src/My.java").expect(2, "src/My.java:2: ", "Java 8");
        assertTrue(broken.err.split("\n").length < 15, broken.err);
        write("src/My.java", "class Main { public void main(String[] a) { } }");
        harness("--solution", "src/My.java").expect(2, "no class has a public static void main");
    }

    @Test
    void aClassCalledMainIsPreferred() throws Exception {
        String main = " { public static void main(String[] a) { } }";
        byte[] source = ("class A" + main + "class Main" + main).getBytes("UTF-8");
        assertEquals("", new JavaSolution("My.java", source).advice());
    }

    @Test
    void aCourseSolutionThatReadsOneMazePasses() throws Exception {
        assumeInstalled("cc");
        write("course.c", "#include <stdio.h>\nint n, m, open[12][12], route[100], length;\n"
                + "int go(int r, int c) { if (!open[r][c]) return 0; open[r][c] = 0; route[length++] = r * 12 + c;\n"
                + "  if (r == n && c == m || go(r + 1, c) || go(r, c + 1) || go(r - 1, c) || go(r, c - 1)) return 1;\n"
                + "  length--; return 0; }\n"
                + "int main(int argc, char **argv) { int wall; scanf(\"%d %d\", &n, &m);\n"
                + "  for (int i = 0; i < n * m; i++) { scanf(\"%d\", &wall); open[i / m + 1][i % m + 1] = !wall; }\n"
                + "  if (!go(1, 1)) printf(\"There is no solution!\");\n"
                + "  for (int i = 0; i < length; i++) printf(\"<%d,%d> \", route[i] / 12, route[i] % 12);\n"
                + "  puts(\"\"); return argc - 1; }\n");
        harness("--textbook", "--solution", "course.c").expect(0, "60 random inputs", "5 passed, 0 failed\n")
                .expectVerdict("not required", "no-route-then-route.in");
    }

    @Test
    void aFailureBringsOutTheCompilersWarnings() throws Exception {
        assumeInstalled("cc");
        write("my.c", "int found(int row) { if (row) return 1; }\nint main() { return 0; }\n");
        harness("--solution", "my.c", "one.in").expect(1, "the compiler warned", "my.c:1:");
    }

    @Test
    void pythonInGbkIsNoVerdict() throws Exception {
        assumeInstalled("python3");
        Files.write(folder.resolve("my.py"), ("print('(0,0)')\n\n\n# " + MAZE + "\n").getBytes("GBK"));
        harness("--solution", "my.py", "one.in").expect(2, "saved as UTF-8");
    }

    private void assumeInstalled(String tool) throws Exception {
        assumeTrue(run("bash", "-c", "command -v " + tool).status == 0, "the tests that need " + tool);
    }
}
