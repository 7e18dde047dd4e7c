package dev.regraft.examples.paths;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;

/** What the operations mean, for both the rules and the machine. Nothing here touches a disk. */
final class Lexical {
  private static final Path EMPTY = Path.of("");

  private Lexical() {}

  static Path parent(Path path) {
    return requireNonNullElse(path.getParent(), requireNonNullElse(path.getRoot(), EMPTY));
  }

  static Path withSuffix(Path path, String suffix) {
    String name = requireNonNullElse(path.getFileName(), EMPTY).toString();
    if (name.isEmpty() || name.equals(".") || name.equals("..")) {
      return path;
    }
    // The dot of ".profile" starts the name, not a suffix.
    int dot = name.lastIndexOf('.');
    return path.resolveSibling((dot > 0 ? name.substring(0, dot) : name) + suffix);
  }

  static boolean isEmpty(Path path) {
    return path.equals(EMPTY);
  }

  static boolean isSegment(Path path) {
    return path.getRoot() == null && path.getNameCount() == 1 && !isEmpty(path);
  }

  static boolean isSuffix(String text) {
    return text.startsWith(".")
        && !text.endsWith(".")
        && text.equals(String.valueOf(Path.of(text).getFileName()));
  }
}
