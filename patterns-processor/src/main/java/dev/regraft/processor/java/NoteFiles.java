package dev.regraft.processor.java;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.annotation.processing.FilerException;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.tools.FileObject;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/**
 * The compiler's output directory, where each top-level class may have a file of notes. A line is a
 * key, {@code =}, and URL-encoded words that each follow a blank. Later releases read it too.
 */
record NoteFiles(ProcessingEnvironment environment) {
  private static final String DIRECTORY = "META-INF/regraft/";

  private interface Opener {
    FileObject open(String module) throws IOException;
  }

  /** Returns the bytes of a class file as characters, or null if no earlier build left one. */
  @Nullable String classFile(TypeElement type) {
    String name = environment.getElementUtils().getBinaryName(type).toString();
    byte[] bytes = read(type, name.replace('.', '/') + ".class");
    return bytes == null ? null : new String(bytes, ISO_8859_1);
  }

  SortedMap<String, List<String>> read(TypeElement type) {
    byte[] bytes = read(type, DIRECTORY + type.getQualifiedName());
    SortedMap<String, List<String>> notes = new TreeMap<>();
    Stream.ofNullable(bytes)
        .flatMap(all -> new String(all, UTF_8).lines())
        .map(line -> line.split("=", 2))
        .filter(entry -> entry.length == 2)
        .forEach(entry -> notes.put(entry[0], decoded(entry[1])));
    return notes;
  }

  private static List<String> decoded(String words) {
    return Stream.of(words.split(" ", -1))
        .skip(1)
        .map(word -> URLDecoder.decode(word, UTF_8))
        .toList();
  }

  boolean isCompiled(TypeElement origin, String path, String source) {
    try {
      FileObject text = find(origin, StandardLocation.SOURCE_OUTPUT, path + ".java");
      FileObject code = find(origin, StandardLocation.CLASS_OUTPUT, path + ".class");
      return source.contentEquals(text.getCharContent(true))
          && code.getLastModified() >= text.getLastModified();
    } catch (IOException absent) {
      return false;
    }
  }

  private FileObject find(TypeElement type, StandardLocation location, String path)
      throws IOException {
    return open(type, module -> environment.getFiler().getResource(location, module, path));
  }

  private byte @Nullable [] read(TypeElement type, String path) {
    try (InputStream in = find(type, StandardLocation.CLASS_OUTPUT, path).openInputStream()) {
      return in.readAllBytes();
    } catch (IOException | RuntimeException absent) {
      // Compilers that work in memory have more than one way to say so.
      return null;
    }
  }

  void write(TypeElement type, Map<String, List<String>> notes) throws IOException {
    StringBuilder text = new StringBuilder();
    notes.forEach(
        (key, words) -> {
          text.append(key).append('=');
          words.forEach(word -> text.append(' ').append(URLEncoder.encode(word, UTF_8)));
          text.append('\n');
        });
    String path = DIRECTORY + type.getQualifiedName();
    Opener opener =
        module ->
            environment
                .getFiler()
                .createResource(StandardLocation.CLASS_OUTPUT, module, path, type);
    try (OutputStream out = open(type, opener).openOutputStream()) {
      out.write(text.toString().getBytes(UTF_8));
    }
  }

  /** javac wants the name of the module if it compiles several, and refuses it otherwise. */
  private FileObject open(TypeElement type, Opener opener) throws IOException {
    try {
      return opener.open("");
    } catch (FilerException e) {
      ModuleElement module = environment.getElementUtils().getModuleOf(type);
      if (module == null || module.isUnnamed()) {
        throw e;
      }
      return opener.open(module.getQualifiedName() + "/");
    }
  }
}
