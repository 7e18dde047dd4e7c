package dev.regraft.processor.diagnostic;

import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import org.jspecify.annotations.Nullable;

/** A fault in the user's code. Throwing it abandons one rule or class, and the rest go on. */
public final class Problem extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Other text that has a part in the fault. */
  private record Quote(String heading, Span span) {}

  private final Tag tag;
  private final transient Element element;
  private final transient @Nullable Span span;
  private final transient List<Quote> quotes;

  /** The faults that are reported in its place, if it only stands for others. */
  private final transient @Nullable List<Problem> members;

  private Problem(
      Tag tag,
      Element element,
      @Nullable Span span,
      String message,
      List<Quote> quotes,
      @Nullable List<Problem> members) {
    super(message, null, false, false);
    this.tag = tag;
    this.element = element;
    this.span = span;
    this.quotes = quotes;
    this.members = members;
  }

  /** Returns a fault in the text of a rule. */
  public static Problem at(Span span, Tag tag, String message) {
    return new Problem(tag, span.source().element(), span, message, List.of(), null);
  }

  /** Returns a fault in a declaration. */
  public static Problem on(Element element, Tag tag, String message) {
    return new Problem(tag, element, null, message, List.of(), null);
  }

  /** Returns a fault that has no message, since it follows from one that is reported elsewhere. */
  public static Problem consequence(Span span, Tag tag) {
    return new Problem(tag, span.source().element(), span, "", List.of(), List.of());
  }

  /** Returns several faults as one, with the tag of the last. */
  static Problem all(List<Problem> problems) {
    Problem last = problems.get(problems.size() - 1);
    // A name that is missing is one fault, however often the rule uses it.
    Set<String> missing = new HashSet<>();
    List<Problem> members =
        problems.stream()
            .flatMap(Problem::members)
            .filter(p -> !p.tag.isUnknownName() || p.span == null || missing.add(p.span.text()))
            .toList();
    return new Problem(last.tag, last.element, last.span, "", List.of(), members);
  }

  /** Returns the faults to report. */
  Stream<Problem> members() {
    return members == null ? Stream.of(this) : members.stream();
  }

  private Problem each(UnaryOperator<Problem> change) {
    return members == null
        ? change.apply(this)
        : new Problem(tag, element, span, "", quotes, members.stream().map(change).toList());
  }

  /** Returns this fault with a further remark. */
  public Problem noting(String remark) {
    return each(
        p -> new Problem(p.tag, p.element, p.span, p.text() + " (" + remark + ")", p.quotes, null));
  }

  /** Returns this fault with more text quoted below it. */
  public Problem quoting(String heading, Span other) {
    List<Quote> more =
        Stream.concat(quotes.stream(), Stream.of(new Quote(heading, other))).toList();
    return new Problem(tag, element, span, text(), more, members);
  }

  /** Returns this fault as one of another declaration. */
  public Problem movedTo(Element other) {
    return each(p -> on(other, p.tag, p.text()));
  }

  /** Returns this fault as one of {@code use}, if it lies in text that is only used there. */
  public Problem causedBy(Span use, String heading) {
    // One wrong argument may show in several places of the text that it is put into.
    Set<Tag> moved = new HashSet<>();
    List<Problem> kept = members().filter(p -> p.liesIn(use) || moved.add(p.tag)).toList();
    return (members == null ? this : new Problem(tag, element, span, "", quotes, kept))
        .each(
            p ->
                p.liesIn(use)
                    ? p
                    : at(use, p.tag, p.text()).quoting(heading, requireNonNull(p.span)));
  }

  private boolean liesIn(Span other) {
    return span == null || span.overlaps(other);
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

  private String text() {
    return requireNonNull(getMessage());
  }

  /** Returns what the user reads; {@code place} names the line of each quote. */
  String render(Function<Span, String> place) {
    StringBuilder text = new StringBuilder(tag + " " + getMessage());
    if (span != null) {
      text.append('\n').append(span.quote(place.apply(span)));
    }
    String heading = "";
    for (Quote quote : quotes) {
      if (!quote.heading.equals(heading)) {
        heading = quote.heading;
        text.append("\n  ").append(heading).append(':');
      }
      text.append('\n').append(quote.span.quote(place.apply(quote.span)));
    }
    return text.toString();
  }
}
