import java.util.Set;
import java.util.regex.Pattern;

/** A fact about a failed run. causes.txt says what the facts mean together. */
enum Clue {
    // The verdict, and how the program was run.
    WRONG_ANSWER, RUNTIME_ERROR, TIME_LIMIT, MEMORY_LIMIT, OUTPUT_LIMIT, NO_OUTPUT,
    JAVA, C, PYTHON, OTHER, STRICT, TEXTBOOK, OFF_LADDER,
    /** The source is Main.java's, with its switch for the course's format. */
    HAS_SWITCH,
    /** It left a file; it can open one, and was not seen to read its input; it exited 0 by itself. */
    WROTE_FILE, READS_FILE, FINISHED,
    /** It was killed for touching memory that is not its own, as a stack overflow also does. */
    SEGFAULT,
    /** Its source has [[0] * cols] * rows; it reads the cells as text, yet has no '0' or '1' to compare. */
    SHARED_ROWS, TEXT_CELLS,
    /** Its source has a Java writer that buffers, and no flush or close. */
    UNFLUSHED,

    // The case. A SMALL maze has too few cells to fill the stack that the program had.
    UNTIDY_INPUT, BAD_EXPECTED, SMALL, ROUTELESS,

    // The output: it starts with the whole answer; it has only the first maze's; and what RouteShape sees in it.
    ANSWERED, ONE_ANSWER, NO_ROUTE, OTHER_FORMAT, PUNCTUATION, OTHER_TEXT,
    OTHER_ORDER, SHORTEST, LONGER, TIE, BACKWARDS, SHIFTED, SWAPPED, TWICE, DOUBLED, NO_ENTRANCE, NO_EXIT,
    ARRIVES, WHOLE_ROUTE, STOPS_EARLY, GAPS, REORDERED, EXTRA_CELLS,
    ENTRANCE_AGAIN, NEGATIVE_CELL, OUTSIDE, IN_WALL, DIAGONAL,

    // What an error says, in either run, or a compiler's warning.
    ERROR("(Error|Exception)\\b|runtime error: |terminate called|Assertion "),
    STACK_OVERFLOW("StackOverflowError|RecursionError|stack-overflow|Maximum call stack"),
    BAD_INDEX("IndexOutOfBounds|index out of range|out of bounds for|buffer-(over|under)flow|__n < this->size"
            + "|out_of_range|container-overflow|Cannot read properties of undefined"),
    NEGATIVE_INDEX("([iI]ndex:?|BoundsException:|reading) '?-\\d"),
    /** An index just past the maze's last row or column; one as large as its count of cells. */
    EDGE_INDEX, FAR_INDEX,
    EMPTY_POP("EmptyStack|pop from (an )?empty|!this->empty|(ArrayDeque|LinkedList)\\.(remove|get|pop)[A-Z(]"),
    BAD_NUMBER("InputMismatch|NumberFormat|invalid literal for int|values to unpack"),
    PAST_INPUT("EOFError|StopIteration|Scanner\\.throwFor|No line found"),
    NULL("NullPointerException|'NoneType'|KeyError"),
    NO_FILE("FileNotFound|NoSuchFile|ENOENT"),
    CAUGHT,
    NO_RETURN("end of a value-returning function"),
    MAY_NOT_RETURN("-Wreturn-type"),
    BAD_SCANF("(format .*expects argument of|format specifies) type .int \\*");

    private final Pattern message;

    Clue() {
        message = null;
    }

    Clue(String message) {
        this.message = Pattern.compile(message);
    }

    void note(Set<Clue> clues, boolean holds) {
        if (holds) {
            clues.add(this);
        }
    }

    boolean isIn(String messages) {
        return message != null && message.matcher(messages).find();
    }
}
