package dev.regraft.engine.testkit;

import dev.regraft.engine.IrType;
import dev.regraft.engine.internal.match.CompiledRule;
import dev.regraft.engine.spi.Shape;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The graphs that one rule is offered: new ones, and variations of those that it fired on. */
final class Instances<N> {
  private static final Pattern NUMERAL = Pattern.compile("(?<![\\w.])\\d+(\\.\\d+)?");

  private final Vocabulary<N> vocabulary;
  private final CompiledRule<N> rule;
  private final Shape pattern;
  private final Random random;
  private final List<Double> hints;
  private final List<Integer> themes;
  private final List<N> fired = new ArrayList<>();

  Instances(Vocabulary<N> vocabulary, CompiledRule<N> rule, Random random) {
    this.vocabulary = vocabulary;
    this.rule = rule;
    this.random = random;
    pattern = rule.shape();
    hints =
        NUMERAL.matcher(rule.info().text()).results().map(n -> Double.valueOf(n.group())).toList();
    themes = vocabulary.leaves.kinds();
  }

  /** Notes that the rule fired on a graph. Its neighbours are likely to pass the same guard. */
  void fired(N instance) {
    fired.add(instance);
  }

  /** Returns the next graph, or null if this try came to nothing. */
  @Nullable N next() {
    Numbers numbers = new Numbers(random, hints);
    int theme = numbers.pick(numbers.chance(90) ? themes : vocabulary.usableKinds());
    try {
      return !fired.isEmpty() && numbers.chance(20)
          ? variation(numbers.pick(fired), numbers)
          : new InstanceBuilder<>(vocabulary, rule.table(), numbers, theme).build(pattern);
    } catch (Miss miss) {
      return null;
    }
  }

  /** Replaces one leaf, wherever it stands. */
  private @Nullable N variation(N instance, Numbers numbers) {
    IrType<N> ir = vocabulary.values.ir();
    N leaf =
        numbers.pick(
            ir.topologicalOrder(instance).stream().filter(n -> ir.children(n).isEmpty()).toList());
    int kind = vocabulary.kinds.of(leaf, Kinds.UNKNOWN);
    Filler<N> filler = new Filler<>(vocabulary, numbers, kind);
    return replaced(ir, instance, leaf, filler.leaf(kind, leaf.getClass()));
  }

  /** Returns the graph with each copy of a node replaced, or null if a constructor refuses. */
  static <N> @Nullable N replaced(IrType<N> ir, N root, N old, N replacement) {
    IdentityHashMap<N, N> changed = new IdentityHashMap<>();
    try {
      for (N node : ir.topologicalOrder(root)) {
        List<N> children = ir.children(node).stream().map(c -> changed.getOrDefault(c, c)).toList();
        changed.put(node, ir.equal(node, old) ? replacement : ir.withChildren(node, children));
      }
    } catch (RuntimeException | AssertionError refused) {
      return null;
    }
    return changed.get(root);
  }
}
