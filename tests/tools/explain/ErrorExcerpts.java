package explain;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Picks out of a program's standard error the few lines that say what went wrong, and where. */
final class ErrorExcerpts {
    private static final int MOST_LINES = 5;
    /** As in ValueError: too many values, or C++'s terminate called. */
    private static final Pattern NAME =
            Pattern.compile("^(Exception in thread \".*\" )?[\\w.$]*(Error|Exception)\\b(:|$| \\[)|^terminate called");
    /** A frame of a Java, Node or Python trace, outside the language's library. */
    private static final Pattern PLACE =
            Pattern.compile("^\\s+(at (?!java\\.|jdk\\.|sun\\.|.*node:).*:\\d|File \"(?!.*[/\\\\][lL]ib[/\\\\]))");
    /** As in my.c:9:54: runtime error: index -1 out of bounds. */
    private static final Pattern SANITIZER = Pattern.compile("runtime error: |ERROR: AddressSanitizer:|Assertion '");
    /** As in my.c:3:1: warning: control reaches end of non-void function. */
    private static final Pattern WARNING = Pattern.compile(":\\d+: warning:");
    /** What a student cannot use, as in ==12==ERROR: , on address 0x60, #1 0x55 and a library's path. */
    private static final String ADDRESSES = "^==\\d+==ERROR: | on (unknown )?address .*|^#\\d+ 0x\\w+ |^.*: (?=Assert)";

    /** Under a heading: the error's name and place wherever they are, or else both ends. */
    static String excerpt(String errors) {
        List<String> lines = new Lines(errors);
        SortedSet<Integer> shown = nameAndPlace(lines);
        for (int i = 0; i < lines.size() && (lines.size() <= MOST_LINES || shown.size() < 2); i++) {
            shown.addAll(Arrays.asList(i, lines.size() - 1 - i));
        }
        Phrase count = shown.size() == lines.size() ? Phrase.NONE
                : new Phrase(" (" + shown.size() + " of " + lines.size() + " lines)",
                        "（共 " + lines.size() + " 行，只显示其中 " + shown.size() + " 行）");
        return section(new Phrase("standard error", "标准错误输出").then(count), shown.stream().map(lines::get));
    }

    static String caught(String trace) {
        List<String> lines = new Lines(trace);
        return section(new Phrase("in a second run, an except clause caught", "再次运行时，发现 except 捕获了这个异常"),
                nameAndPlace(lines).stream().map(lines::get));
    }

    /** The first finding and, if the compiler's tools can tell, the line of the source that it is about. */
    static String sanitized(String errors, String sourceName) {
        List<String> lines = new Lines(errors);
        int finding = matching(lines, SANITIZER).findFirst().orElse(lines.size());
        List<String> report = lines.subList(finding, lines.size());
        Stream<String> place = report.stream().filter(line -> line.contains(sourceName + ":")).limit(1);
        return section(new Phrase("in a second run, with the compiler's checks on", "开启编译器的检查后再次运行，发现"),
                Stream.concat(report.stream().limit(1), place)
                        .distinct().map(line -> line.trim().replaceAll(ADDRESSES, "")));
    }

    /** Up to GCC 11, the C++ library prints a failed assertion among the program's own output. */
    static String assertion(String printed) {
        return new Lines(printed).stream().filter(line -> line.contains(": Assertion '")).findFirst().orElse("") + "\n";
    }

    static String warnings(String log) {
        return section(new Phrase("the compiler warned", "编译器的警告"),
                new Lines(log).stream().filter(WARNING.asPredicate()).limit(2));
    }

    private static SortedSet<Integer> nameAndPlace(List<String> lines) {
        SortedSet<Integer> shown = new TreeSet<>();
        matching(lines, NAME).max(Comparator.naturalOrder()).ifPresent(name -> {
            shown.add(name);
            matching(lines, PLACE).min(Comparator.comparing(place -> Math.abs(place - name))).ifPresent(place -> {
                shown.add(place);
                shown.add(place < name ? place + 1 : place); // Python quotes the source below its place.
            });
        });
        return shown;
    }

    private static Stream<Integer> matching(List<String> lines, Pattern pattern) {
        Matcher matcher = pattern.matcher("");
        return IntStream.range(0, lines.size()).filter(i -> matcher.reset(lines.get(i)).find()).boxed();
    }

    private static String section(Phrase title, Stream<String> lines) {
        String body = lines.map(line -> "  " + line + "\n").collect(Collectors.joining());
        return body.isEmpty() ? "" : title.heading() + body;
    }
}
