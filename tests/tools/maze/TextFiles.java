package maze;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Whole files as text, in UTF-8 whatever the locale. */
public final class TextFiles {
    public static String read(Path file) throws IOException {
        return decode(Files.readAllBytes(file));
    }

    public static String decode(byte[] bytes) {
        return new String(bytes, StandardCharsets.UTF_8);
    }

    /** Editors on Chinese Windows save GBK, and such a file's class name or strings may need it read as that. */
    public static String decodeSource(byte[] bytes) {
        String text = decode(bytes);
        boolean isUtf8 = Arrays.equals(text.getBytes(StandardCharsets.UTF_8), bytes);
        return isUtf8 ? text.replaceFirst("^\ufeff", "") : new String(bytes, Charset.forName("GBK"));
    }

    public static Path write(Path file, String text) throws IOException {
        return Files.write(file, text.getBytes(StandardCharsets.UTF_8));
    }

    /** A user's path is only text here: it may not be one that this JVM can spell. */
    public static String withoutFolders(String path) {
        return path.replaceFirst("(?s).*[/\\\\]", "");
    }
}
