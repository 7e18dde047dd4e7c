package dev.regraft.engine.internal.check;

import dev.regraft.engine.IrType;
import dev.regraft.engine.internal.graph.ChildPath;
import dev.regraft.engine.internal.match.CompiledRule;
import dev.regraft.engine.internal.match.RuleList;
import dev.regraft.engine.spi.Field;
import dev.regraft.engine.spi.IrAccess;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Builds instances of rules within instances of scope rules. A scope matters only where it speaks
 * of what is inside it, so each takes some of its attributes and other children from there.
 */
final class NestedInstances<N> {
  private static final int MOST_SCOPES = 3;

  private final IrType<N> ir;
  private final IrAccess<N> access;
  private final RuleList<N> scopeRules;
  private final Random random;
  private final NumberGenerator numbers;
  private final List<InstanceGenerator<N>> inner = new ArrayList<>();
  private final List<InstanceGenerator<N>> scopes = new ArrayList<>();

  /** The scope that every instance has, if a scope rule is being checked. */
  private final @Nullable InstanceGenerator<N> required;

  /** Prepares to check one of the {@code rules}, which include the scope rules. */
  NestedInstances(
      SamplePool<N> pool,
      CompiledRule<N> checked,
      List<CompiledRule<N>> rules,
      RuleList<N> scopeRules,
      Random random) {
    ir = pool.values.ir();
    access = ir.access();
    this.scopeRules = scopeRules;
    this.random = random;
    numbers = new NumberGenerator(random, List.of());
    required = checked.isScopeRule() ? new InstanceGenerator<>(pool, checked, random) : null;
    for (CompiledRule<N> rule : rules) {
      if (rule.isScopeRule()) {
        scopes.add(new InstanceGenerator<>(pool, rule, random));
      } else if (checked.isScopeRule() ? rule.readsState() : rule.equals(checked)) {
        inner.add(new InstanceGenerator<>(pool, rule, random));
      }
    }
  }

  /** Returns the next graph, or null if this try was discarded. */
  @Nullable N next() {
    N graph = numbers.pick(inner.isEmpty() ? scopes : inner).next();
    int count = 1 + random.nextInt(MOST_SCOPES);
    int placeOfRequired = random.nextInt(count);
    for (int i = 0; i < count && graph != null; i++) {
      N scope = (required != null && i == placeOfRequired ? required : numbers.pick(scopes)).next();
      graph = scope == null ? null : around(scope, graph);
    }
    return graph;
  }

  private @Nullable N around(N scope, N body) {
    int op = access.op(scope);
    List<ChildPath> paths = ChildPath.of(access, op, scope);
    List<Integer> marked =
        IntStream.range(0, paths.size())
            .filter(i -> scopeRules.marks(op, paths.get(i)))
            .boxed()
            .toList();
    if (marked.isEmpty()) {
      return null;
    }
    List<N> inside = ir.topologicalOrder(body);
    List<N> children = new ArrayList<>(ir.children(scope));
    children.replaceAll(child -> numbers.chance(30) ? numbers.pick(inside) : child);
    children.set(numbers.pick(marked), body);
    N nested;
    try {
      nested = ir.withChildren(scope, children);
    } catch (RuntimeException | AssertionError refused) {
      return null;
    }
    return numbers.chance(75) ? withAttributesFrom(inside, nested) : nested;
  }

  private @Nullable N withAttributesFrom(List<N> inside, N scope) {
    int op = access.op(scope);
    List<Field> fields = access.operations().get(op).fields();
    @Nullable Object[] values = access.fields(op, scope);
    for (int i = 0; i < values.length; i++) {
      Field field = fields.get(i);
      List<Object> found =
          field.role() == Field.Role.ATTRIBUTE ? attributes(inside, field.type()) : List.of();
      if (!found.isEmpty() && field.arity() == Field.Arity.ONE) {
        values[i] = numbers.pick(found);
      } else if (!found.isEmpty() && values[i] instanceof List<?> list && !list.isEmpty()) {
        List<Object> changed = new ArrayList<>(list);
        changed.set(random.nextInt(changed.size()), numbers.pick(found));
        values[i] = changed;
      }
    }
    return SamplePool.create(access, op, values);
  }

  private List<Object> attributes(List<N> nodes, Class<?> type) {
    List<Object> found = new ArrayList<>();
    for (N node : nodes) {
      List<Field> fields = access.operations().get(access.op(node)).fields();
      @Nullable Object[] values = access.fields(access.op(node), node);
      for (int i = 0; i < values.length; i++) {
        Object value = values[i];
        if (fields.get(i).role() == Field.Role.ATTRIBUTE
            && value != null
            && Boxing.boxed(type).isInstance(value)) {
          found.add(value);
        }
      }
    }
    return found;
  }
}
