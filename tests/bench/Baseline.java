import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.StreamTokenizer;
import java.io.Writer;
import java.nio.charset.StandardCharsets;

/** The solution to beat: breadth-first search as a practised contestant would tune it. */
public final class Baseline {
    private static final int BUFFER_SIZE = 1 << 16;

    public static void main(String[] args) throws IOException {
        StreamTokenizer in = new StreamTokenizer(
                new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8), BUFFER_SIZE));
        Writer out = new BufferedWriter(new OutputStreamWriter(System.out, StandardCharsets.UTF_8), BUFFER_SIZE);
        while (in.nextToken() != StreamTokenizer.TT_EOF) {
            int rows = (int) in.nval;
            in.nextToken();
            int cols = (int) in.nval;
            out.append(solve(read(in, rows, cols), rows, cols));
        }
        out.flush();
    }

    /** The grid has a closed border, so the search needs no bounds checks. */
    private static boolean[] read(StreamTokenizer in, int rows, int cols) throws IOException {
        boolean[] open = new boolean[(rows + 2) * (cols + 2)];
        for (int row = 1; row <= rows; row++) {
            for (int col = 1; col <= cols; col++) {
                in.nextToken();
                open[row * (cols + 2) + col] = in.nval == 0;
            }
        }
        return open;
    }

    private static CharSequence solve(boolean[] open, int rows, int cols) {
        int width = cols + 2;
        int entrance = width + 1;
        int exit = rows * width + cols;
        int[] steps = {width, 1, -width, -1};
        int[] parent = new int[open.length];
        int[] queue = new int[rows * cols];
        int tail = 0;
        if (open[entrance]) {
            open[entrance] = false;
            parent[entrance] = -1;
            queue[tail++] = entrance;
        }
        for (int head = 0; head < tail && parent[exit] == 0; head++) {
            int cell = queue[head];
            for (int step : steps) {
                if (open[cell + step]) {
                    open[cell + step] = false;
                    parent[cell + step] = cell;
                    queue[tail++] = cell + step;
                }
            }
        }
        if (parent[exit] == 0) {
            return "\u6ca1\u6709\u627e\u5230\u901a\u8def\n";
        }
        int length = 0;
        for (int cell = exit; cell > 0; cell = parent[cell]) {
            queue[length++] = cell;
        }
        StringBuilder text = new StringBuilder(length * 12);
        while (length > 0) {
            int cell = queue[--length];
            text.append('(').append(cell / width - 1).append(',').append(cell % width - 1).append(")\n");
        }
        return text;
    }
}
