package explain;

/** One likely cause from causes.txt, in both languages. */
final class Cause {
    final String english;
    private final String chinese;

    Cause(String english, String chinese) {
        this.english = english;
        this.chinese = chinese;
    }

    String lines() {
        return "Likely cause: " + english + "\n可能的原因：" + chinese + "\n";
    }

    /** What it says before its advice. */
    String firstPhrase() {
        return english.split(";")[0];
    }
}
