package dev.regraft.engine.internal.check;

import dev.regraft.engine.spi.Field;
import dev.regraft.engine.spi.IrAccess;
import dev.regraft.engine.spi.Operation;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Learns the types of an IR from what its constructors refuse. A kind is such a type. Two nodes are
 * of one kind if they have the same sorts and a binary operation takes them together. Kinds only
 * guide the search for instances, so a wrong guess costs time and nothing else.
 */
final class Kinds<N> {
  static final int UNKNOWN = -1;
  private static final int MAX_KINDS = 48;

  /**
   * A kind.
   *
   * @param discriminator a binary operation that accepts the example only beside nodes of this
   *     kind, or -1 if none accepts it
   */
  private record Kind<N>(N example, List<Class<?>> sorts, int discriminator) {}

  private final IrAccess<N> ir;
  private final List<N> leaves;
  private final List<Class<?>> sorts;
  private final List<Integer> binaries;
  private final List<Kind<N>> kinds = new ArrayList<>();

  Kinds(IrAccess<N> ir, List<N> leaves) {
    this.ir = ir;
    this.leaves = leaves;
    List<Class<?>> slots =
        ir.operations().stream()
            .flatMap(operation -> operation.fields().stream())
            .filter(Field::holdsChildren)
            .<Class<?>>map(Field::type)
            .distinct()
            .toList();
    sorts =
        slots.stream()
            .filter(slot -> slots.stream().noneMatch(s -> s != slot && s.isAssignableFrom(slot)))
            .toList();
    binaries =
        IntStream.range(0, ir.operations().size())
            .filter(op -> isPlainBinary(ir.operations().get(op)))
            .boxed()
            .toList();
  }

  private static boolean isPlainBinary(Operation operation) {
    List<Field> fields =
        operation.fields().stream().filter(field -> field.role() != Field.Role.OPERATOR).toList();
    return fields.size() == 2
        && fields.stream()
            .allMatch(field -> field.holdsChildren() && field.arity() == Field.Arity.ONE);
  }

  /**
   * Returns the kind of a node, and tries {@code guess} first, since each refusal costs an
   * exception.
   */
  int of(N node, int guess) {
    if (guess != UNKNOWN && is(node, guess)) {
      return guess;
    }
    for (int kind = 0; kind < kinds.size(); kind++) {
      if (kind != guess && is(node, kind)) {
        return kind;
      }
    }
    return UNKNOWN;
  }

  /** Like {@link #of}, and makes a new kind for a node that fits none. */
  int learn(N node, int guess) {
    int kind = of(node, guess);
    if (kind != UNKNOWN || kinds.size() == MAX_KINDS) {
      return kind;
    }
    List<Integer> accepting = binaries.stream().filter(op -> accepts(op, node, node)).toList();
    int discriminator =
        accepting.stream()
            .filter(op -> leaves.stream().anyMatch(leaf -> !accepts(op, node, leaf)))
            .findFirst()
            .orElse(accepting.isEmpty() ? -1 : accepting.get(0));
    kinds.add(new Kind<>(node, sortsOf(node), discriminator));
    return kinds.size() - 1;
  }

  boolean is(N node, int number) {
    Kind<N> kind = kinds.get(number);
    return kind.sorts.equals(sortsOf(node))
        && (kind.discriminator >= 0
            ? accepts(kind.discriminator, kind.example, node)
            : binaries.stream().noneMatch(op -> accepts(op, node, node)));
  }

  private List<Class<?>> sortsOf(N node) {
    return sorts.size() == 1 ? sorts : sorts.stream().filter(s -> s.isInstance(node)).toList();
  }

  private boolean accepts(int op, N left, N right) {
    List<Field> fields = ir.operations().get(op).fields();
    @Nullable Object[] values = new Object[fields.size()];
    N next = left;
    for (int i = 0; i < values.length; i++) {
      if (fields.get(i).holdsChildren()) {
        if (!fields.get(i).type().isInstance(next)) {
          return false;
        }
        values[i] = next;
        next = right;
      }
    }
    return SamplePool.create(ir, op, values) != null;
  }
}
