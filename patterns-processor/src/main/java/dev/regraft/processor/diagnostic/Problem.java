package dev.regraft.processor.diagnostic;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import org.jspecify.annotations.Nullable;

/** A fault in the user's code. Throwing it abandons one rule or class, and the rest go on. */
public final class Problem extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Another rule that has a part in the fault. */
  private record Quote(String heading, Span span) {}

  private final Tag tag;
  private final transient Element element;
  private final transient @Nullable Span span;
  private final transient List<Quote> quotes;

  private Problem(
      Tag tag, Element element, @Nullable Span span, String message, List<Quote> quotes) {
    super(message, null, false, false);
    this.tag = tag;
    this.element = element;
    this.span = span;
    this.quotes = quotes;
  }

  /** Returns a fault in the text of a rule. */
  public static Problem at(Span span, Tag tag, String message) {
    return new Problem(tag, span.source().element(), span, message, List.of());
  }

  /** Returns a fault in a declaration. */
  public static Problem on(Element element, Tag tag, String message) {
    return new Problem(tag, element, null, message, List.of());
  }

  /** Returns this fault with a further remark. */
  public Problem noting(String remark) {
    return new Problem(tag, element, span, getMessage() + " (" + remark + ")", quotes);
  }

  /** Returns this fault with one more rule quoted below it. */
  public Problem quoting(String heading, Span other) {
    List<Quote> more =
        Stream.concat(quotes.stream(), Stream.of(new Quote(heading, other))).toList();
    return new Problem(tag, element, span, requireNonNull(getMessage()), more);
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

  /** Returns what the user reads; {@code place} names the line of each quote. */
  String render(Function<Span, String> place) {
    StringBuilder text = new StringBuilder(tag + " " + getMessage());
    if (span != null) {
      text.append('\n').append(span.quote(place.apply(span)));
    }
    for (Quote quote : quotes) {
      text.append("\n  ").append(quote.heading).append(":\n");
      text.append(quote.span.quote(place.apply(quote.span)));
    }
    return text.toString();
  }
}
