package dev.regraft.benchmarks;

import dev.regraft.annotations.Ir;
import dev.regraft.annotations.Operator;

/** {@link Expr} again, with operations that only their factories can build. */
@Ir
sealed interface Term {
  enum Op {
    ADD,
    SUB,
    MUL,
    DIV
  }

  record Const(long value) implements Term {}

  record Var(int id) implements Term {}

  final class Neg implements Term {
    final Term operand;

    private Neg(Term operand) {
      this.operand = operand;
    }

    static Term of(Term operand) {
      return new Neg(operand);
    }
  }

  final class Binary implements Term {
    final Op op;
    final Term left;
    final Term right;

    private Binary(Op op, Term left, Term right) {
      this.op = op;
      this.left = left;
      this.right = right;
    }

    /** Puts a constant last in a sum or a product. */
    static Term of(@Operator Op op, Term left, Term right) {
      return (op == Op.ADD || op == Op.MUL) && left instanceof Const && !(right instanceof Const)
          ? new Binary(op, right, left)
          : new Binary(op, left, right);
    }
  }
}
