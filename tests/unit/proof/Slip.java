package proof;

/** One mistake in a search that is otherwise right. */
enum Slip {
    /** No bound, in Java: the read throws. */
    NO_BOUND,
    /** No bound, in Python: a negative index wraps round. */
    NO_BOUND_WRAPPING,
    /** A bound one too loose, in a C array that is zero out there. */
    LOOSE_BOUND,
    TIGHT_BOUND,
    /** Rows for columns, or columns for rows, in an array of the exact size. */
    OTHER_SIDES_BOUND,
    /** The same in a large C array. */
    OTHER_SIDES_BOUND_LOOSE,
    /** The other coordinate is tested, as in row > 0 before a step left: in Java, and in Python. */
    OTHER_COORDINATE,
    OTHER_COORDINATE_WRAPPING,
    NO_WALL_TEST,
    NO_MARK_TEST,
    NO_STEP,
    /** No later direction is tried after this one was taken. */
    RETURNS_AT_ONCE,
    IGNORES_RESULT,
    /** These three test the cell of another direction, that many places on in the usual order. */
    TESTS_CELL_1_ON,
    TESTS_CELL_2_ON,
    TESTS_CELL_3_ON,

    // The rest are in no one direction.
    ENTRANCE_UNMARKED,
    /** No marks: it only avoids stepping straight back. */
    AVOIDS_ONLY_LAST_CELL,
    NO_POP;

    boolean isInOneDirection() {
        return compareTo(ENTRANCE_UNMARKED) < 0;
    }

    boolean testsOtherCoordinate() {
        return this == OTHER_COORDINATE || this == OTHER_COORDINATE_WRAPPING;
    }

    /** Whether a negative index counts from the far side. */
    boolean wraps() {
        return this == NO_BOUND_WRAPPING || this == OTHER_COORDINATE_WRAPPING;
    }

    /** How many places on, in the usual order, the direction is whose cell is tested. */
    int turns() {
        return this == TESTS_CELL_1_ON ? 1 : this == TESTS_CELL_2_ON ? 2 : this == TESTS_CELL_3_ON ? 3 : 0;
    }
}
