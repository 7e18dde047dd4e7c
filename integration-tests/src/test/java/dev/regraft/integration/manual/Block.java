package dev.regraft.integration.manual;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A fenced block of Java.
 *
 * @param line where its first line stands on the page
 * @param output what the page says that it prints, if it says so
 */
record Block(int line, String text, @Nullable String output) {
  private static final Pattern IMPORT = Pattern.compile("(?m)^import [^;]+;");
  private static final Pattern COMMENT = Pattern.compile("//.*|(?s:/\\*.*?\\*/)");
  private static final Pattern DECLARATION =
      Pattern.compile(
          "\\s*(@|((public|final|abstract|sealed|non-sealed)\\s+)*"
              + "(class|interface|enum|record)\\s+\\w)");

  List<String> imports() {
    return IMPORT.matcher(text).results().map(found -> found.group()).toList();
  }

  /** Returns the text less its imports, with every line in its place. */
  String body() {
    return IMPORT.matcher(text).replaceAll("");
  }

  boolean declaresTypes() {
    return DECLARATION.matcher(COMMENT.matcher(body()).replaceAll("")).lookingAt();
  }
}
