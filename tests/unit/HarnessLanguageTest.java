import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import maze.Format;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnJre;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** --solution builds a file as it was saved. */
class HarnessLanguageTest extends Workspace {
    private static final String MAZE = "迷宫";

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
        String source = "package a.b;\r\n// \ufffd" + MAZE + "\r\nclass Cell { }\r\npublic class " + MAZE
                + " {\r\npublic static void main(String[] a) { System.out.println(\"" + Format.JUDGE.noRoute.trim()
                + "\"); } }";
        String mark = encoding.equals("GBK") ? "" : "\ufeff";
        Files.write(folder.resolve("my maze.java"), (mark + source).getBytes(encoding));
        write("one.out", Format.JUDGE.noRoute);
        String out = run("env", "LC_ALL=C", "bash", PROJECT + "run-tests.sh", "--solution", "my maze.java",
                "one.in", "one.in").expect(0, "remove the package line and rename the class " + MAZE + " to Main",
                "删掉 package 语句，并把类名 " + MAZE + " 改为 Main").out;
        assertEquals(2, out.split("Note: ").length, out);
    }

    @Test
    void javaErrorsNameTheUsersFile() throws Exception {
        write("src/My.java", "class Main {\n" + Result.repeat("Grid grid;\n", 50) + "}");
        Result broken = harness("--solution", "src/My.java").expect(2, "src/My.java:2: ");
        assertTrue(broken.err.split("\n").length < 15 && !(broken.out + broken.err).contains("Java 8"), broken.err);
        write("src/My.java", "class Main { public void main(String[] a) { } }");
        harness("--solution", "src/My.java").expect(2, "no class has a public static void main");
    }

    @Test
    void anErrorInsideATemplateShowsTheUsersLine() throws Exception {
        assumeInstalled("c++");
        write("my.cpp", "#include <set>\nstruct Cell { };\nint main() { std::set<Cell>().insert(Cell()); }\n");
        harness("--solution", "my.cpp").expect(2, "my.cpp:3:", "error: ");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "class A { @ } class Main { @ }                  | ",
        "public class Main { static class A { @ } @ }    | ",
        "class Stack { @ } public class Maze { @ }       | rename the class Maze to Main",
        "class Maze { static class Main { @ } }          | put the main method of Main in a top-level class Main",
        "class Main { } class Test { @ }                 | put the main method of Test in a top-level class Main",
        "class Main { } public class Test { @ }          | put the main method of Test in a top-level class Main"
            + " and remove public from the class Test",
        "public class Maze { } class Main { @ }          | remove public from the class Maze",
        "package javatest; public class Main { @ }       | remove the package line"})
    void theAdviceIsAboutTheClassThatIsRun(String source, String changes) throws Exception {
        String advice = new JavaSolution("My.java", source.replace("@", "public static void main(String[] a) { }"))
                .advice();
        assertEquals(changes == null ? "" : "before you submit to Nowcoder, " + changes, advice.split("\\. ")[0]);
    }

    @Test
    void thePublicClassIsRunEvenFromAPackageUnderJava() throws Exception {
        write("My.java", "package java.huawei;\nclass Stack { public static void main(String[] a) { } }\n"
                + "public class Maze { public static void main(String[] a) { System.out.println(\"(0,0)\"); } }");
        harness("--solution", "My.java", "one.in").expect(0, "remove the package line and rename the class Maze");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', value = {
        "c++     | my.cpp | int main() {~  int far[] = {1e9};~}                 | my.cpp:2:",
        "python3 | my.py  | from collections import deque as                    | from collections import"})
    void aCompileErrorShowsItsError(String tool, String file, String source, String error) throws Exception {
        assumeInstalled(tool);
        String warnings = tool.equals("c++") ? Result.repeat("#warning noise\n", 20) + "#line 1\n" : "";
        write(file, warnings + source.replace('~', '\n') + "\n");
        harness("--solution", file, "one.in").expect(2, error, "Compile Error");
    }

    @Test
    @DisabledOnJre(value = JRE.JAVA_8, disabledReason = "JDK 8 knows no newer Java")
    void theJavaVersionIsBlamedWhenItIsTheFault() {
        String source = "class Main { Object cells = java.util.List.of(); }";
        String why = assertThrows(Refusal.class, () -> new JavaSolution("My.java", source)).getMessage();
        assertTrue(why.contains("牛客用的是 Java 8") && why.contains("My.java:1:"), why);
    }

    @ParameterizedTest
    @CsvSource({"cc, maze.c", "c++, maze.cpp", "python3, maze.py"})
    void theRightSolutionsAreAccepted(String tool, String file) throws Exception {
        assumeInstalled(tool);
        judge("right/" + file).expect(0, "60 random inputs\nAccepted 通过\n", " passed, 0 failed\n");
    }

    /** Interpreted calls take the most stack, and compiled ones the least. */
    @ParameterizedTest
    @CsvSource({"-Xint", "-Xbatch"})
    void theStackNotTheMachineDecidesADeepRecursion(String jit) throws Exception {
        String room = "JAVA_TOOL_OPTIONS=" + jit + " judge --timeout 20 --solution \"$@\"";
        String solution = inProject("right/Main.java").toString();
        script(room, solution, JUDGE_CASES + "room-100x100.in").expect(0);
        script(room, solution, JUDGE_CASES + "room-100x100.in", "--strict").expect(1, "new Thread(");
    }

    @Test
    void aCourseSolutionPassesInItsOwnOrder() throws Exception {
        assumeInstalled("cc");
        judge("right/course.c", "--textbook", "--order", "rdlu")
                .expect(0, "60 random inputs", "failed no-route-then-route.in", "未通过“多组输入”的用例；本评测默认不要求",
                        "Accepted");
        judge("right/course.c", "--textbook", "--order", "RDLU", "--stress", "50").expect(0, "50 passed");
        judge("right/course.c", "--textbook", "--order", "ULDR", "--stress", "--seed", "1")
                .expect(1, "first route in the order RDLU, not ULDR", " --textbook --order ULDR ");
    }

    @Test
    void mainJavaUnderTextbookIsToldOfItsSwitch() throws Exception {
        judge("../Main.java", "--textbook").expect(1, "set TEXTBOOK_BY_DEFAULT");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "cc      | my.c  | int a[2];~int main(int n, char **v) {~  return a[n + 1] == 9; } | my.c:3",
        "python3 | my.py | try:~    [][0]~except:~    pass                                | line 2"})
    void aSecondRunShowsTheLineButKeepsTheVerdict(String tool, String file, String source, String line)
            throws Exception {
        assumeInstalled(tool);
        write(file, source.replace('~', '\n'));
        harness("--solution", file, "one.in").expect(1, "in a second run", line).expectVerdict("wrong answer", ".in");
    }

    @Test
    void theEndOfInputIsNoSwallowedError() throws Exception {
        assumeInstalled("python3");
        write("my.py", "import sys\nwhile True:\n    try:\n        n, m = sys.stdin.readline().split()\n"
                + "        input()\n    except:\n        break\n");
        assertFalse(harness("--solution", "my.py", "one.in").expect(1).out.contains("second run"));
    }

    @Test
    void aFailureBringsOutTheCompilersWarnings() throws Exception {
        assumeInstalled("cc");
        write("my.c", "int found(int row) { if (row) return 1; }\nint main() { return 0; }\n");
        harness("--solution", "my.c", "one.in").expect(1, "the compiler warned", "my.c:1:");
    }

    @Test
    void oblongMazesFailACourseSolutionOnlyWhenStrict() throws Exception {
        assumeInstalled("cc");
        write("my.c", changed("course.c", "&cols);", "&cols); cols = rows;"));
        harness("--solution", "my.c", "--textbook", "--order", "RDLU")
                .expect(0, "failed not-square.in", "未通过“行列数不等”、“多组输入”的用例", "Accepted");
        harness("--solution", "my.c", "--textbook", "--order", "RDLU", "--strict").expect(1, "are mixed up");
    }
}
