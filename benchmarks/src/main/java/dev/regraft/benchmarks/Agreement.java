package dev.regraft.benchmarks;

import static java.util.Objects.requireNonNull;

import dev.regraft.benchmarks.Expr.Const;
import dev.regraft.benchmarks.Expr.Var;
import dev.regraft.engine.IrType;
import java.util.IdentityHashMap;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Stops a benchmark whose two sides do not do the same work. */
final class Agreement {
  private Agreement() {}

  static void requireEqual(@Nullable Expr expected, @Nullable Expr actual) {
    requireEqual(ExprIr.INSTANCE, expected, actual);
  }

  static <N> void requireEqual(IrType<N> ir, @Nullable N expected, @Nullable N actual) {
    if (expected != actual && (expected == null || actual == null || !ir.equal(expected, actual))) {
      throw new AssertionError(
          "the results differ: " + print(ir, expected) + " and " + print(ir, actual));
    }
  }

  /** For modes that meet the nodes in another order, and so may end in another normal form. */
  static void requireEquivalent(Expr expected, Expr actual) {
    requireEqual(actual, HandWritten.simplify(actual));
    if (value(expected) != value(actual)) {
      throw new AssertionError(
          "the values differ: "
              + print(ExprIr.INSTANCE, expected)
              + " and "
              + print(ExprIr.INSTANCE, actual));
    }
  }

  private static long value(Expr root) {
    IdentityHashMap<Expr, Long> values = new IdentityHashMap<>();
    ToLongFunction<Expr> of = node -> requireNonNull(values.get(node));
    for (Expr node : ExprIr.INSTANCE.topologicalOrder(root)) {
      long[] operands = ExprIr.INSTANCE.children(node).stream().mapToLong(of).toArray();
      values.put(node, value(node, operands));
    }
    return of.applyAsLong(root);
  }

  /** Division is any function for which {@code x / 1} is {@code x}; this one loses no bits. */
  private static long value(Expr node, long[] operands) {
    return switch (ExprIr.INSTANCE.operationName(node)) {
      case "Const" -> ((Const) node).value();
      case "Var" -> ((Var) node).id() * 7919L + 11;
      case "Neg" -> -operands[0];
      case "Add" -> operands[0] + operands[1];
      case "Sub" -> operands[0] - operands[1];
      case "Mul" -> operands[0] * operands[1];
      default -> operands[0] ^ Long.rotateLeft(operands[1] - 1, 17);
    };
  }

  private static <N> String print(IrType<N> ir, @Nullable N node) {
    return node == null ? "nothing" : ir.print(node);
  }
}
