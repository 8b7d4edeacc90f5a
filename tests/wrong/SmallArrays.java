import java.util.Scanner;

/** Wrong: sound backtracking, in an array sized for the old statement's limit of 10. */
final class Main {
    private static final boolean[][] OPEN = new boolean[12][12];

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt();
        int cols = in.nextInt();
        for (int i = 0; i < rows * cols; i++) {
            OPEN[i / cols + 1][i % cols + 1] = in.nextInt() == 0;
        }
        printRouteTo(rows, cols);
    }

    /** Searches back from the exit, so that the calls return in the order of the route. */
    private static boolean printRouteTo(int row, int col) {
        if (!OPEN[row][col]) {
            return false;
        }
        OPEN[row][col] = false;
        boolean found = row == 1 && col == 1 || printRouteTo(row - 1, col) || printRouteTo(row, col - 1)
                || printRouteTo(row + 1, col) || printRouteTo(row, col + 1);
        if (found) {
            System.out.println("(" + (row - 1) + "," + (col - 1) + ")");
        }
        return found;
    }
}
