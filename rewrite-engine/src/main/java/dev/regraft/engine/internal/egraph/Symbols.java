package dev.regraft.engine.internal.egraph;

import dev.regraft.engine.internal.graph.IntStack;
import dev.regraft.engine.spi.Field;
import dev.regraft.engine.spi.IrAccess;
import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Numbers what nodes are apart from their children: an operation, its attributes, and how many
 * children each field holds. Metadata is no part of a symbol.
 */
final class Symbols<N> {
  private static final int BYTES_PER_NODE = 16;

  /** How deep containers are opened. One of them may hold itself. */
  private static final int LEVELS_WEIGHED = 4;

  private final IrAccess<N> ir;
  private final List<N> examples = new ArrayList<>();
  private final IntStack ops = new IntStack();
  private final IntStack arities = new IntStack();
  private final IdTable table = new IdTable();
  private final List<@Nullable FieldLayout> layouts = new ArrayList<>();

  /** The symbols of the copies of {@code @Identity} nodes, which stand for their originals. */
  private final IdentityHashMap<N, Integer> copies = new IdentityHashMap<>();

  private long weight;

  Symbols(IrAccess<N> ir) {
    this.ir = ir;
  }

  /** Returns the symbol of a node, which may be a new one. */
  int of(N node) {
    Integer original = copies.isEmpty() ? null : copies.get(node);
    if (original != null) {
      return original;
    }
    int op = ir.op(node);
    int hash = IdTable.mix(op, ir.attributeHash(op, node));
    for (int slot = table.first(hash); slot >= 0; slot = table.next(slot, hash)) {
      int symbol = table.id(slot);
      if (ops.get(symbol) == op && ir.sameAttributes(op, examples.get(symbol), node)) {
        return symbol;
      }
    }
    table.add(hash, examples.size());
    examples.add(node);
    layouts.add(null);
    ops.push(op);
    arities.push(ir.childCount(op, node));
    weigh(op, node);
    return examples.size() - 1;
  }

  /** Rules can double a text or a number in each iteration, with hardly any new nodes. */
  private void weigh(int op, N node) {
    List<Field> fields = ir.operations().get(op).fields();
    @Nullable Object[] values = ir.fields(op, node);
    for (int i = 0; i < values.length; i++) {
      weight +=
          fields.get(i).holdsChildren() ? 0 : bytes(values[i], LEVELS_WEIGHED) / BYTES_PER_NODE;
    }
  }

  private static long bytes(@Nullable Object value, int levels) {
    if (value instanceof CharSequence text) {
      return text.length() / 4;
    } else if (value instanceof BigInteger number) {
      return number.bitLength() / 8;
    } else if (value instanceof BigDecimal number) {
      return number.unscaledValue().bitLength() / 8;
    } else if (value instanceof Optional<?> option) {
      return bytes(option.stream().toList(), levels);
    } else if (value instanceof Map<?, ?> map) {
      return bytes(map.keySet(), levels) + bytes(map.values(), levels);
    } else if (value instanceof Object[] array) {
      return bytes(Arrays.asList(array), levels);
    } else if (value instanceof Collection<?> elements) {
      long sum = elements.size();
      if (levels > 0) {
        for (Object element : elements) {
          sum += bytes(element, levels - 1);
        }
      }
      return sum;
    }
    return value != null && value.getClass().isArray() ? Array.getLength(value) : 0;
  }

  /** Returns the size of the large attributes, in nodes of an ordinary size. */
  long weight() {
    return weight;
  }

  /** Notes that {@code copy} is the node {@code original} with other children. */
  void addCopy(N copy, N original) {
    copies.put(copy, of(original));
  }

  int op(int symbol) {
    return ops.get(symbol);
  }

  int arity(int symbol) {
    return arities.get(symbol);
  }

  /** Returns a node that has the symbol. */
  N example(int symbol) {
    return examples.get(symbol);
  }

  FieldLayout layout(int symbol) {
    FieldLayout layout = layouts.get(symbol);
    if (layout == null) {
      layout = FieldLayout.of(ir, example(symbol));
      layouts.set(symbol, layout);
    }
    return layout;
  }
}
