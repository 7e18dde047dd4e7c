package dev.regraft.engine.internal.match;

import dev.regraft.engine.spi.Field;
import dev.regraft.engine.spi.IrAccess;
import dev.regraft.engine.spi.Operation;
import dev.regraft.engine.spi.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * For one operation of a matcher that is joined from many sets: which sets have a rule that could
 * match, given the operations of the first two children. It spares a call to each of the others.
 *
 * <p>It is filled in as nodes come by. Threads may race on that, since each computes the same
 * entries, and publishes them through final fields.
 */
final class RuleSetIndex<N> {
  /** With fewer sets, asking each is as quick as looking at the children. */
  static final int MIN_PARTS = 4;

  /** A table has an entry for each pair of operations, so this keeps all within 8 MB. */
  private static final int MAX_OPERATIONS = 128;

  /** Reading the patterns takes milliseconds, which a short run would never get back. */
  private static final int OFFERS_BEFORE_INDEXING = 2000;

  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  private record Entry<N>(Part<N>[] parts) {}

  private record Patterns(List<List<Shape>> byPart) {}

  private final IrAccess<N> ir;
  private final Operation operation;
  private final List<Field> children;
  private final Part<N>[] all;
  private final int operations;
  private @Nullable Entry<N> @Nullable [] entries;
  private @Nullable Patterns patterns;
  private int offers;

  private RuleSetIndex(IrAccess<N> ir, int op, List<Field> children, Part<N>[] all) {
    this.ir = ir;
    this.children = children;
    this.all = all;
    operation = ir.operations().get(op);
    operations = ir.operations().size();
  }

  /** Returns null if an index would not help with this operation. */
  static <N> @Nullable RuleSetIndex<N> of(IrAccess<N> ir, int op, Part<N>[] parts) {
    List<Field> children = new ArrayList<>();
    for (Field field : ir.operations().get(op).fields()) {
      if (field.holdsChildren()) {
        if (field.arity() != Field.Arity.ONE) {
          return null;
        }
        children.add(field);
      }
    }
    return children.isEmpty() || ir.operations().size() > MAX_OPERATIONS
        ? null
        : new RuleSetIndex<>(ir, op, children, parts);
  }

  @SuppressWarnings("unchecked")
  Part<N>[] partsFor(int op, N node) {
    @Nullable Entry<N>[] known = entries;
    if (known == null) {
      if (++offers > OFFERS_BEFORE_INDEXING) {
        entries =
            (Entry<N>[]) new Entry<?>[children.size() == 1 ? operations : operations * operations];
      }
      return all;
    }
    int first = ir.op(ir.child(op, node, 0));
    int second = known.length == operations ? 0 : ir.op(ir.child(op, node, 1));
    Entry<N> entry = known[second * operations + first];
    if (entry == null) {
      entry = select(ir.operations().get(first).name(), ir.operations().get(second).name());
      known[second * operations + first] = entry;
    }
    return entry.parts;
  }

  private Entry<N> select(String first, String second) {
    Patterns read = patterns;
    if (read == null) {
      read = new Patterns(Stream.of(all).map(RuleSetIndex::shapesOf).toList());
      patterns = read;
    }
    List<Part<N>> parts = new ArrayList<>();
    for (int i = 0; i < all.length; i++) {
      if (read.byPart.get(i).stream().anyMatch(shape -> mayMatch(shape, first, second))) {
        parts.add(all[i]);
      }
    }
    return new Entry<>(parts.toArray(Arrays.copyOf(all, 0)));
  }

  private static List<Shape> shapesOf(Part<?> part) {
    return IntStream.range(0, part.table().size())
        .mapToObj(rule -> part.table().source(rule).shape())
        .toList();
  }

  private boolean mayMatch(Shape shape, String first, String second) {
    if (shape instanceof Shape.Bind bind) {
      return mayMatch(bind.inner(), first, second);
    } else if (shape instanceof Shape.Or or) {
      return or.alternatives().stream().anyMatch(each -> mayMatch(each, first, second));
    } else if (!mayHave(shape, operation.name())) {
      return false;
    }
    return !(shape instanceof Shape.Op node)
        || mayHaveChildren(node, first, second)
        || (node.anyOrder() && (children.size() > 2 || mayHaveChildren(node, second, first)));
  }

  private boolean mayHaveChildren(Shape.Op node, String first, String second) {
    for (Shape.Part part : node.parts()) {
      for (int i = 0; i < Math.min(2, children.size()); i++) {
        if (part.field().equals(children.get(i).name())
            && !mayHave(part.shape(), i == 0 ? first : second)) {
          return false;
        }
      }
    }
    return true;
  }

  private static boolean mayHave(Shape shape, String name) {
    if (shape instanceof Shape.Bind bind) {
      return mayHave(bind.inner(), name);
    } else if (shape instanceof Shape.Or or) {
      return or.alternatives().stream().anyMatch(each -> mayHave(each, name));
    } else if (shape instanceof Shape.Chained chain) {
      return chain.operation().equals(name);
    }
    return !(shape instanceof Shape.Op node) || node.operations().contains(name);
  }
}
