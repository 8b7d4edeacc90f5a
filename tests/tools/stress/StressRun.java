package stress;

import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import maze.Format;
import maze.Grid;
import maze.Oracle;

/** The inputs of a stress run. Each follows from the seed and its number, so they can be made in batches. */
public final class StressRun {
    private final boolean textbook;
    private final long seed;
    private final boolean loops;
    private final boolean square;
    private final int mazesEach;

    /** Without loops, a maze has one route. The course promises no such thing, so its mazes always may have them. */
    public StressRun(Format format, long seed, boolean loops, boolean strict) {
        textbook = format.isTextbook();
        this.seed = new SplittableRandom(seed).nextLong();
        this.loops = loops || textbook;
        square = format.allowsOnlySquares(strict);
        mazesEach = strict ? 3 : 1;
    }

    /** The fixed inputs that follow the ladder. */
    public static List<List<Grid>> afterLadder(Format format, boolean strict) {
        StressRun run = new StressRun(format, 43, false, strict);
        return IntStream.rangeClosed(1, 60).mapToObj(run::input).collect(Collectors.toList());
    }

    public List<Grid> input(int number) {
        Random random = new Random(new SplittableRandom(seed + number).nextLong());
        return Stream.generate(() -> maze(number, random)).limit(mazesEach).collect(Collectors.toList());
    }

    /** Sides grow to 10, so that a first failure is small. Both statements allow 100. */
    private Grid maze(int number, Random random) {
        if (number % 50 == 40 && !textbook) {
            Grid room = Generators.deadEndRoom(9 + random.nextInt(2), 9 + random.nextInt(2));
            return random.nextBoolean() ? room : room.transposed();
        }
        int longestSide = number % 25 == 0 ? 100 : Math.min(10, 3 + number / 2);
        boolean winds = longestSide == 10 && number % 3 == 0;
        int shortestSide = winds ? 5 : 1; // A route needs that much room to wind.
        int rows = shortestSide + random.nextInt(longestSide - shortestSide + 1);
        int cols = square ? rows : shortestSide + random.nextInt(longestSide - shortestSide + 1);
        if (winds) {
            return Generators.winding(rows, cols, random);
        }
        // A loop off the route is legal, and it traps a search that does not mark its cells.
        Grid opener = Generators.loops(rows, cols, random);
        if (loops && random.nextBoolean()) {
            return random.nextBoolean() ? opener : Generators.randomWalls(rows, cols, 30, random);
        }
        return Oracle.hasOneRoute(opener) ? opener : Generators.oneRoute(rows, cols, random);
    }
}
