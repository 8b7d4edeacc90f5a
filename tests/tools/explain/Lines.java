package explain;

import java.util.AbstractList;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The lines of an error log that say something. There may be millions, so each is made only when it is asked for. */
final class Lines extends AbstractList<String> {
    /** A blank line, or a JVM's "Picked up JAVA_TOOL_OPTIONS: -Xint". */
    private static final Pattern NOISE = Pattern.compile("\\s*|Picked up [A-Z_]*OPTIONS: .*");

    private final String text;
    private final int[] starts;

    Lines(String log) {
        text = log.replace("\r\n", "\n") + "\n";
        IntStream.Builder kept = IntStream.builder();
        Matcher noise = NOISE.matcher(text);
        for (int start = 0; start < text.length(); start = end(start) + 1) {
            if (!noise.region(start, end(start)).matches()) {
                kept.add(start);
            }
        }
        starts = kept.build().toArray();
    }

    @Override
    public String get(int index) {
        return text.substring(starts[index], end(starts[index]));
    }

    @Override
    public int size() {
        return starts.length;
    }

    private int end(int start) {
        return text.indexOf('\n', start);
    }
}
