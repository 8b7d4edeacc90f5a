import static org.junit.jupiter.api.Assertions.assertFalse;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** After sync_with_stdio(false), mixing is named only if the second run, which undoes that call, is right. */
class MixedStreamsTest extends Workspace {
    private static final String MIXING = "delete sync_with_stdio(false)";
    private static final String READ_CELL = "scanf(\"%d\", &cell)";
    private static final String PRINT_CELL = "printf(\"(%d,%d)\\n\", r, c);";
    /** Like many, it unties both streams, and has a helper and a macro that go unused. */
    private static final String TEMPLATE = "#include <iostream>\nusing namespace std;\n"
            + "int scan(int &n) { return scanf(\"%d\", &n); }\n#define READ(n) cin >> n\n"
            + "int main() { ios::sync_with_stdio(false); cin.tie(0); cout.tie(0);";

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        READ_CELL + "                  | " + PRINT_CELL,
        "{ getchar(); cell = getchar() - 48; } | " + PRINT_CELL,
        "cin >> cell                           | printf(\"(%d,%d)\", r, c); cout << endl;",
        "cin >> cell                           | printf(\"(%d,\", r); cout << c << \")\\n\";"})
    void isNamedWhereItDidTheHarm(String reading, String printing) throws Exception {
        writeSolution(reading, printing);
        judgeWith("gcc", "maze.cpp").expect(1, MIXING, "0 passed");
    }

    @Test
    void isNamedWithGetline() throws Exception {
        writeChanged("maze.cpp", "int main() {", TEMPLATE + " string line; getline(cin, line);",
                "while (scanf(", "if (sscanf(line.c_str(), ");
        judgeWith("gcc", "maze.cpp").expect(1, MIXING);
    }

    /** cout is flushed first, so the order is right until printf's buffer fills. */
    @Test
    void isNamedOnTheFirstLongRoute() throws Exception {
        keepJudgeCases("corridor|serpentine-100x100");
        writeSolution("cin >> cell", "if (r + c == 0) cout << \"(0,0)\\n\"; else " + PRINT_CELL);
        judgeWith("gcc", "maze.cpp").expect(1, MIXING, "1 passed");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "printf(\"(%d,%d)\\n\", rows - 1 - r, cols - 1 - c);                    | printed from the exit",
        "printf(\"(%d, %d)\\n\", r, c); if (r < 0) cout << r;                   | the format is wrong",
        "cout << \"(\" << r << \",\" << c << \")\"; if (rows < 0) puts(\"no\"); | the format is wrong"})
    void isNotNamedBesideAnotherBug(String printing, String cause) throws Exception {
        writeSolution("cin >> cell", printing);
        judgeWith("gcc", "maze.cpp").expect(1, cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "if (route.size() == 1) return 1;           | exit status 1",
        "volatile int most = 2147483647; most += r; | signed integer overflow"})
    void isNotNamedWhileTheSecondRunHasAFault(String fault, String shown) throws Exception {
        writeSolution(READ_CELL, PRINT_CELL + fault);
        assertFalse(judgeWith("gcc", "maze.cpp").expect(1, shown).out.contains(MIXING));
    }

    /** In step, the cell's two halves would change places. */
    @Test
    void theRunThatCanChangeAVerdictKeepsTheCall() throws Exception {
        write("my.cpp", "#include <cstdio>\n" + TEMPLATE + " printf(\"0)\\n\"); cout << \"(0,\" << flush; }\n");
        judgeWith("gcc", "my.cpp", "one.in").expect(0);
    }

    @Test
    void theSecondRunBuildsWithAMacsLibrary() throws Exception {
        writeSolution("cin >> cell", "int row[1] = {r}; printf(\"%d\", row[c]);");
        script("CXX=\"$1 -stdlib=libc++\" judge --solution maze.cpp", newClang("clang++", "-stdlib=libc++"))
                .expect(1, "in a second run", "index 1 out of bounds");
    }

    @Test
    void theSecondRunBuildsWithMingw() throws Exception {
        String mingw = "x86_64-w64-mingw32-g++-posix";
        assumeInstalled(mingw);
        writeSolution(READ_CELL, PRINT_CELL);
        run(mingw, "-include", PROJECT + "tests/harness/second-run.h", "maze.cpp").expect(0);
    }

    private void writeSolution(String reading, String printing) throws Exception {
        writeChanged("maze.cpp", READ_CELL, reading, "printf(\"(%d,%d)\\n\", route.back().row, route.back().col);",
                "{ int r = route.back().row, c = route.back().col; " + printing + " }",
                "scanf(\"%d %d\", &rows, &cols) == 2", "cin >> rows >> cols", "int main() {", TEMPLATE);
    }
}
