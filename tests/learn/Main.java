import java.util.Arrays;
import java.util.Scanner;

/**
 * Nowcoder HJ43 by plain backtracking: the version to learn and to write from memory.
 * Push the cell, mark its open neighbours, try each of them, and pop the cell if none leads out.
 * It prints the first route that it finds, which is right when there is only one, as the
 * statement promises. It does not find the shortest of several routes.
 */
public class Main {
    static final int OPEN = 0, VISITED = 2;
    /** What a step adds to row and col: left, up, right, down. A stack hands back the last first. */
    static final int[][] DIRECTIONS = {{0, -1}, {-1, 0}, {0, 1}, {1, 0}};
    static int[][] maze;
    static Stack path; // The cells from the entrance to where we stand.

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (in.hasNextInt()) { // One maze after another, each with a fresh grid and path.
            maze = new int[in.nextInt()][in.nextInt()];
            for (int[] row : maze) {
                for (int col = 0; col < row.length; col++) {
                    row[col] = in.nextInt();
                }
            }
            path = new Stack();
            boolean entranceIsOpen = maze[0][0] == OPEN;
            maze[0][0] = VISITED;
            if (entranceIsOpen && explore(0, 0)) {
                printForwards();
            } else {
                System.out.println("\u6ca1\u6709\u627e\u5230\u901a\u8def"); // "No route was found" in Chinese.
            }
        }
    }

    /** Returns whether the exit can be reached from here. If so, the path holds the whole route. */
    static boolean explore(int row, int col) {
        path.push(row, col);
        if (row == maze.length - 1 && col == maze[0].length - 1) {
            return true;
        }
        Stack choices = markNeighbours(row, col);
        while (choices.size > 0) {
            int[] next = choices.pop();
            if (explore(next[0], next[1])) {
                return true;
            }
        }
        path.pop(); // A dead end: backtrack. The marks stay, since a second try would fail again.
        return false;
    }

    /** Marking them all before trying any keeps the recursion from winding through every cell of a room. */
    static Stack markNeighbours(int fromRow, int fromCol) {
        Stack choices = new Stack();
        for (int[] direction : DIRECTIONS) {
            int row = fromRow + direction[0];
            int col = fromCol + direction[1];
            if (row >= 0 && row < maze.length && col >= 0 && col < maze[0].length && maze[row][col] == OPEN) {
                maze[row][col] = VISITED; // No cell is entered twice, so we never walk in circles.
                choices.push(row, col);
            }
        }
        return choices;
    }

    /** The exit is on top of the path. Pouring it into a second stack puts the entrance on top. */
    static void printForwards() {
        Stack route = new Stack();
        while (path.size > 0) {
            route.push(path.pop());
        }
        while (route.size > 0) {
            int[] cell = route.pop();
            System.out.println("(" + cell[0] + "," + cell[1] + ")");
        }
    }

    /** A stack of {row, col} pairs in an array that doubles when it is full. */
    static class Stack {
        int[][] cells = new int[4][];
        int size;

        void push(int... cell) {
            if (size == cells.length) {
                cells = Arrays.copyOf(cells, 2 * size);
            }
            cells[size++] = cell;
        }

        int[] pop() {
            return cells[--size];
        }
    }
}
