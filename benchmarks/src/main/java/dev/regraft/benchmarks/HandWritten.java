package dev.regraft.benchmarks;

import dev.regraft.benchmarks.Expr.Add;
import dev.regraft.benchmarks.Expr.Const;
import dev.regraft.benchmarks.Expr.Div;
import dev.regraft.benchmarks.Expr.Max;
import dev.regraft.benchmarks.Expr.Mul;
import dev.regraft.benchmarks.Expr.Neg;
import dev.regraft.benchmarks.Expr.Sub;
import dev.regraft.benchmarks.Expr.Var;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/**
 * {@link Twelve} as an expert would write it: recursion, smart constructors and one memo. Each
 * subclass adds one rule. A benchmark's JVM runs one of them, so the JIT inlines the overrides.
 */
class HandWritten {
  private final IdentityHashMap<Expr, Expr> memo = new IdentityHashMap<>();

  static Expr simplify(Expr root) {
    return new HandWritten().visit(root);
  }

  final Expr visit(Expr node) {
    if (node instanceof Const) {
      return node;
    } else if (node instanceof Var variable) {
      return variable(variable);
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
      result = div(n, visit(n.left()), divisor(n.right()));
    } else if (node instanceof Neg n) {
      result = neg(n, visit(n.operand()));
    } else {
      result = max((Max) node);
    }
    memo.put(node, result);
    return result;
  }

  Expr variable(Var node) {
    return node;
  }

  Expr divisor(Expr node) {
    return visit(node);
  }

  Expr max(Max node) {
    throw new IllegalArgumentException("only the graphs for the list rule have lists");
  }

  /** Returns a sum that none of the twelve rules matches. */
  Expr sum(@Nullable Add old, Expr left, Expr right) {
    return old != null && old.left() == left && old.right() == right ? old : new Add(left, right);
  }

  final Expr add(@Nullable Add old, Expr left, Expr right) {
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
    return sum(old, left, right);
  }

  private Expr sub(@Nullable Sub old, Expr left, Expr right) {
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

  static boolean same(Expr a, Expr b) {
    return a == b || (a.getClass() == b.getClass() && a.equals(b));
  }
}
