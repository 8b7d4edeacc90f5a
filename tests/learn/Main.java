import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.Arrays;

/**
 * Nowcoder HJ43 by classic backtracking: the version to learn and to write from memory.
 * It prints the first route that it finds, which is right when there is only one, as the
 * statement promises. It does not find the shortest of several routes.
 */
public class Main implements Runnable {
    static final int OPEN = 0, WALL = 1, VISITED = 2;
    // Much faster than a Scanner, though in an exam that will do.
    static final StreamTokenizer IN = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static int[][] maze;
    static CellStack path; // The cells from the entrance to where we stand.

    public static void main(String[] args) {
        new Thread(null, new Main(), "solver", 64 << 20).start(); // A 64 MB stack, for deep recursion.
    }

    @Override
    public void run() {
        try {
            while (IN.nextToken() != StreamTokenizer.TT_EOF) { // One maze after another.
                IN.pushBack();
                readMaze();
                path = new CellStack();
                if (explore(0, 0)) {
                    printForwards();
                } else {
                    System.out.println("\u6ca1\u6709\u627e\u5230\u901a\u8def"); // "No route was found" in Chinese.
                }
            }
        } catch (IOException | VirtualMachineError e) { // If this thread just died, the exit status would be 0.
            maze = null; // Frees memory for the message.
            System.err.println(e instanceof IOException ? e.getMessage() : "Ran out of stack or memory: " + e);
            System.exit(1);
        }
    }

    static void readMaze() throws IOException {
        maze = new int[nextSize()][nextSize()];
        IN.ordinaryChars('0', '9'); // A cell is one digit, so 01 is two cells and not the number 1.
        for (int[] row : maze) {
            for (int col = 0; col < row.length; col++) {
                row[col] = IN.nextToken() - '0';
                if (row[col] != OPEN && row[col] != WALL) {
                    throw new IOException("Expected a cell, 0 or 1, but found " + IN);
                }
            }
        }
        IN.parseNumbers(); // Whole numbers again, for the next maze's sizes.
    }

    static int nextSize() throws IOException {
        if (IN.nextToken() != StreamTokenizer.TT_NUMBER || IN.nval < 1 || IN.nval > 5000) {
            throw new IOException("Expected a size of 1 to 5000, with no label or byte-order mark, but found " + IN);
        }
        return (int) IN.nval;
    }

    /** Returns whether the exit can be reached from here. If so, the path holds the whole route. */
    static boolean explore(int row, int col) {
        if (row < 0 || row >= maze.length || col < 0 || col >= maze[0].length || maze[row][col] != OPEN) {
            return false;
        }
        maze[row][col] = VISITED; // No cell is entered twice, so we never walk in circles.
        path.push(new int[] {row, col});
        if (row == maze.length - 1 && col == maze[0].length - 1) {
            return true;
        }
        // Down, right, up, left: || stops at the first that succeeds.
        if (explore(row + 1, col) || explore(row, col + 1) || explore(row - 1, col) || explore(row, col - 1)) {
            return true;
        }
        path.pop(); // A dead end: backtrack. The mark stays, since a second try would fail again.
        return false;
    }

    /** The exit is on top of the path. Pouring it into a second stack puts the entrance on top. */
    static void printForwards() {
        CellStack route = new CellStack();
        while (path.size > 0) {
            route.push(path.pop());
        }
        StringBuilder text = new StringBuilder(); // One write is much faster than one for each line.
        while (route.size > 0) {
            int[] cell = route.pop();
            text.append('(').append(cell[0]).append(',').append(cell[1]).append(")\n");
        }
        System.out.print(text);
    }

    /** A stack of {row, col} pairs in an array that doubles when it is full. */
    static class CellStack {
        int[][] cells = new int[4][];
        int size;

        void push(int[] cell) {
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
