/** Short quotations of an output, in which whitespace can be seen. */
final class Quote {
    private static final int LONGEST = 40;
    private static final int LONGEST_LINE = 240;

    /** Indents each line, cuts a long one, and lets no character in it control the terminal. */
    static String indented(String text) {
        return text.replace("\r\n", "\n").replaceAll("[\\p{Cc}&&[^\n\t]]", "?")
                .replaceAll("(?dm)^(.{1," + LONGEST_LINE + "}).*", "    $1");
    }

    static String firstDifference(String expected, String printed) {
        int at = 0;
        while (at < expected.length() && at < printed.length() && expected.charAt(at) == printed.charAt(at)) {
            at++;
        }
        return "it has " + line(printed, at) + " in place of " + line(expected, at);
    }

    /** The line around an index, with invisible characters spelled out. */
    static String line(String text, int at) {
        int start = Math.max(text.lastIndexOf('\n', at - 1) + 1, at - LONGEST / 2);
        StringBuilder shown = new StringBuilder();
        for (char c : text.substring(start, Math.min(text.length(), start + LONGEST)).toCharArray()) {
            int escape = "\n\r\t".indexOf(c);
            if (escape >= 0) {
                shown.append('\\').append("nrt".charAt(escape));
            } else if (c != ' ' && String.valueOf(c).matches("[\\p{C}\\p{Z}]")) {
                shown.append(String.format("<U+%04X>", (int) c));
            } else {
                shown.append(c);
            }
            if (c == '\n') {
                break;
            }
        }
        return shown.length() == 0 ? "nothing" : "\"" + shown + "\"";
    }
}
