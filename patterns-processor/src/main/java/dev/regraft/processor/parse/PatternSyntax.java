package dev.regraft.processor.parse;

import static java.util.Objects.requireNonNull;

import dev.regraft.processor.diagnostic.Span;
import dev.regraft.processor.java.Names;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A pattern as it is written. */
public sealed interface PatternSyntax {
  Span span();

  /** {@code _} */
  record Wildcard(Span span) implements PatternSyntax {}

  /** {@code ^} */
  record Caret(Span span) implements PatternSyntax {}

  /** {@code x}, {@code None} or {@code Long.MAX_VALUE}: a binding, an operation or a constant. */
  record Named(List<Name> path, Span span) implements PatternSyntax {
    /** Returns the name, if this is a binding. */
    public @Nullable Name variable() {
      return path.size() == 1 && !Names.isCapitalized(path.get(0).text()) ? path.get(0) : null;
    }

    /** Returns the same names as an expression. */
    public ExprSyntax asExpression() {
      ExprSyntax whole = null;
      for (Name name : path) {
        whole = new ExprSyntax.Named(whole, name, path.get(0).span().to(name.span()));
      }
      return requireNonNull(whole);
    }
  }

  /** {@code x @ p} */
  record Bound(Name name, PatternSyntax inner, Span span) implements PatternSyntax {}

  /** {@code -1} */
  record Literal(Object value, Span span) implements PatternSyntax {}

  /** {@code Add(p, q)}, or with several heads {@code (Add | Mul)[p, q]}. */
  record Applied(List<Name> heads, Style style, List<Argument> arguments, Span span)
      implements PatternSyntax {
    /** Returns the patterns that name no field, and any {@code ..}. */
    public List<PatternSyntax> positional() {
      return arguments.stream().filter(each -> each.field == null).map(Argument::pattern).toList();
    }

    public List<Argument> named() {
      return arguments.stream().filter(each -> each.field != null).toList();
    }

    /** Returns whether it looks like the call of a method. */
    public boolean isPlain() {
      return heads.size() == 1 && style == Style.TUPLE && named().isEmpty();
    }
  }

  /** {@code @name(p)}; without parentheses the arguments are null. */
  record Extracted(Name name, @Nullable List<PatternSyntax> arguments, Span span)
      implements PatternSyntax {}

  /** {@code p | q} */
  record Or(List<PatternSyntax> alternatives, Span span) implements PatternSyntax {}

  /** {@code !p} */
  record Not(PatternSyntax inner, Span span) implements PatternSyntax {}

  /** {@code (p)} */
  record Grouped(PatternSyntax inner, Span span) implements PatternSyntax {}

  /** {@code [p, q]} */
  record Listed(List<PatternSyntax> items, Span span) implements PatternSyntax {}

  /** {@code ..}, {@code rest..} or {@code p..} */
  record Dots(@Nullable PatternSyntax inner, Span span) implements PatternSyntax {}

  /** The brackets after an operation. */
  enum Style {
    TUPLE,
    STRUCT,
    ANY_ORDER,
    CHAIN
  }

  /** A pattern in the brackets, and its field if that is named. */
  record Argument(@Nullable Name field, PatternSyntax pattern) {}
}
