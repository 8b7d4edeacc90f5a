import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** After sync_with_stdio(false), mixing is named only where it can be the cause. */
class MixedStreamsTest extends Workspace {
    private static final String MIXING = "after sync_with_stdio(false)";
    private static final String READ_CELL = "scanf(\"%d\", &cell)";
    private static final String PRINT_CELL = "printf(\"(%d,%d)\\n\", route.back().row, route.back().col);";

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

    /** A Mac's library keeps the streams in step, so there the failure has another cause. */
    @ParameterizedTest
    @CsvSource({"-stdlib=libstdc++, " + MIXING, "-stdlib=libc++, the format is wrong"})
    void onlyOneLibraryIsAffected(String library, String cause) throws Exception {
        writeSolution(READ_CELL, "printf(\"(%d, %d)\\n\", r, c);");
        script("CXX=\"$1 $2\" judge --solution maze.cpp", newClang("clang++", library), library).expect(1, cause);
    }

    /** Like many a template, it unties both streams, and has a macro that it does not use. */
    private void writeSolution(String reading, String printing) throws Exception {
        writeChanged("maze.cpp", READ_CELL, reading,
                PRINT_CELL, "{ int r = route.back().row, c = route.back().col; " + printing + " }",
                "scanf(\"%d %d\", &rows, &cols) == 2", "cin >> rows >> cols",
                "int main() {", "#include <iostream>\n#define READ(n) scanf(\"%d\", &n)\nusing namespace std;\n"
                        + "int main() { ios::sync_with_stdio(false); cin.tie(0); cout.tie(0);");
    }
}
