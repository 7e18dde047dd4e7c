package dev.regraft.engine.internal.pattern;

import dev.regraft.engine.IrType;
import dev.regraft.engine.internal.graph.Attributes;
import dev.regraft.engine.internal.graph.NestedValues;
import dev.regraft.engine.internal.graph.Printer;
import dev.regraft.engine.spi.Field;
import dev.regraft.engine.spi.Helper;
import dev.regraft.engine.spi.Operation;
import dev.regraft.engine.spi.Values;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * Compares and prints whatever a field can hold: nodes, attributes, and lists or options of them.
 */
public final class FieldValues<N> {
  private static final int ITEMS_SHOWN = 12;

  private final IrType<N> ir;
  private final Map<String, Integer> numbers = new HashMap<>();

  private final List<FieldValues<?>> others;

  public FieldValues(IrType<N> ir) {
    this(ir, List.of());
  }

  /** Also knows the nodes of other IRs, which functions may give. */
  public FieldValues(IrType<N> ir, List<IrType<?>> others) {
    this.ir = ir;
    this.others = others.stream().<FieldValues<?>>map(other -> new FieldValues<>(other)).toList();
    List<Operation> operations = ir.access().operations();
    operations.forEach(operation -> numbers.put(operation.name(), numbers.size()));
  }

  public IrType<N> ir() {
    return ir;
  }

  /** Returns the number of the operation with this name. */
  public int op(String name) {
    return Objects.requireNonNull(numbers.get(name), name);
  }

  /** Returns the fields of an operation. */
  public List<Field> fields(int op) {
    return ir.access().operations().get(op).fields();
  }

  /** Returns the position of a field in its operation. */
  public int position(int op, String field) {
    return fields(op).stream().map(Field::name).toList().indexOf(field);
  }

  /** Returns the value as a node, or null if it is anything else. */
  @SuppressWarnings("unchecked")
  public @Nullable N asNode(@Nullable Object value) {
    return NestedValues.isNode(ir.access(), value) ? (N) value : null;
  }

  /** Returns whether the value is a node of this IR or of another that is known. */
  public boolean isOfSomeIr(Object value) {
    return asNode(value) != null || otherIrOf(value) != null;
  }

  private @Nullable FieldValues<?> otherIrOf(@Nullable Object value) {
    for (FieldValues<?> other : others) {
      if (other.asNode(value) != null) {
        return other;
      }
    }
    return null;
  }

  /** Compares two values as a pattern does when it repeats a name or holds a literal. */
  public boolean equal(@Nullable Object a, @Nullable Object b) {
    N first = asNode(a);
    N second = asNode(b);
    Helper helper = NestedValues.helperOf(ir.access(), a);
    if (first != null && second != null) {
      return ir.equal(first, second);
    } else if (helper != null && a != null) {
      return b != null
          && helper.fits(b)
          && helper.sameAttributes(a, b)
          && equal(NestedValues.nodesIn(ir.access(), a), NestedValues.nodesIn(ir.access(), b));
    } else if (a instanceof List<?> left && b instanceof List<?> right) {
      boolean equal = left.size() == right.size();
      for (int i = 0; equal && i < left.size(); i++) {
        equal = equal(left.get(i), right.get(i));
      }
      return equal;
    } else if (a instanceof Optional<?> left && b instanceof Optional<?> right) {
      return equal(left.orElse(null), right.orElse(null));
    } else if (a instanceof Number number) {
      return Objects.equals(a, b)
          || (Values.isInteger(a, number.longValue()) && Values.isInteger(b, number.longValue()))
          || ((a instanceof Double || a instanceof Float)
              && Values.isFloat(b, number.doubleValue()));
    }
    FieldValues<?> other = otherIrOf(a);
    return other == null ? Attributes.equal(a, b) : other.asNode(b) != null && other.equal(a, b);
  }

  /** Prints a value as a pattern would write it, cut off where it is long. */
  public String print(@Nullable Object value) {
    N node = asNode(value);
    if (node != null) {
      return Printer.printInFull(ir.access(), node, 400);
    } else if (value instanceof List<?> list) {
      StringJoiner items = new StringJoiner(", ", "[", list.size() > ITEMS_SHOWN ? ", ...]" : "]");
      list.stream().limit(ITEMS_SHOWN).forEach(item -> items.add(print(item)));
      return items.toString();
    } else if (value instanceof Optional<?> optional) {
      return optional.map(present -> "Some(" + print(present) + ")").orElse("None");
    }
    FieldValues<?> other = otherIrOf(value);
    if (other != null) {
      return other.print(value);
    }
    return value == null ? "None" : Printer.attribute(value);
  }
}
