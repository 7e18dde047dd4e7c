package dev.regraft.processor.parse;

import dev.regraft.processor.diagnostic.Span;
import java.util.List;
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;

/** A guard or a result as it is written. */
public sealed interface ExprSyntax {
  Span span();

  /** {@code 1} */
  record Literal(Object value, Span span) implements ExprSyntax {}

  /** {@code x}, or with a target {@code a.b}. */
  record Named(@Nullable ExprSyntax target, Name name, Span span) implements ExprSyntax {}

  /** {@code f(a)}, or with a target {@code a.f(b)}. */
  record Call(@Nullable ExprSyntax target, Name name, List<ExprSyntax> arguments, Span span)
      implements ExprSyntax {}

  /**
   * <code>Cast { src: x, dtype }</code>, {@code Const(0, type: t)}, or either with {@code ..base}.
   */
  record Struct(
      Name name,
      List<ExprSyntax> positional,
      List<Assignment> fields,
      @Nullable ExprSyntax base,
      Span span)
      implements ExprSyntax {}

  /** {@code @twice(x)} */
  record Expanded(Name name, List<ExprSyntax> arguments, Span span) implements ExprSyntax {}

  /** {@code element for variable in source if filter}, as an item that is spliced. */
  record Comprehension(
      ExprSyntax element, Name variable, ExprSyntax source, @Nullable ExprSyntax filter, Span span)
      implements ExprSyntax {}

  /** {@code [a, rest..]}, or with an operation {@code Add*[a, rest..]}. */
  record Listed(@Nullable Name chain, List<Item> items, Span span) implements ExprSyntax {}

  /** {@code -a} */
  record Unary(String operator, ExprSyntax operand, Span span) implements ExprSyntax {}

  /** {@code a + b} */
  record Binary(String operator, ExprSyntax left, ExprSyntax right, Span span)
      implements ExprSyntax {
    /** Returns whether it goes on with a row such as {@code a + b - c}. */
    public boolean continuesRow() {
      return left instanceof Binary before && ExprParser.haveOneLevel(before.operator, operator);
    }
  }

  /** {@code a ? b : c} */
  record Conditional(ExprSyntax condition, ExprSyntax then, ExprSyntax otherwise, Span span)
      implements ExprSyntax {}

  /** {@code (int) a} */
  record Cast(TypeKind kind, ExprSyntax operand, Span span) implements ExprSyntax {}

  /** {@code a[i]} */
  record Indexed(ExprSyntax array, ExprSyntax index, Span span) implements ExprSyntax {}

  /** One field of a {@link Struct}. */
  record Assignment(Name field, ExprSyntax value) {}

  /** One item of a {@link Listed}; {@code spliced} if it stands for the elements of a list. */
  record Item(ExprSyntax value, boolean spliced) {}
}
