package dev.regraft.engine.internal.trace;

import dev.regraft.engine.spi.IrAccess;
import java.util.List;

/** Text in the DOT language. */
public final class DotText {
  private DotText() {}

  /** Returns the attribute that labels the box of a node. */
  public static <N> String label(IrAccess<N> ir, N node) {
    Label label = Label.of(ir, node);
    StringBuilder text = new StringBuilder(escape(label.operation()));
    for (String line : List.of(label.attributes(), label.implicit())) {
      if (!line.isEmpty()) {
        text.append("\\n").append(escape(line));
      }
    }
    return "label=\"" + text + "\"";
  }

  /** Graphviz reads both backslash escapes and HTML entities in a label. */
  public static String escape(String text) {
    StringBuilder escaped = new StringBuilder();
    for (int c : text.codePoints().toArray()) {
      if (c == '"' || c == '\\') {
        escaped.append('\\').append((char) c);
      } else if (c == '&') {
        escaped.append("&amp;");
      } else if (Character.isISOControl(c) || Character.getType(c) == Character.SURROGATE) {
        escaped.append("\\\\u%04x".formatted(c));
      } else {
        escaped.appendCodePoint(c);
      }
    }
    return escaped.toString();
  }
}
