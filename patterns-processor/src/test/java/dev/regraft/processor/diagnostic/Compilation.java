package dev.regraft.processor.diagnostic;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.regraft.processor.RegraftProcessor;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.annotation.processing.Processor;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** One run of javac with the processor, in memory and with warnings as errors. */
public final class Compilation {
  private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
  private static final JavaFileManager PLATFORM = JAVAC.getStandardFileManager(null, null, UTF_8);
  private static final Pattern TAG = Pattern.compile("^\\[regraft:([a-z-]+)]");
  private static final Pattern QUOTE = Pattern.compile("\n  \\w+\\.java:(\\d+) \\|");

  /** What the compiler said, and where it points. */
  public record Message(Diagnostic.Kind kind, String file, long line, String text) {
    /** Returns the tag, or "" if the message is not the processor's. */
    public String tag() {
      Matcher tag = TAG.matcher(text);
      return tag.find() ? tag.group(1) : "";
    }

    /** Returns the lines of the files that it quotes. */
    public List<Integer> quotedLines() {
      return QUOTE.matcher(text).results().map(quote -> Integer.valueOf(quote.group(1))).toList();
    }

    @Override
    public String toString() {
      return "%s:%d: %s: %s".formatted(file, line, kind.name().toLowerCase(Locale.ROOT), text);
    }
  }

  private final Map<String, MemoryFile> outputs = new HashMap<>();
  private final List<Message> messages = new ArrayList<>();

  private Compilation() {}

  /** Compiles sources, which are given by the names of their files. */
  public static Compilation of(Map<String, String> sources, String... options) {
    return with(new RegraftProcessor(), sources, options);
  }

  public static Compilation with(
      Processor processor, Map<String, String> sources, String... options) {
    Compilation compilation = new Compilation();
    List<String> all = new ArrayList<>(List.of(options));
    all.addAll(List.of("-Xlint:all,-processing,-path,-auxiliaryclass", "-Werror"));
    all.addAll(List.of("-Xmaxerrs", "100000", "-Xmaxwarns", "100000"));
    List<JavaFileObject> files = new ArrayList<>();
    sources.entrySet().stream()
        .sorted(Map.Entry.comparingByKey())
        .forEach(source -> files.add(new MemoryFile(source.getKey(), source.getValue())));
    DiagnosticCollector<JavaFileObject> said = new DiagnosticCollector<>();
    JavaCompiler.CompilationTask task =
        JAVAC.getTask(null, compilation.new Outputs(), said, all, null, files);
    task.setProcessors(List.of(processor));
    task.call();
    said.getDiagnostics().forEach(compilation::note);
    return compilation;
  }

  private void note(Diagnostic<? extends JavaFileObject> said) {
    if (!said.getCode().equals("compiler.err.warnings.and.werror")) {
      String file = said.getSource() == null ? "" : said.getSource().getName().substring(1);
      // javac indents the lines after the first.
      String text = said.getMessage(Locale.ROOT).replace("\n  ", "\n");
      messages.add(new Message(said.getKind(), file, said.getLineNumber(), text));
    }
  }

  public List<Message> messages() {
    return messages;
  }

  /** Returns a line of a generated file. */
  public String generatedLine(String file, long line) {
    MemoryFile source = outputs.get(file);
    return source == null
        ? ""
        : source.getCharContent(true).lines().skip(Math.max(0, line - 1)).findFirst().orElse("");
  }

  /** Returns a loader of the classes that were compiled. */
  public ClassLoader loader() {
    return new ClassLoader(Compilation.class.getClassLoader()) {
      @Override
      protected Class<?> findClass(String name) throws ClassNotFoundException {
        MemoryFile file = outputs.get(name.replace('.', '/') + ".class");
        if (file == null) {
          throw new ClassNotFoundException(name);
        }
        return defineClass(name, file.bytes.toByteArray(), 0, file.bytes.size());
      }
    };
  }

  /** Returns a file of the tests' resources. */
  public static String resource(String name) {
    try (var stream = Compilation.class.getResourceAsStream("/" + name)) {
      return new String(stream.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static final class MemoryFile extends SimpleJavaFileObject {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    MemoryFile(String name, String content) {
      super(URI.create("memory:///" + name), name.endsWith(".java") ? Kind.SOURCE : Kind.CLASS);
      bytes.writeBytes(content.getBytes(UTF_8));
    }

    @Override
    public String getCharContent(boolean ignoreEncodingErrors) {
      return bytes.toString(UTF_8);
    }

    @Override
    public OutputStream openOutputStream() {
      return bytes;
    }
  }

  private final class Outputs extends ForwardingJavaFileManager<JavaFileManager> {
    Outputs() {
      super(PLATFORM);
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
        Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
      return outputs.computeIfAbsent(
          name.replace('.', '/') + kind.extension, file -> new MemoryFile(file, ""));
    }

    @Override
    public boolean isSameFile(FileObject a, FileObject b) {
      return a.toUri().equals(b.toUri());
    }
  }
}
