package dev.regraft.engine.internal.check;

import dev.regraft.engine.RuleException;
import dev.regraft.engine.RuleInfo;
import dev.regraft.engine.internal.match.CompiledRule;
import dev.regraft.engine.internal.match.RuleList;
import dev.regraft.engine.internal.pattern.Bindings;
import dev.regraft.engine.internal.pattern.ShapeMatch;
import dev.regraft.engine.internal.pattern.Shapes;
import dev.regraft.engine.internal.run.RunOptions;
import dev.regraft.engine.spi.Field;
import dev.regraft.engine.spi.Shape;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** A rule as the search for overlaps sees it: the places in its pattern where another may fire. */
final class OverlapRule<N> {
  private static final int EXAMPLES = 10;
  private static final int EXAMPLE_TRIES = 5_000;
  private static final int SKELETONS = 50;

  /**
   * A part of one variant of the pattern that looks into a node.
   *
   * @param operations those that the node there can have
   */
  record Place(Shape variant, Shape part, BitSet operations) {
    @SuppressWarnings("ReferenceEquality") // An inner part may equal the whole.
    boolean isRoot() {
      return part == Shapes.unbound(variant);
    }
  }

  final CompiledRule<N> compiled;
  final RuleInfo info;

  /** Some graphs on which the rule fires. Without any, its overlaps cannot be built either. */
  final List<N> examples = new ArrayList<>();

  final List<Place> places = new ArrayList<>();

  private final CheckOptions<N> options;
  private final SamplePool<N> pool;
  private final RuleList<N> alone;
  private final RunOptions<N> limited;
  private final Map<Shape, BitSet> acceptedByExtractor = new HashMap<>();

  OverlapRule(CompiledRule<N> compiled, CheckOptions<N> options, SamplePool<N> pool) {
    this.compiled = compiled;
    this.options = options;
    this.pool = pool;
    info = compiled.info();
    alone = compiled.alone();
    limited = RunOptions.of(options.rewriter.maxRewrites(options.maxRewrites));
    Random random = options.random(info.name());
    InstanceGenerator<N> generator = new InstanceGenerator<>(pool, compiled, random);
    for (int i = 0; i < EXAMPLE_TRIES && examples.size() < EXAMPLES; i++) {
      keepIfFires(generator.next());
    }
    if (examples.isEmpty()) {
      SpecialValues<N> values = pool.special.startingAround(Numerals.in(info.text()));
      SpecialInstances<N> special =
          new SpecialInstances<>(
              pool, compiled.shape(), part -> compiled.table(), values, true, SKELETONS, random);
      for (int i = 0; i < EXAMPLE_TRIES && examples.isEmpty() && special.hasNext(); i++) {
        keepIfFires(special.next());
      }
    }
  }

  private void keepIfFires(@Nullable N graph) {
    if (graph != null && fire(graph) != null) {
      examples.add(graph);
    }
  }

  /** Returns what this rule alone makes of a node, or null. One that throws has no result. */
  @Nullable N fire(N node) {
    try {
      return alone.offer(node, options.nextContext(), limited);
    } catch (RuleException forTheRuleChecker) {
      return null;
    }
  }

  /** Lists the places. What an extractor accepts is learnt by trying it on {@code nodes}. */
  void findPlaces(List<N> nodes) {
    for (Shape variant :
        PatternVariants.of(compiled.shape(), pool.values, options.random(info.name()))) {
      if (Shapes.unbound(variant) instanceof Shape.Any any) {
        BitSet all = new BitSet();
        all.set(0, pool.ir.operations().size());
        places.add(new Place(variant, any, all));
      }
      addPlaces(variant, variant, nodes);
    }
  }

  private void addPlaces(Shape variant, Shape shape, List<N> nodes) {
    Shape part = Shapes.unbound(shape);
    if (part instanceof Shape.Op pattern) {
      int op = pool.values.op(pattern.operations().get(0));
      BitSet only = new BitSet();
      only.set(op);
      places.add(new Place(variant, part, only));
      for (Field field : pool.values.fields(op)) {
        if (field.holdsChildren()) {
          addPlaces(variant, Shapes.partFor(pattern, field.name()), nodes);
        }
      }
    } else if (part instanceof Shape.Extract) {
      places.add(
          new Place(
              variant,
              part,
              acceptedByExtractor.computeIfAbsent(part, unused -> accepted(part, nodes))));
    } else if (part instanceof Shape.Some some) {
      addPlaces(variant, some.inner(), nodes);
    } else if (part instanceof Shape.Sequence list) {
      list.items().forEach(item -> addPlaces(variant, item, nodes));
    }
  }

  private BitSet accepted(Shape extractor, List<N> nodes) {
    BitSet operations = new BitSet();
    for (N node : nodes) {
      int op = pool.ir.op(node);
      if (!operations.get(op)
          && new ShapeMatch<>(pool.values, compiled.table()).match(extractor, node, Bindings.NONE)
              != null) {
        operations.set(op);
      }
    }
    return operations;
  }
}
