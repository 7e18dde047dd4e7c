package dev.regraft.processor.diagnostic;

/** A stretch of a rule's text. */
public record Span(Source source, int start, int end) {
  private static final int QUOTED_AROUND = 100;

  /** Returns the stretch from the start of this one to the end of {@code last}. */
  public Span to(Span last) {
    return new Span(source, start, last.end);
  }

  boolean overlaps(Span other) {
    return source.equals(other.source) && start < other.end && other.start < end;
  }

  /** Returns the text, with each run of white space as one blank. */
  public String text() {
    return source.text().substring(start, end).replaceAll("\\s+", " ");
  }

  /** Returns the line within the annotation's text, from 1. */
  public int line() {
    String text = source.text();
    int line = 1;
    for (int at = text.indexOf('\n'); at >= 0 && at < start; at = text.indexOf('\n', at + 1)) {
      line++;
    }
    return line;
  }

  /** Returns the line after its {@code place}, and under it carets that mark this stretch. */
  String quote(String place) {
    String text = source.text();
    int lineStart = text.lastIndexOf('\n', start - 1) + 1;
    int lineEnd = text.indexOf('\n', start) < 0 ? text.length() : text.indexOf('\n', start);
    int from = Math.max(lineStart, start - QUOTED_AROUND);
    int to = Math.min(lineEnd, start + QUOTED_AROUND);
    String gutter = "  " + place + " | ";
    String line = text.substring(from, to).replaceAll("\\p{Cntrl}", " ");
    return gutter
        + line
        + "\n"
        + " ".repeat(gutter.length() - 2)
        + "| "
        + " ".repeat(text.codePointCount(from, start))
        + "^".repeat(Math.max(1, text.codePointCount(start, Math.min(end, to))));
  }
}
