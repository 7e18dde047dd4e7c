package dev.regraft.processor.java;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static javax.tools.StandardLocation.CLASS_OUTPUT;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.annotation.processing.FilerException;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.tools.FileObject;
import javax.tools.StandardLocation;

/**
 * The compiler's output directory, where each top-level class may have a file of notes. A line is a
 * key, {@code =}, and URL-encoded words that each follow a blank. Later releases read it too.
 */
record NoteFiles(ProcessingEnvironment environment) {
  private static final String DIRECTORY = "META-INF/regraft/";

  private interface Opener {
    FileObject open(String module) throws IOException;
  }

  boolean hasClassFile(TypeElement type) {
    return read(CLASS_OUTPUT, type, classFile(type), 1).length > 0;
  }

  /** Returns whether a class file has annotations on types, and names a {@code Nullable}. */
  boolean mentionsNullableType(TypeElement type) {
    String bytes =
        new String(read(CLASS_OUTPUT, type, classFile(type), Integer.MAX_VALUE), ISO_8859_1);
    return bytes.contains("TypeAnnotations") && bytes.contains("/Nullable;");
  }

  Set<String> nullableMembers(TypeElement type) {
    try {
      return NullableMembers.in(read(CLASS_OUTPUT, type, classFile(type), Integer.MAX_VALUE));
    } catch (IOException truncated) {
      throw SourceNotes.missing(type);
    }
  }

  private String classFile(TypeElement type) {
    String name = environment.getElementUtils().getBinaryName(type).toString();
    return name.replace('.', '/') + ".class";
  }

  /** Returns the notes of a class. A damaged file, as from a build that was killed, has none. */
  Map<String, List<String>> read(StandardLocation location, TypeElement type) {
    String text =
        new String(
            read(location, type, DIRECTORY + type.getQualifiedName(), Integer.MAX_VALUE), UTF_8);
    if (!text.endsWith("\n") || !text.lines().allMatch(line -> line.contains("="))) {
      return Map.of();
    }
    Map<String, List<String>> notes = new HashMap<>();
    try {
      text.lines()
          .map(line -> line.split("=", 2))
          .forEach(entry -> notes.put(entry[0], decoded(entry[1])));
      return notes;
    } catch (IllegalArgumentException badEscape) {
      return Map.of();
    }
  }

  private static List<String> decoded(String words) {
    return Stream.of(words.split(" ", -1))
        .skip(1)
        .map(word -> URLDecoder.decode(word, UTF_8))
        .toList();
  }

  boolean wasGenerated(TypeElement origin, String path, String source) {
    try {
      FileObject text = find(origin, StandardLocation.SOURCE_OUTPUT, path + ".java");
      return source.contentEquals(text.getCharContent(true));
    } catch (IOException absent) {
      return false;
    }
  }

  private FileObject find(TypeElement type, StandardLocation location, String path)
      throws IOException {
    return open(type, module -> environment.getFiler().getResource(location, module, path));
  }

  /** Returns the first bytes of a file, and none if it is absent. */
  private byte[] read(StandardLocation location, TypeElement type, String path, int limit) {
    try {
      FileObject file = find(type, location, path);
      if (path.startsWith(DIRECTORY) && isMisplaced(file)) {
        return new byte[0];
      }
      try (InputStream in = file.openInputStream()) {
        return in.readNBytes(limit);
      }
    } catch (IOException | RuntimeException absent) {
      // Compilers that work in memory have more than one way to say so.
      return new byte[0];
    }
  }

  /** Without {@code -d}, javac drops the directory, and would put notes among the user's files. */
  private static boolean isMisplaced(FileObject notes) {
    return !notes.toUri().toString().contains(DIRECTORY);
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
        module -> environment.getFiler().createResource(CLASS_OUTPUT, module, path, type);
    FileObject file = open(type, opener);
    if (!isMisplaced(file)) {
      try (OutputStream out = file.openOutputStream()) {
        out.write(text.toString().getBytes(UTF_8));
      }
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
