package explain;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.EnumSet;
import java.util.Set;
import java.util.stream.Stream;
import maze.Grid;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** How each clue outside the route is found. OutputComparisonTest has those in the route. */
class ClueTest {
    static Stream<String> texts() throws IOException {
        return Files.readAllLines(Paths.get("unit/patterns.txt")).stream().filter(line -> line.matches("[A-Z].*"));
    }

    @ParameterizedTest
    @MethodSource("texts")
    void isFoundInItsTextsAlone(String row) {
        String[] fields = row.split(" ", 3);
        Clue clue = Clue.valueOf(fields[0]);
        assertEquals(fields[1].equals("+"), cluesWith(clue, fields[2].replace('~', '\n')).contains(clue), row);
    }

    @Test
    void everyPatternHasATextThatMatchesAndOneThatDoesNot() throws IOException {
        for (Clue clue : Clue.values()) {
            for (String start : new String[] {clue + " + ", clue + " - "}) {
                assertTrue(clue.text == Clue.Text.NONE || texts().anyMatch(row -> row.startsWith(start)),
                        "patterns.txt has no row that starts " + start);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "C,    false, 2,   ENDLESS_RECURSION",
        "C,    false, 3,   DEEP_RECURSION",
        "JAVA, true,  3,   DEEP_RECURSION",
        "JAVA, false, 100, ENDLESS_RECURSION",
        "JAVA, false, 101, DEEP_RECURSION"})
    void anOverflowIsEndlessOnTooFewCellsToFillTheStack(String language, String strict, int rows, Clue kind) {
        Set<Clue> clues = Failure.inC().with("language", language).with("strict", strict)
                .on(new Grid(rows, 100, cell -> true)).crashed("StackOverflowError").clues();
        assertTrue(clues.contains(kind), clues::toString);
        assertFalse(clues.contains(Clue.ENDLESS_RECURSION) && clues.contains(Clue.DEEP_RECURSION));
    }

    @ParameterizedTest
    @CsvSource({"false, 139, SEGV, true", "false, 138, BUS, true", "false, 134, ABRT, false",
        "true, 127, '', true", "false, 127, '', false", "true, 1, '', false"})
    void aSegfaultHasThreeForms(String windows, String status, String signal, boolean isSegfault) {
        Set<Clue> clues = Failure.inC().crashed("").with("windows", windows)
                .with("status", status).with("signal", signal).clues();
        assertEquals(isSegfault, clues.contains(Clue.SEGFAULT));
        assertEquals(isSegfault || !signal.isEmpty(), clues.contains(Clue.ERROR));
    }

    @ParameterizedTest
    @CsvSource({"9, a.in, false", "10, a.in, true", "10, '', false"})
    void smallMazesHavePassedOnlyOnTheLadderAtASideOf10(int cols, String rung, boolean hasPassed) {
        Failure failure = new Failure().on(new Grid(1, cols, cell -> true)).with("rung", rung);
        assertEquals(hasPassed, failure.clues().contains(Clue.PASSED_SMALL));
    }

    @ParameterizedTest
    @CsvSource({"freopen, freopen, false, true", "ifstream, filebuf, false, true", "freopen, freopen, true, false",
        "freopen, scanf, false, false", "scanf, fopen, false, false"})
    void aFileIsReadIfSourceAndBuildOpenOneAndTheInputIsLeft(String source, String built, String read, boolean holds) {
        assertEquals(holds, Failure.inC().with("source", source).with("solution.exe", built).with("read-input", read)
                .clues().contains(Clue.READS_FILE));
    }

    @ParameterizedTest
    @CsvSource({
        "my.c,   inline int read() {,                  true",
        "my.c,   #define il inline~il void write (int, true",
        "my.c,   inline int init() { fread(,           false",
        "my.c,   static inline int read() {,           false",
        "my.cpp, inline int read() {,                  false"})
    void plainInlineMayGiveWayOnlyToCsReadOrWrite(String file, String source, boolean holds) {
        assertEquals(holds, Failure.inC().with("source-name", file).with("source", source.replace('~', '\n'))
                .clues().contains(Clue.INLINE_IO));
    }

    @Test
    void onlyTheFirstOfTwoMazesIsAnswered() {
        Failure failure = new Failure().with("input", "1 1 0 1 2 0 0").with("wanted", "(0,0)\n(0,0)\n(0,1)\n");
        assertTrue(failure.with("got", "(0,0)\n").clues().contains(Clue.ONE_ANSWER));
        assertFalse(failure.with("got", "(0,0)\n(0,0)\n").clues().contains(Clue.ONE_ANSWER));
    }

    @Test
    void anErrorIsCaughtOnlyIfPythonsSecondRunSaysSo() {
        assertTrue(Failure.inPython().ranAgain("NameError: name 'n' is not defined\n").clues().contains(Clue.CAUGHT));
        assertFalse(Failure.inPython().crashed("an except clause caught\n").clues().contains(Clue.CAUGHT));
        assertFalse(Failure.inC().ranAgain("my.c:1:1: runtime error: x\n").clues().contains(Clue.CAUGHT));
    }

    @Test
    void theAnswerMayComeFromEitherRun() {
        assertFalse(Failure.inC().crashed("").with("got", "(0,0)\n").clues().contains(Clue.ANSWERED));
        for (String output : new String[] {"got", "second-printed"}) {
            assertTrue(Failure.inC().crashed("").with(output, "(0,0)\n(0,1)\nmore").clues().contains(Clue.ANSWERED));
        }
    }

    /** Each output is a list of columns. The answer is 01. */
    @ParameterizedTest
    @CsvSource({
        "0,   01,  true,  '',                          true",
        "011, 01,  true,  '',                          false",
        "0,   011, true,  '',                          false",
        "0,   01,  false, '',                          false",
        "0,   01,  true,  my.c:1:1: runtime error: x,  false"})
    void onlyASecondRunWithoutAnyFaultCounts(String first, String second, String endedWell, String errors,
            boolean holds) {
        Failure failure = Failure.inC().with("got", cellsIn(first)).ranAgain(errors)
                .with("second-printed", cellsIn(second)).with("second-ended-well", endedWell);
        assertEquals(holds, failure.clues().contains(Clue.ONLY_SECOND_ANSWERED));
    }

    @ParameterizedTest
    @CsvSource({"0101, true", "01021, true", "010, false", "011, false", "0001, false"})
    void aSecondAnswerRunsFromTheEntranceToTheExit(String columns, boolean holds) {
        assertEquals(holds, new Failure().with("got", cellsIn(columns)).clues().contains(Clue.ANSWERED_TWICE));
    }

    @Test
    void anExpectedFileOfWhitespaceHasNoSecondAnswer() {
        assertFalse(new Failure().with("wanted", "\f").clues().contains(Clue.ANSWERED_TWICE));
    }

    private static String cellsIn(String columns) {
        return columns.replaceAll(".", "(0,$0)\n");
    }

    @Test
    void theInputAndTheAnswerAreClues() {
        assertEquals("[WRONG_ANSWER, JAVA, FINISHED, OFF_LADDER, NO_ROUTE]", new Failure().clues().toString());
        assertTrue(new Failure().with("input", "\ufeff1 2 0 0").clues().contains(Clue.UNTIDY_INPUT));
        assertTrue(new Failure().on(new Grid(1, 1, cell -> false)).clues().contains(Clue.ROUTELESS));
    }

    /** The clues of a failure that has this text where the clue is looked for. */
    private static Set<Clue> cluesWith(Clue clue, String text) {
        boolean isInLog = clue.text == Clue.Text.BUILD || clue.text == Clue.Text.FIRST_ERROR;
        if (isInLog || EnumSet.of(Clue.FULL_WIDTH, Clue.CPP_IN_C, Clue.PLAIN_INLINE).contains(clue)) {
            return BuildClues.of(new Solution(Failure.inC().with(isInLog ? "solution.log" : "source", text)));
        }
        boolean isInErrors = clue == Clue.FAR_INDEX || clue.text == Clue.Text.RUN;
        return new Failure().with(isInErrors ? "first-errors" : "source", text).clues();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "system(\"pause\");    | Press any key to continue . . . | true",
        "os.system('PAUSE')    | 请按任意键继续. . .              | true",
        "system(\"pause\");    | Done.                           | false",
        "// system(\"pause\"); | Searching...                    | false"})
    void aPauseIsNamedOnlyIfItsPromptIsPrinted(String source, String printed, boolean holds) {
        Failure failure = new Failure().with("source", source).with("got", printed);
        assertEquals(holds, failure.clues().contains(Clue.PAUSE_PROMPT));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', value = {
        "reference to 'visit' is ambiguous                           | visit",
        "'int y1' redeclared as different kind of entity             | y1",
        "'Cell* index [9][9]' redeclared as different kind of entity | index",
        "'void maze(int)' redeclared as different kind of symbol     | maze",
        "'time' redeclared as different kind of symbol               | time",
        "redefinition of 'y1' as different kind of symbol            | y1",
        "reference to '__is_null_pointer' is ambiguous               | ``",
        "call of overloaded 'abs(unsigned int)' is ambiguous         | ``",
        "call to 'abs' is ambiguous                                  | ``"})
    void theNameThatClashes(String error, String name) {
        Solution solution = new Solution(Failure.inC().with("source", "int visit, y1, index, maze, time, abs;")
                .with("solution.log", "my.cpp:3:5: error: " + error));
        assertEquals(name, BuildClues.clashingName(solution));
    }

    @Test
    void aCommandThatIsNotFoundIsNoSegfault() {
        Failure failure = new Failure().with("language", "OTHER").with("windows", "true");
        assertTrue(failure.crashed("").with("status", "127").clues().contains(Clue.SEGFAULT));
        assertFalse(failure.crashed("nodee: command not found").with("status", "127").clues().contains(Clue.SEGFAULT));
    }
}
