package dev.regraft.processor.diagnostic;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where the text of an annotation stands in its file. */
public final class FileLines {
  public final String file;

  /** The line of the annotation's value, and then, if they are known, each line of its text. */
  private final List<String> words;

  /** Reads the name of the file, and the numbers of the lines. */
  public FileLines(List<String> words) {
    file = words.get(0);
    this.words = words.subList(1, words.size());
  }

  /** Returns the file's line for a line of the text, or else the line at which the text starts. */
  public int nearest(int line) {
    return Integer.parseInt(words.get(line < words.size() ? line : 0));
  }

  /** Returns {@code Algebra.java:12}, or null if the text is not a single literal. */
  @Nullable String exact(int line) {
    return line < words.size() ? file + ":" + nearest(line) : null;
  }
}
