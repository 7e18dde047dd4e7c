package dev.regraft.engine.internal.run;

import dev.regraft.engine.spi.Values;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Lets a node that takes the same step in several scopes become one object in all of them. A node
 * that equals only itself, such as an allocation, would otherwise be doubled by any change below
 * it.
 */
final class SharedSteps<N> {
  /** A node with the rule that fired at it, or with its new children. Nodes count by identity. */
  private record Step<N>(N node, int rule, List<N> children) {
    @Override
    public int hashCode() {
      int hash = 31 * System.identityHashCode(node) + rule;
      for (N child : children) {
        hash = 31 * hash + System.identityHashCode(child);
      }
      return hash;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Step<?> that
          && node == that.node
          && rule == that.rule
          && Values.same(children, that.children);
    }
  }

  private final Map<Step<N>, N> firstOutcomes = new HashMap<>();

  /** Returns the first copy of a node that was made for these children. */
  N copy(N node, List<N> children, N copy) {
    return first(new Step<>(node, Answers.NO_RULE, children), copy);
  }

  /** Returns the first result at a node of a rule that goes by nothing but that node. */
  N result(N node, int rule, N result) {
    return first(new Step<>(node, rule, List.of()), result);
  }

  private N first(Step<N> step, N outcome) {
    N earlier = firstOutcomes.putIfAbsent(step, outcome);
    return earlier == null ? outcome : earlier;
  }
}
