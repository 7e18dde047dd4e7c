package dev.regraft.engine.internal.check;

import dev.regraft.engine.internal.check.SamplePool.Sample;
import dev.regraft.engine.spi.Field;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which special values an attribute can hold, as far as the constructor of its node allows. */
final class SpecialValues<N> {
  private record Attribute(int op, int position, int kind, List<List<Integer>> childKinds) {}

  /** The widest integers that are looked for. An attribute that holds more has no width. */
  private static final int MAX_WIDTH = 128;

  private final SamplePool<N> pool;
  private final List<Number> foremost;
  private final Map<Attribute, List<Object>> byAttribute = new HashMap<>();
  private final Map<Integer, List<N>> constantsByKind = new HashMap<>();

  /** Puts the {@code foremost} numbers before those that the pool has for every rule. */
  SpecialValues(SamplePool<N> pool, List<Number> foremost) {
    this.pool = pool;
    this.foremost = foremost;
  }

  /** Returns the values that begin with these numbers and their relatives. */
  SpecialValues<N> startingAround(List<Number> numbers) {
    return numbers.isEmpty() ? this : new SpecialValues<>(pool, SpecialNumbers.around(numbers));
  }

  /** Returns distinct values for one attribute, which keep a node like the sample of its kind. */
  List<Object> of(Sample<N> sample, int position) {
    return byAttribute.computeIfAbsent(
        new Attribute(sample.op(), position, sample.kind(), sample.childKinds()),
        attribute -> accepted(firstLike(sample), position));
  }

  /** The answer must not depend on which rule asks first. */
  private Sample<N> firstLike(Sample<N> sample) {
    return pool.samples(sample.op()).stream()
        .filter(sample::hasSameKinds)
        .findFirst()
        .orElse(sample);
  }

  private List<Object> accepted(Sample<N> sample, int position) {
    Field field = pool.values.fields(sample.op()).get(position);
    if (field.role() != Field.Role.ATTRIBUTE || field.arity() != Field.Arity.ONE) {
      return List.of();
    }
    Set<@Nullable Object> accepted = new LinkedHashSet<>();
    if (foremost.isEmpty()) {
      pool.attributes
          .special(field, template(sample, position), width(sample, position))
          .forEach(value -> accepted.add(held(sample, position, value)));
    } else {
      foremost.forEach(number -> accepted.add(heldNumber(sample, position, number)));
      accepted.addAll(pool.special.of(sample, position));
    }
    return accepted.stream().<Object>flatMap(Stream::ofNullable).toList();
  }

  /** Finds the highest bit of an integer that the constructor neither refuses nor cuts off. */
  private int width(Sample<N> sample, int position) {
    for (int width = MAX_WIDTH + 1; width > 0; width--) {
      BigInteger top = SpecialNumbers.power(width - 1);
      if (keeps(sample, position, top) || keeps(sample, position, top.negate())) {
        return width > MAX_WIDTH ? Long.SIZE : width;
      }
    }
    return Long.SIZE;
  }

  private boolean keeps(Sample<N> sample, int position, BigInteger bit) {
    Object held = heldNumber(sample, position, bit);
    return held != null && !held.equals(heldNumber(sample, position, bit.shiftLeft(1)));
  }

  private @Nullable Object heldNumber(Sample<N> sample, int position, Number number) {
    Field field = pool.values.fields(sample.op()).get(position);
    return held(
        sample, position, pool.attributes.ofNumber(field, template(sample, position), number));
  }

  private @Nullable Object template(Sample<N> sample, int position) {
    return pool.ir.fields(sample.op(), sample.node())[position];
  }

  /** Returns what the constructor makes of a value, or null if it refuses. */
  private @Nullable Object held(Sample<N> sample, int position, @Nullable Object value) {
    N node = value == null ? null : with(sample, position, value);
    return node == null ? null : pool.ir.fields(sample.op(), node)[position];
  }

  private @Nullable N with(Sample<N> sample, int position, Object value) {
    @Nullable Object[] fields = pool.ir.fields(sample.op(), sample.node());
    fields[position] = value;
    N node = SamplePool.create(pool.ir, sample.op(), fields);
    return node != null && pool.ir.op(node) == sample.op() && pool.isOfKind(node, sample.kind())
        ? node
        : null;
  }

  /** Returns the leaves of a kind that hold a special value. The operations take turns. */
  List<N> constants(int kind) {
    return constantsByKind.computeIfAbsent(kind, this::listConstants);
  }

  private List<N> listConstants(int kind) {
    List<List<N>> groups = new ArrayList<>();
    for (int op = 0; op < pool.ir.operations().size(); op++) {
      if (pool.ir.operations().get(op).isLeaf() && !pool.isVariable(op)) {
        pool.samples(op).stream()
            .filter(sample -> sample.kind() == kind)
            .findFirst()
            .ifPresent(sample -> groups.add(variants(sample)));
      }
    }
    List<N> constants = new ArrayList<>();
    int longest = groups.stream().mapToInt(List::size).max().orElse(0);
    for (int rank = 0; rank < longest; rank++) {
      for (List<N> group : groups) {
        if (rank < group.size()) {
          constants.add(group.get(rank));
        }
      }
    }
    return constants;
  }

  private List<N> variants(Sample<N> leaf) {
    List<N> variants = new ArrayList<>();
    for (int position = 0; position < pool.values.fields(leaf.op()).size(); position++) {
      for (Object value : of(leaf, position)) {
        N variant = with(leaf, position, value);
        if (variant != null) {
          variants.add(variant);
        }
      }
    }
    return variants.isEmpty() ? List.of(leaf.node()) : variants;
  }
}
