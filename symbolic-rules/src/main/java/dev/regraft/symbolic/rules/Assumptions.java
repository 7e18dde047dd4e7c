package dev.regraft.symbolic.rules;

import dev.regraft.engine.GraphRewrite;
import dev.regraft.symbolic.Binary;
import dev.regraft.symbolic.BinaryOp;
import dev.regraft.symbolic.Const;
import dev.regraft.symbolic.ConstValue;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.UOpIr;
import dev.regraft.symbolic.linear.Inequality;
import dev.regraft.symbolic.linear.Narrowed;
import dev.regraft.symbolic.linear.Totality;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Simplifies a small expression for the points where some facts hold.
 *
 * <p>A sum that the facts bound is swapped for a variable with those bounds, the other rules run,
 * and the sum is swapped back.
 */
@SuppressWarnings("ReferenceEquality") // An untouched part comes back as the same object.
final class Assumptions {
  private static final int MAX_NODES = 128;

  private final List<Fact> facts;
  private final List<Narrowed> sums = new ArrayList<>();
  private final Map<UOp, UOp> standsFor = new HashMap<>();
  private final Map<UOp, UOp> replaced = new HashMap<>();
  private int steps;
  private boolean hasDecided;

  Assumptions(List<Fact> facts) {
    this.facts = facts;
    for (Fact fact : facts) {
      Narrowed narrowed = fact.narrowed();
      if (narrowed != null) {
        add(narrowed);
      }
    }
  }

  private void add(Narrowed narrowed) {
    for (int i = 0; i < sums.size(); i++) {
      Narrowed both = sums.get(i).and(narrowed);
      if (both != null) {
        sums.set(i, both);
        return;
      }
    }
    sums.add(narrowed);
  }

  /** Whether the facts say anything about a part of {@code target}. */
  boolean bearOn(UOp target) {
    return replace(target) != target;
  }

  /** An expression of fewer nodes that equals {@code target} at those points, or null. */
  @Nullable UOp simplify(UOp target) {
    UOp assumed = replace(target);
    Set<UOp> before = assumed == target || steps > MAX_NODES ? null : nodes(target);
    if (before == null) {
      return null;
    }
    UOp simplified = rewrite(assumed);
    if (simplified == assumed && !hasDecided) {
      return null;
    }
    UOp restored = UOpIr.INSTANCE.substitute(simplified, standsFor);
    Set<UOp> after = nodes(restored);
    // The result is evaluated outside the assumptions too, and must have a value there.
    if (after == null
        || !after.stream().allMatch(n -> Totality.hasValue(n) || before.contains(n))) {
      return null;
    }
    UOp result = rewrite(restored);
    after = nodes(result);
    return after != null && after.size() < before.size() ? result : null;
  }

  private static UOp rewrite(UOp root) {
    return GraphRewrite.graphRewrite(UnconditionalMatcher.INSTANCE, root);
  }

  /** The distinct nodes but constants, or null if there are too many. */
  private static @Nullable Set<UOp> nodes(UOp root) {
    Set<UOp> nodes = new HashSet<>();
    return collect(root, nodes) ? nodes : null;
  }

  private static boolean collect(UOp node, Set<UOp> nodes) {
    if (!(node instanceof Const) && nodes.add(node)) {
      for (UOp source : node.sources()) {
        if (nodes.size() > MAX_NODES || !collect(source, nodes)) {
          return false;
        }
      }
    }
    return true;
  }

  /**
   * Swaps the variables in. A run with scopes would cost half as much again, for each condition.
   */
  private UOp replace(UOp node) {
    if (node instanceof Const || steps > MAX_NODES) {
      return node;
    }
    UOp result = replaced.get(node);
    if (result == null) {
      steps++;
      result = assume(node);
      result = result != null ? result : replaceOperands(node);
      replaced.put(node, result);
    }
    return result.equals(node) ? node : result;
  }

  private @Nullable UOp assume(UOp node) {
    Boolean truth = node.dtype().isBool() ? decide(node) : null;
    if (truth != null) {
      return Const.of(ConstValue.of(truth), node.dtype());
    }
    if (node instanceof Binary b
        && (b.op() == BinaryOp.MIN || b.op() == BinaryOp.MAX)
        && Is.integer(b)) {
      for (int i = 0; i < 2; i++) {
        if (Boolean.TRUE.equals(decide(b.sources().get(i).le(b.sources().get(1 - i))))) {
          return replace(b.sources().get(b.op() == BinaryOp.MIN ? i : 1 - i));
        }
      }
    }
    UOp swapped =
        Is.integer(node) && !sums.isEmpty() ? Narrowed.substitute(node, sums, standsFor) : null;
    return swapped == null ? null : replaceOperands(swapped);
  }

  private @Nullable Boolean decide(UOp condition) {
    Inequality claim = Inequality.of(condition);
    Boolean truth = null;
    for (int i = 0; i < facts.size() && truth == null; i++) {
      truth = facts.get(i).decide(condition, claim);
    }
    hasDecided |= truth != null;
    return truth;
  }

  /** Stays out of loads and the like, which also run where the facts do not hold. */
  private UOp replaceOperands(UOp node) {
    if (!Elementwise.test(node)) {
      return node;
    }
    List<UOp> operands = new ArrayList<>(3);
    boolean changed = false;
    for (UOp source : node.sources()) {
      UOp operand = replace(source);
      changed |= operand != source;
      operands.add(operand);
    }
    return changed ? Elementwise.rebuild(node, operands) : node;
  }
}
