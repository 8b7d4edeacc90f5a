import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** tests/learn/Main.java does what its header says. */
class LessonTest extends Workspace {
    private static final String LESSON = "learn/Main.java";
    /** Interpreted calls take the most stack, and whether the JIT comes in time is chance. */
    private static final String FLAGS = "-Xint -Xss1m -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8";

    @Test
    void passesTheJudgeWithEverySample() throws Exception {
        judge(LESSON).expect(0, "60 random inputs", " 0 failed\n")
                .expectVerdict("pass", "sample-2016-two-routes.in").expectVerdict("pass", "several-mazes.in");
    }

    @Test
    void takesTheLongerOfTwoRoutes() throws Exception {
        judge(LESSON, inProject("cases/beyond/first-route-is-longer.in").toString()).expect(1, "steps too long");
    }

    @Test
    void theDeepestRecursionsFitInOneMegabyte() throws Exception {
        Pasted lesson = new Pasted(LESSON, folder);
        Grid walledIn = new Grid(1, 1, cell -> false);
        List<Grid> grids = Arrays.asList(Generators.deadEndRoom(100, 100), Generators.sealedRoom(100), walledIn);
        assertEquals(Oracle.output(grids, Format.JUDGE), lesson.run(Grid.text(grids), FLAGS).answer());

        // No path that never touches itself fills much more than two thirds of a grid, as diagonal stairs do.
        Grid stairs = new Grid(100, 100, cell -> {
            int diagonal = cell.row + cell.col;
            boolean isGap = diagonal % 2 == 1 ? cell.row == 0 || cell.col == 99 : cell.col == 0 || cell.row == 99;
            return diagonal % 3 != 2 || isGap;
        });
        String route = lesson.run(stairs.toString(), FLAGS).answer();
        assertEquals(Optional.empty(), new RouteCheck(stairs, Format.JUDGE).fault(route));
        assertTrue(Format.JUDGE.parse(route).size() > 6500);
    }
}
