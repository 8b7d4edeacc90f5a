package proof;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import maze.Cell;
import maze.Grid;
import proof.FlawedProgram.Ending;
import proof.FlawedProgram.Style;

/** One run of a flawed program on a small maze. */
final class Simulation {
    /** Only a search that is endless or exponential takes this many steps, or nests this deep, in 10x10. */
    private static final int MOST_STEPS = 20_000;
    private static final int MOST_DEPTH = 1000;

    private final FlawedProgram program;
    private final Grid grid;
    private final Cell start;
    private final Cell goal;
    /** Both have room for a square and a margin of one cell, where a loose bound leads. */
    private final boolean[] marked;
    private final Cell[] parents;
    private final int width;
    private final List<Cell> path = new ArrayList<>();
    private List<Cell> saved = Collections.emptyList();
    private int steps;

    private Simulation(FlawedProgram program, Grid grid) {
        this.program = program;
        this.grid = grid;
        start = program.style.startsAtExit() ? grid.exit() : Cell.ENTRANCE;
        goal = program.style.startsAtExit() ? Cell.ENTRANCE : grid.exit();
        width = Math.max(grid.rows, grid.cols) + 2;
        marked = new boolean[width * width];
        parents = new Cell[width * width];
    }

    /** Whether the program ends in time, without a crash, and with this route. */
    static boolean prints(List<Cell> route, FlawedProgram program, Grid grid) {
        try {
            return new Simulation(program, grid).run().equals(route);
        } catch (Crash e) {
            return false;
        }
    }

    private List<Cell> run() throws Crash {
        if (!grid.isOpen(start)) {
            return saved;
        }
        marked[index(start)] = program.slip != Slip.ENTRANCE_UNMARKED;
        if (program.style == Style.DEPTH_FIRST) {
            return explore(start, start, 0) ? path : saved;
        }
        List<Cell> route = program.style.isWalk() ? walk() : spread() ? traceParents() : saved;
        if (program.style.isWalk() == program.style.startsAtExit()) { // It was listed from the exit.
            Collections.reverse(route);
        }
        return route;
    }

    private boolean explore(Cell cell, Cell last, int depth) throws Crash {
        crashIf(++steps > MOST_STEPS || depth > MOST_DEPTH);
        path.add(cell);
        if (cell.equals(goal)) {
            if (program.ending == Ending.STOPS) {
                return true;
            }
            saved = new ArrayList<>(path);
        }
        for (char direction : directionsFrom(cell)) {
            if (enters(cell, direction, last)) {
                if (explore(cell.step(direction), cell, depth + 1) && !program.has(Slip.IGNORES_RESULT, direction)) {
                    return true;
                } else if (program.has(Slip.RETURNS_AT_ONCE, direction)) {
                    break;
                }
            }
        }
        if (program.slip != Slip.NO_POP) {
            path.remove(path.size() - 1);
        }
        return false;
    }

    /** Returns whether the goal was reached. */
    private boolean spread() throws Crash {
        Deque<Cell> queue = new ArrayDeque<>();
        queue.add(start);
        boolean isFound = false;
        while (!queue.isEmpty() && !(isFound && program.ending == Ending.STOPS)) {
            crashIf(++steps > MOST_STEPS);
            Cell cell = queue.remove();
            isFound |= cell.equals(goal);
            for (char direction : directionsFrom(cell)) {
                if (enters(cell, direction, parents[index(cell)])) {
                    parents[index(cell.step(direction))] = cell;
                    queue.add(cell.step(direction));
                    if (program.has(Slip.RETURNS_AT_ONCE, direction)) {
                        break;
                    }
                }
            }
        }
        return isFound;
    }

    private List<Cell> traceParents() throws Crash {
        for (Cell cell = goal; !cell.equals(start); cell = parents[index(cell)]) {
            crashIf(path.size() > parents.length);
            path.add(cell);
        }
        path.add(start);
        return path;
    }

    private List<Cell> walk() throws Crash {
        int[] distances = distancesToGoal();
        path.add(start);
        for (Cell cell = start; !cell.equals(goal); path.add(cell)) {
            crashIf(path.size() > grid.size() || !grid.contains(cell));
            cell = stepNearer(cell, distances);
        }
        return path;
    }

    /** 1 at the goal, and 0 where no way leads. */
    private int[] distancesToGoal() {
        int[] distances = new int[marked.length];
        distances[index(goal)] = 1;
        for (Deque<Cell> queue = new ArrayDeque<>(Collections.singleton(goal)); !queue.isEmpty(); queue.remove()) {
            for (Cell next : queue.element().neighbours()) {
                if (grid.isOpen(next) && distances[index(next)] == 0) {
                    distances[index(next)] = distances[index(queue.element())] + 1;
                    queue.add(next);
                }
            }
        }
        return distances;
    }

    private Cell stepNearer(Cell from, int[] distances) throws Crash {
        for (char direction : program.order.toCharArray()) {
            Cell next = from.step(direction);
            Cell tested = testedCell(from, direction);
            if (!program.has(Slip.NO_STEP, direction) && passesBound(next, direction)
                    && (tested.equals(next) ? !isWall(next) : grid.isOpen(tested))
                    && distances[index(tested)] == distances[index(from)] - 1) {
                return next;
            }
        }
        throw new Crash(); // It stands still for ever.
    }

    private char[] directionsFrom(Cell cell) {
        return cell.equals(goal) && program.ending != Ending.GOES_THROUGH ? new char[0] : program.order.toCharArray();
    }

    /** The test before a step. If it holds, the cell stepped to is marked. */
    private boolean enters(Cell from, char direction, Cell last) throws Crash {
        Cell next = from.step(direction);
        if (program.has(Slip.NO_STEP, direction) || !passesBound(next, direction)) {
            return false;
        }
        boolean isFree;
        Cell tested = testedCell(from, direction);
        if (!tested.equals(next)) {
            isFree = grid.isOpen(tested) && !marked[index(tested)];
        } else {
            boolean isWall = isWall(next) && !program.has(Slip.NO_WALL_TEST, direction);
            boolean isSeen = program.slip == Slip.AVOIDS_ONLY_LAST_CELL ? next.equals(last) : marked[index(next)];
            isFree = !isWall && (!isSeen || program.has(Slip.NO_MARK_TEST, direction));
        }
        marked[index(next)] |= isFree;
        return isFree;
    }

    /** The cell stepped to, unless the slip is to test another. */
    private Cell testedCell(Cell from, char direction) {
        int turns = program.has(program.slip, direction) ? program.slip.turns() : 0;
        return from.step(Cell.USUAL_ORDER.charAt((Cell.USUAL_ORDER.indexOf(direction) + turns) % 4));
    }

    /** A step is tested only against the edge that it moves towards. */
    private boolean passesBound(Cell next, char direction) {
        boolean isVertical = direction == 'D' || direction == 'U';
        int place = testedCoordinate(next, direction);
        boolean takesOtherSide =
                program.has(Slip.OTHER_SIDES_BOUND, direction) || program.has(Slip.OTHER_SIDES_BOUND_LOOSE, direction);
        int side = isVertical == takesOtherSide ? grid.cols : grid.rows;
        int slack = program.has(Slip.LOOSE_BOUND, direction) ? 1 : program.has(Slip.TIGHT_BOUND, direction) ? -1 : 0;
        return program.has(Slip.NO_BOUND, direction) || program.has(Slip.NO_BOUND_WRAPPING, direction)
                || (direction == 'D' || direction == 'R' ? place < side + slack : place >= -slack);
    }

    /** The coordinate that the step changes, unless the slip is to test the other as if it did. */
    private int testedCoordinate(Cell next, char direction) {
        boolean isVertical = direction == 'D' || direction == 'U';
        if (program.slip.testsOtherCoordinate() && program.has(program.slip, direction)) {
            return (isVertical ? next.col : next.row) + (direction == 'D' || direction == 'R' ? 1 : -1);
        }
        return isVertical ? next.row : next.col;
    }

    private boolean isWall(Cell cell) throws Crash {
        Cell stored = stored(cell);
        if (grid.contains(stored)) {
            return !grid.isOpen(stored);
        }
        crashIf(program.slip != Slip.LOOSE_BOUND && program.slip != Slip.OTHER_SIDES_BOUND_LOOSE);
        return false;
    }

    /** The cell that these indices lead to. */
    private Cell stored(Cell cell) {
        return !program.slip.wraps() ? cell
                : new Cell(cell.row + (cell.row < 0 ? grid.rows : 0), cell.col + (cell.col < 0 ? grid.cols : 0));
    }

    private int index(Cell cell) {
        Cell stored = stored(cell);
        return (stored.row + 1) * width + stored.col + 1;
    }

    private static void crashIf(boolean condition) throws Crash {
        if (condition) {
            throw new Crash();
        }
    }

    /** A runtime error or a time limit. It has no stack trace, which would cost more than the run. */
    private static final class Crash extends Exception {
        private static final long serialVersionUID = 1;

        Crash() {
            super(null, null, false, false);
        }
    }
}
