package explain;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import maze.TextFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** causes.txt gives each example in clues.txt its cause, and holds nothing that no example needs. */
class CauseTableTest {
    private final String table = TextFiles.read(Paths.get("tools/causes.txt"));
    private final List<Example> examples = Files.readAllLines(Paths.get("unit/clues.txt")).stream()
            .filter(line -> !line.startsWith("#")).map(Example::new).collect(Collectors.toList());

    CauseTableTest() throws IOException {
    }

    @Test
    void everyExampleGetsItsCause() {
        for (Example example : examples) {
            String cause = example.causeIn(new CauseTable(table));
            assertTrue(example.phrase.equals("none") ? cause.isEmpty() : cause.contains(example.phrase),
                    example.bug + " is told: " + cause);
        }
    }

    @Test
    void everyRuleAndEveryWordOfItDecidesAnExample() {
        List<String> causes = causesIn(table);
        for (Matcher rule = Pattern.compile("(?m)^[^#\\s].*\n").matcher(table); rule.find();) {
            String before = table.substring(0, rule.start());
            String after = table.substring(rule.end());
            assertFalse(causes.equals(causesIn(before + after)), "no example needs " + rule.group().trim());
            for (String word : rule.group().split("[\\s|!]+")) {
                String shorter = without(word, rule.group().trim());
                assertTrue(shorter.isEmpty() || !causes.equals(causesIn(before + shorter + "\n" + after)),
                        "no example needs " + word + " in " + rule.group().trim());
            }
        }
    }

    @Test
    void everyCauseHasBothLanguagesAndEveryExampleARealCase() throws IOException {
        for (String entry : table.replaceAll("(?m)^#.*\n", "").trim().split("\n\n")) {
            assertTrue(entry.matches("(\\S.*\n)+  \\p{ASCII}+\\.\n  .*。"),
                    "the entry for " + entry.split("\n")[0] + " needs rules, an English line and a Chinese one");
        }
        Set<String> cases = Files.walk(Paths.get("cases")).map(file -> file.getFileName().toString())
                .collect(Collectors.toSet());
        examples.forEach(example -> assertTrue(example.rung.isEmpty() || cases.contains(example.rung), example.rung));
    }

    @Test
    void everyClueIsUsed() {
        Set<String> words = new HashSet<>(Arrays.asList(table.replaceAll("(?m)^[# ].*", "").split("\\W+")));
        for (Matcher braces = Pattern.compile("\\{(\\w+):").matcher(table); braces.find();) {
            words.add(braces.group(1));
        }
        Stream.of(Evidence.Verdict.values()).forEach(verdict -> words.add(verdict.name()));
        words.add(Clue.STACK_OVERFLOW.name()); // ErrorClues tells its two kinds apart.
        for (Clue clue : Clue.values()) {
            assertTrue(words.contains(clue.name()), "no rule or cause uses " + clue);
        }
    }

    /** Any example could be in any language, unless a clue of its own says which. */
    @ParameterizedTest
    @CsvSource(delimiter = ';', value = {
        "C;      .*_SCANF|CPP_IN_C|MAIN_NOT_INT|VARIABLE_SIZE|LUCKY|UNSYNCED|.*INLINE.*;"
            + " scanf|cin |int main|%d|local array|局部数组|memset|\\.cpp|#define|inline",
        "JAVA;   LEFTOVER_LINE|UNFLUSHED;               nextInt|NextInt|readLine|System\\.|new Thread|flush\\(",
        "PYTHON; CAUGHT;                                Python|EOFError|None|sys\\.|\\bint\\(\\)|range\\("})
    void noLanguageGetsAnothersAdvice(Clue language, String ownClues, String advice) {
        for (Example example : examples) {
            for (Solution.Language other : Solution.Language.values()) {
                Set<Clue> clues = new HashSet<>(example.clues);
                clues.removeIf(clue -> clue.name().matches("C|JAVA|PYTHON|OTHER|" + ownClues));
                clues.add(Clue.valueOf(other.name()));
                String cause = new CauseTable(table).choose(clues, example.rung).map(Cause::lines).orElse("");
                assertTrue(clues.contains(language) || !Pattern.compile(advice).matcher(cause).find(), other + cause);
                assertEquals(cause, Quote.cut(cause), "a cause should be no longer than a quoted line");
            }
        }
    }

    @Test
    void aWordIsTakenOutOfItsTerm() {
        assertEquals("A !C", without("B", "A !B|C"));
        assertEquals("A", without("@b", "A !@b"));
    }

    private List<String> causesIn(String someTable) {
        CauseTable causes = new CauseTable(someTable);
        return examples.stream().map(example -> example.causeIn(causes)).collect(Collectors.toList());
    }

    private static String without(String word, String rule) {
        return Stream.of(rule.split(" ")).map(term -> (term.startsWith("!") ? "!" : "")
                        + Stream.of(term.replace("!", "").split("\\|")).filter(other -> !other.equals(word))
                                .collect(Collectors.joining("|")))
                .filter(term -> !term.matches("!?")).collect(Collectors.joining(" "));
    }

    private static final class Example {
        final String bug;
        final String phrase;
        final String rung;
        final Set<Clue> clues;

        Example(String line) {
            String[] fields = line.split(" ` ");
            bug = fields[0];
            phrase = fields[1];
            rung = fields[2].startsWith("@") ? fields[2].split("[@ ]")[1] : "";
            clues = Stream.of(fields[2].split(" ")).filter(word -> !word.startsWith("@")).map(Clue::valueOf)
                    .collect(Collectors.toSet());
        }

        String causeIn(CauseTable table) {
            return table.choose(clues, rung).map(cause -> cause.english).orElse("");
        }
    }
}
