import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each bug in bugs.txt, planted in a right solution, gets its facts and its cause in both languages on one screen. */
class CauseTest extends Workspace {
    /** The line for a case, the command to replay it, the closing count, and the user's text in a diff or an error. */
    private static final Pattern LEFT_AS_IT_IS = Pattern.compile(
            "[a-z ]+ [\\d.]+s  .*|Replay: .*|\\d+ passed, \\d+ failed|    [-+ ](?!\\.\\.\\. and ).*");
    private static final Pattern ENDS_IN_CHINESE = Pattern.compile(".*\\p{IsHan}(.*[。：）])?");
    private static final Pattern STARTS_IN_CHINESE = Pattern.compile(" *\\p{IsHan}.*");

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
        writeChanged(file, Arrays.copyOfRange(fields, 2, fields.length));
        String out = harness(("--solution " + fields[0]).split(" ")).expect(1).out.replaceAll("(?m)^pass .*\n", "");
        String cause = "Likely cause: [^\n]*\\Q" + fields[1] + "\\E[^\n]*\n    可能";
        assertTrue(out.matches("(?s).*" + cause + ".*"), out);
        assertTrue(out.split("\n").length <= 35, out);
        assertBothLanguages(out);
    }

    /** The Chinese ends the line or, as with a cause, is the next line. A drawing is indented like the user's text. */
    private static void assertBothLanguages(String report) {
        String[] lines = report.split("\n");
        for (int i = 0; i < lines.length; i++) {
            assertTrue(LEFT_AS_IT_IS.matcher(lines[i]).matches() || ENDS_IN_CHINESE.matcher(lines[i]).matches()
                    || i + 1 < lines.length && STARTS_IN_CHINESE.matcher(lines[i + 1]).matches(),
                    "no Chinese for: " + lines[i] + "\n" + report);
        }
    }
}
