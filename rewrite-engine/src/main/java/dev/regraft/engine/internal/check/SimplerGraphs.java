package dev.regraft.engine.internal.check;

import dev.regraft.engine.IrType;
import dev.regraft.engine.internal.graph.Printer;
import dev.regraft.engine.spi.Field;
import dev.regraft.engine.spi.Values;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The graphs that are one step simpler than a given one. */
final class SimplerGraphs<N> {
  private static final int LEAVES_TRIED = 12;

  private final SamplePool<N> pool;
  private final IrType<N> ir;
  private final boolean keepsVariables;
  private final Comparator<N> bySimplicity;

  /** With {@code keepsVariables}, an example stays as general as it is. */
  SimplerGraphs(SamplePool<N> pool, boolean keepsVariables) {
    this.keepsVariables = keepsVariables;
    this.pool = pool;
    ir = pool.values.ir();
    // Graphs are compared as text: by nodes, then by length, then alphabetically. That puts
    // smaller numbers first, whatever class holds them.
    bySimplicity =
        Comparator.comparing(
            (N node) -> Printer.printInFull(ir.access(), node, 10_000),
            Comparator.comparingLong((String text) -> text.chars().filter(c -> c == '(').count())
                .thenComparingInt(String::length)
                .thenComparing(Comparator.naturalOrder()));
  }

  /** Offers the simpler graphs to a test, the boldest steps first, until one passes. */
  boolean anyMatch(N root, Predicate<N> test) {
    Predicate<N> passes = graph -> bySimplicity.compare(graph, root) < 0 && test.test(graph);
    List<N> nodes = new ArrayList<>(ir.topologicalOrder(root));
    if (nodes.stream().anyMatch(passes)) {
      return true;
    }
    Collections.reverse(nodes);
    for (N node : nodes) {
      for (N replacement : replacements(node)) {
        N graph = InstanceGenerator.replaced(ir, root, node, replacement);
        if (graph != null && passes.test(graph)) {
          return true;
        }
      }
    }
    return false;
  }

  private List<N> replacements(N node) {
    if (keepsVariables && pool.isVariable(pool.ir.op(node))) {
      return List.of();
    }
    List<N> replacements = new ArrayList<>(ir.children(node));
    int kind = pool.kinds.of(node, Kinds.UNKNOWN);
    for (List<N> leaves : pool.leaves.byOperation(kind)) {
      leaves.stream().sorted(bySimplicity).limit(LEAVES_TRIED).forEach(replacements::add);
    }
    int op = pool.ir.op(node);
    List<Field> fields = pool.values.fields(op);
    for (int i = 0; i < fields.size() && !SubtermGenerator.isNamed(fields); i++) {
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
}
