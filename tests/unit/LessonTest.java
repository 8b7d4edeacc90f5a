import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import bench.WorstCases;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import maze.Format;
import maze.Grid;
import maze.Oracle;
import maze.TextFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import stress.Generators;

/** tests/learn/Main.java does what its header says. */
class LessonTest extends Workspace {
    private static final String LESSON = "learn/Main.java";

    @Test
    void answersEveryJudgeCaseWhateverStackItIsGiven() throws Exception {
        StringBuilder inputs = new StringBuilder();
        StringBuilder answers = new StringBuilder();
        for (Path input : Result.inputsIn("cases/judge").toArray(Path[]::new)) {
            inputs.append(TextFiles.read(input));
            answers.append(TextFiles.read(Paths.get(input.toString().replace(".in", ".out"))));
        }
        assertEquals(answers.toString(), answerTo(inputs.toString()));
    }

    @Test
    void takesTheLongerOfTwoRoutes() throws Exception {
        judge(LESSON, inProject("cases/beyond/first-route-is-longer.in").toString())
                .expect(1, "4 steps too long", "search breadth-first");
    }

    @Test
    void findsTheTextbooksRouteInMazesWithLoops() throws Exception {
        Random random = new Random(6);
        List<Grid> grids = new ArrayList<>(Arrays.asList(WorstCases.sealedRoom(100), new Grid(1, 1, cell -> false)));
        for (int i = 0; i < 200; i++) {
            grids.add(Generators.loops(1 + random.nextInt(20), 1 + random.nextInt(20), random));
            grids.add(Generators.randomWalls(1 + random.nextInt(20), 1 + random.nextInt(20), 25, random));
        }
        String first = grids.stream().map(grid -> Format.JUDGE.print(Oracle.route(grid, Format.TEXTBOOK)))
                .collect(Collectors.joining());
        assertNotEquals(Oracle.output(grids, Format.JUDGE), first);
        assertEquals(first, answerTo(Grid.text(grids)));
    }

    @Test
    void readsGluedRowsAndThenTheNextMazesSizes() throws Exception {
        String column = Format.JUDGE.print(Oracle.shortestRoute(new Grid(10, 1, cell -> true)));
        assertEquals("(0,0)\n(1,0)\n(1,1)\n" + column, answerTo("2 2\n01\n00\n10 1\n0000000000"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "2 2~0,1~0,0       | a cell | ,", "2 2~0 1~0      | a cell | EOF", "2 2~0 2~0 0    | a cell | 2",
        "\ufeff2 2~0 1~0 0 | a size | 2", "输入：~2 2~0 1~0 0 | a size | 输入", "2              | a size | EOF",
        "0 1~0 0           | a size | 0", "99999999999 2  | a size | 9"})
    void refusesWhatItCannotRead(String input, String expected, String found) throws Exception {
        Result result = runOn(input.replace('~', '\n')).expect(1, "Expected " + expected);
        assertTrue(result.err.matches(".*, but found .*" + found + ".*\\s*"), result.err);
        assertEquals("", result.out);
    }

    @ParameterizedTest
    @CsvSource({"-Xmx512m, StackOverflowError", "-Xmx32m, OutOfMemoryError"})
    void saysSoWhenARouteIsTooLongForIt(String heap, String error) throws Exception {
        Result result = new Pasted(LESSON, folder).run(WorstCases.serpentine(2001).toString(), heap);
        assertEquals("", result.expect(1, "Ran out of stack or memory", error).out);
    }

    private String answerTo(String input) throws Exception {
        return runOn(input).answer();
    }

    private Result runOn(String input) throws Exception {
        String flags = "-Xss256k -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8";
        return new Pasted(LESSON, folder).run(input, flags);
    }
}
