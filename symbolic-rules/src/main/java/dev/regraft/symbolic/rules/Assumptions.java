package dev.regraft.symbolic.rules;

import dev.regraft.engine.GraphRewrite;
import dev.regraft.symbolic.Binary;
import dev.regraft.symbolic.BinaryOp;
import dev.regraft.symbolic.Const;
import dev.regraft.symbolic.ConstValue;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.Unary;
import dev.regraft.symbolic.UnaryOp;
import dev.regraft.symbolic.Var;
import dev.regraft.symbolic.linear.Inequality;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Simplifies a small expression for the points where some conditions are all true, or all false.
 *
 * <p>A part that the conditions bound is swapped for a variable with those bounds, the other rules
 * run, and the part is swapped back.
 */
final class Assumptions {
  private static final int MAX_NODES = 200;

  private final UOp target;
  private final Map<UOp, Boolean> truths = new HashMap<>();
  private final List<Inequality> inequalities = new ArrayList<>();
  private final Map<UOp, Inequality.Narrowed> bounds = new HashMap<>();
  private final Map<UOp, UOp> standsFor = new HashMap<>();
  private final int size;

  Assumptions(List<UOp> conditions, boolean truth, UOp target) {
    this.target = target;
    this.size = target instanceof Const ? MAX_NODES + 1 : size(target, 0);
    for (int i = 0; size <= MAX_NODES && i < conditions.size(); i++) {
      assume(conditions.get(i), truth);
    }
  }

  /** The nodes of the graph written as a tree, added to {@code count}. It stops past the limit. */
  private static int size(UOp node, int count) {
    int total = count + 1;
    for (UOp source : node.sources()) {
      total = total > MAX_NODES ? total : size(source, total);
    }
    return total;
  }

  private void assume(UOp condition, boolean truth) {
    truths.put(condition, truth);
    Inequality inequality = Inequality.of(condition);
    if (inequality != null) {
      Inequality fact = truth ? inequality : inequality.negated();
      inequalities.add(fact);
      narrow(fact.narrowed());
    } else if (condition instanceof Unary not && not.op() == UnaryOp.NOT) {
      truths.put(not.src(), !truth);
    } else if (condition instanceof Binary b && (b.op() == BinaryOp.EQ || b.op() == BinaryOp.NE)) {
      truths.put(
          b.left().apply(b.op() == BinaryOp.EQ ? BinaryOp.NE : BinaryOp.EQ, b.right()), !truth);
      if (truth == (b.op() == BinaryOp.EQ)
          && Is.integer(b.left())
          && b.right().vmin() == b.right().vmax()) {
        narrow(new Inequality.Narrowed(b.left(), b.right().vmin(), b.right().vmin()));
      }
    }
  }

  private void narrow(Inequality.@Nullable Narrowed fact) {
    if (fact != null) {
      UOp node = fact.node();
      Inequality.Narrowed old =
          bounds.getOrDefault(node, new Inequality.Narrowed(node, node.vmin(), node.vmax()));
      long min = Math.max(old.min(), fact.min());
      long max = Math.min(old.max(), fact.max());
      if (min <= max) {
        bounds.put(node, new Inequality.Narrowed(node, min, max));
      }
    }
  }

  /** A smaller expression that equals the target at those points, or null. */
  @Nullable UOp simplify() {
    UOp assumed = size > MAX_NODES ? target : replace(target, this::underAssumptions);
    if (assumed.equals(target)) {
      return null;
    }
    UOp simplified = GraphRewrite.graphRewrite(UnconditionalMatcher.INSTANCE, assumed);
    if (size(simplified, 0) > MAX_NODES) {
      return null;
    }
    UOp restored = replace(simplified, standsFor::get);
    if (size(restored, 0) >= size || !keepsValue(restored)) {
      return null;
    }
    UOp result = GraphRewrite.graphRewrite(UnconditionalMatcher.INSTANCE, restored);
    return size(result, 0) < size ? result : null;
  }

  private @Nullable UOp underAssumptions(UOp node) {
    if (node.dtype().isBool()) {
      Boolean truth = truthOf(node);
      return truth == null ? null : Const.of(ConstValue.of(truth), node.dtype());
    }
    Inequality.Narrowed narrowed = bounds.get(node);
    if (narrowed == null) {
      return null;
    }
    UOp variable = Var.of("\0" + node.fingerprint(), node.dtype(), narrowed.min(), narrowed.max());
    return standsFor.computeIfAbsent(variable, unused -> node).equals(node) ? variable : null;
  }

  private @Nullable Boolean truthOf(UOp condition) {
    Inequality claim = Inequality.of(condition);
    for (int i = 0; claim != null && i < inequalities.size(); i++) {
      if (inequalities.get(i).implies(claim)) {
        return true;
      } else if (inequalities.get(i).implies(claim.negated())) {
        return false;
      }
    }
    return truths.get(condition);
  }

  /** Stays out of loads and the like, which also run where the conditions do not hold. */
  @SuppressWarnings("ReferenceEquality") // An untouched part comes back as the same object.
  private static UOp replace(UOp node, Function<UOp, @Nullable UOp> replacement) {
    UOp replaced = replacement.apply(node);
    if (replaced != null || !Elementwise.test(node)) {
      return replaced != null ? replaced : node;
    }
    List<UOp> operands = new ArrayList<>(3);
    boolean changed = false;
    for (UOp source : node.sources()) {
      UOp operand = replace(source, replacement);
      changed |= operand != source;
      operands.add(operand);
    }
    return changed ? Elementwise.rebuild(node, operands) : node;
  }

  /** Whether {@code node} has a value wherever the target has, also outside the assumptions. */
  private boolean keepsValue(UOp node) {
    return Totality.hasValue(node)
        ? node.sources().stream().allMatch(this::keepsValue)
        : contains(target, node);
  }

  private static boolean contains(UOp tree, UOp part) {
    return tree.equals(part) || tree.sources().stream().anyMatch(source -> contains(source, part));
  }
}
