package dev.regraft.benchmarks;

import dev.regraft.annotations.Ir;
import java.util.List;

/** The IR of most comparisons: plain records, without hash-consing. */
@Ir
public sealed interface Expr {
  record Const(long value) implements Expr {}

  record Var(int id) implements Expr {}

  record Neg(Expr operand) implements Expr {}

  record Add(Expr left, Expr right) implements Expr {}

  record Sub(Expr left, Expr right) implements Expr {}

  record Mul(Expr left, Expr right) implements Expr {}

  record Div(Expr left, Expr right) implements Expr {}

  record Max(List<Expr> operands) implements Expr {}
}
