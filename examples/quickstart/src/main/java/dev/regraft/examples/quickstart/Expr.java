package dev.regraft.examples.quickstart;

import dev.regraft.annotations.Ir;

@Ir
sealed interface Expr {
  record Const(long value) implements Expr {}

  record Var(String name) implements Expr {}

  record Neg(Expr operand) implements Expr {}

  record Add(Expr left, Expr right) implements Expr {}

  record Mul(Expr left, Expr right) implements Expr {}
}
