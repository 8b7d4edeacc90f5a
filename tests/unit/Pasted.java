import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Collections;
import maze.TextFiles;

/** A file that must be ready to paste (ASCII, Java 8, a class Main, no package), run as a judge would. */
final class Pasted {
    private final Path jar;

    Pasted(String source, Path folder) throws Exception {
        assertTrue(TextFiles.read(Paths.get(source)).chars().allMatch(c -> c < 128), source + " must be ASCII");
        JavaSolution solution = new JavaSolution(source, TextFiles.read(Paths.get(source)));
        assertEquals("", solution.advice());
        jar = folder.resolve("pasted.jar");
        solution.writeJar(jar);
    }

    Result run(String input, String jvmFlags, String... args) throws Exception {
        ProcessBuilder java = new ProcessBuilder(Paths.get(System.getProperty("java.home"), "bin", "java").toString());
        Collections.addAll(java.command(), jvmFlags.split(" "));
        Collections.addAll(java.command(), "-jar", jar.toString());
        Collections.addAll(java.command(), args);
        java.environment().put("LC_ALL", "C");
        Path file = TextFiles.write(Files.createTempFile(jar.getParent(), "maze", ".in"), input);
        return Result.ofProcess(java.redirectInput(file.toFile()));
    }
}
