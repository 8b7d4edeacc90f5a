import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each bug in bugs.txt, planted in a right solution, gets its cause in both languages on one screen. */
class CauseTest extends Workspace {
    static Stream<String> bugs() throws IOException {
        return Files.readAllLines(inProject("unit/bugs.txt")).stream().filter(line -> !line.startsWith("#"));
    }

    @ParameterizedTest
    @MethodSource("bugs")
    void isFound(String bug) throws Exception {
        String[] fields = bug.replace('~', '\n').split(" ?` ?", -1);
        String file = fields[0].split(" ")[0];
        assumeInstalled(file.endsWith(".py") ? "python3" : file.endsWith(".java") ? "javac"
                : file.endsWith(".c") ? "cc" : "c++");
        String source = Tools.read(inProject("right/" + file));
        for (int i = 2; i < fields.length; i += 2) {
            assertTrue(source.contains(fields[i]), fields[i]);
            source = source.replace(fields[i], fields[i + 1]);
        }
        write(file, source);
        String out = harness(("--solution " + fields[0]).split(" ")).expect(1).out.replaceAll("(?m)^pass .*\n", "");
        String cause = "Likely cause: [^\n]*\\Q" + fields[1] + "\\E[^\n]*\n    \u53ef\u80fd";
        assertTrue(out.matches("(?s).*" + cause + ".*"), out);
        assertTrue(out.split("\n").length <= 35, out);
    }

    @Test
    void everyRuleNamesRealCluesAndCasesAndEveryCauseHasBothLanguages() throws IOException {
        String table = Tools.read(inProject("tools/causes.txt"));
        List<String> cases =
                Result.inputsIn("cases").map(file -> "@" + file.getFileName()).collect(Collectors.toList());
        for (String entry : Causes.entries(table)) {
            assertTrue(entry.matches("(\\S.*\n)+  \\p{ASCII}+\\.\n  .*\u3002"), entry);
            for (String word : entry.replaceAll("\n  .*", "").split("[\\s|!]+")) {
                assertTrue(cases.stream().anyMatch(name -> name.startsWith(word))
                        || Stream.of(Clue.values()).anyMatch(clue -> clue.name().equals(word)), word);
            }
        }
        assertEquals("", Causes.choose(table, EnumSet.of(Clue.RUNTIME_ERROR, Clue.ERROR), "sample-1.in"));
    }
}
