import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import bench.WorstCases;
import java.nio.file.Files;
import maze.Format;
import maze.Grid;
import maze.Oracle;
import maze.TextFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A solution harms neither the user's files nor the machine. */
class HarnessSafetyTest extends Workspace {
    private static final String FREOPEN = "freopen(\"output.txt\", \"w\", stdout);\n";

    @Test
    void aSolutionThatWritesAFileIsToldSoAndSparesTheUsers() throws Exception {
        assumeInstalled("cc");
        write("output.txt", "precious");
        write("my.c", "#include <stdio.h>\nint main() {\n" + FREOPEN + "puts(\"(0,0)\"); }");
        harness("--solution", "my.c", "one.in").expect(1, "it uses files", "wrote the file output.txt");
        assertEquals("precious", TextFiles.read(folder.resolve("output.txt")));
    }

    @Test
    void onlineJudgeIsDefined() throws Exception {
        write("My.java", "class Main { public static void main(String[] a) {"
                + " if (System.getProperty(\"ONLINE_JUDGE\") != null) System.out.println(\"(0,0)\"); } }");
        harness("--solution", "My.java", "one.in").expect(0);
        assumeInstalled("cc");
        String guarded = "#include <stdio.h>\nint main() {\n#ifndef ONLINE_JUDGE\n" + FREOPEN + "#endif\n";
        write("my.c", guarded + "puts(\"(0,0)\"); }");
        harness("--solution", "my.c", "one.in").expect(0);
        write("my.c", guarded + "}");
        assertFalse(harness("--solution", "my.c", "one.in").expect(1).out.contains("uses files"));
    }

    @Test
    void everyCaseStartsInAnEmptyFolderAwayFromTheSource() throws Exception {
        assumeInstalled("python3");
        write("my.py", "import os\nassert os.environ['ONLINE_JUDGE'] and not os.listdir()\n"
                + "for name in '.log', __file__ + '.log':\n"
                + "    open(name, 'w')\nprint('(0,0)')\n");
        harness("--solution", "my.py", "one.in", "one.in").expect(0, "2 passed");
        assertFalse(Files.exists(folder.resolve("my.py.log")));
    }

    @ParameterizedTest
    @CsvSource({"--solution, my.py", "--command, python3 my.py | cat"})
    void theWholeGroupsMemoryIsLimited(String option, String program) throws Exception {
        assumeInstalled("python3");
        write("my.py", "import time\nheld = b'x' * (100 << 20)\ntime.sleep(1)\nprint('(0,0)')\n");
        harness(option, program, "--timeout", "20", "--memory", "50", "one.in")
                .expect(1, "the limit is 50 MB. 程序用完了可用的内存，上限是 50 MB。").expectVerdict("memory limit", "one.in");
        harness(option, program, "--timeout", "20", "one.in").expect(0);
    }

    @Test
    void javaIsHeldToWhatItKeepsNotToItsGarbage() throws Exception {
        write("big.in", "1 1\n0\n ");
        write("big.out", "(0,0)\n");
        write("My.java", "class Main { public static void main(String[] a) throws Exception {"
                + " byte[][] kept = new byte[System.in.available() > 6 ? 1000 : 1][];"
                + " for (int i = 0; i < 1000; i++) kept[i % kept.length] = new byte[1 << 20];"
                + " System.out.println(\"(0,0)\"); } }");
        harness("--solution", "My.java", "--memory", "16", "--timeout", "20", "one.in", "big.in")
                .expect(1, "OutOfMemoryError").expectVerdict("pass", "one.in").expectVerdict("memory limit", "big.in");
    }

    @Test
    void killingTheJudgeKillsTheProgram() throws Exception {
        script("TMPDIR=$PWD bash \"$0\" --timeout 99 --command 'echo $$ >pid; exec sleep 99' one.in &"
                + " until [ -s pid ]; do sleep 0.1; done; sleep 0.3; kill -KILL $!").expect(0);
        assertEnded("pid");
    }

    @Test
    void aFileFromAPassingCaseIsNoCauseOfALaterFailure() throws Exception {
        assumeInstalled("python3");
        write("two.in", "1 2\n0 0\n");
        write("two.out", "(0,0)\n(0,1)\n");
        write("my.py", "if input() == '1 1':\n    open('log', 'w')\n    print('(0,0)')\n");
        String out = harness("--solution", "my.py", "one.in", "two.in").expect(1, "wrote the file log").out;
        assertFalse(out.contains("uses files"), out);
    }

    @ParameterizedTest
    @CsvSource({"yes | head -c 7000000 >&2, 1, of 3500000 lines", "sed 400000d big.out, 1000, jumps from"})
    void explainingAFailureTakesUnder500Megabytes(String command, int side, String fact) throws Exception {
        assumeInstalled("python3");
        Grid grid = WorstCases.serpentine(side);
        write("big.in", grid.toString());
        write("big.out", Format.JUDGE.print(Oracle.shortestRoute(grid)));
        write("peak.py", "import resource, subprocess, sys\nsubprocess.call(sys.argv[1:])\n"
                + "peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss\n"
                + "print(peak >> (20 if sys.platform == 'darwin' else 10))\n");
        String out = run("python3", "peak.py", "bash", PROJECT + "run-tests.sh", "--command", command, "big.in")
                .expect(0, fact).out.trim();
        assertTrue(Integer.parseInt(out.substring(out.lastIndexOf('\n') + 1)) < 500, out);
    }
}
