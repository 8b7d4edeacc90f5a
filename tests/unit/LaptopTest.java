import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import maze.TextFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The tools of a Mac or Windows laptop give Linux's verdict. Each is the real one, where Linux can have it. */
class LaptopTest extends Workspace {
    private static final String PRINTS_ONE_CELL = "int main() { puts(\"(0,0)\"); }\n";
    private static final String ENDLESS_PYTHON = "import sys\nsys.setrecursionlimit(100000)\n"
            + "def go(row):\n    return go(row)\ntry:\n    go(0)\nexcept:\n    pass\n";

    @Test
    void anAwkThatLeavesStaleTextAtTheEndOfInput() throws Exception {
        String awk = TextFiles.read(inProject("harness/compare.awk"));
        String stale = awk.replaceAll("\\(getline (\\w+)[^)]*\\)", "(0 * length($1 = \"stale\") + $0)");
        assertTrue(stale.contains("\"stale\""));
        write(PROJECT + "tests/harness/compare.awk", stale);
        harness("--command", PRINT_ONE_CELL, JUDGE_CASES + "sample-1.in").expect(1, "stops early at (0,0)");
        harness("--command", PRINT_ONE_CELL + "; echo", "one.in").expect(0);
    }

    /** Today's bash has what Apple's lacks in POSIX mode, so the mode itself is looked for. */
    @ParameterizedTest
    @CsvSource({"./sh -O xpg_echo", "POSIXLY_CORRECT=1 bash", "bash --posix"})
    void anShThatIsBashInPosixMode(String shell) throws Exception {
        write(PROJECT + "tests/harness/junit.sh", "if shopt -qo posix || shopt -q xpg_echo; then exit 9; fi");
        script("ln -s \"$BASH\" sh; " + shell + " \"$0\" --command 'echo no' one.in")
                .expect(1, "without reading any of its input", "0 passed, 1 failed\n");
    }

    @Test
    void oldCOnANewCompiler() throws Exception {
        write("my.c", "main() { int a[2], n = a; char *p = a; memset(a, 0, 8); puts(\"(0,0)\"); return 0; }\n");
        script("CC=" + newClang("clang") + " judge --solution my.c one.in").expect(0);
    }

    /** The option makes any machine like Linux on Arm. The second case fails, so that a second run shows its index. */
    @ParameterizedTest
    @CsvSource({"gcc, my.c", "gcc, my.cpp", "clang, my.c", "clang, my.cpp"})
    void charIsSignedInEveryBuild(String compiler, String file) throws Exception {
        write(file, "#include <stdio.h>\nint a[2][2];\nint main() { char step = -1; int rows = getchar() - '0';"
                + " printf(\"(0,%d)\\n\", step + 1); a[1][rows > 1 ? step : 0] = 1; }\n");
        script("CC=\"$1 -funsigned-char\" CXX=\"$1 -funsigned-char\" judge --solution \"${@:2}\"",
                commandOf(compiler, file), file, "one.in", JUDGE_CASES + "corridor.in")
                .expect(1, "index -1 out of bounds").expectVerdict("pass", "one.in");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "my.cpp | int main() { int cells[] = {printf(\"(0,0)\\n\") + 1L}; }     | cast the value",
        "my.cpp | int main() { register int n = 0; printf(\"(0,%d)\\n\", n); }  | remove every register",
        "my.c   | int go() { puts(\"(0,0)\"); return; } int main() { go(); }    | return a value",
        "my.c   | void go() { return puts(\"(0,0)\"); } int main() { go(); }    | cannot return a value",
        "my.c   | int main() { go(); } void go() { puts(\"(0,0)\"); }           | above its first call"})
    void whatOnlyGccCompilesGetsANote(String file, String code, String advice) throws Exception {
        assumeInstalled("g++");
        write(file, "#include <stdio.h>\n" + code + "\n");
        assumeTrue(run("gcc", "-fsyntax-only", file).status == 0, "the tests that need a GCC older than 14");
        judgeWith("gcc", file, "one.in")
                .expect(0, "Note: Nowcoder's clang will not compile line 2; ", advice, "编译不过第 2 行");
        script("CC=$1 CXX=$2 judge --solution " + file + " one.in", newClang("clang"), newClang("clang++"))
                .expect(2, file + ":2:");
    }

    /** MinGW-w64 8.1 is stood in for by its fault. On Windows the header is skipped, and C++17 is kept. */
    @ParameterizedTest
    @CsvSource({"msys, 201703", "linux-gnu, 201402"})
    void aFilesystemHeaderThatDoesNotCompile(String system, int standard) throws Exception {
        assumeInstalled("g++");
        write("mingw/filesystem", "#ifndef _GLIBCXX_FILESYSTEM\n#error broken\n#endif\n");
        write("mingw/bits/stdc++.h", "#include <cstdio>\n#if __cplusplus >= 201703\n#include <filesystem>\n#endif\n");
        standIn("cxx", "exec bash -c 'exec g++ -Imingw \"${@/#-Wl,--stack*/-w}\"' - \"$@\"");
        write("my.cpp", "#include <bits/stdc++.h>\nstatic_assert(__cplusplus == " + standard + ", \"\");\n"
                + PRINTS_ONE_CELL);
        script("OSTYPE=" + system + " CXX=bin/cxx judge --solution my.cpp one.in").expect(0);
    }

    @Test
    void aCompilerWithoutTheStandardGetsItsNewest() throws Exception {
        assumeInstalled("c++");
        standIn("cxx", "case $* in *gnu++17*) exit 1;; esac; exec c++ \"$@\"");
        write("my.cpp", "#include <stdio.h>\nstatic_assert(__cplusplus == 201402, \"\");\n" + PRINTS_ONE_CELL);
        script("CXX=bin/cxx judge --solution my.cpp one.in").expect(0);
    }

    @ParameterizedTest
    @CsvSource({"CC, cc, my.c, malloc.h, _MALLOC_H", "CXX, c++, my.cpp, bits/stdc++.h, _GLIBCXX_REGEX"})
    void headersThatAppleLacksAreSupplied(String variable, String compiler, String file, String header, String own)
            throws Exception {
        assumeInstalled(compiler);
        standIn("apple", "exec bash -c 'exec " + compiler + " \"${@/#-idirafter/-I}\"' - \"$@\""); // Ours come first.
        write(file, "#include <stdio.h>\n#include <" + header + ">\n#ifdef " + own + "\n#error Not ours\n#endif\n"
                + "void (*release)(void *) = free;\n" + PRINTS_ONE_CELL);
        script(variable + "=bin/apple judge --solution " + file + " one.in").expect(0);
    }

    @Test
    void libcxxReportsABadIndexInItsOwnWords() throws Exception {
        String clang = newClang("clang++", "-stdlib=libc++", "-fsanitize=address");
        write("my.cpp", "#include <cstdio>\n#include <vector>\nint main() {\n  std::vector<long> v;\n"
                + "  v.reserve(9);\n  return v[getchar() - '0'] == 77; }\n");
        script("CXX='" + clang + " -stdlib=libc++' judge --solution my.cpp one.in")
                .expect(1, "container-overflow", "an index is out of range");
    }

    /** Its check of indexes, unlike GCC's, objects to a sum that leaves a row. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "std::fill(a[0], a[0] + 81, 1) | 0", "std::fill(a[0], END, 1) | 0", "a[0][9] = 1 | 0", "a[9][0] = 1 | 1",
        "int *p; int n = *p | 1"})
    void clangsSanitizerFailsOnlyAnAccess(String code, int status) throws Exception {
        write("my.cpp", "#include <algorithm>\n#include <cstdio>\n#define END (a[0] + 81)\nint a[9][9];\n"
                + "void clear() { " + code + "; }\n" + PRINTS_ONE_CELL.replace("{", "{ clear();"));
        judgeWith("clang", "my.cpp", "one.in").expect(status, status == 0 ? "1 passed" : "my.cpp:5");
    }

    /** Nothing here can run the program, so its header is read instead. */
    @Test
    void mingwLinksStaticallyWithALinuxStack() throws Exception {
        assumeInstalled("x86_64-w64-mingw32-g++-posix");
        standIn("cxx", "x86_64-w64-mingw32-g++-posix \"$@\" -o my.exe");
        write("my.cpp", "int main() { throw 1; }\n");
        String header = script("OSTYPE=msys CXX=bin/cxx judge --solution my.cpp one.in;"
                + " x86_64-w64-mingw32-objdump -p my.exe | grep -e StackReserve -e 'DLL Name'").out;
        assertTrue(header.matches("SizeOfStackReserve\t0*800000\n(\tDLL Name: (KERNEL32|msvcrt).dll\n)+"), header);
    }

    @Test
    void withoutSanitizersAGuardedFreopenIsNoFault() throws Exception {
        assumeInstalled("cc");
        // A static library puts freopen into the program, whether it is called or not.
        write("library.c", "#include <stdio.h>\nvoid *linked = freopen;\n");
        standIn("mingw", "case $* in *-fsanitize*) exit 1;; esac; exec cc \"$@\" library.c");
        write("my.c", "#include <stdio.h>\nint main() {\n#ifndef ONLINE_JUDGE\nfreopen(\"in\", \"r\", stdin);\n"
                + "#endif\ngetchar(); }\n");
        assertFalse(script("CC=bin/mingw judge --solution my.c one.in").expect(1).out.contains("uses files"));
    }

    @ParameterizedTest
    @CsvSource({"C:\\maze\\", "C:/maze/"})
    void windowsPathsAndThePyLauncher(String prefix) throws Exception {
        assumeInstalled("python3");
        standIn("python3", "echo Python was not found; exit 49");
        standIn("python", "exit 49");
        standIn("py", "PATH=${PATH#*:} exec python3 \"$@\"");
        write("C:/maze/my.py", "print('(0,0)')");
        // Only a path that starts with the drive leads to the project.
        script("cd() { builtin cd \"${@/#C:\\/maze/$project}\"; }; export -f cd; export project=${0%/*};"
                + " OSTYPE=msys PATH=$PWD/bin:$PATH bash -c \"$(<\"$0\")\" \"$@\"",
                prefix + "run-tests.sh", "--solution", prefix + "my.py", ".\\one.in").expect(0, "1 passed");
    }

    @Test
    void onlyTheFirstCaseMayBeSlowOnce() throws Exception {
        String everyOtherRun = "if mkdir slow; then sleep 100; fi; rmdir slow; " + PRINT_ONE_CELL;
        harness("--timeout", "0.5", "--command", everyOtherRun, "one.in", "./one.in")
                .expect(1).expectVerdict("pass", " one.in").expectVerdict("time limit", "./one.in");
    }

    @Test
    void javaNeverWritesToTheConsole() throws Exception {
        harness("--command", "true", "one.in").expect(1); // The tools are built now.
        standIn("javac", "exit 1");
        standIn("java", "PATH=${PATH#*:} exec java \"$@\" >/dev/null");
        script(WITH_BIN, "--command", "echo 0 0", "one.in").expect(1, "可能的原因");
    }

    @Test
    void aChineseLocale() throws Exception {
        assumeInstalled("cc");
        assumeInstalled("python3");
        assumeTrue(run("locale", "-a").out.contains("zh_CN.gbk"), "the tests that need the locale zh_CN.GBK");
        write("my.c", "int found(int row) { if (row) return 1; }\nint main() { return 0; }\n");
        script("LC_ALL=zh_CN.GBK judge --solution my.c one.in").expect(1, "the compiler warned", "my.c:1:");
        write("my.c", changed("maze.c", "while (scanf", "if (scanf"));
        script("LC_ALL=zh_CN.GBK judge --solution my.c").expect(0, "未通过“多组输入”的用例；");
        write("my.py", "print('迷宫'))\n");
        script("LC_ALL=zh_CN.GBK judge --solution my.py one.in").expect(2, "迷宫");
    }

    @Test
    void aMissingLocaleIsMentionedAtMostOnce() throws Exception {
        String err = run("env", "LC_ALL=zh_XX.UTF-8", "bash", PROJECT + "run-tests.sh", "--command", PRINT_ONE_CELL,
                "one.in", "one.in").expect(0).err;
        assertEquals(1, err.split("\n").length, err);
    }

    @ParameterizedTest
    @CsvSource({"python3", "python3.9"})
    void endlessRecursionBehindABareExcept(String python) throws Exception {
        assumeInstalled(python);
        standIn("python3", "PATH=${PATH#*:} exec " + python + " \"$@\"");
        write("my.py", ENDLESS_PYTHON);
        script(WITH_BIN, "--solution", "my.py", "one.in").expect(1, "RecursionError", "line 4", "never ends");
    }

    @Test
    void anOldPythonThatDiesInSilenceRanOutOfStack() throws Exception {
        assumeInstalled("python3.9");
        standIn("python3", "exec python3.9 \"$@\"");
        write("my.py", ENDLESS_PYTHON.replace("except", "finally"));
        script(WITH_BIN, "--solution", "my.py", "one.in").expect(1, "signal SEGV", "never ends");
    }

    @Test
    void aMemoryLimitThatCannotBeMeasuredSaysSo() throws Exception {
        String note = "--memory had no effect";
        assertFalse(harness("--memory", "99", "--command", PRINT_ONE_CELL, "one.in").answer().contains(note));
        assertFalse(script("OSTYPE=msys judge --command \"$1\" one.in", PRINT_ONE_CELL).answer().contains(note));
        script("OSTYPE=msys judge --memory 99 --command \"$1\" one.in", PRINT_ONE_CELL).expect(0, note);
        assumeInstalled("busybox");
        standIn("ps", "exec busybox ps \"$@\"");
        script(WITH_BIN, "--memory", "99", "--command", PRINT_ONE_CELL, "one.in").expect(0, note);
    }
}
