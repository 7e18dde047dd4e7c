package dev.regraft.engine.internal.check;

import dev.regraft.engine.internal.pattern.FieldValues;
import dev.regraft.engine.internal.pattern.Shapes;
import dev.regraft.engine.spi.Field;
import dev.regraft.engine.spi.IrAccess;
import dev.regraft.engine.spi.Shape;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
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
   * @param childKinds for each field, the kinds of the children that it holds
   */
  record Sample<N>(N node, int op, int kind, List<List<Integer>> childKinds) {
    boolean hasSameKinds(Sample<N> other) {
      return kind == other.kind && childKinds.equals(other.childKinds);
    }

    /** Returns whether the node or one of its children has this kind. */
    boolean involves(int wanted) {
      return kind == wanted || childKinds.stream().anyMatch(held -> held.contains(wanted));
    }

    /** Returns whether the children are of several kinds. */
    boolean isMixed() {
      int first = Kinds.UNKNOWN;
      for (List<Integer> held : childKinds) {
        for (int each : held) {
          if (first != Kinds.UNKNOWN && each != first) {
            return true;
          }
          first = each;
        }
      }
      return false;
    }
  }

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
  final SpecialValues<N> special = new SpecialValues<>(this, List.of());
  final SampleIndex<N> leaves = new SampleIndex<>();

  /** The samples that were built here and that the evaluator knows. */
  final SampleIndex<N> evaluable = new SampleIndex<>();

  /** The operations that the patterns mention. */
  final BitSet mentioned = new BitSet();

  private final List<List<Sample<N>>> byOperation = new ArrayList<>();

  /** For each operation, the kinds that it is known to give. */
  private final List<Set<Integer>> results = new ArrayList<>();

  private final BitSet variableOperations = new BitSet();
  private final Map<Integer, List<N>> variables = new HashMap<>();

  private final Predicate<N> canEvaluate;

  /**
   * Builds the samples.
   *
   * @param generators the user's, by the class of attribute
   * @param readsEnvironment tells a variable without a name, such as a numbered one, from a
   *     constant
   */
  public SamplePool(
      FieldValues<N> values,
      Map<Class<?>, Function<Random, ?>> generators,
      List<N> given,
      List<Shape> patterns,
      Predicate<N> canEvaluate,
      Predicate<N> readsEnvironment,
      Random random) {
    this.values = values;
    attributes = new AttributeGenerator(generators);
    this.canEvaluate = canEvaluate;
    ir = values.ir().access();
    for (int op = 0; op < ir.operations().size(); op++) {
      byOperation.add(new ArrayList<>());
      results.add(new HashSet<>());
      variableOperations.set(op, SubtermGenerator.isNamed(values.fields(op)));
    }
    given.stream()
        .filter(leaf -> ir.operations().get(ir.op(leaf)).isLeaf() && readsEnvironment.test(leaf))
        .forEach(leaf -> variableOperations.set(ir.op(leaf)));
    given.forEach(this::observeAttributes);
    patterns.stream().flatMap(Shapes::within).forEach(this::addMentions);
    AttributeGuesses<N> guesses = new AttributeGuesses<>(values, attributes, random);
    kinds = new Kinds<>(values.ir(), guesses, given);
    given.forEach(this::addLeaf);
    new SampleSearch<>(this, guesses, random).run();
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
    return results.get(op).contains(kind);
  }

  boolean isOfKind(N node, int kind) {
    return kind == Kinds.UNKNOWN || kinds.is(node, kind);
  }

  boolean isVariable(int op) {
    return variableOperations.get(op);
  }

  /** Returns the user's variables of this kind. */
  List<N> variables(int kind) {
    return variables.getOrDefault(kind, List.of());
  }

  /** Returns the kinds for which there is a leaf, or a sample that the evaluator knows. */
  List<Integer> usableKinds() {
    List<Integer> usable = new ArrayList<>(leaves.kinds());
    evaluable.kinds().stream().filter(kind -> !usable.contains(kind)).forEach(usable::add);
    return usable;
  }

  /** Picks the kind that an instance has wherever its pattern calls for no other. */
  int anyKind(NumberGenerator numbers) {
    return numbers.pick(numbers.chance(90) ? leaves.kinds() : usableKinds());
  }

  private void addLeaf(N leaf) {
    Sample<N> sample = describe(leaf, Kinds.UNKNOWN);
    register(sample);
    leaves.add(sample);
    if (isVariable(sample.op)) {
      variables.computeIfAbsent(sample.kind, unused -> new ArrayList<>()).add(leaf);
    }
  }

  private void observeAttributes(N leaf) {
    for (N node : values.ir().topologicalOrder(leaf)) {
      int op = ir.op(node);
      @Nullable Object[] held = ir.fields(op, node);
      for (int i = 0; i < held.length; i++) {
        if (!values.fields(op).get(i).holdsChildren()) {
          attributes.observe(values.fields(op).get(i), held[i]);
        }
      }
    }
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

  /** Finds the kinds of a node and of its children. */
  Sample<N> describe(N node, int guess) {
    int op = ir.op(node);
    int kind = kinds.learn(node, guess);
    List<List<Integer>> childKinds = new ArrayList<>();
    @Nullable Object[] held = ir.fields(op, node);
    for (int i = 0; i < held.length; i++) {
      List<Integer> ofField = new ArrayList<>();
      for (Object value : Hole.all(values.fields(op).get(i).holdsChildren() ? held[i] : null)) {
        N child = values.asNode(value);
        ofField.add(child == null ? Kinds.UNKNOWN : kinds.of(child, guess));
      }
      childKinds.add(ofField);
    }
    return new Sample<>(node, op, kind, childKinds);
  }

  /** Adds a sample that was built here. */
  void add(Sample<N> sample) {
    register(sample);
    if (sample.kind != Kinds.UNKNOWN && canEvaluate.test(sample.node)) {
      evaluable.add(sample);
    }
  }

  private void register(Sample<N> sample) {
    byOperation.get(sample.op).add(sample);
    results.get(sample.op).add(sample.kind);
  }
}
