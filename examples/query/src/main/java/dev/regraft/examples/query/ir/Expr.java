package dev.regraft.examples.query.ir;

import dev.regraft.annotations.Implicit;
import dev.regraft.annotations.Metadata;
import dev.regraft.annotations.Operator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A checked expression. Conversions are explicit, so the operands of an operator share a type. */
public sealed interface Expr extends Node {
  Type type();

  record Literal(@Nullable Object value, @Implicit Type type) implements Expr {}

  record ColumnRef(String name, @Implicit Type type) implements Expr {}

  /** Its position is for the error on a division by zero. */
  record Arithmetic(
      @Operator ArithmeticOp op,
      Expr left,
      Expr right,
      @Implicit Type type,
      @Metadata Position position)
      implements Expr {}

  record Call(Builtin function, List<Expr> arguments, @Implicit Type type) implements Expr {}

  record Cast(Expr operand, Type type) implements Expr {}

  record Extract(DatePart part, Expr date) implements Expr {
    @Override
    public Type type() {
      return Type.INT;
    }
  }

  /** The one lazy operation: a row evaluates only the branch that it takes. */
  record Case(Expr condition, Expr then, Expr otherwise, @Implicit Type type) implements Expr {}

  /** An operation of three-valued logic. */
  sealed interface Condition extends Expr {
    @Override
    default Type type() {
      return Type.BOOL;
    }
  }

  record And(Expr left, Expr right) implements Condition {}

  record Or(Expr left, Expr right) implements Condition {}

  record Not(Expr operand) implements Condition {}

  record IsNull(Expr operand) implements Condition {}

  record Compare(Comparison op, Expr left, Expr right) implements Condition {}

  record Between(Expr value, Expr low, Expr high) implements Condition {}

  enum DatePart {
    YEAR,
    MONTH,
    DAY
  }

  /** A function. All but {@code COALESCE} give null if an argument is null. */
  enum Builtin {
    ABS,
    LENGTH,
    UPPER,
    CONCAT,
    COALESCE
  }
}
