package dev.regraft.integration.matching;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A guard, a result or a part of one, two ways: its text and what it means. */
record Expression<T>(String text, Function<Expression.Match, T> meaning) {
  /** All that an expression can read. */
  record Match(Lang node, Map<String, Object> names, Trail trail) {
    Match with(String name, Object value) {
      Map<String, Object> more = new HashMap<>(names);
      more.put(name, value);
      return new Match(node, more, trail);
    }
  }

  /** Thrown by a chain without terms, which makes the whole result decline. */
  static final class EmptyChain extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  T value(Match match) {
    return meaning.apply(match);
  }

  static <T> Expression<T> constant(String text, T value) {
    return new Expression<>(text, match -> value);
  }

  @SuppressWarnings("unchecked")
  static <T> Expression<T> variable(String name) {
    return new Expression<>(name, match -> (T) match.names.get(name));
  }

  <R> Expression<R> map(String format, Function<T, R> function) {
    return new Expression<>(format.formatted(text), match -> function.apply(value(match)));
  }

  /** Returns the parts with commas between them. They are evaluated from left to right. */
  static <T> Expression<List<T>> all(List<? extends Expression<? extends T>> parts) {
    return new Expression<>(
        parts.stream().map(Expression::text).collect(Collectors.joining(", ")),
        match -> parts.stream().<T>map(part -> part.value(match)).toList());
  }
}
