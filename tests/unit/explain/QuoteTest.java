package explain;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import maze.Cell;
import maze.Format;
import maze.Grid;
import maze.Oracle;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** However an answer is spoilt, a report quotes only what was printed and what is due, alike in both languages. */
class QuoteTest {
    private static final int ROUNDS = 1000;
    /** None has a quotation mark, a dot or a backslash, so a quotation can be read back. */
    private static final String[] SLIPS = {
        "", " ", "  ", "\t", "\n", "\n\n", "\r\n", " \n", ",", "，", ";", "-", "->", "(", ")", "（", "<", ">"};
    private static final Pattern QUOTATION = Pattern.compile("(in place of |应为 )?\"(.*?)(?:\\.\\.\\.)?\"");
    private static final List<String> ORDERS = Oracle.orders(Cell.USUAL_ORDER).collect(Collectors.toList());

    private final Random random = new Random(43);

    @ParameterizedTest
    @CsvSource({
        "JUDGE, false, true", "JUDGE, true, true", "JUDGE, false, false", "JUDGE, true, false",
        "DRUL,  false, true", "DRUL,  true, true", "DRUL,  false, false", "DRUL,  true, false"})
    void everyQuotationIsTrue(String name, boolean stepsFirst, boolean expectsOracles) {
        Format format = Format.named(name);
        int quoted = 0;
        for (int round = 0; round < ROUNDS; round++) {
            Grid grid = new Grid(1 + random.nextInt(12), 1 + random.nextInt(12), cell -> random.nextInt(8) > 0);
            List<Cell> oracles = Oracle.route(grid, format);
            String right = format.print(expectsOracles ? oracles : routeOtherThan(oracles, grid));
            String printed = spoilt(right);
            if (printed.equals(right)) {
                continue;
            }
            String sentence = new OutputComparison(Collections.singletonList(grid), format, stepsFirst)
                    .compare(right, printed).sentence;
            List<String> quotations = new ArrayList<>();
            for (Matcher quotation = QUOTATION.matcher(sentence); quotation.find();) {
                String text = quotation.group(2).replace("\\n", "\n").replace("\\r", "\r").replace("\\t", "\t");
                assertTrue((quotation.group(1) == null ? printed : right).contains(text), sentence + printed);
                quotations.add(text);
            }
            int half = quotations.size() / 2;
            assertEquals(quotations.subList(0, half), quotations.subList(half, quotations.size()), sentence);
            quoted += half;
        }
        assertTrue(quoted > ROUNDS / 3, "too few quotations to prove anything: " + quoted);
    }

    /** What a course with another order would expect, if any order gives another route. */
    private List<Cell> routeOtherThan(List<Cell> route, Grid grid) {
        List<String> orders = new ArrayList<>(ORDERS);
        Collections.shuffle(orders, random);
        return orders.stream().map(order -> Oracle.firstRoute(grid, order)).filter(other -> !other.equals(route))
                .findFirst().orElse(route);
    }

    /** A few of its brackets, commas, spaces and line ends are each replaced, or get something beside them. */
    private String spoilt(String right) {
        StringBuilder text = new StringBuilder();
        for (char c : right.toCharArray()) {
            String slip = SLIPS[random.nextInt(SLIPS.length)];
            String[] choices = {slip, slip + c, c + slip};
            boolean isSpoilt = !Character.isLetterOrDigit(c) && random.nextInt(right.length()) < 4;
            text.append(isSpoilt ? choices[random.nextInt(choices.length)] : String.valueOf(c));
        }
        return text.toString();
    }
}
