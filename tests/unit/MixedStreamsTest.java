import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** After sync_with_stdio(false), mixing is named only where it can be the cause. */
class MixedStreamsTest extends Workspace {
    private static final String MIXING = "after sync_with_stdio(false)";
    private static final String READ_CELL = "scanf(\"%d\", &cell)";
    private static final String PRINT_CELL = "printf(\"(%d,%d)\\n\", route.back().row, route.back().col);";
    /** Like many, it unties both streams, and has macros that go unused. */
    private static final String TEMPLATE = "#include <iostream>\nusing namespace std;\n"
            + "#define SCAN(n) scanf(\"%d\", &n)\n#define READ(n) cin >> n\n"
            + "int main() { ios::sync_with_stdio(false); cin.tie(0); cout.tie(0);";

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "scanf(\"%d\", &cell) | printf(\"(%d,%d)\\n\", r, c);                      | " + MIXING,
        "cin >> cell          | printf(\"(%d,%d)\", r, c); cout << endl;            | " + MIXING,
        "cin >> cell          | printf(\"(%d,\", r); cout << c << \")\\n\";         | " + MIXING,
        "cin >> cell          | printf(\"(%d,%d)\\n\", rows - 1 - r, cols - 1 - c); | printed from the exit",
        "cin >> cell          | printf(\"(%d, %d)\\n\", r, c); if (r < 0) cout << r; | the format is wrong"})
    void onTheFirstRung(String reading, String printing, String cause) throws Exception {
        writeSolution(reading, printing);
        judgeWith("gcc", "maze.cpp").expect(1, cause, "0 passed");
    }

    /** cout is flushed first, so the order is right until printf's buffer fills. */
    @Test
    void onTheFirstLongRoute() throws Exception {
        keepJudgeCases("corridor|serpentine-100x100");
        writeSolution("cin >> cell", "if (r + c == 0) cout << \"(0,0)\\n\"; else " + PRINT_CELL);
        judgeWith("gcc", "maze.cpp").expect(1, MIXING, "1 passed");
    }

    @Test
    void aCinInAnUnusedMacroIsNoMixing() throws Exception {
        writeChanged("maze.cpp", "(%d,%d)", "(%d, %d)", "int main() {", TEMPLATE);
        judgeWith("gcc", "maze.cpp").expect(1, "the format is wrong");
    }

    /** A Mac's library keeps the streams in step, so there the failure has another cause. */
    @ParameterizedTest
    @CsvSource({"-stdlib=libstdc++, " + MIXING, "-stdlib=libc++, the format is wrong"})
    void onlyOneLibraryIsAffected(String library, String cause) throws Exception {
        writeSolution(READ_CELL, "printf(\"(%d, %d)\\n\", r, c);");
        script("CXX=\"$1 $2\" judge --solution maze.cpp", newClang("clang++", library), library).expect(1, cause);
    }

    private void writeSolution(String reading, String printing) throws Exception {
        writeChanged("maze.cpp", READ_CELL, reading,
                PRINT_CELL, "{ int r = route.back().row, c = route.back().col; " + printing + " }",
                "scanf(\"%d %d\", &rows, &cols) == 2", "cin >> rows >> cols", "int main() {", TEMPLATE);
    }
}
