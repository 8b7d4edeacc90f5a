import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import maze.Grid;
import maze.InputFile;
import maze.TextFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Random mazes through run-tests.sh: found, shrunk, saved and replayed. */
class HarnessStressTest extends Workspace {
    @Test
    void aRightSolutionPassesInBothFormats() throws Exception {
        harness("--stress", "6", "--loops", "--strict", "--seed", "1").expect(0, "6 passed, 0 failed\n");
        write("Course.java", TextFiles.read(inProject("../Main.java")).replace("DEFAULT = false", "DEFAULT = true"));
        judge(folder.resolve("Course.java").toString(), "--textbook", "--stress", "12", "--seed", "1")
                .expect(0, "12 passed, 0 failed\n");
    }

    @Test
    void aFailureIsShrunkSavedAndReplayed() throws Exception {
        String out = harness("--stress", "50000", "--seed", "1", "--textbook", "--command", "echo '<1,1> '")
                .expect(1, "Replay: ").out;
        assertEquals("2x2", savedFailure().get(0).dimensions());
        replay(out).expect(1, "stops early at <1,1>", "0 passed, 1 failed\n");
    }

    @ParameterizedTest
    @CsvSource({"CC, cc, my.c", "CXX, c++, my.cpp"})
    void aReplayKeepsTheChosenCompiler(String variable, String compiler, String file) throws Exception {
        assumeInstalled(compiler);
        write(file, "int main() { return STATUS; }\n");
        replay(script(variable + "='" + compiler + " -DSTATUS=7' judge --stress --seed 1 --solution " + file).out)
                .expect(1, "exit status 7");
    }

    @Test
    void loopsAskMoreThanTheStatement() throws Exception {
        assumeInstalled("cc");
        judge("right/maze.c", "--stress", "30", "--seed", "1").expect(0);
        judge("right/maze.c", "--stress", "30", "--seed", "1", "--loops").expect(1, "wrong answer");
    }

    @Test
    void strictCatchesStateKeptBetweenMazes() throws Exception {
        judge("wrong/KeepsState.java", "--stress", "--strict", "--seed", "1").expect(1, "Maze 2: ", " --strict ");
        assertEquals(2, savedFailure().size());
    }

    @Test
    void randomMazesFollowTheBuiltInCases() throws Exception {
        keepJudgeCases("one-cell|several-mazes");
        harness("--command", PRINT_ONE_CELL).expect(1, "Random input ", "Replay: ", "1 passed, 1 failed\n");
    }

    @Test
    void aFailureThatDoesNotRepeatIsStillOne() throws Exception {
        writeRightJar();
        harness("--stress", "--seed", "1", "--command", "if mkdir ran; then exit 1; fi; java -jar a.jar")
                .expect(1, "failed only once");
    }

    @Test
    void aReadOnlyCheckoutStillShowsTheCounterexample() throws Exception {
        String out = script("chmod a-w \"${0%/*}/tests\"; TMPDIR=$PWD " + asUser() + "bash \"$0\" \"$@\";"
                + " status=$?; chmod u+w \"${0%/*}/tests\"; exit $status",
                "--stress", "--seed", "1", "--command", PRINT_ONE_CELL).expect(1, "Maze 1: ", LEGEND).out;
        replay(out).expect(1, "stops early");
    }

    @Test
    void otherRandomInputsAreNotTakenFromTheCache() throws Exception {
        keepJudgeCases("one-cell");
        write(PROJECT + "tests/harness/stress.sh", TextFiles.read(inProject("harness/stress.sh"))
                + "try_input() { cat \"$work/batch/$1.in\" >last.in; }\n");
        harness("--command", PRINT_ONE_CELL).expect(0);
        assertEquals(1, InputFile.mazes(TextFiles.read(folder.resolve("last.in"))).size());
        harness("--command", PRINT_ONE_CELL, "--strict").expect(0);
        assertEquals(3, InputFile.mazes(TextFiles.read(folder.resolve("last.in"))).size());
    }

    private List<Grid> savedFailure() throws Exception {
        Path[] saved = Result.inputsIn(folder.resolve(PROJECT + "tests/failures").toString()).toArray(Path[]::new);
        assertEquals(1, saved.length);
        return InputFile.mazes(TextFiles.read(saved[0]));
    }
}
