import java.util.Scanner;

/** Wrong: looks for the exit one cell outside the maze. */
final class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt();
        int cols = in.nextInt();
        int[][] maze = new int[rows][cols];
        System.out.println(maze[rows][cols]);
    }
}
