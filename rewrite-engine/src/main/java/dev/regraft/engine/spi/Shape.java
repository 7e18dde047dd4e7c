package dev.regraft.engine.spi;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A rule's pattern as data, for tools that explain or test rules, and to tell what a rule can see.
 * Matching never reads it. Named patterns are expanded, and the copies that a for-block makes are
 * alternatives.
 */
public interface Shape {
  /** Anything. */
  record Any() implements Shape {}

  /** What {@code inner} matches, under a name. A name that is bound already is compared. */
  record Bind(String name, Shape inner) implements Shape {}

  /** An attribute equal to {@code value}. Boxed numbers of one kind are equal across widths. */
  record Literal(@Nullable Object value) implements Shape {}

  /** One of {@code operations}. With {@code anyOrder}, its child fields may be permuted. */
  record Op(List<String> operations, boolean anyOrder, List<Part> parts) implements Shape {}

  /** The pattern for one field of an {@link Op}. */
  record Part(String field, Shape shape) {}

  /** The first alternative that leads to a result. */
  record Or(List<Shape> alternatives) implements Shape {}

  /** What {@code inner} does not match, given the names that the rest of the rule binds. */
  record Not(Shape inner) implements Shape {}

  /** A present optional or nullable value. */
  record Some(Shape inner) implements Shape {}

  /** An absent optional or nullable value. */
  record None() implements Shape {}

  /** A value for which {@link RuleTable#extract} succeeds, with patterns for what it gives. */
  record Extract(String name, int extractor, List<Shape> outputs) implements Shape {}

  /** A list. Each item matches one element, except for a {@link Run}. */
  record Sequence(List<Shape> items) implements Shape {}

  /** Any number of elements that match {@code each}, and {@code whole} for them as a list. */
  record Run(Shape each, Shape whole) implements Shape {}

  /** Distinct elements of a list in any order. Without {@code rest} there are no others. */
  record Unordered(List<Shape> items, @Nullable Shape rest) implements Shape {}

  /** Distinct terms of a chain in any order. Without {@code rest} there are no others. */
  record Chained(String operation, List<Shape> items, @Nullable Shape rest) implements Shape {}
}
