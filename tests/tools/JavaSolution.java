import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * A student's Java file, compiled as Java 8 into a jar. All of it happens in memory, so neither
 * the file's name nor a Chinese class name has to suit the file system.
 */
final class JavaSolution {
    private final Map<String, ByteArrayOutputStream> classes = new LinkedHashMap<>();
    private final String mainClass;

    /** The name is for messages. */
    JavaSolution(String name, byte[] saved) throws Tools.Refusal {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        // The class path leads nowhere, or a missing class could be found among these tools.
        List<String> options = new ArrayList<>(Arrays.asList("-nowarn", "-Xlint:none", "-proc:none", "-cp", "none"));
        if (compiler.isSupportedOption("--release") >= 0) { // JDK 8 has no such option, and needs none.
            options.addAll(Arrays.asList("--release", "8"));
        }
        StringWriter errors = new StringWriter();
        List<JavaFileObject> sources = Collections.singletonList(source(name, decode(saved)));
        if (!compiler.getTask(errors, inMemory(compiler), null, options, null, sources).call()) {
            throw new Tools.Refusal(errors.toString());
        }
        ClassLoader loader = loader();
        mainClass = classes.keySet().stream().filter(className -> hasMain(loader, className))
                .min(Comparator.comparing(className -> !className.matches("(.*\\.)?Main")))
                .orElseThrow(() -> new Tools.Refusal(name + ": no class has a public static void main(String[])"));
    }

    /** What Nowcoder needs changed, or nothing. */
    String advice() {
        String simpleName = mainClass.substring(mainClass.lastIndexOf('.') + 1);
        List<String> changes = new ArrayList<>();
        if (!simpleName.equals(mainClass)) {
            changes.add("remove the package line");
        }
        if (!simpleName.equals("Main")) {
            changes.add("rename the class " + simpleName + " to Main");
        }
        return changes.isEmpty() ? "" : "before you submit to Nowcoder, " + String.join(" and ", changes) + ".";
    }

    void writeJar(Path file) throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, mainClass);
        try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(file), manifest)) {
            for (Map.Entry<String, ByteArrayOutputStream> entry : classes.entrySet()) {
                jar.putNextEntry(new JarEntry(entry.getKey().replace('.', '/') + ".class"));
                entry.getValue().writeTo(jar);
            }
        }
    }

    /** Editors on Chinese Windows save GBK, and such a file's class name or strings may need it read as that. */
    private static String decode(byte[] saved) {
        String text = new String(saved, StandardCharsets.UTF_8);
        return text.contains("\ufffd") ? new String(saved, Charset.forName("GBK")) : text.replaceFirst("^\ufeff", "");
    }

    private static JavaFileObject source(String name, String text) {
        URI forStackTraces = new File(Tools.withoutFolders(name)).toURI();
        return new SimpleJavaFileObject(forStackTraces, JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return text;
            }

            @Override
            public String getName() {
                return name;
            }

            @Override
            public boolean isNameCompatible(String className, Kind kind) {
                return !className.endsWith("-info"); // Not module-info or package-info, but any public class.
            }
        };
    }

    private JavaFileManager inMemory(JavaCompiler compiler) {
        return new ForwardingJavaFileManager<JavaFileManager>(compiler.getStandardFileManager(null, null, null)) {
            @Override
            public JavaFileObject getJavaFileForOutput(Location location, String className, JavaFileObject.Kind kind,
                    FileObject sibling) {
                return new SimpleJavaFileObject(URI.create("memory:///Solution.class"), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return classes.computeIfAbsent(className, unused -> new ByteArrayOutputStream());
                    }
                };
            }
        };
    }

    /** It has no parent but the JDK, so a student's Cell or Grid is never taken for ours. */
    private ClassLoader loader() {
        return new ClassLoader(ClassLoader.getSystemClassLoader().getParent()) {
            @Override
            protected Class<?> findClass(String className) throws ClassNotFoundException {
                if (!classes.containsKey(className)) {
                    throw new ClassNotFoundException(className);
                }
                byte[] bytes = classes.get(className).toByteArray();
                return defineClass(className, bytes, 0, bytes.length);
            }
        };
    }

    private static boolean hasMain(ClassLoader loader, String className) {
        try {
            return Modifier.isStatic(loader.loadClass(className).getMethod("main", String[].class).getModifiers());
        } catch (ReflectiveOperationException e) {
            return false;
        }
    }
}
