package dev.regraft.engine.internal.check;

import dev.regraft.engine.internal.pattern.FieldValues;
import dev.regraft.engine.spi.IrAccess;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/**
 * The values of variables under which instances are evaluated. They are made as they are read,
 * since most graphs are never evaluated.
 */
final class Environments<N> {
  private final FieldValues<N> values;
  private final Map<List<Long>, List<Long>> specialByRange = new HashMap<>();

  Environments(FieldValues<N> values) {
    this.values = values;
  }

  /** Returns random environments, which favour the neighbours of the instance's own numbers. */
  Iterable<Variables> random(N instance, long seed, int count) {
    return () -> {
      Random seeds = new Random(seed);
      List<Long> numbers = integersIn(instance);
      return Stream.generate(() -> new Variables(seeds.nextLong(), numbers))
          .limit(count)
          .iterator();
    };
  }

  /** Returns environments that go through the combinations of special values. */
  Iterable<Variables> special(N instance, long seed, long limit) {
    return () -> new SpecialIterator(integersIn(instance), new Random(seed), limit);
  }

  /** Which variables there are shows only when the evaluator asks, between two calls of this. */
  private final class SpecialIterator implements Iterator<Variables>, Variables.Source {
    /** How many special values go before the instance's own: 0, 1, -1 and the two ends. */
    private static final int FOREMOST = 5;

    private final Combinations combinations = new Combinations();
    private final Map<List<Long>, List<Long>> byRange = new HashMap<>();
    private final List<Long> numbers;
    private final Random seeds;
    private long left;
    private boolean ready = true;

    SpecialIterator(List<Long> numbers, Random seeds, long limit) {
      this.numbers = numbers;
      this.seeds = seeds;
      left = limit;
    }

    @Override
    public boolean hasNext() {
      ready = left > 0 && (ready || combinations.advance());
      return ready;
    }

    @Override
    public Variables next() {
      ready = false;
      left--;
      return new Variables(seeds.nextLong(), this);
    }

    @Override
    public long integer(long min, long max) {
      return combinations.choose(
          byRange.computeIfAbsent(List.of(min, max), range -> integers(min, max)));
    }

    private List<Long> integers(long min, long max) {
      List<Long> integers =
          new ArrayList<>(
              specialByRange.computeIfAbsent(
                  List.of(min, max), range -> SpecialNumbers.between(min, max)));
      List<Long> foremost = integers.subList(0, Math.min(FOREMOST, integers.size()));
      for (long number : numbers) {
        for (long near : new long[] {number, number - 1, number + 1}) {
          if (min <= near && near <= max && !foremost.contains(near)) {
            foremost.add(near);
          }
        }
      }
      return integers;
    }

    @Override
    public double real() {
      return combinations.choose(SpecialNumbers.FLOATS);
    }

    @Override
    public boolean truth() {
      return combinations.choose(List.of(false, true));
    }
  }

  private List<Long> integersIn(N instance) {
    IrAccess<N> ir = values.ir().access();
    List<Long> integers = new ArrayList<>();
    for (N node : values.ir().topologicalOrder(instance)) {
      for (Object held : ir.fields(ir.op(node), node)) {
        if (held instanceof Number number && !(held instanceof Double || held instanceof Float)) {
          integers.add(number.longValue());
        }
      }
    }
    return integers;
  }
}
