package dev.regraft.processor.builds;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.regraft.annotations.Ir;
import dev.regraft.engine.IrType;
import dev.regraft.processor.RegraftProcessor;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;
import org.jspecify.annotations.Nullable;

/** One run of a compiler over files on disk, as a build tool would make it. */
final class Build {
  static final List<Path> RUNTIME =
      List.of(homeOf(Ir.class), homeOf(IrType.class), homeOf(Nullable.class));

  private static final String IMPORTS = "import dev.regraft.annotations.*;";

  final Path classes;
  private final Path root;
  private final Compiler compiler;
  private final List<Path> files = new ArrayList<>();
  private final List<Path> path = new ArrayList<>(RUNTIME);
  private final List<String> options = new ArrayList<>();
  private final StringWriter log = new StringWriter();
  private List<Processor> processors = List.of(new RegraftProcessor());
  private String agent;

  Build(Path parent, Compiler compiler) throws IOException {
    this.compiler = compiler;
    root = Files.createTempDirectory(parent, "build");
    classes = Files.createDirectory(root.resolve("classes"));
    Files.createDirectory(root.resolve("generated"));
  }

  private Build(Build earlier) {
    compiler = earlier.compiler;
    root = earlier.root;
    classes = earlier.classes;
    path.add(classes);
  }

  /** Returns a build without files, which writes over the output of this one and can read it. */
  Build again() {
    return new Build(this);
  }

  static Path homeOf(Class<?> type) {
    try {
      return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Adds a class, in the package of its name and with the annotations imported. */
  Build source(String qualifiedName, String body) throws IOException {
    int dot = qualifiedName.lastIndexOf('.');
    String header = dot < 0 ? "" : "package " + qualifiedName.substring(0, dot) + "; ";
    return file(
        qualifiedName.replace('.', '/') + ".java",
        header + (body.contains("@") ? IMPORTS : "") + body);
  }

  Build file(String name, String text) throws IOException {
    Path file = root.resolve("src").resolve(name);
    Files.createDirectories(file.getParent());
    return files(List.of(Files.writeString(file, text)));
  }

  Build files(List<Path> more) {
    files.addAll(more);
    return this;
  }

  Build against(Path... libraries) {
    path.addAll(List.of(libraries));
    return this;
  }

  Build againstTestLibraries() {
    Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
        .filter(entry -> entry.endsWith(".jar"))
        .forEach(entry -> path.add(Path.of(entry)));
    return this;
  }

  Build options(String... more) {
    options.addAll(List.of(more));
    return this;
  }

  Build processors(Processor... all) {
    processors = List.of(all);
    return this;
  }

  /** Gives ecj a Java agent, which is how Lombok runs there. */
  Build agent(String jarAndOptions) {
    agent = jarAndOptions;
    return this;
  }

  /** Compiles, and requires success. Under javac that includes the absence of any warning. */
  Build succeed() throws IOException {
    boolean success = compile();
    assertWithMessage("%s", log).that(success).isTrue();
    return this;
  }

  /** Compiles, requires failure, and returns the compiler's messages. */
  String fail() throws IOException {
    assertWithMessage("the compiler succeeded").that(compile()).isFalse();
    return log();
  }

  String log() {
    return log.toString();
  }

  boolean compile() throws IOException {
    boolean isModule = files.stream().anyMatch(file -> file.endsWith("module-info.java"));
    options("-d", classes.toString(), "-s", root.resolve("generated").toString());
    options(isModule ? "--module-path" : "-classpath", joined(path));
    return agent == null
        ? compiler.compile(options, files, processors, log)
        : Compiler.ecjWithAgent(agent, options, files, processors, log);
  }

  static String joined(List<Path> paths) {
    return paths.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
  }

  Path jar() {
    Path jar = root.resolve("library.jar");
    String[] arguments = {"cf", jar.toString(), "-C", classes.toString(), "."};
    assertThat(ToolProvider.findFirst("jar").orElseThrow().run(System.out, System.err, arguments))
        .isEqualTo(0);
    return jar;
  }

  /** Returns the generated sources, by file name. */
  Map<String, String> generated() throws IOException {
    return sourcesIn(root.resolve("generated"));
  }

  static Map<String, String> sourcesIn(Path directory) throws IOException {
    Map<String, String> sources = new TreeMap<>();
    for (Path file : filesIn(directory, ".java")) {
      sources.put(file.getFileName().toString(), Files.readString(file));
    }
    return sources;
  }

  static List<Path> filesIn(Path directory, String ending) throws IOException {
    try (Stream<Path> all = Files.walk(directory)) {
      return all.filter(file -> file.toString().endsWith(ending)).sorted().toList();
    }
  }

  /** Calls the static method {@code run} of a class, with {@code first} ahead on the class path. */
  String run(String className, Path... first) throws IOException, ReflectiveOperationException {
    List<URL> urls = new ArrayList<>();
    for (List<Path> part : List.of(List.of(first), List.of(classes), path)) {
      for (Path entry : part) {
        urls.add(entry.toUri().toURL());
      }
    }
    try (URLClassLoader loader =
        new URLClassLoader(urls.toArray(new URL[0]), ClassLoader.getPlatformClassLoader())) {
      return String.valueOf(loader.loadClass(className).getMethod("run").invoke(null));
    }
  }
}
