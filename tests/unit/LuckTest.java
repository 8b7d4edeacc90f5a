import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import maze.TextFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A right answer that rests on luck is not accepted in silence, and looking for luck fails no right program. */
class LuckTest extends Workspace {
    private static final String UNCHECKED = "a bad index may have gone unseen";
    private static final String OVERRUN = "int *a = calloc(9, 4); sink = a[n + 8];";

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "my.c   | static int a[9][9]; sink = a[n + 8][0];             | index 9 out of bounds | an index is out of",
        "my.c   | static int a[9]; int *e = &n; *e = 1 & (a + 8)[n];  | global-buffer-overflow | an index is out of",
        "my.c   | int *p = &n; sink = p[n - 2];                       | stack-buffer-underflow | an index is out of",
        "my.c   | char a[9] = {0}, *p = a; sink = p[n + 8];           | stack-buffer-overflow | an index is out of",
        "my.c   | int *a = malloc(40); free(a); sink = a[n + 7];      | heap-use-after-free | after it was freed",
        "my.c   | int *p; { int a = n; p = &a; } sink = *p;           | stack-use-after-scope | after its block ends",
        "my.c   | int **volatile p = malloc(8); if (*p) n = **p;      | SEGV | a new node's next",
        "my.cpp | std::vector<int> v(n); sink = v[n];                 | heap-buffer-overflow | an index is out of",
        "my.cpp | std::vector<int> v(n); int &top = v[0]; v.resize(99); sink = top; | after-free | after it was freed"})
    void aBadAccessThatDidNoHarmIsARuntimeError(String file, String code, String finding, String cause)
            throws Exception {
        writeProgram(file, code);
        harness("--solution", file, "one.in").expect(1, "The answer was right here", "这里的答案是对的", finding,
                file + ":6", LEGEND, cause, "0 passed, 1 failed\n").expectVerdict("runtime error", "one.in");
    }

    @Test
    void aHarmlessIndexElsewhereIsNotGivenAsTheProof() throws Exception {
        writeProgram("my.c", "static int d[9][9]; sink = d[0][n + 8];~" + OVERRUN);
        assertFalse(harness("--solution", "my.c", "one.in").expect(1, "my.c:7").out.contains("my.c:6"));
    }

    /** The usual build is kept from reading the memory, since what it would find there is chance. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "my.c   | char *seen = malloc(99999); if (seen[n + 9999]) return 0;   | INT_MAX + 1; set every variable",
        "my.cpp | bool *seen = new bool[9]; if (seen[n]) return 0;            | INT_MAX + 1; set every variable",
        "my.c   | char *seen = malloc(9); if (seen[n]) puts(\"(9,9)\");       | +(9,9)"})
    void aWrongAnswerFromUnsetMemoryFails(String file, String code, String phrase) throws Exception {
        writeProgram(file, unoptimised(code));
        harness("--solution", file, "one.in").expect(1, "right in the usual build", "正常编译时答案是对的", phrase,
                "with memset", "请先用 memset 清零").expectVerdict("wrong answer", "one.in");
    }

    /** Older versions fill no locals, and other compilers may read only a bool's lowest bit. */
    @ParameterizedTest
    @ValueSource(strings = {"int seen[9]; if (seen[n] < 0) return 0;", "bool seen[9]; if (seen[n]) return 0;"})
    void soDoesOneFromAnUnsetLocal(String code) throws Exception {
        assumeInstalled("g++-12");
        writeProgram("my.cpp", unoptimised(code));
        script("CXX=g++-12 judge --solution my.cpp one.in").expect(1, "before it is set");
    }

    /** The optimiser takes it that a sum is larger than its part. */
    @ParameterizedTest
    @CsvSource({"gcc", "clang"})
    void anOverflowThatChangesTheAnswerIsNamed(String compiler) throws Exception {
        writeProgram("my.c", "sink = 2147483647; int far = sink, next = far + 1; if (next < far) return 0;");
        judgeWith(compiler, "my.c", "one.in").expect(1, "unoptimised and with garbage", "关闭优化", "my.c:6:",
                "signed integer overflow: 2147483647 + 1", "an int overflows, as in INT_MAX + 1", "int 溢出");
    }

    /** An earlier call leaves its garbage where the marks will be, so the usual build is sure to fail. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "gcc   | my.c   | int seen[n + 8][n + 8]",
        "clang | my.c   | int seen[n + 8][n + 8]",
        "gcc   | my.c   | int seen[9][9]",
        "clang | my.c   | int seen[9][9]",
        "gcc   | my.cpp | int seen[n + 8][n + 8] = {0}"})
    void unsetMarksAreNamedWithoutLuckToo(String compiler, String file, String marks) throws Exception {
        keepJudgeCases("corridor");
        write(file, "#include <stdio.h>\nint n, *volatile last;\n"
                + "void soil() { volatile int junk[9999]; for (int i = 0; i < 9999; i++) junk[i] = 1; }\n"
                + "void solve() { " + marks + "; last = &seen[5][5]; if (!*last) puts(\"(0,0)\"); }\n"
                + "void (*volatile steps[])() = {soil, solve};\n"
                + "int main() { scanf(\"%d\", &n); steps[0](); steps[1](); }\n");
        judgeWith(compiler, file).expect(1, "no route comes out;", "need memset", "要先用 memset 清零");
    }

    @Test
    void aStructThatGccCannotFillIsStillSanitized() throws Exception {
        writeProgram("my.c", "struct { char used; int cells[n]; } row; row.cells[0] = n; sink = row.cells[0];~"
                + OVERRUN);
        judgeWith("gcc", "my.c", "one.in").expect(1, "heap-buffer-overflow", "my.c:7");
    }

    @Test
    void aPlainFailureAfterALuckyOneIsNotCalledRight() throws Exception {
        writeProgram("my.c", OVERRUN);
        String out = harness("--solution", "my.c", "one.in", JUDGE_CASES + "corridor.in").expect(1, "right here")
                .expectVerdict("wrong answer", "corridor.in").out;
        assertFalse(out.contains("right in the usual build"), out);
    }

    @Test
    void aMissingReturnThatWasWarnedOfIsNamedToo() throws Exception {
        writeProgram("my.c", unoptimised("return 0;"));
        write("my.c", TextFiles.read(folder.resolve("my.c")) + "int go(int k) { if (k) return 1; }\n");
        harness("--solution", "my.c", "one.in").expect(1, "or a function ends without its return", "漏了 return");
    }

    @Test
    void aCompilerThatCannotFillLocalsStillFillsTheHeap() throws Exception {
        writeProgram("my.c", unoptimised("char *seen = malloc(9); if (seen[n]) return 0;"));
        standIn("old", "case $* in *auto-var-init*) echo \"unknown option in $*\"; exit 1;; esac; exec cc \"$@\"");
        script("CC=bin/old judge --solution my.c one.in").expect(1, "before it is set");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "my.c   | static int a[9][9]; sink = a[n][n - 2];                       | -1",
        "my.c   | static struct { int top, data[9], size; } s; int *e = &n; *e = s.data[n - 2]; | -1",
        "my.c   | static int a[9][9]; for (int i = 0; i < 81; i++) a[0][i] = n; | 9",
        "my.c   | static int a[9]; int *top = &a[n - 2]; sink = top[1];         | -1",
        "my.cpp | static int a[9][9]; std::fill(&a[0][0], &a[n + 8][n - 1], 1); | 9",
        "%s [.cpp | static int a[9][9]; auto row = a[n - 2]; sink = row != 0;   | -1"})
    void aBadIndexWithoutProofIsOneNote(String file, String code, String index) throws Exception {
        writeProgram(file, code);
        String out = harness("--solution", file, "one.in", "one.in").expect(0, "2 passed, 0 failed",
                "Note: at " + file + ":6 the index " + index + " ", "no harm here", "第 6 行的下标 " + index + " ").out;
        assertEquals(2, out.split("Note").length, out);
    }

    /** The first case has only an overflow, the second the index, and the third nothing. */
    @Test
    void theNoteOutlastsCasesWithoutTheIndex() throws Exception {
        writeProgram("my.c", "static int a[9][9]; if (n == 1) sink = 2147483647 + n; if (n == 2) sink = a[1][n - 3];");
        for (String name : new String[] {"2", "3"}) {
            write(name + ".in", name);
            write(name + ".out", "(0,0)\n");
        }
        harness("--solution", "my.c", "one.in", "2.in", "3.in").expect(0, "Note: at my.c:6 the index -1 ");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', value = {
        "my.c   | static void *volatile lost; lost = malloc(9); lost = 0;",
        "my.c   | ~#ifndef __OPTIMIZE__~volatile char large[20 << 20]; large[n] = 0;~#endif",
        "my.c   | char *volatile huge = malloc(900 << 20); huge[n] = 0;",
        "my.c   | sink = 2147483647; sink += n;",
        "my.c   | struct { int set, unset; } a, b; a.set = n; b = a; sink = b.set;",
        "my.c   | static int a[9]; int *end = &a[n + 8]; sink = end[-1];",
        "my.cpp | static int a[9][9]; std::fill(&a[0][0], &a[n + 7][n + 8], 1);",
        "my.c   | fputs(\"index 9 out of bounds, heap-buffer-overflow\\n\", stderr);",
        "my.cpp | static int a[9][9]; std::fill(a[0], a[n + 8], 1);",
        "my.cpp | std::vector<int> v(n); std::fill(&v[0], &v[n], 1);",
        "my.cpp | int *a = new int[n + 1](); sink = a[n]; delete a;"})
    void aLesserFaultOrPlainRightCodeGetsNoNote(String file, String code) throws Exception {
        writeProgram(file, code);
        assertFalse(harness("--solution", file, "one.in").expect(0).out.contains("Note"));
    }

    /** The stand-in builds a script in place of the sanitized program. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "exit 1                                                      | 61",
        "echo ==1==ERROR: AddressSanitizer: stack-overflow >&2; exit 1 | 61",
        "printf '==1==ERROR: AddressSanitizer: SEGV on\\n #0 0x1 in f old-maze.c:9' >&2; exit 1 | 61",
        "echo wrong; exit 1                                          | 61",
        "sleep 200                                                   | 1",
        "yes AddressSanitizer:DEADLYSIGNAL >&2                       | 1",
        "sleep 1; exec ${0%/*}/solution.exe                          | 4"})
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
        writeProgram("my.c", unoptimised("system(\"sleep 1.6\");") + OVERRUN);
        harness("--solution", "my.c", "one.in", "one.in", "one.in").expect(1, "0 passed, 3 failed");
    }

    @Test
    void withoutASanitizerThereIsOnlyANote() throws Exception {
        writeProgram("my.c", OVERRUN);
        standIn("mingw", "case $* in *-fsanitize*) echo >>tries; exit 1;; esac; exec cc \"$@\"");
        script("CC=bin/mingw judge --solution my.c one.in one.in").expect(0, UNCHECKED);
        assertEquals("\n\n", TextFiles.read(folder.resolve("tries")), "with the filling and without, once each");
    }

    @Test
    void onlyACountedCaseIsSanitized() throws Exception {
        keepJudgeCases("one-cell|several-mazes");
        writeSolutionWith("static volatile int mazes, seen[1]; seen[mazes++];");
        assertFalse(harness("--solution", "my.c").expect(0, "Accepted").out.contains("Note"));
        harness("--solution", "my.c", "--strict").expect(1, "ran again with the compiler's checks on. 下面",
                "right here", "\nRuntime Error 运行错误\n1 passed, 1 failed\n");
    }

    @Test
    void aBadAccessOnALargeRungIsBlamedOnTheSize() throws Exception {
        keepJudgeCases("one-cell|staircase-10x10");
        writeSolutionWith("static volatile int seen[10]; seen[rows];");
        harness("--solution", "my.c").expect(1, "right here", "an array is too small");
    }

    @Test
    void aBadAccessOnARandomInputIsShrunkAndReplayed() throws Exception {
        keepJudgeCases("one-cell");
        writeSolutionWith("static volatile int seen[2]; seen[rows];");
        String out = harness("--solution", "my.c").expect(1, "Random input ", "/2x1-", "right here").out;
        replay(out).expect(1, "right here");
    }

    /** The first random input, 2x2, fails, and each smaller one passes, slowly. */
    @Test
    void shrinkingLeavesTheSanitizerForTheSavedInput() throws Exception {
        writeSolutionWith(unoptimised("static volatile int seen[1];"
                + " if (rows * cols < 4) system(\"sleep 9\"); else seen[rows];"));
        String out = harness("--solution", "my.c", "--stress", "--seed", "1")
                .expect(1, "Random input 1: ", "right here").expectVerdict("runtime error", ".in").out;
        assertFalse(out.contains(UNCHECKED), out);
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

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "python3   | input()                                              | 1",
        "python3.9 | input()                                              | 1",
        "python3   | try: input()~    except EOFError: traceback.print_exc() | 0",
        "python3   | try: input()~    except EOFError: logging.exception(\"Exception in thread a:\") | 0",
        "python3   | sys.exit()                                           | 0"})
    void soMustAPythonThread(String python, String code, int status) throws Exception {
        assumeInstalled(python);
        standIn("python3", "PATH=${PATH#*:} exec " + python + " \"$@\"");
        write("my.py", "import logging, sys, threading, traceback\n"
                + "def main():\n    sys.stdin.read()\n    print('(0,0)')\n    "
                + code.replace('~', '\n') + "\nthreading.Thread(target=main).start()\n");
        String out = script(WITH_BIN, "--solution", "my.py", "one.in").expect(status).out;
        assertEquals(status == 1, out.contains("A thread died") && out.contains("catch EOFError"), out);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Exception in thread \"a\" java.lang.Error", "Exception in thread a:\r",
        "Exception ignored in thread started by: <function f>"})
    void aDeadThreadIsNotLostInAFlood(String line) throws Exception {
        String flood = "{ yes | head -n 9999; echo '" + line + "'; } >&2; " + FLOOD_ERRORS;
        script("TMPDIR=$PWD judge --command \"$1\" one.in", flood + PRINT_ONE_CELL).expect(1, "A thread died");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "right/Main.java | {1, 0}, {0, 1} | on room-100x100.in the recursion can overflow",
        "right/Main.java | {0, 1}, {1, 0} | on room-100x100-transposed.in the recursion can overflow",
        "learn/Main.java | {1, 0}, {0, 1} | "})
    void aRecursionThatNeedsThisJudgesStackGetsANote(String solution, String firstSteps, String note) throws Exception {
        keepOnlyTheRooms();
        write("Main.java", TextFiles.read(inProject(solution)).replace("{1, 0}, {0, 1}", firstSteps));
        String out = harness("--solution", "Main.java", "--timeout", "20").expect(0, "Accepted", "2 passed").out;
        assertTrue(note == null ? !out.contains("Note") : out.contains(note) && out.contains("请放到 new Thread("), out);
    }

    /** The recursion is deep in one of the JVM's two ways to run it, and shallow in the other. */
    @ParameterizedTest
    @CsvSource({"interpreted", "mixed"})
    void aRecursionIsTriedBothInterpretedAndCompiled(String mode) throws Exception {
        keepOnlyTheRooms();
        write("Main.java", TextFiles.read(inProject("learn/Main.java")).replace("void main(String[] args) {",
                "int nest(int calls) { return calls == 0 ? 0 : 1 + nest(calls - 1); }"
                + " public static void main(String[] args) {"
                + " nest(System.getProperty(\"java.vm.info\").contains(\"" + mode + "\") ? 150_000 : 0);"));
        harness("--solution", "Main.java", "--timeout", "20").expect(0, "the recursion can overflow");
    }

    /** The random inputs are left out, for speed. */
    private void keepOnlyTheRooms() throws Exception {
        keepJudgeCases("room-100x100(-transposed)?");
        write(PROJECT + "tests/harness/stress.sh", "brief_stress() { :; }");
    }

    /** Makes my.c of the right solution, with this code run before each search. */
    private void writeSolutionWith(String code) throws Exception {
        assumeInstalled("cc");
        write("my.c", changed("maze.c", "length = 0;", "length = 0; " + code.replace('~', '\n')));
    }

    /** Code that only the further builds run. */
    private static String unoptimised(String code) {
        return "~#ifndef __OPTIMIZE__~" + code + "~#endif~";
    }

    /** The code stands on line 6, where n is 1. */
    private void writeProgram(String file, String code) throws Exception {
        assumeInstalled(file.endsWith(".c") ? "cc" : "c++");
        write(file, "#include <stdio.h>\n" + (file.endsWith(".c") ? "#include <stdlib.h>\n\n"
                : "#include <algorithm>\n#include <vector>\n") + "volatile int sink;\n"
                + "int main() { int n; scanf(\"%d\", &n);\n" + code.replace('~', '\n') + "\nputs(\"(0,0)\"); }\n");
    }
}
