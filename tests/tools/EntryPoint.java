import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The class whose main method starts a student's Java file, and how it differs from the Main that Nowcoder runs. */
final class EntryPoint {
    private final Class<?> start;
    private final List<Class<?>> topLevel;

    private EntryPoint(Class<?> start, List<Class<?>> classes) {
        this.start = start;
        topLevel = classes.stream().filter(type -> !isNested(type)).collect(Collectors.toList());
    }

    /** A helper class may have a main of its own. So a top-level class is preferred, then Main, then a public one. */
    static Optional<EntryPoint> among(List<Class<?>> classes) {
        return classes.stream().filter(EntryPoint::hasMain)
                .min(Comparator.comparing(EntryPoint::isNested).thenComparing(type -> !isMain(type))
                        .thenComparing(type -> !isPublic(type)))
                .map(start -> new EntryPoint(start, classes));
    }

    String className() {
        return start.getName();
    }

    /** What Nowcoder needs changed, or nothing. It saves the file as Main.java, so no other class may be public. */
    String advice() {
        List<String> english = new ArrayList<>();
        List<String> chinese = new ArrayList<>();
        String name = start.getSimpleName();
        if (start.getName().contains(".")) {
            english.add("remove the package line");
            chinese.add("删掉 package 语句");
        }
        boolean mustMove = isNested(start) || !isMain(start) && topLevel.stream().anyMatch(EntryPoint::isMain);
        if (mustMove) {
            english.add("put the main method of " + name + " in a top-level class Main");
            chinese.add("把 " + name + " 的 main 方法放到最外层的 Main 类里");
        } else if (!isMain(start)) {
            english.add("rename the class " + name + " to Main");
            chinese.add("把类名 " + name + " 改为 Main");
        }
        for (Class<?> other : topLevel) {
            if ((other != start || mustMove) && isPublic(other) && !isMain(other)) {
                english.add("remove public from the class " + other.getSimpleName());
                chinese.add("去掉类 " + other.getSimpleName() + " 前面的 public");
            }
        }
        return english.isEmpty() ? "" : "before you submit to Nowcoder, " + String.join(" and ", english)
                + ". 提交到牛客之前，必须" + String.join("，并", chinese) + "。";
    }

    private static boolean isNested(Class<?> type) {
        return type.getEnclosingClass() != null;
    }

    private static boolean isMain(Class<?> type) {
        return type.getSimpleName().equals("Main");
    }

    private static boolean isPublic(Class<?> type) {
        return Modifier.isPublic(type.getModifiers());
    }

    private static boolean hasMain(Class<?> type) {
        try {
            return Modifier.isStatic(type.getMethod("main", String[].class).getModifiers());
        } catch (NoSuchMethodException e) {
            return false;
        }
    }
}
