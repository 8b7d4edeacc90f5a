import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import bench.WorstCases;
import java.nio.file.Path;
import java.nio.file.Paths;
import maze.Format;
import maze.Grid;
import maze.Oracle;
import maze.TextFiles;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Main.java alone in an empty folder, run as a judge would: a real process, short of memory. */
@Tag("process")
class PasteTest {
    private static Pasted main;

    @BeforeAll
    static void paste(@TempDir Path folder) throws Exception {
        main = new Pasted("../Main.java", folder);
    }

    @Test
    void judgeSizeInASmallStackAndHeap() throws Exception {
        Grid grid = WorstCases.serpentine(100);
        assertEquals(Format.JUDGE.print(Oracle.shortestRoute(grid)) + Format.JUDGE.noRoute,
                run(grid + "1 1\n1\n", "-Xmx32m").answer());
    }

    @Test
    void largestSealedRoomOnOneLine() throws Exception {
        // Nearly every cell postpones a step and stays on the path stack: the worst case for memory.
        String input = WorstCases.sealedRoom(5000).toString().replace('\n', ' ');
        assertEquals(Format.JUDGE.noRoute, run(input, "-Xmx512m").answer());
        assertEquals(Format.TEXTBOOK.noRoute, run(input, "-Xmx512m", "--textbook").answer());
    }

    @Test
    void largestSerpentine() throws Exception {
        String route = run(WorstCases.serpentine(5000).toString(), "-Xmx512m").answer();
        // 2499 rows of 5000 cells and their gaps, then straight down the last column for two cells more.
        assertEquals(2499 * 5001 + 2, route.chars().filter(c -> c == '\n').count());
        assertTrue(route.endsWith("(4997,4999)\n(4998,4999)\n(4999,4999)\n"));
    }

    @Test
    void memoryDoesNotGrowWithMazes() throws Exception {
        String printed = run(Result.repeat("2 2\n0 0\n1 0\n", 1_000_000), "-Xmx16m").answer();
        assertTrue(Result.repeat("(0,0)\n(0,1)\n(1,1)\n", 1_000_000).equals(printed));
    }

    @Test
    void tooSmallAHeapKeepsEarlierAnswers() throws Exception {
        Result result = run("1 1\n0\n5000 5000\n", "-Xmx16m").expect(1);
        assertEquals("(0,0)\n", result.out);
        assertTrue(result.err.matches(".*-Xmx.*\n"), result.err);
    }

    @Test
    void theTextbookOrderCanBeRearranged(@TempDir Path folder) throws Exception {
        Pasted rightFirst = edited("{DOWN, RIGHT, UP,", "{RIGHT, DOWN, UP,", folder);
        assertEquals("<1,1> <1,2> <2,2> \n", rightFirst.run("2 2 0 0 0 0", "-Xmx32m", "--textbook").answer());
    }

    @Test
    void aCrashOnTheSolversThreadIsAFailure(@TempDir Path folder) throws Exception {
        Pasted crashing = edited("maze = new Maze()", "maze = null", folder);
        crashing.run("1 1 0", "-Xmx32m").expect(1, "NullPointerException");
    }

    private static Pasted edited(String before, String after, Path folder) throws Exception {
        String source = TextFiles.read(Paths.get("../Main.java")).replace(before, after);
        return new Pasted(TextFiles.write(folder.resolve("Main.java"), source).toString(), folder);
    }

    private static Result run(String input, String heap, String... args) throws Exception {
        return main.run(input, "-Xss256k " + heap, args);
    }
}
