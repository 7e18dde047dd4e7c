package dev.regraft.processor.rule;

import dev.regraft.processor.ir.Op;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * One copy of a rule: for-blocks make several, and so do the marks of a scope rule.
 *
 * @param loopOps the operation of each for-block around it, by its variable
 * @param clauses its guards and {@code let}s, in order
 * @param result a node, or null to decline
 * @param promised whether the arrow is {@code ~>}
 */
public record Variant(
    Map<String, Op> loopOps,
    Pattern pattern,
    Map<String, Binding> bindings,
    List<Clause> clauses,
    Result result,
    boolean promised) {
  public Variant withPattern(Pattern other) {
    return new Variant(loopOps, other, bindings, clauses, result, promised);
  }

  public boolean isGuarded() {
    return clauses.stream().anyMatch(Clause::isGuard);
  }

  /** Returns the values of its clauses, and then its result. */
  public Stream<Result> expressions() {
    return Stream.concat(clauses.stream().map(Clause::value), Stream.of(result));
  }

  /** Returns whether its clauses or its result read the context or the topology. */
  public boolean readsState() {
    return expressions().anyMatch(Result::readsState);
  }
}
