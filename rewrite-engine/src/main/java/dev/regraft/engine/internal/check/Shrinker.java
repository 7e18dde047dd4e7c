package dev.regraft.engine.internal.check;

import dev.regraft.engine.IrType;
import dev.regraft.engine.internal.graph.Printer;
import dev.regraft.engine.spi.Field;
import dev.regraft.engine.spi.Values;
import dev.regraft.engine.testkit.Counterexample;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Makes a counterexample small: first the graph, then the values of its variables. */
final class Shrinker<N> {
  private static final int MAX_TRIES = 5_000;

  /** A run that does not end costs as much as thousands that do. */
  private static final int MAX_ENDLESS_TRIES = 200;

  private static final int FRESH_ENVIRONMENTS = 48;
  private static final int LEAVES_TRIED = 12;

  private final SamplePool<N> pool;
  private final IrType<N> ir;
  private final BiFunction<N, List<Variables>, @Nullable Fault<N>> test;
  private final Comparator<N> bySimplicity;
  private Fault<N> fault;
  private int triesLeft;

  private Shrinker(
      SamplePool<N> pool, Fault<N> fault, BiFunction<N, List<Variables>, @Nullable Fault<N>> test) {
    this.pool = pool;
    this.fault = fault;
    this.test = test;
    ir = pool.values.ir();
    triesLeft = fault.kind() == Counterexample.Kind.DOES_NOT_END ? MAX_ENDLESS_TRIES : MAX_TRIES;
    // Graphs are compared as text: by nodes, then by length, then alphabetically. That puts
    // smaller numbers first, whatever class holds them.
    bySimplicity =
        Comparator.comparing(
            (N node) -> Printer.printInFull(ir.access(), node, 10_000),
            Comparator.comparingLong((String text) -> text.chars().filter(c -> c == '(').count())
                .thenComparingInt(String::length)
                .thenComparing(Comparator.naturalOrder()));
  }

  /** Returns the simplest fault of the same kind and rule that {@code test} finds nearby. */
  static <N> Fault<N> shrink(
      SamplePool<N> pool, Fault<N> fault, BiFunction<N, List<Variables>, @Nullable Fault<N>> test) {
    Shrinker<N> shrinker = new Shrinker<>(pool, fault, test);
    boolean shrunk = true;
    while (shrunk) {
      shrunk = shrinker.shrinkGraph() || shrinker.shrinkVariables();
    }
    return shrinker.fault;
  }

  private boolean shrinkGraph() {
    N root = fault.input();
    List<N> nodes = new ArrayList<>(ir.topologicalOrder(root));
    if (nodes.stream().anyMatch(this::tryCandidate)) {
      return true;
    }
    Collections.reverse(nodes);
    for (N node : nodes) {
      for (N replacement : replacements(node)) {
        if (tryCandidate(InstanceGenerator.replaced(ir, root, node, replacement))) {
          return true;
        }
      }
    }
    return false;
  }

  private List<N> replacements(N node) {
    List<N> replacements = new ArrayList<>(ir.children(node));
    int kind = pool.kinds.of(node, Kinds.UNKNOWN);
    for (List<N> leaves : pool.leaves.byOperation(kind)) {
      leaves.stream().sorted(bySimplicity).limit(LEAVES_TRIED).forEach(replacements::add);
    }
    int op = pool.ir.op(node);
    List<Field> fields = pool.values.fields(op);
    for (int i = 0; i < fields.size() && !SubtermGenerator.isVariable(fields); i++) {
      @Nullable Object[] held = pool.ir.fields(op, node);
      for (Object simpler : simplerThan(fields.get(i), held[i])) {
        held[i] = simpler;
        Optional.ofNullable(SamplePool.create(pool.ir, op, held)).ifPresent(replacements::add);
      }
    }
    return replacements;
  }

  private List<Object> simplerThan(Field field, @Nullable Object held) {
    List<Object> simpler = new ArrayList<>();
    if (field.arity() == Field.Arity.LIST && held instanceof List<?> list) {
      for (int i = 0; i < list.size(); i++) {
        simpler.add(Values.without(list, i));
      }
    } else if (field.arity() == Field.Arity.OPTIONAL) {
      simpler.add(Optional.empty());
    } else if (field.role() == Field.Role.ATTRIBUTE && held != null) {
      simpler.addAll(pool.attributes.simplerThan(field, held));
    }
    return simpler;
  }

  /** Keeps the candidate, and returns true, if it is simpler and still shows the fault. */
  private boolean tryCandidate(@Nullable N candidate) {
    if (candidate == null || bySimplicity.compare(candidate, fault.input()) >= 0) {
      return false;
    }
    List<Variables> environments = new ArrayList<>();
    Variables known = fault.variables();
    if (known != null) {
      environments.add(known.replay());
      Random seeds = new Random(triesLeft);
      while (environments.size() <= FRESH_ENVIRONMENTS) {
        environments.add(new Variables(seeds.nextLong()));
      }
    }
    return tryCandidate(candidate, environments);
  }

  private boolean shrinkVariables() {
    Variables known = fault.variables();
    return known != null
        && known.simpler().stream()
            .anyMatch(simpler -> tryCandidate(fault.input(), List.of(simpler)));
  }

  private boolean tryCandidate(N input, List<Variables> environments) {
    Fault<N> found = triesLeft-- > 0 ? test.apply(input, environments) : null;
    if (found == null || !fault.hasSameCause(found)) {
      return false;
    }
    fault = found;
    return true;
  }
}
