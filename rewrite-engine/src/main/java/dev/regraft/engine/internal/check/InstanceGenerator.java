package dev.regraft.engine.internal.check;

import dev.regraft.engine.IrType;
import dev.regraft.engine.internal.match.CompiledRule;
import dev.regraft.engine.spi.Shape;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** The graphs that one rule is offered: new ones, and variations of those that it fired on. */
public final class InstanceGenerator<N> {
  private final SamplePool<N> pool;
  private final CompiledRule<N> rule;
  private final Shape pattern;
  private final Random random;
  private final List<Number> hints;
  private final List<N> fired = new ArrayList<>();

  public InstanceGenerator(SamplePool<N> pool, CompiledRule<N> rule, Random random) {
    this.pool = pool;
    this.rule = rule;
    this.random = random;
    pattern = rule.shape();
    hints = Numerals.in(rule.info().text());
  }

  /**
   * Records a graph that the rule fired on, since its variations are likely to pass the guard too.
   */
  void fired(N instance) {
    fired.add(instance);
  }

  /** Returns the next graph, or null if this try was discarded. */
  public @Nullable N next() {
    NumberGenerator numbers = new NumberGenerator(random, hints);
    int defaultKind = pool.anyKind(numbers);
    try {
      return !fired.isEmpty() && numbers.chance(20)
          ? variation(numbers.pick(fired), numbers)
          : new InstanceBuilder<>(
                  new Choices<>(pool, numbers, defaultKind), extractor -> rule.table())
              .build(pattern);
    } catch (Discard discarded) {
      return null;
    }
  }

  /** Replaces one leaf, wherever it stands. */
  private @Nullable N variation(N instance, NumberGenerator numbers) {
    IrType<N> ir = pool.values.ir();
    N leaf =
        numbers.pick(
            ir.topologicalOrder(instance).stream().filter(n -> ir.children(n).isEmpty()).toList());
    int kind = pool.kinds.of(leaf, Kinds.UNKNOWN);
    SubtermGenerator<N> subterms = new SubtermGenerator<>(pool, numbers, kind);
    return replaced(ir, instance, leaf, subterms.leaf(kind, leaf.getClass()));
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
