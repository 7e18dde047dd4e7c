package dev.regraft.engine.internal.check;

import dev.regraft.engine.internal.check.SamplePool.Sample;
import dev.regraft.engine.spi.Field;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Generates the nodes and attributes that a pattern leaves open, for one instance. */
final class SubtermGenerator<N> {
  private final SamplePool<N> pool;
  private final NumberGenerator numbers;

  /** The kind of node that is generated wherever the place does not call for another. */
  final int defaultKind;

  /** The nodes of this instance. Using one again is what makes guards on equality pass. */
  private final List<N> used = new ArrayList<>();

  private final IdentityHashMap<N, Integer> knownKinds = new IdentityHashMap<>();

  SubtermGenerator(SamplePool<N> pool, NumberGenerator numbers, int defaultKind) {
    this.pool = pool;
    this.numbers = numbers;
    this.defaultKind = defaultKind;
  }

  void use(N node) {
    used.add(node);
  }

  int kindOf(N node) {
    return knownKinds.computeIfAbsent(node, unknown -> pool.kinds.of(unknown, defaultKind));
  }

  /**
   * Returns a value for a hole, with nodes of up to {@code depth} operations above their leaves.
   */
  @Nullable Object fill(Hole hole, int depth) {
    Field field = hole.field();
    if (field.role() == Field.Role.OPERATOR) {
      return hole.template();
    }
    return switch (hole.arity()) {
      case ONE ->
          field.holdsChildren()
              ? node(hole, depth)
              : pool.attributes.draw(field, hole.template(), numbers);
      case NULLABLE, OPTIONAL ->
          hole.wrap(numbers.chance(40) ? null : fill(hole.element(0), depth));
      case LIST -> {
        int size =
            hole.template() instanceof List<?> template && numbers.chance(50)
                ? template.size()
                : numbers.random.nextInt(4);
        yield list(hole, size, depth);
      }
      case NESTED -> hole.template();
    };
  }

  List<Object> list(Hole hole, int size, int depth) {
    List<Object> list = new ArrayList<>();
    while (list.size() < size) {
      list.add(fill(hole.element(list.size()), depth));
    }
    return List.copyOf(list);
  }

  int kindFor(Hole hole) {
    return hole.kind() == Kinds.UNKNOWN ? defaultKind : hole.kind();
  }

  /** Returns a variable that fits and that this instance does not have yet, or null. */
  @Nullable N freshVariable(Hole hole) {
    for (N variable : pool.variables(kindFor(hole))) {
      if (hole.field().type().isInstance(variable) && used.stream().noneMatch(n -> n == variable)) {
        used.add(variable);
        return variable;
      }
    }
    return null;
  }

  private N node(Hole hole, int depth) {
    int kind = kindFor(hole);
    Class<?> type = hole.field().type();
    if (!used.isEmpty() && numbers.chance(15)) {
      N again = numbers.pick(used);
      if (type.isInstance(again) && kindOf(again) == kind) {
        return again;
      }
    }
    N node = depth > 0 && numbers.chance(depth > 2 ? 65 : 30) ? compound(kind, type, depth) : null;
    node = node == null ? leaf(kind, type) : node;
    used.add(node);
    return node;
  }

  /** Returns an operation that the evaluator knows on random operands, or null. */
  @Nullable N compound(int kind, Class<?> type, int depth) {
    boolean ofPatterns = !pool.mentioned.isEmpty() && numbers.chance(60);
    Sample<N> template =
        pool.evaluable.pick(
            kind,
            sample ->
                type.isInstance(sample.node()) && (!ofPatterns || pool.mentioned.get(sample.op())),
            numbers);
    if (template == null) {
      return null;
    }
    @Nullable Object[] held = pool.ir.fields(template.op(), template.node());
    for (int i = 0; i < held.length; i++) {
      Field field = pool.values.fields(template.op()).get(i);
      if (field.holdsChildren()) {
        held[i] = fill(new Hole(field, template.childKinds().get(i), held[i]), depth - 1);
      }
    }
    N built = SamplePool.create(pool.ir, template.op(), held);
    return built == null ? template.node() : built;
  }

  /** Returns a leaf of this kind, or else the nearest thing that fits the type. */
  N leaf(int kind, Class<?> type) {
    Predicate<Sample<N>> fits = sample -> type.isInstance(sample.node());
    Sample<N> leaf = pool.leaves.pick(kind, fits, numbers);
    if (leaf != null) {
      return numbers.chance(40) ? varied(leaf) : leaf.node();
    }
    Sample<N> built = pool.evaluable.pick(kind, fits, numbers);
    if (built != null) {
      return built.node();
    }
    List<Sample<N>> others = new ArrayList<>();
    for (int other : pool.leaves.kinds()) {
      Sample<N> sample = pool.leaves.pick(other, fits, numbers);
      if (sample != null) {
        others.add(sample);
      }
    }
    for (int op = 0; others.isEmpty() && op < pool.ir.operations().size(); op++) {
      pool.samples(op).stream().filter(fits).forEach(others::add);
    }
    if (others.isEmpty()) {
      throw new Discard();
    }
    return numbers.pick(others).node();
  }

  /** Returns a node like the sample with other attributes, or else the sample's own. */
  N varied(Sample<N> sample) {
    List<Field> fields = pool.values.fields(sample.op());
    for (int tries = 0; tries < 4 && !isNamed(fields); tries++) {
      @Nullable Object[] held = pool.ir.fields(sample.op(), sample.node());
      try {
        for (int i = 0; i < held.length; i++) {
          if (fields.get(i).role() == Field.Role.ATTRIBUTE && (tries == 0 || !isFixed(held[i]))) {
            held[i] = fill(new Hole(fields.get(i), Kinds.UNKNOWN, held[i]), 0);
          }
        }
      } catch (Discard noSuchValue) {
        break;
      }
      N node = SamplePool.create(pool.ir, sample.op(), held);
      if (node != null && pool.isOfKind(node, sample.kind())) {
        return node;
      }
    }
    return sample.node();
  }

  /** An enum attribute is often the node's type, so changing it would change the node's kind. */
  private static boolean isFixed(@Nullable Object attribute) {
    return attribute instanceof Enum<?>;
  }

  /**
   * Returns whether these are the fields of a leaf with a name. Such a leaf is never varied, so
   * that one name keeps one type and one range.
   */
  static boolean isNamed(List<Field> fields) {
    return fields.stream().noneMatch(Field::holdsChildren)
        && fields.stream()
            .anyMatch(
                field -> field.type() == String.class && field.role() == Field.Role.ATTRIBUTE);
  }
}
