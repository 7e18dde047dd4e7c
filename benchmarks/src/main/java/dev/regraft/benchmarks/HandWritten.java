package dev.regraft.benchmarks;

import dev.regraft.benchmarks.Expr.Add;
import dev.regraft.benchmarks.Expr.Const;
import dev.regraft.benchmarks.Expr.Div;
import dev.regraft.benchmarks.Expr.Mul;
import dev.regraft.benchmarks.Expr.Neg;
import dev.regraft.benchmarks.Expr.Sub;
import dev.regraft.benchmarks.Expr.Var;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** {@link Twelve} as an expert would write it: recursion, smart constructors and one memo. */
final class HandWritten {
  private final IdentityHashMap<Expr, Expr> memo = new IdentityHashMap<>();

  static Expr simplify(Expr root) {
    return new HandWritten().visit(root);
  }

  private Expr visit(Expr node) {
    if (node instanceof Const || node instanceof Var) {
      return node;
    }
    Expr result = memo.get(node);
    if (result != null) {
      return result;
    }
    if (node instanceof Add n) {
      result = add(n, visit(n.left()), visit(n.right()));
    } else if (node instanceof Mul n) {
      result = mul(n, visit(n.left()), visit(n.right()));
    } else if (node instanceof Sub n) {
      result = sub(n, visit(n.left()), visit(n.right()));
    } else if (node instanceof Div n) {
      result = div(n, visit(n.left()), visit(n.right()));
    } else {
      result = neg((Neg) node, visit(((Neg) node).operand()));
    }
    memo.put(node, result);
    return result;
  }

  private static Expr add(@Nullable Add old, Expr left, Expr right) {
    if (is(right, 0)) {
      return left;
    } else if (is(left, 0)) {
      return right;
    } else if (left instanceof Const a && right instanceof Const b) {
      return new Const(a.value() + b.value());
    } else if (same(left, right)) {
      return mul(null, left, new Const(2));
    } else if (right instanceof Neg negated) {
      return sub(null, left, negated.operand());
    }
    return old != null && old.left() == left && old.right() == right ? old : new Add(left, right);
  }

  private static Expr sub(@Nullable Sub old, Expr left, Expr right) {
    if (is(right, 0)) {
      return left;
    } else if (same(left, right)) {
      return new Const(0);
    } else if (right instanceof Neg negated) {
      return add(null, left, negated.operand());
    }
    return old != null && old.left() == left && old.right() == right ? old : new Sub(left, right);
  }

  private static Expr mul(@Nullable Mul old, Expr left, Expr right) {
    if (is(right, 1)) {
      return left;
    } else if (is(left, 1)) {
      return right;
    } else if (left instanceof Const a && right instanceof Const b) {
      return new Const(a.value() * b.value());
    }
    return old != null && old.left() == left && old.right() == right ? old : new Mul(left, right);
  }

  private static Expr div(Div old, Expr left, Expr right) {
    if (is(right, 1)) {
      return left;
    }
    return old.left() == left && old.right() == right ? old : new Div(left, right);
  }

  private static Expr neg(Neg old, Expr operand) {
    if (operand instanceof Neg inner) {
      return inner.operand();
    } else if (operand instanceof Const c) {
      return new Const(-c.value());
    }
    return old.operand() == operand ? old : new Neg(operand);
  }

  private static boolean is(Expr node, long value) {
    return node instanceof Const c && c.value() == value;
  }

  private static boolean same(Expr a, Expr b) {
    return a == b || (a.getClass() == b.getClass() && a.equals(b));
  }
}
