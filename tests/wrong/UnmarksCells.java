import java.util.Scanner;

/** Wrong: un-marks cells to try every route and keep the shortest, which takes exponential time. */
final class Main {
    private static boolean[][] open;
    private static String best;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (in.hasNextInt()) {
            // A closed border saves the bounds checks.
            open = new boolean[in.nextInt() + 2][in.nextInt() + 2];
            for (int row = 1; row < open.length - 1; row++) {
                for (int col = 1; col < open[0].length - 1; col++) {
                    open[row][col] = in.nextInt() == 0;
                }
            }
            best = "";
            tryAll(1, 1, "");
            System.out.print(best);
        }
    }

    private static void tryAll(int row, int col, String before) {
        if (open[row][col]) {
            String route = before + "(" + (row - 1) + "," + (col - 1) + ")\n";
            boolean atExit = row == open.length - 2 && col == open[0].length - 2;
            if (atExit && (best.isEmpty() || route.split("\n").length < best.split("\n").length)) {
                best = route;
            }
            open[row][col] = false;
            tryAll(row + 1, col, route);
            tryAll(row, col + 1, route);
            tryAll(row - 1, col, route);
            tryAll(row, col - 1, route);
            open[row][col] = true;
        }
    }
}
