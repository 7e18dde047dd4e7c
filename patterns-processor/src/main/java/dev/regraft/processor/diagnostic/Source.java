package dev.regraft.processor.diagnostic;

import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/**
 * The text of one {@code @Patterns} or {@code @Rule} annotation, and where it stands. The block of
 * a compiled class has no annotation, and only javac tells lines.
 */
public record Source(
    String text,
    Element element,
    @Nullable AnnotationMirror annotation,
    @Nullable AnnotationValue value,
    @Nullable FileLines lines) {
  /** Returns this text with its place in a file. */
  public Source at(@Nullable FileLines place) {
    return new Source(text, element, annotation, value, place);
  }

  /** Returns {@code Algebra.java:12}, or else the line within the text. */
  String place(int line) {
    String exact = lines == null ? null : lines.exact(line);
    if (exact != null) {
      return exact;
    }
    return annotation == null && element instanceof TypeElement owner
        ? owner.getSimpleName() + ", line " + line
        : "line " + line;
  }
}
