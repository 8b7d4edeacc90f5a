package explain;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import maze.Format;

/** An output as AnswerSplitter shares it: for each maze an answer, then whatever stands before the next one. */
final class Answers {
    static final Phrase GUESS = new Phrase(
            "The output cannot be matched to the mazes one to one, so any maze's number and drawing are a guess;"
                    + " try each maze in a file of its own",
            "无法把输出与各个迷宫一一对应，迷宫编号和图只是推测；可把每个迷宫单独存成文件再试");

    private final Format format;
    private final List<String> answers;
    private final List<String> extras;
    /** It takes another pass over the answers, which a true output does not need. */
    private final BooleanSupplier isGuess;

    Answers(Format format, List<String> answers, List<String> extras, BooleanSupplier isGuess) {
        this.format = format;
        this.answers = answers;
        this.extras = extras;
        this.isGuess = isGuess;
    }

    /** Whether some of the output may well have been meant for another maze than got it. */
    boolean isGuess() {
        return isGuess.getAsBoolean();
    }

    /** Empty if no answer to this maze is found. */
    String to(int maze) {
        return answers.get(maze);
    }

    /** After the last maze, this is all that is left over. */
    String after(int maze) {
        return extras.get(maze);
    }

    /** Whether nothing is printed for this maze or any later one. */
    boolean endsBefore(int firstMaze) {
        return IntStream.range(firstMaze, answers.size()).allMatch(maze -> to(maze).isEmpty() && after(maze).isEmpty());
    }

    /** All that is printed for this maze and those after it. */
    String from(int firstMaze) {
        StringBuilder text = new StringBuilder();
        for (int maze = firstMaze; maze < answers.size(); maze++) {
            text.append(to(maze)).append(after(maze));
        }
        return text.toString();
    }

    /** The first of the answers before this maze that is not the line for no route, or nothing. */
    String firstRouteBefore(int maze) {
        return answers.stream().limit(maze).filter(answer -> !answer.equals(format.noRoute)).findFirst().orElse("");
    }

    /** What is said of a maze without an answer. Whatever is printed might have been meant for it. */
    Phrase absence() {
        return endsBefore(0) ? new Phrase("the program prints nothing", "程序对这个迷宫没有任何输出")
                : new Phrase("no answer to it is found in the output", "输出里找不到这个迷宫的答案");
    }

    /** What is said of the text after this maze's answer, if there is any. */
    Phrase extra(int maze) {
        if (after(maze).isEmpty()) {
            return Phrase.NONE;
        }
        Phrase where = format.hasCell(to(maze)) ? new Phrase("more is printed after its route", "路径之后还有多余的输出")
                : new Phrase("more is printed after its answer", "答案之后还有多余的输出");
        Phrase fact = maze < answers.size() - 1 ? OutputReview.aboutMaze(maze).then(where)
                : new Phrase("More is printed after the last answer", "最后一个答案之后还有多余的输出");
        return fact.then(", starting with ", "，开头是").then(Quote.tidiedLine(after(maze), 0));
    }

    /** A sentence, or nothing. */
    String guessNote() {
        return isGuess() ? GUESS.sentence() : "";
    }
}
