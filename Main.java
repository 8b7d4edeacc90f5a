import java.io.FileInputStream;
import java.io.Flushable;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Nowcoder HJ43, the maze problem: print a shortest route from the top-left cell to the bottom-right.
 *
 * Call a step up or left a detour. A route to (row,col) takes row + col + 2 * detours steps, so the
 * fewest detours win. We therefore backtrack in rounds: a round recurses only down and right, and
 * postpones each detour to the next round. No cell is visited twice, so the cost is linear.
 *
 *   3 5         rounds      output, one cell a line
 *   0 1 0 0 0   1 # 3 3 3   (0,0) (1,0) (2,0) (2,1) (2,2)   round 1 postpones the step up to (1,2)
 *   0 1 0 1 0   1 # 2 # 3   (1,2)                           round 2 postpones the step up to (0,2)
 *   0 0 0 1 0   1 1 1 # 3   (0,2) (0,3) (0,4) (1,4) (2,4)   round 3 reaches the exit
 */
public final class Main implements Runnable {
    /** Set this to true for a judge that wants the --textbook answer. */
    private static final boolean TEXTBOOK_BY_DEFAULT = false;

    private static final byte OPEN = 0, WALL = 1, VISITED = 2;
    private static final int DOWN = 0, RIGHT = 1, UP = 2, LEFT = 3;

    /** Answers maze after maze until the input ends. */
    private static void solveAll(Input input, RouteWriter writer) throws IOException {
        Maze maze = new Maze();
        Search search = new Search(maze);
        MazeReader reader = new MazeReader(input, maze);
        while (reader.readMaze()) {
            writer.write(maze, writer.textbook ? search.firstRoute() : search.shortestRoute());
        }
    }

    /** Finds a route: a stack of cells with the entrance on top, or an empty one if there is no way out. */
    static final class Search {
        /** The order in which --textbook tries directions. Courses differ: rearrange it to match yours. */
        private static final int[] TEXTBOOK_ORDER = {DOWN, RIGHT, UP, LEFT};

        private final Maze maze;
        /** The steps to the current cell, mixed with earlier branches that a detour may yet continue. */
        private final IntStack path = new IntStack();
        /** The detours that will start the next round, newest on top. */
        private final IntStack postponed = new IntStack();
        /** The detours that this round has yet to try, oldest on top. */
        private final IntStack thisRound = new IntStack();
        /** The route as far back as it has been traced, with the exit at the bottom. */
        private final IntStack route = new IntStack();

        Search(Maze maze) {
            this.maze = maze;
        }

        IntStack shortestRoute() {
            postponed.push(step(maze.entrance, DOWN));
            while (postponed.size > 0) {
                runRound();
            }
            return reversePath();
        }

        private void runRound() {
            while (postponed.size > 0) {
                int step = postponed.pop();
                if (maze.cells[cellOf(step)] == OPEN) { // Dropping those visited meanwhile saves memory.
                    thisRound.push(step);
                }
            }
            while (thisRound.size > 0) {
                int step = thisRound.pop();
                if (maze.cells[cellOf(step)] == OPEN && explore(cellOf(step), directionOf(step))) {
                    thisRound.size = 0; // The exit is found, so no detour is needed any more.
                    postponed.size = 0;
                }
            }
        }

        /** Returns whether steps down and right lead from this open cell to the exit. */
        private boolean explore(int cell, int enteredBy) {
            byte[] cells = maze.cells;
            int postponedBefore = postponed.size;
            cells[cell] = VISITED; // Never undone: no later visit could be by a shorter route.
            path.push(step(cell, enteredBy));
            if (cell == maze.exit
                    || cells[cell + maze.stride] == OPEN && explore(cell + maze.stride, DOWN)
                    || cells[cell + 1] == OPEN && explore(cell + 1, RIGHT)) {
                return true;
            }
            if (cells[cell - maze.stride] == OPEN) {
                postponed.push(step(cell - maze.stride, UP));
            }
            if (cells[cell - 1] == OPEN) {
                postponed.push(step(cell - 1, LEFT));
            }
            if (postponed.size == postponedBefore) {
                path.pop(); // A dead end: backtrack. This only saves memory, as reversePath() would pass it over.
            }
            return false;
        }

        /** The data-structures course's search: no recursion, and the first route found will do. */
        IntStack firstRoute() {
            if (maze.cells[maze.entrance] == OPEN) {
                path.push(step(maze.entrance, DOWN));
            }
            while (path.size > 0 && cellOf(path.top()) != maze.exit) {
                stepOnOrBack(cellOf(path.top()));
            }
            return reversePath();
        }

        private void stepOnOrBack(int cell) {
            maze.cells[cell] = VISITED;
            for (int direction : TEXTBOOK_ORDER) {
                if (maze.cells[cell + maze.offsets[direction]] == OPEN) {
                    path.push(step(cell + maze.offsets[direction], direction));
                    return;
                }
            }
            path.pop();
        }

        /** Empties the path into a second stack, keeping only the cells that lead to the exit. */
        private IntStack reversePath() {
            int wanted = maze.exit;
            while (path.size > 0) {
                int step = path.pop();
                if (cellOf(step) == wanted) {
                    route.push(wanted);
                    wanted -= maze.offsets[directionOf(step)];
                }
            }
            return route;
        }

        /** A step is one int: the cell where it arrives, then two bits for the direction that it took. */
        private static int step(int cell, int direction) {
            return cell << 2 | direction;
        }

        private static int cellOf(int step) {
            return step >> 2;
        }

        private static int directionOf(int step) {
            return step & 3;
        }
    }

    /** The grid, row after row in one array. Walls surround it, so no step needs a bounds check. */
    static final class Maze {
        /** A cell is known by its index here. */
        byte[] cells = new byte[0];
        /** cols + 1: one wall parts the end of a row from the start of the next. */
        int stride;
        /** What a step in each direction adds to a cell. */
        final int[] offsets = new int[4];
        int entrance, exit;

        /** Builds the surrounding walls, and leaves the inside for the reader to fill. */
        void resize(int rows, int cols) {
            stride = cols + 1;
            offsets[DOWN] = stride;
            offsets[RIGHT] = 1;
            offsets[UP] = -stride;
            offsets[LEFT] = -1;
            entrance = cellAt(0, 0);
            exit = cellAt(rows - 1, cols - 1);
            if (cells.length < cellAt(rows + 1, 0)) {
                cells = new byte[cellAt(rows + 1, 0)];
            }
            Arrays.fill(cells, 0, entrance, WALL);
            Arrays.fill(cells, exit + 1, cellAt(rows + 1, 0), WALL);
            for (int row = 0; row < rows; row++) {
                cells[cellAt(row, cols)] = WALL;
            }
        }

        int cellAt(int row, int col) {
            return (row + 1) * stride + col;
        }

        int rowOf(int cell) {
            return cell / stride - 1;
        }

        int colOf(int cell) {
            return cell % stride;
        }
    }

    /** A stack of ints in an array that grows when it is full. */
    static final class IntStack {
        /** items[0] is the bottom and items[size - 1] the top. */
        private int[] items = new int[64];
        int size;

        void push(int item) {
            if (size == items.length) {
                grow(); // A call of its own, so the JIT has less to compile wherever push() is used.
            }
            items[size++] = item;
        }

        private void grow() {
            items = Arrays.copyOf(items, size + Math.min(size, 1 << 23)); // Doubles, until that would waste memory.
        }

        int top() {
            return items[size - 1];
        }

        int pop() {
            return items[--size];
        }
    }

    // ================ That is the whole solution. The rest is input and output. ================

    /** It has four digits, as writeNumber() and readSide() assume. */
    static final int MAX_SIDE = 5000;
    static final int MAX_LINE_BYTES = 128 << 20, BUFFER_SIZE = 1 << 16;

    /** Prints routes through one buffer of bytes. */
    static final class RouteWriter implements Flushable {
        final boolean textbook;
        private final PrintStream out;
        /** It is flushed at BUFFER_SIZE, so one more cell or message always fits. */
        private final byte[] buffer = new byte[BUFFER_SIZE + 32];
        private int size;
        /** numerals[n] holds the up to four digits of n, the first in the lowest byte; 0 until needed. */
        private final int[] numerals = new int[MAX_SIDE + 1];

        RouteWriter(PrintStream out, boolean textbook) {
            this.out = out;
            this.textbook = textbook;
        }

        /** Leaves the route empty. */
        void write(Maze maze, IntStack route) throws IOException {
            if (route.size == 0) { // The Chinese, "no route was found", is escaped to keep the file ASCII.
                writeText(textbook ? "There is no solution!" : "\u6ca1\u6709\u627e\u5230\u901a\u8def\n");
            }
            while (route.size > 0) {
                writeCell(maze, route.pop());
            }
            if (textbook) {
                writeText("\n");
            }
        }

        private void writeText(String text) throws IOException {
            byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
            System.arraycopy(bytes, 0, buffer, size, bytes.length);
            setSize(size + bytes.length);
        }

        private void writeCell(Maze maze, int cell) throws IOException {
            int origin = textbook ? 1 : 0;
            buffer[size] = (byte) (textbook ? '<' : '(');
            int at = writeNumber(maze.rowOf(cell) + origin, size + 1);
            buffer[at] = ',';
            at = writeNumber(maze.colOf(cell) + origin, at + 1);
            buffer[at] = (byte) (textbook ? '>' : ')');
            buffer[at + 1] = (byte) (textbook ? ' ' : '\n');
            setSize(at + 2);
        }

        /** Returns where the number ends. Always storing four bytes is quicker than dividing for each digit. */
        private int writeNumber(int number, int at) {
            int numeral = numerals[number] == 0 ? pack(number) : numerals[number];
            buffer[at] = (byte) numeral;
            buffer[at + 1] = (byte) (numeral >> 8);
            buffer[at + 2] = (byte) (numeral >> 16);
            buffer[at + 3] = (byte) (numeral >> 24);
            return at + 4 - (Integer.numberOfLeadingZeros(numeral) >> 3);
        }

        private int pack(int number) {
            for (int rest = number; rest > 0 || numerals[number] == 0; rest /= 10) {
                numerals[number] = numerals[number] << 8 | ('0' + rest % 10);
            }
            return numerals[number];
        }

        private void setSize(int newSize) throws IOException {
            size = newSize;
            if (size >= BUFFER_SIZE) {
                flush();
            }
        }

        @Override
        public void flush() throws IOException {
            out.write(buffer, 0, size);
            size = 0;
            if (out.checkError()) { // A PrintStream hides its errors unless it is asked.
                throw new IOException("stdout: cannot write the answer");
            }
        }
    }

    /**
     * Reads mazes as scanf would, but by four rules, so that a slip is refused instead of misread.
     * 1. Between mazes, a line of text is a title and is skipped, unless it may hold a maze (see Prose).
     * 2. A header is two sizes on one line, or each alone on its own. A line of 0s and 1s is a row instead,
     *    except for sizes such as `1 1` or `10 10`, and a one-line maze `1 1 0` that follows no grid.
     * 3. The cells follow in any layout, and end at a line end unless they are all on the header's line.
     * 4. Lines that look like rows must be rows: each has as many cells as the header says. Exempt are one cell a
     *    line and the whole grid on one line, unless they would fit a one-line header with its sizes swapped.
     */
    static final class MazeReader {
        private static final String SIZES = "a maze starts with its rows and columns, each 1 to " + MAX_SIDE;
        private static final String LONE =
                "this line has one number; a maze starts with two, and there is no count of mazes";

        private final Input input;
        private final Maze maze;
        /** The latest header: its sizes (0 before the first), its line, and whether it took two lines. */
        private int rows, cols;
        private long headerLine;
        private boolean headerIsSplit;
        /** The lines that its cells took (none if all are on the header's), and the first that is no row, or null. */
        private int lines;
        private Misfit misfit;

        MazeReader(Input input, Maze maze) {
            this.input = input;
            this.maze = maze;
        }

        /** Returns false at the end of the input. Never waits for more than the maze's last line. */
        boolean readMaze() throws IOException {
            long titleLine = skipTitles();
            if (input.peek() != '\n') {
                readHeader(titleLine);
                readCells();
                return true;
            } else if (rows == 0 && titleLine > 0) {
                throw input.refusal(1, "no maze was found, only text");
            }
            return false;
        }

        /** Rule 1. Returns the line of the last title, or 0. */
        private long skipTitles() throws IOException {
            long titleLine = 0;
            while (input.peek() == '\n' && input.nextLine()) {
                if (input.isAtText()) {
                    titleLine = input.line;
                    input.skipTitle();
                }
            }
            return titleLine;
        }

        /** Rule 2. */
        private void readHeader(long titleLine) throws IOException {
            boolean mayBeRow = input.line > headerLine && Input.isCell(input.peek());
            int rowsAbove = mayBeRow && titleLine == 0 && lines > 0 ? rows : 0;
            headerLine = input.line;
            rows = input.readSide();
            headerIsSplit = rows > 0 && input.peek() == '\n';
            while (headerIsSplit && input.peek() == '\n') { // The second size may be alone on a later line.
                if (!input.nextLine()) {
                    throw badHeader(LONE, titleLine, rowsAbove);
                }
            }
            cols = input.readSide();
            if (headerIsSplit && input.peek() != '\n') {
                throw badHeader(LONE, titleLine, rowsAbove);
            } else if (rows * cols == 0 || mayBeRow && isRowStartingWithOnes(rowsAbove > 0)) {
                throw badHeader(SIZES, titleLine, rowsAbove);
            }
        }

        private boolean isRowStartingWithOnes(boolean followsGrid) {
            return rows * cols == 1 && input.peek() != '\n'
                    && (followsGrid ? Prose.CELLS : Prose.CELLS_BUT_A_LONE_0).matcher(input.restOfLine()).matches();
        }

        private IOException badHeader(String cause, long titleLine, int rowsAbove) throws IOException {
            return input.refusal(headerLine, cause
                    + (!headerIsSplit && input.isAtText() ? "; found " + input.quoteNext() : "")
                    + (titleLine > 0 && titleLine < headerLine ? "; line " + titleLine + " was taken for a title" : "")
                    + (rowsAbove > 0 ? "; the maze before may have more rows than its header's " + rowsAbove : ""));
        }

        /** Rule 3. */
        private void readCells() throws IOException {
            maze.resize(rows, cols);
            lines = 0;
            misfit = null;
            int count = 0;
            do {
                count = readLine(count);
            } while (count < rows * cols && input.peek() == '\n' && input.nextLine());
            boolean isWhole = count == rows * cols && (input.line == headerLine || input.peek() == '\n');
            if (misfit != null && linesMustBeRows(isWhole)) {
                throw misfitRow();
            } else if (!isWhole) {
                throw unfinishedGrid(count);
            }
        }

        /** Returns the grid's count of cells after this line's. Surplus ones land in the last row, to be refused. */
        private int readLine(int before) {
            int count = before, next = input.peek();
            for (; Input.isCell(next); next = input.peek()) {
                int row = count / cols;
                int col = count - row * cols;
                count += input.copyCells(maze.cells, maze.cellAt(Math.min(row, rows - 1), col), cols - col);
                if (count == rows * cols && input.line == headerLine) {
                    return count; // All on one line, where the next maze may follow.
                }
            }
            if (count > before && next == '\n') {
                lines++;
                if (misfit != null) {
                    misfit.isEveryLine &= count - before == misfit.length;
                } else if (count - before != cols) {
                    misfit = new Misfit(input.line, count - before, lines == 1);
                }
            }
            return count;
        }

        /** Rule 4. A misfit shifts all that follows it, so it is also blamed for a grid that is not whole. */
        private boolean linesMustBeRows(boolean isWhole) {
            boolean oneCellALine = misfit.isEveryLine && misfit.length == 1 && (rows > 1 || headerIsSplit);
            boolean oneLine = lines == 1 && (misfit.length == rows * cols && cols > 1 || misfit.line == headerLine);
            boolean linesLookLikeRows = misfit.isEveryLine || lines == rows || cols == 1;
            return !oneCellALine && !oneLine && (linesLookLikeRows || !isWhole);
        }

        private IOException misfitRow() {
            if (headerIsSplit && misfit.isEveryLine && misfit.length == String.valueOf(rows).length()) {
                return input.refusal(headerLine, SIZES); // 111 above 101 above 111 has no header.
            }
            String cells = misfit.length == 1 ? "1 cell" : misfit.length + " cells";
            return input.refusal(misfit.line, "the row has " + cells + " and the header says " + cols);
        }

        private IOException unfinishedGrid(int count) throws IOException {
            int row = misfit == null ? lines : count / cols;
            String ends = " ends after " + row + " of " + rows + " rows";
            // A title, or a header such as 8 8 or 10 8, may have come too early.
            boolean mayBeEarly = input.line > headerLine && row < rows
                    && (count == row * cols || !input.isAtText() && maze.cells[maze.cellAt(row, 0)] == WALL);
            return input.refusal(input.line, input.peek() == '\n' ? "the input" + ends : input.quoteNext()
                    + " is not a cell; cells are 0 or 1" + (mayBeEarly ? "; or the maze" + ends : ""));
        }
    }

    /** The first line of a grid whose count of cells is not the header's columns. */
    static final class Misfit {
        final long line;
        final int length;
        /** Whether all the grid's lines so far have this length. */
        boolean isEveryLine;

        Misfit(long line, int length, boolean isFirstLine) {
            this.line = line;
            this.length = length;
            isEveryLine = isFirstLine;
        }
    }

    /** A cursor in a buffer of whole lines, so only nextLine() can run out of bytes. */
    static final class Input {
        /** Spaces, the Ctrl-Z that ends a DOS file, and what surrounds numbers in tables, arrays and comments. */
        static final String SEPARATORS = " \t\f\u000b\u001c\u001d\u001e\u001f\u001a,;\"[]{}*/>|";

        /** The cursor's line. It starts at the end of an imaginary line 0. */
        long line;
        private final String name;
        private final InputStream stream;
        private final Flushable answers;
        private final boolean[] isSeparator = new boolean[256];
        /** The bytes as read: whole lines up to wholeLinesEnd, then an unfinished one up to filled. */
        private byte[] buffer = new byte[BUFFER_SIZE];
        private int wholeLinesEnd, filled;
        private boolean ended;
        /** text[position] to text[limit - 1] are unread. It is the buffer itself, or a tidied copy. */
        private byte[] text = {'\n'};
        private int position, limit = 1;

        Input(String name, InputStream stream, Flushable answers) {
            this.name = name;
            this.stream = stream;
            this.answers = answers;
            for (char separator : SEPARATORS.toCharArray()) {
                isSeparator[separator] = true;
            }
        }

        static boolean isCell(int symbol) {
            return (symbol | 1) == '1'; // '0' or '1', without a branch on which.
        }

        /** Moves past separators, and returns the byte after them, or '\n' for any line end. */
        int peek() {
            byte symbol = current();
            for (; isSeparator[symbol & 0xff]; symbol = current()) {
                position++;
            }
            return symbol == '\r' ? '\n' : symbol;
        }

        boolean isAtText() {
            return peek() != '\n' && !isAtDigit();
        }

        private boolean isAtDigit() {
            return current() >= '0' && text[position] <= '9';
        }

        private byte current() {
            if (text[position] < 0) { // Not ASCII.
                tidy();
            }
            return text[position];
        }

        private void tidy() {
            if (text == buffer) {
                text = Prose.tidy(text, position, limit).getBytes(StandardCharsets.UTF_8);
                position = 0;
                limit = text.length;
                buffer = Arrays.copyOfRange(buffer, wholeLinesEnd, wholeLinesEnd + BUFFER_SIZE); // Frees a long line.
                filled -= wholeLinesEnd;
                wholeLinesEnd = 0;
            }
        }

        /** Returns 0 for anything but a legal side. 05 is one, but 010 is a row. */
        int readSide() {
            int side = 0;
            int digitsLeft = peek() == '0' ? 2 : 4; // MAX_SIDE has four.
            for (; isAtDigit(); digitsLeft--) {
                side = 10 * side + text[position++] - '0';
            }
            return side > MAX_SIDE || digitsLeft < 0 ? 0 : side;
        }

        /** The hot loop: stores cells until there are enough or other text comes, and returns how many. */
        int copyCells(byte[] cells, int from, int most) {
            int next = from, at = position;
            for (int end = from + most; next < end; at++) {
                byte symbol = text[at];
                if (isCell(symbol)) {
                    cells[next++] = (byte) (symbol - '0');
                    if (text[at + 1] == ' ') { // The usual space is not worth a turn of its own.
                        at++;
                    }
                } else if (!isSeparator[symbol & 0xff]) {
                    break;
                }
            }
            position = at;
            return next - from;
        }

        String restOfLine() {
            tidy();
            int end = position;
            while (text[end] != '\n' && text[end] != '\r') {
                end++;
            }
            return new String(text, position, end - position, StandardCharsets.UTF_8);
        }

        void skipTitle() throws IOException {
            String title = Prose.TITLE.matcher(restOfLine()).replaceFirst("$1");
            if (!title.startsWith("#") && Prose.HOLDS_CELLS.matcher(title).find()) {
                throw refusal(line, "the line starts with text but holds cells;"
                        + " put the maze on lines of its own, or start the line with `#`");
            }
            position += title.getBytes(StandardCharsets.UTF_8).length;
        }

        /** The character at the cursor as a message shows it. */
        String quoteNext() throws IOException {
            int symbol = restOfLine().codePointAt(0);
            if (symbol == 0 || symbol == '\ufffd') { // UTF-16's zero bytes, or a byte that could not be decoded.
                throw refusal(line, "the input is not UTF-8; save it as UTF-8");
            }
            return String.format(Character.isISOControl(symbol) ? "U+%04X" : "`%c`", symbol);
        }

        /** Moves from a line end to the next line. At the end of the input, it stays and returns false. */
        boolean nextLine() throws IOException {
            if (ended && position == limit - 1) {
                return false;
            }
            boolean afterCr = text[position++] == '\r';
            if (position == limit) {
                refill();
            }
            line += afterCr && text[position] == '\n' ? 0 : 1;
            return true;
        }

        /** Moves the unfinished line to the front, and reads until it is finished. */
        private void refill() throws IOException {
            answers.flush(); // The read may wait, and whoever is typing wants the answers so far.
            filled -= wholeLinesEnd;
            System.arraycopy(buffer, wholeLinesEnd, buffer, 0, filled);
            int start, end;
            do {
                if (filled == MAX_LINE_BYTES) {
                    throw refusal(line + 1, "the line is longer than " + (MAX_LINE_BYTES >> 20) + " MiB");
                } else if (filled == buffer.length) {
                    buffer = Arrays.copyOf(buffer, 2 * filled);
                }
                start = filled;
                buffer[start] = '\r'; // A line end that stays only if the input ends: the last line may lack one.
                int count = stream.read(buffer, start, Math.min(BUFFER_SIZE, buffer.length - start));
                ended = count < 0;
                filled += ended ? 1 : count;
                end = filled;
                while (end > start && buffer[end - 1] != '\n' && buffer[end - 1] != '\r') {
                    end--;
                }
            } while (end == start);
            text = buffer;
            position = 0;
            wholeLinesEnd = end;
            limit = end;
        }

        IOException refusal(long faultyLine, String cause) {
            return new IOException(name + ":" + faultyLine + ": " + cause);
        }
    }

    /** Text other than plain numbers. Clean input never loads this: a regex costs more than a judge's maze. */
    static final class Prose {
        private static final String SEPARATOR = "[\\Q" + Input.SEPARATORS + "\\E]"; // `,`
        private static final String GAP = SEPARATOR + "*+"; // `], [`, or nothing
        private static final String CELL = GAP + "[01]"; // ` 0`, or the start of `01`
        private static final String LONE_CELL = CELL + "(?!\\d)"; // ` 0`, but not the start of `01`
        /** `5 5`, but not the start of a date such as `2026/10/9`. */
        private static final String TWO_SIZES = GAP + "0?[1-9]\\d*+(?!/)" + GAP + "0?[1-9]\\d*+";
        /** `5 5 0`, `2 2 0010` or `1 3 000`, but not `5 5 10`: glued cells must be four, if the sizes allow. */
        private static final String MAZE = TWO_SIZES + "(?:" + LONE_CELL + "|(?:" + CELL + "){4})|"
                + GAP + "(?:1" + SEPARATOR + "++[23]|[23]" + SEPARATOR + "++1)" + SEPARATOR + CELL;
        /** Group 1 is what to skip: a label that says "input", any label before a maze, or else the whole line. */
        static final Pattern TITLE = Pattern.compile("(?i)("
                + "(?!#)(?>.*?(?:input|\u8f93\u5165)).*?:(?=" + TWO_SIZES + ")" // `Input:` before `5 5`
                + "|(?!#).*?:(?=" + MAZE + ")" // `Case 2:` before `1 3 0 0 0`
                + "|[^\\x00]*+).*"); // `Maze 2`, up to any zero byte, which betrays UTF-16
        static final Pattern CELLS = Pattern.compile("[01\\Q" + Input.SEPARATORS + "\\E]++"); // `0, 1 10`
        static final Pattern CELLS_BUT_A_LONE_0 = Pattern.compile("(?!0" + GAP + "$)" + CELLS); // `0 1` or `1`
        /** Three cells (`Row: 0 1 0`); a 1x2 maze, the only one without three (`x 1 2 0 0`); a list item (`- 0 1`). */
        static final Pattern HOLDS_CELLS = Pattern.compile("(?<!\\d)(?:[01]|1" + SEPARATOR + "++2)(?!\\d)"
                + LONE_CELL + LONE_CELL + "|^[-+\u2022\u00b7]" + SEPARATOR + "(?=" + CELL + ")" + CELLS + "$");

        /** Makes line ends, separators and full-width forms ASCII. Cf has the byte-order mark, No circled numbers. */
        static String tidy(byte[] bytes, int from, int to) {
            return Normalizer.normalize(new String(bytes, from, to - from, StandardCharsets.UTF_8)
                    .replaceAll("[\\x85\\u2028\\u2029]", "\n")
                    .replaceAll("[\\p{Z}\\p{Cf}\\p{M}\\p{No}\\u3001\\u21b5&&[^ ]]", " "), Normalizer.Form.NFKC);
        }
    }

    // The command line.

    private static final String USAGE = "Usage: java Main [--textbook] [FILE...]\n"
            + "Prints a shortest route through each maze in the files, or in standard input.\n"
            + "A maze is its rows and columns, each 1 to " + MAX_SIDE + ", then its cells: 0 open, 1 wall.\n"
            + "  --textbook  print the first route found instead, as <row,col> counted from 1\n"
            + "  --help      print this text\n";

    private String[] arguments;
    /** Stays 1 if the solver's thread dies, so that no crash can pass for success. */
    private int exitStatus = 1;

    public static void main(String[] args) throws Exception { // Naming InterruptedException would load it.
        Main main = new Main();
        main.arguments = args;
        // The judge's stack size is unknown, so we bring our own: 16 MiB is ample for 2 * MAX_SIDE calls.
        Thread solver = new Thread(null, main, "solver", 16 << 20);
        solver.start();
        solver.join();
        if (main.exitStatus != 0) {
            System.exit(main.exitStatus);
        }
    }

    @Override
    public void run() {
        exitStatus = execute(arguments, System.in, System.out, System.err);
    }

    /** Obeys a command line and returns the exit status. */
    static int execute(String[] args, InputStream in, PrintStream out, PrintStream err) {
        boolean textbook = TEXTBOOK_BY_DEFAULT;
        List<String> files = new ArrayList<>();
        for (String arg : args) {
            if (arg.equals("--help") || arg.equals("-h")) {
                out.print(USAGE);
                return out.checkError() ? 1 : 0;
            } else if (arg.equals("--textbook")) {
                textbook = true;
            } else if (arg.startsWith("-")) {
                return complain(err, 2, "unknown option " + arg + "; try --help");
            } else {
                files.add(arg);
            }
        }
        try {
            solveFiles(files, in, new RouteWriter(out, textbook));
            return 0;
        } catch (IOException e) {
            return complain(err, 1, e.getMessage());
        } catch (OutOfMemoryError e) {
            return complain(err, 1, "out of memory; give Java a larger heap, as in: java -Xmx1g Main");
        }
    }

    private static void solveFiles(List<String> files, InputStream in, RouteWriter writer) throws IOException {
        try {
            if (files.isEmpty()) {
                solveAll(new Input("stdin", in, writer), writer);
            }
            for (String file : files) {
                try (InputStream stream = new FileInputStream(file)) {
                    solveAll(new Input(file, stream, writer), writer);
                }
            }
        } finally {
            writer.flush(); // The mazes before a faulty one keep their answers.
        }
    }

    /** Prints one line of UTF-8, whatever a file name in it contains. */
    private static int complain(PrintStream err, int status, String message) {
        byte[] line = (message.replaceAll("\\p{Cc}", "?") + "\n").getBytes(StandardCharsets.UTF_8);
        err.write(line, 0, line.length);
        return status;
    }
}
