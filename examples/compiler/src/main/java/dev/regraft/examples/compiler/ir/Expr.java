package dev.regraft.examples.compiler.ir;

import dev.regraft.annotations.Identity;
import dev.regraft.annotations.Ir;
import dev.regraft.annotations.Operator;
import dev.regraft.annotations.Patterns;
import java.util.List;

/** An expression, which gives a 64-bit integer. Operands are evaluated from left to right. */
@Ir
@Patterns(
    """
    pattern atom() = Const(_) | Var(_),
    pattern not(x) = Eq(x, Const(0)),
    """)
public sealed interface Expr {
  record Const(long value) implements Expr {}

  /**
   * A variable is this object: one {@link Let} or parameter binds it, and all its uses share it. So
   * no rule can capture it, and {@code Var("t")} in a result is a fresh one. The name is only for
   * printing, and is empty for the value of a statement.
   */
  @Identity
  final class Var implements Expr {
    private final String name;

    public Var(String name) {
      this.name = name;
    }

    public String name() {
      return name;
    }
  }

  record Binary(@Operator Op op, Expr left, Expr right) implements Expr {}

  record Let(Var variable, Expr value, Expr body) implements Expr {}

  /** Evaluates {@code then} if the test is not zero. */
  record If(Expr test, Expr then, Expr otherwise) implements Expr {}

  @Identity
  record Call(String function, List<Expr> arguments) implements Expr {}

  /** Gives the address of that many cells, which no other allocation has. */
  @Identity
  record Alloc(int size) implements Expr {}

  record Load(Expr address) implements Expr {}

  /** Gives zero. */
  record Store(Expr address, Expr value) implements Expr {}
}
