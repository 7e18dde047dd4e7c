package dev.regraft.processor.diagnostic;

import static java.util.Objects.requireNonNull;

import javax.lang.model.element.Element;
import org.jspecify.annotations.Nullable;

/** A fault in the user's code. Throwing it abandons one rule or class, and the rest go on. */
public final class Problem extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final Tag tag;
  private final transient Element element;
  private final transient @Nullable Span span;

  private Problem(Tag tag, Element element, @Nullable Span span, String message) {
    super(message, null, false, false);
    this.tag = tag;
    this.element = element;
    this.span = span;
  }

  /** Returns a fault in the text of a rule. */
  public static Problem at(Span span, Tag tag, String message) {
    return new Problem(tag, span.source().element(), span, message);
  }

  /** Returns a fault in a declaration. */
  public static Problem on(Element element, Tag tag, String message) {
    return new Problem(tag, element, null, message);
  }

  /** Returns this fault with a further remark. */
  public Problem noting(String remark) {
    return new Problem(tag, element, span, getMessage() + " (" + remark + ")");
  }

  /** Returns this fault as one of another declaration. */
  public Problem movedTo(Element other) {
    return on(other, tag, requireNonNull(getMessage()));
  }

  public Tag tag() {
    return tag;
  }

  public Element element() {
    return element;
  }

  public @Nullable Span span() {
    return span;
  }

  /** Returns what the user reads. */
  public String render() {
    return tag + " " + getMessage() + (span == null ? "" : "\n" + span.quote());
  }
}
