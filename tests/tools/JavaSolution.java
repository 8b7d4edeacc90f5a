import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
import maze.TextFiles;

/**
 * A student's Java file, compiled as Java 8 into a jar. All of it happens in memory, so neither
 * the file's name nor a Chinese class name has to suit the file system.
 */
final class JavaSolution {
    private static final String NEWER_JAVA = "It needs a newer Java than Nowcoder's Java 8; rewrite these lines."
            + " 牛客用的是 Java 8，请改写下面用到新版本特性的代码。\n";
    private final Map<String, ByteArrayOutputStream> classes = new LinkedHashMap<>();
    private final EntryPoint entryPoint;

    /** The name is for messages. */
    JavaSolution(String name, String text) throws Refusal {
        // A JVM loads no class of a user's from a package under "java", such as java.huawei.
        JavaFileObject source = source(name, text.replaceAll("\\b(package\\s+java)\\b", "$1_"));
        StringWriter errors = new StringWriter();
        if (!compile(source, true, errors)) {
            boolean isNewerJava = compile(source, false, new StringWriter());
            throw new Refusal((isNewerJava ? NEWER_JAVA : "") + errors);
        }
        entryPoint = EntryPoint.among(load()).orElseThrow(() -> new Refusal(
                name + ": no class has a public static void main(String[]). 没有找到这样的 main 方法。"));
    }

    private boolean compile(JavaFileObject source, boolean asJava8, StringWriter errors) {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        // The class path leads nowhere, or a missing class could be found among these tools.
        List<String> options = new ArrayList<>(Arrays.asList("-nowarn", "-Xlint:none", "-proc:none", "-cp", "none"));
        if (asJava8 && compiler.isSupportedOption("--release") >= 0) { // JDK 8 has no such option, and needs none.
            options.addAll(Arrays.asList("--release", "8"));
        }
        return compiler.getTask(errors, inMemory(compiler), null, options, null, Arrays.asList(source)).call();
    }

    /** What Nowcoder needs changed, or nothing. */
    String advice() {
        return entryPoint.advice();
    }

    void writeJar(Path file) throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().putValue("Manifest-Version", "1.0");
        manifest.getMainAttributes().putValue("Main-Class", entryPoint.className());
        try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(file), manifest)) {
            for (Map.Entry<String, ByteArrayOutputStream> entry : classes.entrySet()) {
                jar.putNextEntry(new JarEntry(entry.getKey().replace('.', '/') + ".class"));
                entry.getValue().writeTo(jar);
            }
        }
    }

    private static JavaFileObject source(String name, String text) {
        URI forStackTraces = new File(TextFiles.withoutFolders(name)).toURI();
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

    /** The loader has no parent but the JDK, so a student's Cell or Grid is never taken for ours. */
    private List<Class<?>> load() {
        ClassLoader loader = new ClassLoader(ClassLoader.getSystemClassLoader().getParent()) {
            @Override
            protected Class<?> findClass(String className) throws ClassNotFoundException {
                if (!classes.containsKey(className)) {
                    throw new ClassNotFoundException(className);
                }
                byte[] bytes = classes.get(className).toByteArray();
                return defineClass(className, bytes, 0, bytes.length);
            }
        };
        List<Class<?>> loaded = new ArrayList<>();
        for (String className : classes.keySet()) {
            try {
                loaded.add(loader.loadClass(className));
            } catch (ClassNotFoundException e) {
                throw new IllegalStateException("javac has just made " + className, e);
            }
        }
        return loaded;
    }
}
