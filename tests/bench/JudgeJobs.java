import java.io.IOException;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.List;
import maze.Format;
import maze.Grid;
import maze.TextFiles;
import stress.StressRun;

/** A solution in tests/right, through the judge and without it: built as plainly as can be, and run in a loop. */
final class JudgeJobs {
    /** What the judge runs: the ladder, then the same random inputs. */
    private static final String LOOP =
            " && for input in \"$2\"/tests/cases/judge/*.in random-*.in; do \"${run[@]}\" <\"$input\" >answer; done";

    private final String bash;
    private final String project;
    private final Path noInput = TextFiles.write(Paths.get("nothing"), "");

    JudgeJobs(String bash, String project) throws IOException {
        this.bash = bash;
        this.project = project;
        int number = 0;
        for (List<Grid> input : StressRun.afterLadder(Format.JUDGE, false)) {
            TextFiles.write(Paths.get("random-" + ++number + ".in"), Grid.text(input));
        }
    }

    /** Whether this machine has the language's tools. The judge is not asked: if it fails, so must the benchmark. */
    boolean canBuild(String solution) throws IOException, InterruptedException {
        try {
            bare(solution).milliseconds();
            return true;
        } catch (IllegalStateException e) {
            System.out.println("  " + solution + " is left out, since it cannot be built and run without the judge.");
            return false;
        }
    }

    Job judged(String solution) {
        return new Job(noInput, bash, project + "/run-tests.sh", "--solution", source(solution));
    }

    Job bare(String solution) throws IOException {
        return new Job(noInput, bash, TextFiles.write(Paths.get("bare.sh"), build(solution) + LOOP).toString(),
                source(solution), project);
    }

    private String source(String solution) {
        return project + "/tests/right/" + solution;
    }

    private static String build(String solution) {
        switch (solution.replaceFirst(".*\\.", "")) {
            case "c":
                return "${CC:-cc} -O2 -w -o bare \"$1\" && run=(./bare)";
            case "cpp":
                return "${CXX:-c++} -O2 -w -o bare \"$1\" && run=(./bare)";
            case "java":
                return "javac -d . \"$1\" && run=(java -Xss32m Main)";
            default:
                return "run=(\"$(python3 -c 'import sys; print(sys.executable)')\" \"$1\")";
        }
    }
}
