package proof;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import maze.Cell;
import maze.Oracle;

/** A solution as a student might write it, with one slip. The slip may be harmless. */
final class FlawedProgram {
    /** A walk goes down a right map of distances, filled from its goal. Its slip is in the walk. */
    enum Style {
        DEPTH_FIRST, BREADTH_FIRST, BREADTH_FIRST_FROM_EXIT, WALK, WALK_FROM_EXIT;

        boolean startsAtExit() {
            return this == BREADTH_FIRST_FROM_EXIT || this == WALK_FROM_EXIT;
        }

        boolean isWalk() {
            return this == WALK || this == WALK_FROM_EXIT;
        }
    }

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

    /** Whether the slip changes no answer to a legal maze, each for a reason. The cases must catch all the rest. */
    boolean isHarmless(boolean mazesAreSquare) {
        if (style.isWalk()) {
            return isHarmlessInAWalk();
        }
        switch (slip) {
            case OTHER_SIDES_BOUND:
            case OTHER_SIDES_BOUND_LOOSE:
                return mazesAreSquare || "UL".contains(directions); // Those two bounds are 0 on either side.
            case RETURNS_AT_ONCE:
                return order.endsWith(directions); // No direction is left to try.
            case IGNORES_RESULT:
                return style != Style.DEPTH_FIRST || ending != Ending.STOPS; // There is no result.
            case ENTRANCE_UNMARKED:
            case NO_POP:
                return style != Style.DEPTH_FIRST; // The route comes from parents, traced as far as the start.
            default:
                return false;
        }
    }

    private boolean isHarmlessInAWalk() {
        switch (slip) {
            case NO_BOUND:
            case NO_BOUND_WRAPPING:
                return neverLooksOverItsEdge();
            case OTHER_SIDES_BOUND:
            case OTHER_SIDES_BOUND_LOOSE:
                return "UL".contains(directions);
            case OTHER_COORDINATE:
            case OTHER_COORDINATE_WRAPPING:
                // No route from the entrance steps left in the top row, or up in the first column.
                return style == Style.WALK && "UL".contains(directions) && neverLooksOverItsEdge();
            case TIGHT_BOUND:
            case NO_STEP:
                return false;
            default:
                return slip.turns() == 0; // A walk has no walls, marks or results, and no distance in it is 0.
        }
    }

    /** On an edge, a route can only turn inwards or go along it towards its goal. Those two may be tried first. */
    private boolean neverLooksOverItsEdge() {
        int edge = Cell.USUAL_ORDER.indexOf(directions);
        char inwards = "ULDR".charAt(edge);
        char along = (style.startsAtExit() ? "LULU" : "RDRD").charAt(edge);
        return order.indexOf(directions) > Math.max(order.indexOf(inwards), order.indexOf(along));
    }

    @Override
    public String toString() {
        return style + " that " + ending + ", order " + order + ", " + slip + " in " + directions;
    }
}
