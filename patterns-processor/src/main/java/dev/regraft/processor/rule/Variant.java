package dev.regraft.processor.rule;

import dev.regraft.processor.ir.Op;
import dev.regraft.processor.java.Code;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;

/**
 * One copy of a rule: for-blocks make several, and so do {@code <~>} and the marks of a scope rule.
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

  /** Returns whether they ask for uses or consumers. */
  public boolean usesTopology() {
    return javaParts().anyMatch(part -> part == Code.Given.TOPOLOGY);
  }

  /**
   * Returns whether it calls a function of an interface, also in its pattern or through a method.
   */
  public boolean calls(TypeElement functions) {
    return javaParts().anyMatch(Signature.implementationOf(functions)::equals)
        || pattern.contains(
            part ->
                part instanceof Pattern.Extract extract
                    && functions.equals(extract.extractor().functions()));
  }

  private Stream<Object> javaParts() {
    return expressions()
        .flatMap(Result::parts)
        .flatMap(part -> part instanceof Result.Java java ? java.code().parts() : Stream.empty());
  }
}
