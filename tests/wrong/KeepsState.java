import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.Scanner;

/** Wrong: a sound breadth-first search, but it remembers the routes of the maze before. */
final class Main {
    private static final int WIDTH = 1000;
    private static final Map<Integer, String> ROUTE_TO = new HashMap<>();

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (in.hasNextInt()) {
            int rows = in.nextInt();
            int cols = in.nextInt();
            Map<Integer, Integer> maze = new HashMap<>();
            for (int i = 0; i < rows * cols; i++) {
                maze.put(i / cols * WIDTH + i % cols, in.nextInt());
            }
            search(maze);
            System.out.print(ROUTE_TO.getOrDefault((rows - 1) * WIDTH + cols - 1, ""));
        }
    }

    private static void search(Map<Integer, Integer> maze) {
        Queue<Integer> queue = new ArrayDeque<>();
        ROUTE_TO.put(0, "(0,0)\n");
        for (Integer cell = 0; cell != null; cell = queue.poll()) {
            for (int next : new int[] {cell + WIDTH, cell + 1, cell - WIDTH, cell - 1}) {
                if (maze.getOrDefault(next, 1) == 0 && !ROUTE_TO.containsKey(next)) {
                    ROUTE_TO.put(next, ROUTE_TO.get(cell) + "(" + next / WIDTH + "," + next % WIDTH + ")\n");
                    queue.add(next);
                }
            }
        }
    }
}
