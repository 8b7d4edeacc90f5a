package proof;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.LinkedHashMap;
import java.util.Map;
import maze.Grid;
import maze.InputFile;
import maze.TextFiles;

/** Reads a folder of built-in cases. */
final class Ladder {
    static final String NOWCODER = "cases/judge";
    static final String COURSE = "cases/beyond/textbook";

    /** The first maze of each case that counts, by the case's name, in running order. */
    static Map<String, Grid> rungs(String folder, boolean strict) throws IOException {
        Map<String, Grid> rungs = new LinkedHashMap<>();
        for (String hint : Files.readAllLines(Paths.get(folder, "hints.txt"))) {
            String[] words = hint.split(" +");
            if (strict || words[1].equals("always")) {
                rungs.put(words[0], InputFile.mazes(TextFiles.read(Paths.get(folder, words[0] + ".in"))).get(0));
            }
        }
        return rungs;
    }
}
