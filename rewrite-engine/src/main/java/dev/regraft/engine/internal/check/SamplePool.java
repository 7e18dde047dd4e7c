package dev.regraft.engine.internal.check;

import dev.regraft.engine.internal.pattern.FieldValues;
import dev.regraft.engine.internal.pattern.Shapes;
import dev.regraft.engine.spi.Field;
import dev.regraft.engine.spi.IrAccess;
import dev.regraft.engine.spi.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What instances are made from: the user's leaves, and for each operation some nodes that its
 * constructor accepted. It is complete before the first rule is checked, so that the instances of a
 * rule do not depend on which other rules are checked.
 */
public final class SamplePool<N> {
  /**
   * A well-formed node, as a template for others.
   *
   * @param childKinds for each field, the kind of the children that it holds
   */
  record Sample<N>(N node, int op, int kind, List<Integer> childKinds) {}

  /**
   * Samples by kind and then by operation. Picking the operation first gives each the same chance,
   * however many samples it has.
   */
  static final class SampleIndex<N> {
    private final Map<Integer, Map<Integer, List<Sample<N>>>> byKind = new TreeMap<>();

    void add(Sample<N> sample) {
      byKind
          .computeIfAbsent(sample.kind, unused -> new TreeMap<>())
          .computeIfAbsent(sample.op, unused -> new ArrayList<>())
          .add(sample);
    }

    List<Integer> kinds() {
      return List.copyOf(byKind.keySet());
    }

    List<List<N>> byOperation(int kind) {
      return byKind.getOrDefault(kind, Map.of()).values().stream()
          .map(group -> group.stream().map(Sample::node).toList())
          .toList();
    }

    /** Returns a sample of this kind from one of the wanted operations, or null. */
    @Nullable Sample<N> pick(int kind, Predicate<Sample<N>> wanted, NumberGenerator numbers) {
      List<List<Sample<N>>> groups = new ArrayList<>(byKind.getOrDefault(kind, Map.of()).values());
      groups.removeIf(group -> !wanted.test(group.get(0)));
      return groups.isEmpty() ? null : numbers.pick(numbers.pick(groups));
    }
  }

  final FieldValues<N> values;
  final IrAccess<N> ir;
  final AttributeGenerator attributes;
  final Kinds<N> kinds;
  final SampleIndex<N> leaves = new SampleIndex<>();

  /** The samples that were built here and that the evaluator knows. */
  final SampleIndex<N> evaluable = new SampleIndex<>();

  /** The operations that the patterns mention. */
  final BitSet mentioned = new BitSet();

  private final List<List<Sample<N>>> byOperation = new ArrayList<>();

  /** Each pair of an operation and a kind that it is known to give. */
  private final Set<List<Integer>> results = new HashSet<>();

  private final Predicate<N> canEvaluate;
  private final Random random;

  /** Builds the samples. {@code generators} are the user's, by the class of attribute. */
  public SamplePool(
      FieldValues<N> values,
      Map<Class<?>, Function<Random, ?>> generators,
      List<N> given,
      List<Shape> patterns,
      Predicate<N> canEvaluate,
      Random random) {
    this.values = values;
    attributes = new AttributeGenerator(generators);
    this.canEvaluate = canEvaluate;
    this.random = random;
    ir = values.ir().access();
    kinds = new Kinds<>(ir, given);
    ir.operations().forEach(operation -> byOperation.add(new ArrayList<>()));
    given.forEach(this::addLeaf);
    patterns.stream().flatMap(Shapes::within).forEach(this::addMentions);
    List<Integer> ops =
        IntStream.range(0, byOperation.size())
            .filter(op -> !ir.operations().get(op).isLeaf() || samples(op).isEmpty())
            .boxed()
            .toList();
    List<Integer> first = leaves.kinds();
    ops.forEach(op -> first.forEach(kind -> explore(op, kind, first)));
    // Comparisons and casts may give kinds that no leaf has, so operations are tried on those too.
    List<Integer> all = usableKinds();
    for (int op : ops) {
      boolean found = !samples(op).isEmpty();
      if (found ? all.size() > first.size() : mentioned.get(op)) {
        all.stream().filter(k -> !found || !first.contains(k)).forEach(k -> explore(op, k, all));
      }
    }
  }

  /** Returns the node, or null if its constructor refuses the fields. */
  static <N> @Nullable N create(IrAccess<N> ir, int op, @Nullable Object[] fields) {
    try {
      return ir.create(op, fields);
    } catch (RuntimeException | AssertionError refused) {
      return null;
    }
  }

  List<Sample<N>> samples(int op) {
    return byOperation.get(op);
  }

  /** Returns whether an operation is known to give nodes of this kind. */
  boolean gives(int op, int kind) {
    return results.contains(List.of(op, kind));
  }

  /** Returns the kinds for which there is a leaf, or a sample that the evaluator knows. */
  List<Integer> usableKinds() {
    List<Integer> usable = new ArrayList<>(leaves.kinds());
    evaluable.kinds().stream().filter(kind -> !usable.contains(kind)).forEach(usable::add);
    return usable;
  }

  private void addLeaf(N leaf) {
    for (N node : values.ir().topologicalOrder(leaf)) {
      int op = ir.op(node);
      @Nullable Object[] held = ir.fields(op, node);
      for (int i = 0; i < held.length; i++) {
        if (!values.fields(op).get(i).holdsChildren()) {
          attributes.observe(values.fields(op).get(i), held[i]);
        }
      }
    }
    leaves.add(sample(leaf, Kinds.UNKNOWN));
  }

  private void addMentions(Shape shape) {
    if (shape instanceof Shape.Chained chain) {
      mentioned.set(values.op(chain.operation()));
    } else if (shape instanceof Shape.Op pattern) {
      for (String name : pattern.operations()) {
        int op = values.op(name);
        mentioned.set(op);
        for (Shape.Part part : pattern.parts()) {
          Field field = values.fields(op).get(values.position(op, part.field()));
          Shapes.within(part.shape())
              .filter(inner -> !field.holdsChildren() && inner instanceof Shape.Literal)
              .forEach(literal -> attributes.observe(field, ((Shape.Literal) literal).value()));
        }
      }
    }
  }

  private Sample<N> sample(N node, int guess) {
    int op = ir.op(node);
    int kind = kinds.learn(node, guess);
    List<Integer> childKinds = new ArrayList<>();
    @Nullable Object[] held = ir.fields(op, node);
    for (int i = 0; i < held.length; i++) {
      N child = values.fields(op).get(i).holdsChildren() ? values.asNode(Hole.one(held[i])) : null;
      childKinds.add(child == null ? Kinds.UNKNOWN : kinds.of(child, guess));
    }
    Sample<N> sample = new Sample<>(node, op, kind, childKinds);
    byOperation.get(op).add(sample);
    results.add(List.of(op, kind));
    return sample;
  }

  /** Tries an operation on children of one kind, and failing that with one child of another. */
  private void explore(int op, int kind, List<Integer> others) {
    List<Field> fields = values.fields(op);
    int[] wanted = new int[fields.size()];
    Arrays.fill(wanted, kind);
    boolean varied =
        fields.stream()
            .anyMatch(field -> !field.holdsChildren() && field.role() != Field.Role.OPERATOR);
    boolean found = false;
    for (int tries = varied ? 24 : 3; tries > 0; tries--) {
      found |= tryToBuild(op, wanted, kind);
    }
    int[] slots =
        IntStream.range(0, wanted.length).filter(i -> fields.get(i).holdsChildren()).toArray();
    for (int i = 0; !found && slots.length > 1 && i < slots.length * others.size(); i++) {
      Arrays.fill(wanted, kind);
      wanted[slots[i / others.size()]] = others.get(i % others.size());
      found = tryToBuild(op, wanted, kind);
    }
  }

  private boolean tryToBuild(int op, int[] wanted, int kind) {
    SubtermGenerator<N> subterms =
        new SubtermGenerator<>(this, new NumberGenerator(random, List.of()), kind);
    @Nullable Object[] held = new Object[wanted.length];
    try {
      for (int i = 0; i < held.length; i++) {
        held[i] = subterms.fill(new Hole(values.fields(op).get(i), wanted[i], null), 0);
      }
    } catch (Discard nothingFits) {
      return false;
    }
    N node = create(ir, op, held);
    // A factory may simplify, and then its node is no template for this operation.
    if (node == null || ir.op(node) != op) {
      return false;
    }
    Sample<N> sample = sample(node, kind);
    if (sample.kind != Kinds.UNKNOWN && canEvaluate.test(node)) {
      evaluable.add(sample);
    }
    return true;
  }
}
