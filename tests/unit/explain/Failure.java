package explain;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Paths;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import maze.Format;
import maze.Grid;
import maze.Oracle;
import maze.TextFiles;

/** A failed run as the script would hand it over. Until it is changed, a Java program printed nothing for 1x2. */
final class Failure implements Handover {
    final Map<String, String> parts = new HashMap<>();

    Failure() {
        with("language", "JAVA").with("source-name", "my/Main.java").with("format", "JUDGE");
        with("verdict", "wrong answer").with("status", "0").with("read-input", "true").with("passed", "0");
        for (String flag : new String[] {
            "strict", "windows", "wrote-file", "ran-again", "second-ended-well", "lucky"}) {
            with(flag, "false");
        }
        for (String empty : new String[] {"source", "solution.log", "hint", "rung", "signal", "got", "first-errors"}) {
            with(empty, "");
        }
        on(new Grid(1, 2, cell -> true));
    }

    static Failure inC() {
        return new Failure().with("language", "C").with("source-name", "my/my.c").with("solution.exe", "").ranAgain("");
    }

    static Failure inPython() {
        return new Failure().with("language", "PYTHON").with("source-name", "my/my.py").ranAgain("");
    }

    /** Sets an argument or a file. */
    Failure with(String name, String value) {
        parts.put(name, value);
        return this;
    }

    Failure on(Grid grid) {
        return with("input", grid.toString()).with("wanted", Format.JUDGE.print(Oracle.shortestRoute(grid)));
    }

    Failure crashed(String errors) {
        return with("verdict", "runtime error").with("status", "1").with("first-errors", errors);
    }

    Failure ranAgain(String errors) {
        return with("ran-again", "true").with("second-printed", "").with("second-errors", errors);
    }

    Report report() {
        try {
            return Report.ofRun(new Evidence(this), new CauseTable(TextFiles.read(Paths.get("tools/causes.txt"))));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Set<Clue> clues() {
        return report().clues;
    }

    @Override
    public String argument(String name) {
        return Objects.requireNonNull(parts.get(name), name);
    }

    @Override
    public byte[] bytes(String file) {
        return argument(file).getBytes(StandardCharsets.UTF_8);
    }
}
