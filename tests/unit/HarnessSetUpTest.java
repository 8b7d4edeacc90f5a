import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import maze.TextFiles;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Machines as students have them. The judge copes, or else owns the fault. */
class HarnessSetUpTest extends Workspace {
    @BeforeEach
    void writeSolutions() throws Exception {
        write("My.java", "class Main { public static void main(String[] a) { System.out.println(\"(0,0)\"); } }");
        write("my.c", "#include <stdio.h>\nint main() { puts(ANSWER); }\n");
    }

    @Test
    void anotherJavaFirstOnThePathIsPassedOver() throws Exception {
        standIn("java", "exit 1");
        script(WITH_BIN, "--solution", "My.java", "one.in").expect(0);
    }

    @ParameterizedTest
    @CsvSource({"JAVA_TOOL_OPTIONS, -XX:+UseG1GC", "JDK_JAVA_OPTIONS, @options", "_JAVA_OPTIONS, -XX:+UseParallelGC",
        "JAVA_TOOL_OPTIONS, -Xmx48m"})
    void theUsersJavaOptionsMayContradictTheJudges(String variable, String options) throws Exception {
        write("options", "-XX:+UseG1GC");
        script(variable + "=$1 judge --solution My.java one.in", options.replace("@", "@" + folder + "/")).expect(0);
    }

    @Test
    void aServerWhereJavaNeedsTheUsersOptions() throws Exception {
        assumeTrue(script("ulimit -v 2000000 && ! java -version").status == 0, "the tests that need ulimit -v");
        write("one.out", "other\n");
        script("ulimit -v 2000000; JAVA_TOOL_OPTIONS=$1 judge --solution My.java one.in",
                "-Xmx256m -XX:CompressedClassSpaceSize=64m -XX:ReservedCodeCacheSize=32m").expect(1, "Likely cause");
    }

    @Test
    void awkwardPathsAndABrokenCache() throws Exception {
        Files.delete(folder.resolve(PROJECT + "tests/target"));
        script("export LC_ALL=C; odd=$PWD/$'a:\\xe8\\xbf\\xb7'; mv \"${0%/*}\" \"$odd\"; export TMPDIR=$odd;"
                + " check() { bash \"$odd/run-tests.sh\" --solution My.java one.in; }; check &&"
                + " for file in \"$odd\"/tests/target/*; do head -c 999 \"$file\" >cut; mv cut \"$file\"; done &&"
                + " check; status=$?; rm -r \"$odd\"; exit $status").expect(0, "0 failed\npass");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "*Tools\\ compile* | own tool failed at \"compile\"",
        "*Tools\\ explain* | own tool failed at \"explain\"",
        "*-Xss*            | Java does not start"})
    void theJudgesFaultIsNotTheSolutions(String failingCall, String message) throws Exception {
        harness("--command", "true", "one.in").expect(1); // The tools are built now.
        standIn("javac", "exit 1");
        standIn("java", "case $* in " + failingCall + ") echo broken >&2; exit 1;; esac\n"
                + "PATH=${PATH#*:} exec java \"$@\"");
        write("one.out", "other\n");
        Result result = script(WITH_BIN, "--solution", "My.java", "one.in").expect(2, "broken", message);
        assertFalse(result.err.contains("does not compile"), result.err);
    }

    @Test
    void ccAndCxxChooseTheCompiler() throws Exception {
        assumeInstalled("cc");
        script("CC='cc -DANSWER=\"(0,0)\"' judge --solution my.c one.in").expect(0);
        script("CC=false judge --solution my.c one.in").expect(2, "false cannot build even an empty program");
        script("cp my.c my.cpp; CXX=no-such judge --solution my.cpp one.in").expect(2, "no no-such on the PATH");
    }

    @Test
    void aPythonShimRunsOnlyOnce() throws Exception {
        assumeInstalled("python3");
        write("my.py", "print('(0,0)')");
        standIn("python3", "echo shim >>calls; PATH=${PATH#*:} exec python3 \"$@\"");
        script(WITH_BIN, "--solution", "my.py", "one.in", "one.in").expect(0);
        assertEquals("shim\n", TextFiles.read(folder.resolve("calls")));
    }

    /** With only these on the PATH, a pass that needed any other program would complain. */
    @Test
    void aPassStartsNoHelperProgram() throws Exception {
        String out = script("mkdir bin; for tool in javac readlink mktemp mkdir rm sleep; do"
                + " ln -s \"$(command -v $tool)\" bin; done; PATH=$PWD/bin judge \"$@\"",
                "--command", PRINT_ONE_CELL, "one.in", "one.in").answer();
        assertTrue(out.endsWith("2 passed, 0 failed\n"), out);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "[INFO] Tests run: 7, Failures: 0, Errors: 0, Skipped: 0                      | 0 | 0 | 9 passed, 0 failed~",
        "Tests run: 1, Skipped: 0, Time: 1 s -- in ATest~Tests run: 1, Failures: 0, Errors: 0, Skipped: 0"
            + " | 0 | 0 | s  ATest~",
        "[WARNING] Tests run: 7, Failures: 0, Errors: 0, Skipped: 2                   | 0 | 0 | 0 failed, 2 skipped~",
        "Results:~ATest.b:9 wrong~[ERROR] Tests run: 7, Failures: 2, Errors: 1, Skipped: 0 | 1 | 1 | ATest.b:9 wrong",
        "Tests run: 7, Failures: 2, Errors: 1, Skipped: 0                             | 1 | 1 | 6 passed, 3 failed~",
        "[ERROR] no network                                                           | 1 | 2 | no network",
        "Tests run: 7, Failures: 0, Errors: 0, Skipped: 0~[ERROR] the fork died       | 1 | 2 | the fork died",
        "No tests to run.                                                             | 0 | 2 | could not run"})
    void mavensResultIsCounted(String log, int mavenStatus, int status, String phrase) throws Exception {
        write("maven.log", log.replace('~', '\n') + "\n");
        standIn("mvn", "cat maven.log; exit " + mavenStatus);
        // The steps before Maven are stood in for too, and count as two passes.
        write(PROJECT + "tests/harness/build.sh", "build_program() { :; }");
        write(PROJECT + "tests/harness/judge.sh", "check_cases() { passed=1; }");
        write(PROJECT + "tests/harness/stress.sh", "brief_stress() { passed=2; }");
        script(WITH_BIN).expect(status, phrase.replace('~', '\n'));
    }

    @ParameterizedTest
    @CsvSource({"first-errors, file first-errors", "second-errors, file second-errors", "signal=, argument signal"})
    void aRenamingInTheScriptAloneIsTheJudgesFault(String name, String complaint) throws Exception {
        assumeInstalled("python3");
        write("my.py", "");
        String steps = TextFiles.read(inProject("harness/report.sh"));
        write(PROJECT + "tests/harness/report.sh",
                steps.replace("/" + name, "/other").replace("\" " + name, "\" other="));
        harness("--solution", "my.py", "one.in").expect(2, complaint, "no fault of the solution");
    }

    @Test
    void aFailureLeavesItsRowOfClues() throws Exception {
        Files.delete(folder.resolve(PROJECT + "tests/target")); // Other tests leave theirs in the shared one.
        harness("--command", "cat; exit 1", "one.in").expect(1);
        assertEquals("the bug ` none ` RUNTIME_ERROR OTHER OFF_LADDER\n",
                TextFiles.read(folder.resolve(PROJECT + "tests/target/last-clues.txt")));
    }
}
