package dev.regraft.engine.internal.trace;

import dev.regraft.engine.RuleInfo;
import dev.regraft.engine.internal.match.Trial;
import dev.regraft.engine.internal.pattern.Extractors;
import dev.regraft.engine.internal.pattern.FieldValues;
import dev.regraft.engine.spi.Shape;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A rule of a matcher or of a function, as the {@link Explainer} tries it on one node. */
public interface Candidate<N> {
  RuleInfo info();

  Shape shape();

  Extractors extractors();

  /** Returns what compares and prints the values that the rule handles. */
  FieldValues<N> values();

  /**
   * Offers the node, and reports each attempt.
   *
   * @param alone whether it goes to this rule only, or to all the rules that this one is among
   * @return the result as it is printed, or null
   */
  @Nullable String offer(boolean alone, Consumer<Trial<N>> observer);
}
