import java.util.Arrays;
import java.util.Scanner;

/** Wrong: prints the first route in the order up, down, left, right, which may not be the shortest. */
final class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (in.hasNextInt()) {
            int[][] maze = new int[in.nextInt()][in.nextInt()];
            for (int[] row : maze) {
                Arrays.setAll(row, col -> in.nextInt());
            }
            System.out.print(route(maze, 0, 0));
        }
    }

    private static String route(int[][] maze, int row, int col) {
        if (row < 0 || row == maze.length || col < 0 || col == maze[0].length || maze[row][col] != 0) {
            return "";
        }
        maze[row][col] = 2;
        String here = "(" + row + "," + col + ")\n";
        for (int[] step : new int[][] {{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
            String rest = route(maze, row + step[0], col + step[1]);
            if (!rest.isEmpty()) {
                return here + rest;
            }
        }
        return row == maze.length - 1 && col == maze[0].length - 1 ? here : "";
    }
}
