package dev.regraft.engine.internal.check;

import dev.regraft.engine.internal.graph.Equality;
import dev.regraft.engine.internal.pattern.Bindings;
import dev.regraft.engine.internal.pattern.ShapeMatch;
import dev.regraft.engine.spi.RuleTable;
import dev.regraft.engine.spi.Shape;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The instances of one pattern whose attributes are special values. A skeleton is one way to give
 * the pattern its operations and types. The skeletons take turns, and each goes through the
 * combinations of its values, so that a cut at any point leaves no type untried.
 */
final class SpecialInstances<N> {
  /** A constructor may refuse the first values, as a division does a zero. */
  private static final int FIRST_TRIES = 4;

  /** The seed gives the same operations and types each time. */
  private static final class Skeleton {
    final long seed;
    final int kind;
    final Combinations combinations = new Combinations();
    int fired;

    Skeleton(long seed, int kind) {
      this.seed = seed;
      this.kind = kind;
    }
  }

  private final SamplePool<N> pool;
  private final SpecialValues<N> special;
  private final Shape pattern;
  private final Function<Shape, RuleTable<N, ?>> tables;
  private final boolean onlyVariables;
  private final Deque<Skeleton> skeletons = new ArrayDeque<>();
  private final int skeletonCount;
  private final IdentityHashMap<List<?>, Map<Shape, List<?>>> matches = new IdentityHashMap<>();
  private Skeleton latest = new Skeleton(0, Kinds.UNKNOWN);

  /**
   * Draws so many skeletons, and keeps the distinct ones.
   *
   * @param tables gives the rule set of the extractors in a part of the pattern
   */
  SpecialInstances(
      SamplePool<N> pool,
      Shape pattern,
      Function<Shape, RuleTable<N, ?>> tables,
      SpecialValues<N> special,
      boolean onlyVariables,
      int draws,
      Random random) {
    this.pool = pool;
    this.pattern = pattern;
    this.tables = tables;
    this.special = special;
    this.onlyVariables = onlyVariables;
    List<Integer> kinds = pool.usableKinds();
    Equality<N> equality = new Equality<>(pool.ir);
    BitSet seen = new BitSet();
    for (int i = 0; i < draws; i++) {
      Skeleton skeleton = new Skeleton(random.nextLong(), kinds.get(i % kinds.size()));
      N first = first(skeleton);
      if (first != null && !seen.get(equality.classOf(first))) {
        seen.set(equality.classOf(first));
        skeletons.add(skeleton);
      }
    }
    skeletonCount = skeletons.size();
  }

  private @Nullable N first(Skeleton skeleton) {
    Combinations combinations = new Combinations();
    N first = build(choices(skeleton, combinations));
    for (int i = 1; first == null && i < FIRST_TRIES && combinations.advance(); i++) {
      first = build(choices(skeleton, combinations));
    }
    return first;
  }

  boolean hasNext() {
    return !skeletons.isEmpty();
  }

  /** Returns the next graph, or null if this try was discarded. */
  @Nullable N next() {
    return next(this::build);
  }

  /** Returns what {@code builder} makes of the pattern with the next choices. */
  <T> @Nullable T next(Function<Choices<N>, @Nullable T> builder) {
    latest = skeletons.remove();
    T instance = builder.apply(choices(latest, latest.combinations));
    if (latest.combinations.advance()) {
      skeletons.add(latest);
    }
    return instance;
  }

  /** Records that the rule fired on the latest graph. */
  void fired() {
    latest.fired++;
  }

  /** Returns the latest graph's part of some work. The most special values get the most. */
  long shareOf(long work) {
    return work / skeletonCount / (latest.fired + 1);
  }

  private Choices<N> choices(Skeleton skeleton, Combinations combinations) {
    NumberGenerator numbers = new NumberGenerator(new Random(skeleton.seed), List.of());
    return new SpecialChoices<>(
        pool, numbers, skeleton.kind, special, combinations, this::matching, onlyVariables);
  }

  private @Nullable N build(Choices<N> choices) {
    return new InstanceBuilder<>(choices, tables::apply).build(pattern);
  }

  private List<?> matching(Shape shape, List<?> values) {
    return matches
        .computeIfAbsent(values, unused -> new HashMap<>())
        .computeIfAbsent(shape, unused -> values.stream().filter(v -> matches(shape, v)).toList());
  }

  private boolean matches(Shape shape, Object value) {
    return new ShapeMatch<>(pool.values, tables.apply(shape)).match(shape, value, Bindings.NONE)
        != null;
  }
}
