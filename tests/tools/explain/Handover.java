package explain;

import maze.Format;
import maze.TextFiles;

/** What the script hands over: named arguments, and the files that state.sh lists. Asking for a missing one throws. */
public interface Handover {
    String argument(String name);

    byte[] bytes(String file);

    default String text(String file) {
        return TextFiles.decode(bytes(file));
    }

    default String source() {
        return TextFiles.decodeSource(bytes("source"));
    }

    default boolean flag(String name) {
        String value = argument(name);
        if (!value.equals("true") && !value.equals("false")) {
            throw new IllegalArgumentException(name + " must be true or false, not " + value);
        }
        return value.equals("true");
    }

    default int number(String name) {
        return Integer.parseInt(argument(name));
    }

    default Format format() {
        return Format.named(argument("format"));
    }
}
