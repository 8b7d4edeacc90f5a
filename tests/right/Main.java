import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

/** Right: classic recursion, on the main thread. */
public class Main {
    static final int[][] STEPS = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    static int rows, cols;
    static int[][] maze;
    static List<int[]> route = new ArrayList<>();

    public static void main(String[] args) throws Exception {
        Scanner in = new Scanner(System.in);
        while (in.hasNextInt()) {
            rows = in.nextInt();
            cols = in.nextInt();
            maze = new int[rows][cols];
            for (int i = 0; i < rows * cols; i++) {
                maze[i / cols][i % cols] = in.nextInt();
            }
            route.clear();
            explore(0, 0);
            for (int[] cell : route) {
                System.out.println("(" + cell[0] + "," + cell[1] + ")");
            }
        }
    }

    static boolean explore(int row, int col) {
        if (row < 0 || row >= rows || col < 0 || col >= cols || maze[row][col] != 0) {
            return false;
        }
        maze[row][col] = 2;
        route.add(new int[] {row, col});
        if (row == rows - 1 && col == cols - 1) {
            return true;
        }
        for (int[] step : STEPS) {
            if (explore(row + step[0], col + step[1])) {
                return true;
            }
        }
        route.remove(route.size() - 1);
        return false;
    }
}
