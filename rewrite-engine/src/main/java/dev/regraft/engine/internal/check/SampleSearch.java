package dev.regraft.engine.internal.check;

import dev.regraft.engine.internal.check.SamplePool.Sample;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Fills a pool, by trying the constructor of each operation on children of each kind. */
final class SampleSearch<N> {
  /** A constructor may refuse some leaves of the right kind, so others get a chance. */
  private static final int ROUNDS = 3;

  private static final int GUESSES = 64;
  private static final int MIXED_GUESSES = 6;

  /** An operation that takes any mix of many kinds would fill the pool. */
  private static final int MAX_MIXED = 64;

  private static final int LAST_TRIES = 300;

  /**
   * An operation that no pattern mentions only fills holes. It gets less effort, since each refusal
   * costs an exception and a large IR has many such operations.
   */
  private static final int FILLER_GUESSES = 12;

  private static final int FILLER_MIXES = 48;

  private final SamplePool<N> pool;
  private final AttributeGuesses<N> guesses;
  private final Random random;

  SampleSearch(SamplePool<N> pool, AttributeGuesses<N> guesses, Random random) {
    this.pool = pool;
    this.guesses = guesses;
    this.random = random;
  }

  void run() {
    List<Integer> first = pool.leaves.kinds();
    List<Integer> ops = IntStream.range(0, pool.ir.operations().size()).boxed().toList();
    // Leaves come first, since they are what the others are tried on.
    ops.stream().filter(this::isLeaf).forEach(op -> first.forEach(kind -> addLeaf(op, kind)));
    List<Integer> inner = ops.stream().filter(op -> !isLeaf(op)).toList();
    inner.forEach(op -> first.forEach(kind -> addUniform(op, kind)));
    // Comparisons and casts may give kinds that no leaf has, so operations are tried on those too.
    List<Integer> all = pool.usableKinds();
    for (int op : inner) {
      all.stream().filter(kind -> !first.contains(kind)).forEach(kind -> addUniform(op, kind));
    }
    for (int op : inner) {
      for (Operands operands : Operands.of(pool.values.fields(op))) {
        addMixed(op, operands, all);
      }
    }
  }

  private boolean isLeaf(int op) {
    return pool.ir.operations().get(op).isLeaf();
  }

  /** Makes up a leaf where the user gave none. A name is never given a second type. */
  private void addLeaf(int op, int kind) {
    List<Sample<N>> known = pool.samples(op);
    boolean isNamed = SubtermGenerator.isNamed(pool.values.fields(op));
    if (pool.gives(op, kind) || (isNamed && !known.isEmpty())) {
      return;
    }
    boolean isNew = known.isEmpty();
    List<N> relatives = pool.leaves.byOperation(kind).stream().map(group -> group.get(0)).toList();
    @Nullable Object[] fields = new Object[pool.values.fields(op).size()];
    for (N leaf : guesses.complete(op, fields, relatives, GUESSES, GUESSES)) {
      if (isNew || pool.isOfKind(leaf, kind)) {
        pool.add(pool.describe(leaf, kind));
      }
    }
  }

  private int guesses(int op) {
    return pool.mentioned.get(op) ? GUESSES : FILLER_GUESSES;
  }

  private void addUniform(int op, int kind) {
    int rounds = pool.mentioned.get(op) ? ROUNDS : 1;
    for (Operands operands : Operands.of(pool.values.fields(op))) {
      int found = 0;
      for (int round = 0; round < rounds && found < ROUNDS; round++) {
        for (N node : build(op, operands, operand -> kind, guesses(op), guesses(op))) {
          pool.add(pool.describe(node, kind));
          found++;
        }
      }
    }
  }

  /** Tries one child of another kind than the rest, and failing that any kinds. */
  private void addMixed(int op, Operands operands, List<Integer> kinds) {
    int count = operands.count();
    List<Integer> ofLeaves = pool.leaves.kinds();
    List<IntUnaryOperator> mixes = new ArrayList<>();
    for (int kind : kinds) {
      // For a filler, one way to give a kind will do.
      for (int other :
          pool.mentioned.get(op) || !pool.gives(op, kind) ? kinds : List.<Integer>of()) {
        if (other != kind && (ofLeaves.contains(kind) || ofLeaves.contains(other))) {
          // Of two children either is the odd one, so one position covers every pair of kinds.
          IntStream.range(count > 2 ? 0 : 1, count)
              .forEach(odd -> mixes.add(operand -> operand == odd ? other : kind));
        }
      }
    }
    Collections.shuffle(mixes, random);
    int enough = pool.samples(op).size() + MAX_MIXED;
    int tries = pool.mentioned.get(op) ? mixes.size() : Math.min(mixes.size(), FILLER_MIXES);
    for (int i = 0; i < tries && pool.samples(op).size() < enough; i++) {
      addIfNew(op, operands, mixes.get(i));
    }
    boolean isWanted = count > 2 && pool.mentioned.get(op);
    for (int i = 0; isWanted && i < LAST_TRIES && pool.samples(op).isEmpty(); i++) {
      addIfNew(op, operands, operand -> kinds.get(random.nextInt(kinds.size())));
    }
  }

  private void addIfNew(int op, Operands operands, IntUnaryOperator kindOfOperand) {
    int tries = pool.samples(op).stream().anyMatch(s -> !s.isMixed()) ? MIXED_GUESSES : guesses(op);
    for (N node : build(op, operands, kindOfOperand, tries, 1)) {
      Sample<N> sample = pool.describe(node, kindOfOperand.applyAsInt(0));
      if (pool.samples(op).stream().noneMatch(sample::hasSameKinds)) {
        pool.add(sample);
      }
    }
  }

  private List<N> build(
      int op, Operands operands, IntUnaryOperator kindOfOperand, int tries, int wanted) {
    SubtermGenerator<N> subterms =
        new SubtermGenerator<>(pool, new NumberGenerator(random, List.of()), Kinds.UNKNOWN);
    List<N> relatives = new ArrayList<>();
    @Nullable Object[] fields;
    try {
      fields =
          operands.fill(
              (field, operand) -> {
                N child = subterms.leaf(kindOfOperand.applyAsInt(operand), field.type());
                relatives.add(child);
                return child;
              });
    } catch (Discard nothingFits) {
      return List.of();
    }
    // What the constructor took once, such as the type of a comparison, it may take again.
    pool.samples(op).stream().limit(1).forEach(sample -> relatives.add(sample.node()));
    return guesses.complete(op, fields, relatives, tries, wanted);
  }
}
