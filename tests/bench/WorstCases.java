package bench;

import java.util.Random;
import maze.Grid;

/** The mazes that cost a search most. The unit tests use them too. */
public final class WorstCases {
    /** An open room with the exit walled in: every cell is visited in vain. */
    public static Grid sealedRoom(int side) {
        return new Grid(side, side, cell -> cell.row + cell.col != 2 * side - 3);
    }

    /** The same with about one cell in oneIn walled. */
    public static Grid sealedRoomWithPillars(int side, int oneIn, Random random) {
        Grid room = sealedRoom(side);
        return new Grid(side, side, cell -> room.isOpen(cell) && random.nextInt(oneIn) > 0);
    }

    /** One corridor that sweeps every other row: the longest route. */
    public static Grid serpentine(int side) {
        return new Grid(side, side, cell -> cell.row % 2 == 0
                || cell.col == (cell.row % 4 == 1 ? side - 1 : 0)
                || cell.row == side - 1 && cell.col == side - 1);
    }
}
