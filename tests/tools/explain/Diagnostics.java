package explain;

import explain.Solution.Language;

/** What the program, its second run and its compiler said of a failure, each under its heading, or empty. */
final class Diagnostics {
    /** Python runs a copy, as in File "/tmp/maze.x/python/my.py", whose folder would mean nothing to the student. */
    private static final String COPYS_FOLDER = "(File \").*[/\\\\]python[/\\\\]";

    private final String errors;
    /** An error that Python's except clause caught, or what a sanitizer found. */
    final String revealed;
    final String warnings;

    Diagnostics(Evidence evidence) {
        errors = ErrorExcerpts.excerpt(evidence.errors);
        revealed = evidence.solution.language == Language.PYTHON ? ErrorExcerpts.caught(evidence.secondErrors)
                : ErrorExcerpts.sanitized(ErrorExcerpts.assertion(evidence.secondPrinted) + evidence.secondErrors,
                        evidence.solution.fileName);
        warnings = ErrorExcerpts.warnings(evidence.solution.buildLog);
    }

    String shown() {
        return (errors + revealed).replaceAll(COPYS_FOLDER, "$1") + warnings;
    }
}
