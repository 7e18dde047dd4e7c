package dev.regraft.symbolic.linear;

import dev.regraft.symbolic.Binary;
import dev.regraft.symbolic.BinaryOp;
import dev.regraft.symbolic.Const;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.UOpIr;
import dev.regraft.symbolic.Unary;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Combines the terms of sums that are too long for a rule.
 *
 * <p>A rule is offered every prefix of a sum and cannot tell which is the last. This pass sees the
 * whole graph, so it takes each sum apart once, from its top.
 */
@SuppressWarnings("ReferenceEquality") // Uses are counted by identity, as the engine does.
public final class LongSums {
  private static final int LONG = Terms.MAX_NODES + 1;
  private static final int MAX_DEPTH = 200;

  private record Term(UOp node, long scale) {}

  private final IdentityHashMap<UOp, Boolean> inner = new IdentityHashMap<>();
  private final IdentityHashMap<UOp, UOp> results = new IdentityHashMap<>();

  private LongSums() {}

  /** The graph, with each long sum that has like terms written again. */
  public static UOp combine(UOp root) {
    return sumNodes(root, MAX_DEPTH) < LONG
        ? root
        : new LongSums().combine(UOpIr.INSTANCE.topologicalOrder(root), root);
  }

  /**
   * The nodes of the sum at {@code node}, of which an atom has one. It is {@link #LONG} if any sum
   * from there down is too long for a rule, or lies too deep to tell.
   */
  private static int sumNodes(UOp node, int levelsLeft) {
    int count = Notes.on(node).sumNodes;
    if (count > 0 || levelsLeft == 0) {
      return count > 0 ? count : LONG;
    }
    count = 1;
    List<UOp> sources = node.sources();
    boolean isSum = isIntegerSum(node);
    for (int i = 0; i < sources.size(); i++) {
      int below = sources.get(i) instanceof Const ? 1 : sumNodes(sources.get(i), levelsLeft - 1);
      count += isSum || below == LONG ? below : 0;
      if (count >= LONG) {
        return LONG;
      }
    }
    Notes.on(node).sumNodes = count;
    return count;
  }

  private static boolean isIntegerSum(UOp node) {
    return node.dtype().isInt() && Sums.isSum(node);
  }

  private UOp combine(List<UOp> nodes, UOp root) {
    for (UOp node : nodes) {
      for (UOp source : node.sources()) {
        // A part of one sum, used nowhere else.
        inner.put(source, !inner.containsKey(source) && isIntegerSum(node) && isIntegerSum(source));
      }
    }
    for (UOp node : nodes) {
      UOp combined =
          isIntegerSum(node) && !inner.getOrDefault(node, false) ? combineSum(node) : null;
      if (combined != null) {
        results.put(node, combined);
      } else if (!results.isEmpty() && node.sources().stream().anyMatch(results::containsKey)) {
        results.put(
            node,
            UOpIr.INSTANCE.withChildren(node, node.sources().stream().map(this::result).toList()));
      }
    }
    return result(root);
  }

  private UOp result(UOp node) {
    return results.getOrDefault(node, node);
  }

  private @Nullable UOp combineSum(UOp top) {
    if (new Terms().flatten(top).isValid()) {
      return null;
    }
    List<Linear> forms = new ArrayList<>();
    Deque<Term> pending = new ArrayDeque<>(List.of(new Term(top, 1)));
    while (!pending.isEmpty()) {
      Term term = pending.pop();
      UOp node = term.node;
      if (term.scale == Long.MIN_VALUE) {
        return null;
      } else if (node != top && !inner.getOrDefault(node, false)) {
        forms.add(Linear.of(result(node)).times(term.scale));
      } else if (node instanceof Binary b && b.op() == BinaryOp.MUL) {
        Const factor = (Const) (b.right() instanceof Const ? b.right() : b.left());
        pending.push(
            new Term(
                factor == b.right() ? b.left() : b.right(),
                Linear.multiplyAdd(term.scale, factor.value().asLong(), 0)));
      } else if (node instanceof Binary b) {
        pending.push(new Term(b.left(), term.scale));
        pending.push(new Term(b.right(), b.op() == BinaryOp.ADD ? term.scale : -term.scale));
      } else {
        pending.push(new Term(((Unary) node).src(), -term.scale));
      }
    }
    int terms = forms.stream().mapToInt(form -> Math.max(1, form.size())).sum();
    Linear sum = sum(forms);
    boolean shorter = sum.size() + (sum.constant() == 0 ? 0 : 1) < terms;
    return shorter && Sums.canWrite(sum, top.dtype())
        ? new SumWriter(top.dtype(), null).write(sum)
        : null;
  }

  /** In halves, as a merge sort does. */
  private static Linear sum(List<Linear> forms) {
    int half = forms.size() / 2;
    return half == 0
        ? forms.get(0)
        : sum(forms.subList(0, half)).plus(sum(forms.subList(half, forms.size())));
  }
}
