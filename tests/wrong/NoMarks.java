import java.util.Scanner;
import java.util.stream.IntStream;

/** Wrong: searches back from the exit without marks, and only avoids stepping straight back. */
final class Main {
    /** Left, up, right, down: the opposite of a step is two places on. */
    private static final int[][] STEPS = {{0, -1}, {-1, 0}, {0, 1}, {1, 0}};
    private static int rows;
    private static int cols;
    private static int[] cells;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        rows = in.nextInt();
        cols = in.nextInt();
        cells = IntStream.generate(in::nextInt).limit(rows * cols).toArray();
        printRouteTo(rows - 1, cols - 1, -1);
    }

    private static boolean printRouteTo(int row, int col, int back) {
        if (row < 0 || row == rows || col < 0 || col == cols || cells[row * cols + col] == 1) {
            return false;
        }
        boolean found = row == 0 && col == 0;
        for (int step = 0; step < STEPS.length && !found; step++) {
            found = step != back && printRouteTo(row + STEPS[step][0], col + STEPS[step][1], (step + 2) % 4);
        }
        if (found) {
            System.out.println("(" + row + "," + col + ")");
        }
        return found;
    }
}
