import explain.Handover;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One call from the script: its NAME=VALUE arguments, and the files in its working folder. */
final class Request implements Handover {
    private final Map<String, String> arguments = new HashMap<>();
    private final Path folder;

    Request(List<String> words, Path folder) {
        for (String word : words) {
            String[] nameAndValue = word.split("=", 2);
            if (nameAndValue.length < 2) {
                throw new IllegalArgumentException("the argument " + word + " has no name");
            }
            arguments.put(nameAndValue[0], nameAndValue[1]);
        }
        this.folder = folder;
    }

    @Override
    public String argument(String name) {
        if (!arguments.containsKey(name)) {
            throw new IllegalArgumentException("the script gave no argument " + name);
        }
        return arguments.get(name);
    }

    @Override
    public byte[] bytes(String file) {
        try {
            return Files.readAllBytes(folder.resolve(file));
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read the working file " + file, e);
        }
    }
}
