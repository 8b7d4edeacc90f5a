package proof;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import maze.Cell;
import maze.Oracle;

/** A solution as a student might write it, with one slip. The slip may be harmless. */
final class FlawedProgram {
    enum Style { DEPTH_FIRST, BREADTH_FIRST, BREADTH_FIRST_FROM_EXIT }

    /** What it does at its goal: stop, go on with other cells, or go on through the goal too. */
    enum Ending { STOPS, GOES_ON, GOES_THROUGH }

    final Style style;
    final Ending ending;
    final String order;
    final Slip slip;
    /** The directions that have the slip: one, or all. */
    final String directions;

    private FlawedProgram(Style style, Ending ending, String order, Slip slip, String directions) {
        this.style = style;
        this.ending = ending;
        this.order = order;
        this.slip = slip;
        this.directions = directions;
    }

    /** Every slip, in every direction, in all 24 orders. */
    static List<FlawedProgram> all(Style style, Ending ending) {
        List<FlawedProgram> programs = new ArrayList<>();
        for (String order : Oracle.orders(Cell.USUAL_ORDER).collect(Collectors.toList())) {
            for (Slip slip : Slip.values()) {
                for (String directions : slip.isInOneDirection() ? order.split("") : new String[] {order}) {
                    programs.add(new FlawedProgram(style, ending, order, slip, directions));
                }
            }
        }
        return programs;
    }

    boolean has(Slip kind, char direction) {
        return slip == kind && directions.indexOf(direction) >= 0;
    }

    @Override
    public String toString() {
        return style + " that " + ending + ", order " + order + ", " + slip + " in " + directions;
    }
}
