import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Nowcoder HJ43, the maze problem.
 *
 * Input:  "rows cols", then the grid (0 open, 1 wall), repeated until the input ends.
 * Output: a shortest route from the top-left to the bottom-right cell, one "(row,col)" a line.
 * Idea:   backtrack down and right, and put off each step up or left until the next round.
 * Cost:   no cell is visited twice, so time and memory are linear in the cells.
 *
 * The algorithm is IntStack, Maze and ShortestSearch: read those first. The rest is the command
 * line, the --textbook search, output, and input with its checks.
 * No lambdas, regexes or Scanner on the way to an answer: each takes longer to load than a
 * judge's maze takes to solve.
 */
public final class Main implements Runnable {
    /** Set this to true for a judge that wants the --textbook answer. */
    private static final boolean TEXTBOOK_BY_DEFAULT = false;

    private static final int MAX_SIDE = 5000;
    private static final int BUFFER_SIZE = 1 << 16;
    /** Ample for the deepest recursion, 2 * MAX_SIDE calls. */
    private static final long STACK_BYTES = 16 << 20;
    private static final String USAGE = "Usage: java Main [--textbook] [FILE...]\n"
            + "Prints a shortest route through each maze in the files, or in standard input.\n"
            + "A maze is its rows and columns, each 1 to " + MAX_SIDE + ", then its cells: 0 open, 1 wall.\n"
            + "  --textbook  print the first route found instead, as <row,col> counted from 1\n"
            + "  --help      print this text\n";

    private final InputStream in;
    private final PrintStream out;
    private final PrintStream err;
    private final List<String> files = new ArrayList<>();
    private boolean textbook = TEXTBOOK_BY_DEFAULT;
    /** Stays 1 unless run() reaches its end, so that no crash can pass for success. */
    private int exitStatus = 1;

    Main(InputStream in, PrintStream out, PrintStream err) {
        this.in = in;
        this.out = out;
        this.err = err;
    }

    public static void main(String[] args) throws InterruptedException {
        int status = new Main(System.in, System.out, System.err).execute(args);
        if (status != 0) {
            System.exit(status);
        }
    }

    /** Obeys a command line and returns the exit status. */
    int execute(String... args) throws InterruptedException {
        for (String arg : args) {
            if (arg.equals("--help") || arg.equals("-h")) {
                out.print(USAGE);
                return out.checkError() ? 1 : 0;
            } else if (arg.equals("--textbook")) {
                textbook = true;
            } else if (arg.startsWith("-")) {
                complain("unknown option " + arg + "; try --help");
                return 2;
            } else {
                files.add(arg);
            }
        }
        // The judge's stack size is unknown, so the recursion gets a stack of its own.
        Thread solver = new Thread(null, this, "solver", STACK_BYTES);
        solver.start();
        solver.join();
        return exitStatus;
    }

    @Override
    public void run() {
        try (RouteWriter writer = new RouteWriter(out, textbook)) {
            if (files.isEmpty()) {
                solveAll("stdin", in, writer);
            }
            for (String file : files) {
                try (InputStream stream = open(file)) {
                    solveAll(file, stream, writer);
                }
            }
        } catch (IOException e) {
            complain(e.getMessage());
            return;
        } catch (OutOfMemoryError e) {
            complain("out of memory; give Java a larger heap, as in: java -Xmx512m Main");
            return;
        }
        exitStatus = 0;
    }

    private void solveAll(String name, InputStream stream, RouteWriter writer) throws IOException {
        Maze maze = new Maze();
        MazeReader reader = new MazeReader(new Input(name, stream, writer), maze);
        ShortestSearch shortest = new ShortestSearch(maze);
        while (reader.readMaze()) {
            writer.write(maze, textbook ? TextbookSearch.findRoute(maze) : shortest.findRoute());
        }
    }

    private static InputStream open(String file) throws IOException {
        try {
            return new FileInputStream(file);
        } catch (IOException e) {
            throw new IOException(file + ":1: cannot be read: " + e.getMessage(), e);
        }
    }

    /** Prints one line of UTF-8, whatever a file name in it contains. */
    private void complain(String message) {
        byte[] line = (message.replaceAll("\\p{Cc}", "?") + "\n").getBytes(StandardCharsets.UTF_8);
        err.write(line, 0, line.length);
    }

    /** A stack of ints in an array that doubles when it is full. */
    static final class IntStack {
        private int[] items = new int[64];
        /** items[0] is the bottom and items[size - 1] the top. */
        private int size;

        void push(int item) {
            if (size == items.length) {
                grow();
            }
            items[size++] = item;
        }

        /** Kept out of push() so that the JIT has less to compile wherever push() is called. */
        private void grow() {
            items = Arrays.copyOf(items, 2 * size);
        }

        int pop() {
            return items[--size];
        }

        int size() {
            return size;
        }

        void clear() {
            size = 0;
        }
    }

    /** The grid, row after row in one array. Walls surround it, so no step needs a bounds check. */
    static final class Maze {
        static final byte OPEN = 0;
        static final byte WALL = 1;
        static final byte VISITED = 2;

        static final int DOWN = 0;
        static final int RIGHT = 1;
        static final int UP = 2;
        static final int LEFT = 3;

        /** A cell is known by its index here, (row + 1) * stride + col. */
        byte[] cells = new byte[0];
        /** cols + 1: one wall parts the end of a row from the start of the next. */
        int stride;
        int entrance;
        int exit;

        /** Builds the surrounding walls, and leaves the inside for the reader to fill. */
        void resize(int rows, int cols) {
            stride = cols + 1;
            entrance = stride;
            exit = rows * stride + cols - 1;
            int size = (rows + 2) * stride;
            if (cells.length < size) {
                cells = new byte[size];
            }
            Arrays.fill(cells, 0, stride, WALL);
            Arrays.fill(cells, size - stride, size, WALL);
            for (int wall = entrance + cols; wall < size; wall += stride) {
                cells[wall] = WALL;
            }
        }

        /** What a step in this direction adds to a cell's index. */
        int offset(int direction) {
            int distance = direction == DOWN || direction == UP ? stride : 1;
            return direction < UP ? distance : -distance;
        }
    }

    /**
     * Recursive backtracking that finds a shortest route. Call a step up or left a detour: a route
     * to (row,col) takes row + col + 2 * detours steps, so the fewest detours win. Round k visits
     * the cells that need k detours, and the first round to reach the exit has the answer.
     *
     * A step is one int, cell << 2 | direction: where it arrives, and which way it went.
     */
    static final class ShortestSearch {
        private final Maze maze;
        /** The steps to the current cell, mixed with earlier branches that a detour may continue. */
        private final IntStack path = new IntStack();
        /** The steps that start the next round, and those that this round has yet to try. */
        private final IntStack postponed = new IntStack();
        private final IntStack thisRound = new IntStack();
        private final IntStack route = new IntStack();

        ShortestSearch(Maze maze) {
            this.maze = maze;
        }

        /** Returns the route's cells, entrance on top; empty if there is none. */
        IntStack findRoute() {
            path.clear();
            postponed.clear();
            thisRound.clear();
            route.clear();
            postponed.push(maze.entrance << 2 | Maze.DOWN);
            while (postponed.size() > 0) {
                if (runRound()) {
                    traceBack();
                    break;
                }
            }
            return route;
        }

        private boolean runRound() {
            while (postponed.size() > 0) { // Pouring one stack into another puts the oldest on top.
                int step = postponed.pop();
                if (maze.cells[step >> 2] == Maze.OPEN) {
                    thisRound.push(step);
                }
            }
            while (thisRound.size() > 0) {
                int step = thisRound.pop();
                if (maze.cells[step >> 2] == Maze.OPEN && explore(step >> 2, step & 3, false)) {
                    return true;
                }
            }
            return false;
        }

        /**
         * Returns whether steps down and right lead from this open cell to the exit.
         *
         * aboveIsCovered only saves work in open rooms; false would give the same route. It says
         * that this round will sweep the row above as far as this column, so a step up is useless.
         */
        private boolean explore(int cell, int direction, boolean aboveIsCovered) {
            byte[] cells = maze.cells;
            int above = cell - maze.stride;
            int below = cell + maze.stride;
            int postponedBefore = postponed.size();
            cells[cell] = Maze.VISITED; // Never undone: no later visit could be by a shorter route.
            path.push(cell << 2 | direction);
            if (cell == maze.exit
                    || cells[below] == Maze.OPEN && explore(below, Maze.DOWN, true)
                    || cells[cell + 1] == Maze.OPEN
                            && explore(cell + 1, Maze.RIGHT, aboveIsCovered && cells[above + 1] != Maze.WALL)) {
                return true;
            }
            if (!aboveIsCovered && cells[above] == Maze.OPEN) {
                postponed.push(above << 2 | Maze.UP);
            }
            if (cells[cell - 1] == Maze.OPEN) {
                postponed.push((cell - 1) << 2 | Maze.LEFT);
            }
            if (postponed.size() == postponedBefore) {
                path.pop(); // A dead end: backtrack.
            }
            return false;
        }

        /** Reverses the path through a second stack, leaving out the side branches. */
        private void traceBack() {
            int wanted = maze.exit;
            while (path.size() > 0) {
                int step = path.pop();
                if (step >> 2 == wanted) {
                    route.push(wanted);
                    wanted -= maze.offset(step & 3);
                }
            }
        }
    }

    /** The data-structures course's search: no recursion, and the first route found will do. */
    static final class TextbookSearch {
        /** Returns the route's cells, entrance on top; empty if there is none. */
        static IntStack findRoute(Maze maze) {
            IntStack path = new IntStack(); // Of cell << 3 | the direction to try next, 4 for none.
            if (maze.cells[maze.entrance] == Maze.OPEN) {
                path.push(maze.entrance << 3 | Maze.DOWN);
                maze.cells[maze.entrance] = Maze.VISITED;
            }
            while (path.size() > 0 && maze.cells[maze.exit] != Maze.VISITED) {
                advance(maze, path);
            }
            IntStack route = new IntStack();
            while (path.size() > 0) {
                route.push(path.pop() >> 3);
            }
            return route;
        }

        /** Steps on from the top cell, or leaves it popped if it has no direction left to try. */
        private static void advance(Maze maze, IntStack path) {
            int top = path.pop();
            int cell = top >> 3;
            for (int direction = top & 7; direction <= Maze.LEFT; direction++) {
                int next = cell + maze.offset(direction);
                if (maze.cells[next] == Maze.OPEN) {
                    maze.cells[next] = Maze.VISITED;
                    path.push(cell << 3 | (direction + 1));
                    path.push(next << 3 | Maze.DOWN);
                    return;
                }
            }
        }
    }

    /** Prints routes through one buffer of bytes. */
    static final class RouteWriter implements AutoCloseable {
        /** "No route was found" in Chinese, escaped because the judge's source encoding is unknown. */
        private static final String NO_ROUTE = "\u6ca1\u6709\u627e\u5230\u901a\u8def\n";
        /** The most bytes that are added after one look at the buffer's size. */
        private static final int SLACK = 32;

        private final PrintStream out;
        private final boolean textbook;
        private final byte[] noRoute;
        private final byte[] buffer = new byte[BUFFER_SIZE + SLACK];
        private int size;
        /** numerals[n] holds the characters of n, the first in the lowest byte; 0 until needed. */
        private final int[] numerals = new int[MAX_SIDE + 1];

        RouteWriter(PrintStream out, boolean textbook) {
            this.out = out;
            this.textbook = textbook;
            noRoute = (textbook ? "There is no solution!\n" : NO_ROUTE).getBytes(StandardCharsets.UTF_8);
        }

        void write(Maze maze, IntStack route) throws IOException {
            if (route.size() == 0) {
                System.arraycopy(noRoute, 0, buffer, size, noRoute.length);
                setSize(size + noRoute.length);
                return;
            }
            while (route.size() > 0) {
                writeCell(route.pop(), maze.stride);
            }
            if (textbook) {
                buffer[size] = '\n';
                setSize(size + 1);
            }
        }

        private void writeCell(int cell, int stride) throws IOException {
            int origin = textbook ? 1 : 0;
            buffer[size] = (byte) (textbook ? '<' : '(');
            int at = writeNumber(cell / stride - 1 + origin, size + 1);
            buffer[at] = ',';
            at = writeNumber(cell % stride + origin, at + 1);
            buffer[at] = (byte) (textbook ? '>' : ')');
            buffer[at + 1] = (byte) (textbook ? ' ' : '\n');
            setSize(at + 2);
        }

        /** Returns where the number ends. Always storing four bytes is quicker than a loop. */
        private int writeNumber(int number, int at) {
            int numeral = numerals[number];
            if (numeral == 0) {
                for (int rest = number; rest > 0 || numeral == 0; rest /= 10) {
                    numeral = numeral << 8 | ('0' + rest % 10);
                }
                numerals[number] = numeral;
            }
            buffer[at] = (byte) numeral;
            buffer[at + 1] = (byte) (numeral >> 8);
            buffer[at + 2] = (byte) (numeral >> 16);
            buffer[at + 3] = (byte) (numeral >> 24);
            return at + (number < 10 ? 1 : number < 100 ? 2 : number < 1000 ? 3 : 4);
        }

        private void setSize(int newSize) throws IOException {
            size = newSize;
            if (size >= BUFFER_SIZE) {
                flush();
            }
        }

        void flush() throws IOException {
            out.write(buffer, 0, size);
            size = 0;
            if (out.checkError()) { // A PrintStream hides its errors unless it is asked.
                throw new IOException("stdout: cannot write the answer");
            }
        }

        @Override
        public void close() throws IOException {
            flush();
        }
    }

    /** Reads maze after maze as scanf would, but refuses what looks like a miscount. */
    static final class MazeReader {
        private final Input input;
        private final Maze maze;
        /** The latest maze's header and lines. Reused, since even small garbage slows many mazes. */
        private final Layout layout = new Layout();

        MazeReader(Input input, Maze maze) {
            this.input = input;
            this.maze = maze;
        }

        /** Returns false at the end of the input. Never waits for more than the maze's last line. */
        boolean readMaze() throws IOException {
            if (!skipTitles()) {
                return false;
            }
            readHeader();
            maze.resize(layout.rows, layout.cols);
            for (int row = 0; row < layout.rows; row++) {
                readRow(row);
            }
            if (input.line != layout.headerLine) { // On the header's line, the next maze may follow.
                finishLastLine();
            }
            return true;
        }

        /** Skips blank lines and lines that start with a letter or '#'. Returns whether more follows. */
        private boolean skipTitles() throws IOException {
            boolean atLineStart = false;
            boolean inTitle = false;
            boolean sawTitle = false;
            for (; input.symbol != Input.END; input.advance()) {
                if (input.symbol == '\n') {
                    atLineStart = true;
                    inTitle = false;
                } else if (!inTitle && input.symbol != ' ') {
                    if (!atLineStart || input.symbol != '#' && !Character.isLetter(input.symbol)) {
                        return true;
                    }
                    inTitle = true;
                    sawTitle = true;
                }
            }
            if (sawTitle && layout.rows == 0) {
                throw input.refusal(1, "no maze was found, only text");
            }
            return false;
        }

        private void readHeader() throws IOException {
            long line = input.line;
            boolean afterRows = layout.isRowToALine();
            boolean startsLikeRow = input.isCell();
            int rows = readSide();
            int cols = rows == 0 ? 0 : readSide();
            if (cols == 0) {
                throw input.refusal(line, "a maze starts with its rows and columns, each 1 to " + MAX_SIDE
                        + (input.isStray() ? "; found " + input.quoted() : "")
                        + (afterRows && startsLikeRow ? surplusRowHint() : ""));
            }
            while (input.symbol == ' ') {
                input.advance();
            }
            if (afterRows && input.isCell()) {
                throw input.refusal(line, "cells follow the header on its line" + surplusRowHint());
            }
            layout.start(rows, cols, input.line, input.isCell());
        }

        private String surplusRowHint() {
            return "; the maze before may have more rows than its header's " + layout.rows;
        }

        /** Returns 0 for anything but a legal side. 05 is one, but 010 is a row that lacks a header. */
        private int readSide() throws IOException {
            while (input.symbol == ' ' || input.symbol == '\n') {
                input.advance();
            }
            int digitsLeft = input.symbol == '0' ? 2 : 4;
            int side = 0;
            for (; input.isDigit() && digitsLeft > 0; digitsLeft--) {
                side = 10 * side + input.symbol - '0';
                input.advance();
            }
            return side <= MAX_SIDE && !input.isDigit() ? side : 0;
        }

        private void readRow(int row) throws IOException {
            int next = maze.entrance + row * maze.stride;
            for (int end = next + layout.cols; next < end; input.advance()) {
                if (input.isCell()) {
                    int count = input.copyCells(maze.cells, next, end);
                    next += count;
                    layout.lineLength += count;
                } else if (input.symbol == '\n') {
                    layout.endLine(input.line);
                } else if (input.symbol == Input.END) {
                    layout.endLine(input.line);
                    throw blame("the input ends after " + rowsSoFar(row));
                } else if (input.symbol != ' ') {
                    boolean mayStartNextMaze = row > 0 && layout.lineLength == 0;
                    throw notACell(mayStartNextMaze ? "; or the maze ends after " + rowsSoFar(row) : "");
                }
            }
        }

        private String rowsSoFar(int row) {
            return row + " of " + layout.rows + " rows";
        }

        private void finishLastLine() throws IOException {
            boolean cellsLeftOver = false;
            for (; input.symbol != '\n' && input.symbol != Input.END; input.advance()) {
                if (input.isCell()) {
                    layout.lineLength++;
                    cellsLeftOver = true;
                } else if (input.symbol != ' ') {
                    throw notACell("");
                }
            }
            layout.endLine(input.line);
            if (cellsLeftOver || layout.looksMiscounted()) {
                throw blameOddLine();
            }
        }

        private IOException notACell(String hint) {
            return blame(input.quoted() + " is not a cell; cells are 0 or 1" + hint);
        }

        /** A miscounted row shifts all that follows it, so it is the likelier cause of any symptom. */
        private IOException blame(String symptom) {
            return layout.hasOddLine() ? blameOddLine() : input.refusal(input.line, symptom);
        }

        private IOException blameOddLine() {
            String cells = layout.oddLength == 1 ? "1 cell" : layout.oddLength + " cells";
            return input.refusal(layout.oddLine, "the row has " + cells + " and the header says " + layout.cols);
        }
    }

    /** How one grid's cells fall into lines, against what its header says. */
    static final class Layout {
        /** 0 before the first header. */
        int rows;
        int cols;
        long headerLine;
        /** The cells so far on the current line. */
        long lineLength;
        /** The first line whose length is not cols, or 0, and that length. */
        long oddLine;
        long oddLength;

        private boolean startsOnHeaderLine;
        private int lines;
        private int linesOfOddLength;

        void start(int rows, int cols, long headerLine, boolean startsOnHeaderLine) {
            this.rows = rows;
            this.cols = cols;
            this.headerLine = headerLine;
            this.startsOnHeaderLine = startsOnHeaderLine;
            lineLength = 0;
            oddLine = 0;
            oddLength = 0;
            lines = 0;
            linesOfOddLength = 0;
        }

        void endLine(long line) {
            if (lineLength == 0) {
                return;
            }
            if (oddLine == 0 && lineLength != cols) {
                oddLine = line;
                oddLength = lineLength;
            }
            linesOfOddLength += lineLength == oddLength ? 1 : 0;
            lines++;
            lineLength = 0;
        }

        boolean isRowToALine() {
            return rows > 0 && oddLine == 0 && !startsOnHeaderLine;
        }

        /** One number a line, and the whole maze on one line, are layouts and not miscounts. */
        boolean hasOddLine() {
            return oddLine != 0 && !(oddLength == 1 && linesOfOddLength == lines)
                    && !(startsOnHeaderLine && lines == 1 && oddLength > cols);
        }

        /** The total is right, but by a short row and a long one, or by rows and columns swapped. */
        boolean looksMiscounted() {
            return hasOddLine() && (lines == rows || lines > 1 && linesOfOddLength == lines);
        }
    }

    /** Buffered text, simplified: any line end is '\n', any separator ' ', any digit '0' to '9'. */
    static final class Input {
        static final int END = -1;
        /** A spreadsheet's separators and quotes, Chinese ones, and the Ctrl-Z that ends a DOS file. */
        private static final String PUNCTUATION = ",;\"\uff0c\uff1b\u3001\u001a";

        /** The current character and its line. An imaginary line end comes before line 1. */
        int symbol = '\n';
        long line;

        private final String name;
        private final Reader reader;
        private final RouteWriter answers;
        /** buffer[position] to buffer[limit - 1] are unread. */
        private final char[] buffer = new char[BUFFER_SIZE];
        private int position;
        private int limit;
        private char previous;
        /** The latest separator other than a space: a file that has one tends to be full of it. */
        private char separator = ' ';

        Input(String name, InputStream stream, RouteWriter answers) {
            this.name = name;
            this.reader = new InputStreamReader(stream, StandardCharsets.UTF_8);
            this.answers = answers;
        }

        void advance() throws IOException {
            if (symbol == '\n') {
                line++;
            }
            if (position == limit && !fill()) {
                symbol = END;
                return;
            }
            char c = buffer[position++];
            if (c == '\n' || c == '\r') {
                symbol = c == '\n' && previous == '\r' ? ' ' : '\n';
            } else {
                symbol = c >= '0' && c <= '9' || c == ' ' ? c : simplify(c);
            }
            previous = c;
        }

        private int simplify(char c) throws IOException {
            if (c == '\ufffd') { // The decoder's stand-in for bytes that it cannot decode.
                throw refusal(line, "the input is not UTF-8; save it as UTF-8");
            }
            if (c == '\u0085' || c == '\u2028' || c == '\u2029') { // Unicode's own line ends.
                return '\n';
            }
            if (Character.isWhitespace(c) || Character.isSpaceChar(c) || PUNCTUATION.indexOf(c) >= 0
                    || Character.getType(c) == Character.FORMAT) { // FORMAT has the byte-order mark.
                separator = c;
                return ' ';
            }
            int digit = Character.digit(c, 10);
            return digit >= 0 ? '0' + digit : Character.codePointAt(buffer, position - 1, limit);
        }

        boolean isCell() {
            return symbol == '0' || symbol == '1';
        }

        boolean isDigit() {
            return symbol >= '0' && symbol <= '9';
        }

        boolean isStray() {
            return !isDigit() && symbol != ' ' && symbol != '\n' && symbol != END;
        }

        /** The current character as a message shows it. */
        String quoted() {
            String text = new String(Character.toChars(symbol));
            return text.matches("[\\p{C}\\p{M}]") ? String.format("U+%04X", symbol) : "`" + text + "`";
        }

        /** The fast path: stores the current cell and the plain ones after it, and returns how many. */
        int copyCells(byte[] cells, int from, int to) {
            cells[from] = (byte) (symbol - '0');
            int next = from + 1;
            int at = position;
            for (; next < to && at < limit; at++) {
                char c = buffer[at];
                if ((c | 1) == '1') { // '0' or '1', without a branch on which.
                    cells[next++] = (byte) (c - '0');
                } else if (c != ' ' && c != separator) {
                    break;
                }
            }
            position = at;
            return next - from;
        }

        IOException refusal(long faultyLine, String cause) {
            return new IOException(name + ":" + faultyLine + ": " + cause);
        }

        private boolean fill() throws IOException {
            answers.flush(); // The read may wait, and whoever is typing wants the answers so far.
            try {
                limit = reader.read(buffer);
            } catch (IOException e) {
                throw refusal(line, "cannot be read: " + e.getMessage());
            }
            position = 0;
            return limit > 0;
        }
    }
}
