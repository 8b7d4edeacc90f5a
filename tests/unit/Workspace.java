import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.stream.Stream;
import maze.TextFiles;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A user's folder, with a 1x1 case and a copy of the project at an awkward path. No test shares one. */
@Tag("process")
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "there, \"bash\" may be WSL's and not Git's")
abstract class Workspace {
    static final String PROJECT = "my $maze's copy/";
    static final String JUDGE_CASES = PROJECT + "tests/cases/judge/";
    static final String LEGEND = "# wall 墙   . open 可走   * route 路径   X route in a wall 路径穿墙\n";
    /** A script that runs the judge with the stand-ins first on the PATH. */
    static final String WITH_BIN = "PATH=$PWD/bin:$PATH judge \"$@\"";
    static final String PRINT_ONE_CELL = "echo '(0,0)'";
    /** A command that floods standard error, then waits for the judge to cut it. It needs TMPDIR=$PWD. */
    static final String FLOOD_ERRORS =
            "yes | head -c 9000000 >&2; until [ $(cat maze.*/stderr | wc -c) -lt 9000 ]; do sleep 0.1; done; ";

    @TempDir
    Path folder;

    @BeforeEach
    void copyTheProject() throws IOException {
        for (String part : new String[] {"run-tests.sh", "Main.java"}) {
            write(PROJECT + part, TextFiles.read(inProject("../" + part)));
        }
        copy("harness", ".*");
        // Sharing the compiled tools, as two runs at once do, saves compiling them for every test.
        link(PROJECT + "tests/target", Files.createDirectories(inProject("target")));
        link(PROJECT + "tests/tools", inProject("tools"));
        link(PROJECT + "tests/cases", inProject("cases"));
        write("one.in", "1 1\n0\n");
        write("one.out", "(0,0)\n");
    }

    /** Maven runs the tests in the project's tests folder. */
    static Path inProject(String name) {
        return Paths.get(name).toAbsolutePath();
    }

    /** Leaves only these built-in cases, so that a run without a PATH is quick. */
    void keepJudgeCases(String namePattern) throws IOException {
        Files.delete(folder.resolve(PROJECT + "tests/cases"));
        copy("cases/judge", "(hints|" + namePattern + ")\\.\\w+");
    }

    private void copy(String part, String namePattern) throws IOException {
        for (String name : inProject(part).toFile().list((parent, candidate) -> candidate.matches(namePattern))) {
            write(PROJECT + "tests/" + part + "/" + name, TextFiles.read(inProject(part + "/" + name)));
        }
    }

    void write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        TextFiles.write(folder.resolve(name), text);
    }

    void writeChanged(String file, String... changes) throws IOException {
        write(file, changed(file, changes));
    }

    /** This file of tests/right with changes: each text, which must be there, is followed by its replacement. */
    static String changed(String file, String... changes) throws IOException {
        String source = TextFiles.read(inProject("right/" + file));
        for (int i = 0; i < changes.length; i += 2) {
            assertTrue(source.contains(changes[i]), changes[i]);
            source = source.replace(changes[i], changes[i + 1]);
        }
        return source;
    }

    void link(String name, Path target) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.createSymbolicLink(folder.resolve(name), target);
    }

    Result harness(String... args) throws Exception {
        return run(Stream.concat(Stream.of("bash", PROJECT + "run-tests.sh"), Stream.of(args)).toArray(String[]::new));
    }

    /** Judges a Java solution in the project, with time to spare on a busy machine. */
    Result judge(String solution, String... args) throws Exception {
        Stream<String> options = Stream.of("--solution", inProject(solution).toString(), "--timeout", "20");
        return harness(Stream.concat(options, Stream.of(args)).toArray(String[]::new));
    }

    /** Judges a C or C++ file with "gcc" or "clang". */
    Result judgeWith(String compiler, String file, String... args) throws Exception {
        String name = commandOf(compiler, file);
        return script("CC=" + name + " CXX=" + name + " judge --solution " + file + " \"$@\"", args);
    }

    /** The command of "gcc" or "clang" for this file. Without one, the test is skipped. */
    String commandOf(String compiler, String file) throws Exception {
        boolean isGcc = compiler.equals("gcc");
        String driver = file.endsWith(".c") ? compiler : isGcc ? "g++" : "clang++";
        String name = isGcc ? driver : newClang(driver, "-fsanitize=address");
        assumeInstalled(name);
        return name;
    }

    /** Runs a bash script in which "judge" is run-tests.sh. */
    Result script(String text, String... args) throws Exception {
        String judge = "judge() { \"$BASH\" \"$0\" \"$@\"; }; ";
        return run(Stream.concat(Stream.of("bash", "-c", judge + text, folder.resolve(PROJECT) + "/run-tests.sh"),
                Stream.of(args)).toArray(String[]::new));
    }

    /** Runs the command that the report gives for its failure. */
    Result replay(String report) throws Exception {
        return run("bash", "-c", report.replaceAll("(?s).*Replay: ([^\n]*).*", "$1"));
    }

    /** Makes a.jar of Main.java, for a --command that must answer rightly. */
    void writeRightJar() throws Exception {
        new JavaSolution("Main.java", TextFiles.read(inProject("../Main.java"))).writeJar(folder.resolve("a.jar"));
    }

    /** Makes bin/NAME, for a script to put on the PATH. */
    void standIn(String name, String body) throws IOException {
        write("bin/" + name, "#!/bin/sh\n" + body + "\n");
        assertTrue(folder.resolve("bin/" + name).toFile().setExecutable(true));
    }

    /** The processes in this file end within ten seconds. The one left is the shell, which shows that ps works. */
    void assertEnded(String file) throws Exception {
        String pids = TextFiles.read(folder.resolve(file)).trim().replace('\n', ',');
        assertTrue(pids.matches("\\d+(,\\d+)*"), pids);
        script("for i in {1..100}; do living=$(ps -o stat= -p $$,$1 | grep -cv Z); [ $living -gt 1 ] || break;"
                + " sleep 0.1; done; echo living: $living.", pids).expect(0, "living: 1.");
    }

    void assumeInstalled(String tool) throws Exception {
        assumeTrue(run("bash", "-c", "command -v " + tool).status == 0, "the tests that need " + tool);
    }

    /** The first clang from 16 on that links with these options. Without one, the test is skipped. */
    String newClang(String driver, String... options) throws Exception {
        String name = script("for name in " + driver + "{-{16..40},}; do version=$($name -dumpversion) &&"
                + " [ ${version%%.*} -ge 16 ] && $name \"$@\" -x c++ -o probe - <<<'int main() { }' &&"
                + " echo $name && break; done", options).out.trim();
        assumeTrue(!name.isEmpty(), ("the tests that need a clang from 16 on " + String.join(" ", options)).trim());
        return name;
    }

    /** What to put before a command so that file permissions bind it. Root has to give up its right to ignore them. */
    String asUser() throws Exception {
        String prefix = "$([ $(id -u) != 0 ] || echo setpriv --bounding-set=-dac_override,-dac_read_search) ";
        assumeTrue(run("bash", "-c", prefix + "true").status == 0, "file permissions, as root without setpriv");
        return prefix;
    }

    Result run(String... command) throws Exception {
        return Result.ofProcess(new ProcessBuilder(command).directory(folder.toFile()));
    }
}
