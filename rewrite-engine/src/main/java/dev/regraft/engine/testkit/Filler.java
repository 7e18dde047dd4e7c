package dev.regraft.engine.testkit;

import dev.regraft.engine.spi.Field;
import dev.regraft.engine.testkit.Vocabulary.Sample;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Makes up what a pattern leaves open, for one instance. */
final class Filler<N> {
  private final Vocabulary<N> vocabulary;
  private final Numbers numbers;

  /** The kind that the instance has wherever there is a choice. */
  final int theme;

  /** The nodes of this instance. Using one again is what makes guards on equality pass. */
  private final List<N> used = new ArrayList<>();

  private final IdentityHashMap<N, Integer> knownKinds = new IdentityHashMap<>();

  Filler(Vocabulary<N> vocabulary, Numbers numbers, int theme) {
    this.vocabulary = vocabulary;
    this.numbers = numbers;
    this.theme = theme;
  }

  void use(N node) {
    used.add(node);
  }

  int kindOf(N node) {
    return knownKinds.computeIfAbsent(node, unknown -> vocabulary.kinds.of(unknown, theme));
  }

  /**
   * Returns a value for a hole, with nodes of up to {@code depth} operations above their leaves.
   */
  @Nullable Object fill(Hole hole, int depth) {
    Field field = hole.field();
    if (field.role() == Field.Role.OPERATOR) {
      return hole.model();
    }
    return switch (hole.arity()) {
      case ONE ->
          field.holdsChildren()
              ? node(hole, depth)
              : vocabulary.attributes.draw(field, hole.model(), numbers);
      case NULLABLE, OPTIONAL -> hole.wrap(numbers.chance(40) ? null : fill(hole.element(), depth));
      case LIST -> {
        List<Object> list = new ArrayList<>();
        int size =
            hole.model() instanceof List<?> model && numbers.chance(50)
                ? model.size()
                : numbers.random.nextInt(4);
        while (list.size() < size) {
          list.add(fill(hole.element(), depth));
        }
        yield List.copyOf(list);
      }
    };
  }

  private N node(Hole hole, int depth) {
    int kind = hole.kind() == Kinds.UNKNOWN ? theme : hole.kind();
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
    boolean ofPatterns = !vocabulary.mentioned.isEmpty() && numbers.chance(60);
    Sample<N> model =
        vocabulary.evaluable.pick(
            kind,
            sample ->
                type.isInstance(sample.node())
                    && (!ofPatterns || vocabulary.mentioned.get(sample.op())),
            numbers);
    if (model == null) {
      return null;
    }
    @Nullable Object[] held = vocabulary.ir.fields(model.op(), model.node());
    for (int i = 0; i < held.length; i++) {
      Field field = vocabulary.values.fields(model.op()).get(i);
      if (field.holdsChildren()) {
        held[i] = fill(new Hole(field, model.childKinds().get(i), held[i]), depth - 1);
      }
    }
    N built = Vocabulary.create(vocabulary.ir, model.op(), held);
    return built == null ? model.node() : built;
  }

  /** Returns a leaf of this kind, or else the nearest thing that fits the type. */
  N leaf(int kind, Class<?> type) {
    Predicate<Sample<N>> fits = sample -> type.isInstance(sample.node());
    Sample<N> leaf = vocabulary.leaves.pick(kind, fits, numbers);
    if (leaf != null) {
      return numbers.chance(40) ? varied(leaf) : leaf.node();
    }
    Sample<N> built = vocabulary.evaluable.pick(kind, fits, numbers);
    if (built != null) {
      return built.node();
    }
    List<Sample<N>> others = new ArrayList<>();
    for (int other : vocabulary.leaves.kinds()) {
      Sample<N> sample = vocabulary.leaves.pick(other, fits, numbers);
      if (sample != null) {
        others.add(sample);
      }
    }
    for (int op = 0; others.isEmpty() && op < vocabulary.ir.operations().size(); op++) {
      vocabulary.samples(op).stream().filter(fits).forEach(others::add);
    }
    if (others.isEmpty()) {
      throw new Miss();
    }
    return numbers.pick(others).node();
  }

  /** Returns a node like the sample with other attributes, or else the sample's own. */
  N varied(Sample<N> sample) {
    List<Field> fields = vocabulary.values.fields(sample.op());
    for (int tries = 0; tries < 4 && !isVariable(fields); tries++) {
      @Nullable Object[] held = vocabulary.ir.fields(sample.op(), sample.node());
      try {
        for (int i = 0; i < held.length; i++) {
          if (fields.get(i).role() == Field.Role.ATTRIBUTE && (tries == 0 || !isFixed(held[i]))) {
            held[i] = fill(new Hole(fields.get(i), Kinds.UNKNOWN, held[i]), 0);
          }
        }
      } catch (Miss noSuchValue) {
        break;
      }
      N node = Vocabulary.create(vocabulary.ir, sample.op(), held);
      if (node != null
          && (sample.kind() == Kinds.UNKNOWN || vocabulary.kinds.is(node, sample.kind()))) {
        return node;
      }
    }
    return sample.node();
  }

  /** An enum in a node is apt to be its type, which is to stay. */
  private static boolean isFixed(@Nullable Object attribute) {
    return attribute instanceof Enum<?>;
  }

  /** A leaf with a name is taken as it is given, so that one name keeps one type and one range. */
  static boolean isVariable(List<Field> fields) {
    return fields.stream().noneMatch(Field::holdsChildren)
        && fields.stream()
            .anyMatch(
                field -> field.type() == String.class && field.role() == Field.Role.ATTRIBUTE);
  }
}
