package explain;

/** Fits a report on one screen. */
final class ReportLayout {
    /** The script adds up to ten, and a screen has 35. */
    private static final int MOST_LINES = 25;

    /** What does not fit gives way: first the excerpt, unless it is needed, then instead the drawing, then both. */
    static String fitted(String opening, String excerpt, Finding finding, String ending) {
        String sentence = finding.sentence;
        String drawing = finding.drawing;
        String needed = finding.needsDiff() ? excerpt + sentence : sentence;
        for (String facts : new String[] {excerpt + sentence + drawing, needed + drawing, excerpt + sentence}) {
            if ((opening + facts + ending).split("\n").length <= MOST_LINES) {
                return opening + facts + ending;
            }
        }
        return opening + sentence + ending;
    }
}
