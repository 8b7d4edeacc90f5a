import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import maze.TextFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A right answer that rests on luck is not accepted in silence, and looking for luck fails no right program. */
class LuckTest extends Workspace {
    private static final String UNCHECKED = "a bad index may have gone unseen";

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "my.c   | static int a[9][9]; sink = a[n][n - 2];                         | an index is out of range",
        "my.c   | static int a[9][9]; if (n && a[n][n - 2] < 1) scanf(\"%d\", &n); | an index is out of range",
        "my.c   | static int a[9][9]; sink = a[n + 8][0];                         | an index is out of range",
        "my.c   | int *a = malloc(40); free(a); sink = a[n + 7];                  | after it was freed",
        "my.cpp | std::vector<int> v(n); sink = v[n];                             | an index is out of range",
        "my.cpp | std::vector<int> v(n); int &top = v[0]; v.resize(99); sink = top; | after it was freed"})
    void aBadAccessThatDidNoHarmIsARuntimeError(String file, String code, String cause) throws Exception {
        writeProgram(file, code);
        harness("--solution", file, "one.in").expect(1, "The answer was right here", "这里的答案是对的", file + ":6",
                LEGEND, cause, "0 passed, 1 failed\n").expectVerdict("runtime error", "one.in");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', value = {
        "my.c   | static void *volatile lost; lost = malloc(9); lost = 0;",
        "my.c   | ~#ifndef __OPTIMIZE__~volatile char large[20 << 20]; large[n] = 0;~#endif",
        "my.c   | sink = 2147483647; sink += n;",
        "my.c   | static int a[9]; int *top = &a[n - 2]; sink = top[1];",
        "my.c   | static int a[9][9]; int *row = a[n - 2]; sink = row != 0;",
        "my.cpp | static int a[9][9]; std::fill(&a[0][0], &a[n + 8][n - 1], 1);",
        "my.c   | fputs(\"index 9 out of bounds, heap-buffer-overflow\\n\", stderr);",
        "my.cpp | static int a[9][9]; std::fill(a[0], a[n + 8], 1);",
        "my.cpp | std::vector<int> v(n); std::fill(&v[0], &v[n], 1);",
        "my.cpp | int *a = new int[n + 1](); sink = a[n]; delete a;"})
    void aLesserFaultOrAPointerThatIsOnlyFormedPasses(String file, String code) throws Exception {
        writeProgram(file, code);
        assertFalse(harness("--solution", file, "one.in").expect(0).out.contains("Note"));
    }

    /** The stand-in builds a script in place of the sanitized program. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "exit 1                                                      | 61",
        "echo ==1==ERROR: AddressSanitizer: stack-overflow >&2; exit 1 | 61",
        "sleep 200                                                   | 1",
        "yes AddressSanitizer:DEADLYSIGNAL >&2                       | 1",
        "sleep 1                                                     | 4"})
    void aSanitizerThatFailsOrCrawlsFailsNothing(String behaviour, int mostRuns) throws Exception {
        assumeInstalled("cc");
        keepJudgeCases("one-cell");
        standIn("sanitized", "echo >>'" + folder + "/runs'; " + behaviour);
        standIn("cc", "case $* in *-fsanitize*) ;; *) PATH=${PATH#*:} exec cc \"$@\";; esac\n"
                + "while [ \"$1\" != -o ]; do shift; done; cp bin/sanitized \"$2\"");
        script(WITH_BIN, "--solution", inProject("right/maze.c").toString()).expect(0, UNCHECKED, "Accepted");
        assertTrue(TextFiles.read(folder.resolve("runs")).length() <= mostRuns);
    }

    @Test
    void aSlowSanitizerThatFindsFaultsIsKept() throws Exception {
        writeProgram("my.c", "static int a[9][9]; sink = a[n][n - 2];"
                + "~#ifndef __OPTIMIZE__~system(\"sleep 1.6\");~#endif");
        harness("--solution", "my.c", "one.in", "one.in", "one.in").expect(1, "0 passed, 3 failed");
    }

    @Test
    void withoutASanitizerThereIsOnlyANote() throws Exception {
        writeProgram("my.c", "static int a[9][9]; sink = a[n][n - 2];");
        standIn("mingw", "case $* in *-fsanitize*) echo >>tries; exit 1;; esac; exec cc \"$@\"");
        script("CC=bin/mingw judge --solution my.c one.in one.in").expect(0, UNCHECKED);
        assertEquals("\n", TextFiles.read(folder.resolve("tries")));
    }

    @Test
    void onlyACountedCaseIsSanitized() throws Exception {
        assumeInstalled("cc");
        keepJudgeCases("one-cell|several-mazes");
        write("my.c", TextFiles.read(inProject("right/maze.c")).replace("length = 0;",
                "length = 0; static volatile int mazes, seen[9][1]; seen[0][mazes++];"));
        harness("--solution", "my.c").expect(0, "Accepted");
        harness("--solution", "my.c", "--strict")
                .expect(1, "right here", "\nRuntime Error 运行错误\n1 passed, 1 failed\n");
    }

    @Test
    void aBadAccessOnARandomInputIsShrunkAndReplayed() throws Exception {
        assumeInstalled("cc");
        keepJudgeCases("one-cell");
        write("my.c", TextFiles.read(inProject("right/maze.c")).replace("length = 0;",
                "length = 0; static volatile int seen[9][2]; seen[0][rows];"));
        String out = harness("--solution", "my.c").expect(1, "Random input ", "/2x1-", "right here").out;
        replay(out).expect(1, "right here");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "System.err.print(0); int[] a = {}; a[0]++;                                | 1 | an index is out of range",
        "try { int[] a = {}; a[0]++; } catch (Exception e) { e.printStackTrace(); } | 0 | 1 passed",
        "long[] a = new long[1 << 30];                                             | 1 | memory limit"})
    void aThreadMustCatchItsExceptions(String code, int status, String phrase) throws Exception {
        write("My.java", "class Main { public static void main(String[] s) { new Thread(() -> {"
                + " new java.util.Scanner(System.in).next(); System.out.println(\"(0,0)\"); "
                + code + " }).start(); } }");
        String out = harness("--solution", "My.java", "--timeout", "20", "one.in").expect(status, phrase).out;
        assertEquals(phrase.contains("index"), out.contains("A thread died of an uncaught exception"), out);
    }

    @Test
    void aDeadThreadIsNotLostInAFlood() throws Exception {
        String flood = "{ yes | head -n 9999; echo 'Exception in thread \"a\" java.lang.Error'; } >&2; " + FLOOD_ERRORS;
        script("TMPDIR=$PWD judge --command \"$1\" one.in", flood + PRINT_ONE_CELL).expect(1, "A thread died");
    }

    /** The random inputs are left out, for speed. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "right/Main.java | {1, 0}, {0, 1} | on room-100x100.in the recursion can overflow",
        "right/Main.java | {0, 1}, {1, 0} | on room-100x100-transposed.in the recursion can overflow",
        "learn/Main.java | {1, 0}, {0, 1} | "})
    void aRecursionThatNeedsThisJudgesStackGetsANote(String solution, String firstSteps, String note) throws Exception {
        keepJudgeCases("room-100x100(-transposed)?");
        write(PROJECT + "tests/harness/stress.sh", "brief_stress() { :; }");
        write("Main.java", TextFiles.read(inProject(solution)).replace("{1, 0}, {0, 1}", firstSteps));
        String out = harness("--solution", "Main.java", "--timeout", "20").expect(0, "Accepted", "2 passed").out;
        assertTrue(note == null ? !out.contains("Note") : out.contains(note) && out.contains("请放到 new Thread("), out);
    }

    /** The code stands on line 6, where n is 1. */
    private void writeProgram(String file, String code) throws Exception {
        assumeInstalled(file.endsWith(".c") ? "cc" : "c++");
        write(file, "#include <stdio.h>\n" + (file.endsWith(".c") ? "#include <stdlib.h>\n\n"
                : "#include <algorithm>\n#include <vector>\n") + "volatile int sink;\n"
                + "int main() { int n; scanf(\"%d\", &n);\n" + code.replace('~', '\n') + "\nputs(\"(0,0)\"); }\n");
    }
}
