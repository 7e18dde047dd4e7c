package dev.regraft.integration.shapes;

import dev.regraft.annotations.Group;
import dev.regraft.annotations.Ir;
import dev.regraft.annotations.Operator;

/** Records with an operator, beside plain records, enum leaves and a singleton. */
@Ir
sealed interface Alu {
  enum BinaryOp {
    @Group({"commutative", "additive"})
    ADD,
    @Group("additive")
    SUB,
    @Group("commutative")
    MUL_HI
  }

  @Group("involution")
  enum UnaryOp {
    NEG,
    NOT
  }

  record Binary(@Operator BinaryOp op, Alu left, Alu right) implements Alu {}

  record Unary(Alu operand, @Operator UnaryOp kind) implements Alu {}

  @Group("involution")
  record Swap(Alu operand) implements Alu {}

  record Imm(int value) implements Leaf {}

  @Group("atom")
  sealed interface Leaf extends Alu {}

  /** A constant with a body has a class of its own. */
  enum Register implements Leaf {
    ZERO {
      @Override
      public String toString() {
        return "zero";
      }
    },
    STACK_POINTER
  }

  enum Poison implements Leaf {
    INSTANCE
  }

  final class Undefined implements Leaf {
    static final Undefined THE_ONE = new Undefined();

    private Undefined() {}
  }
}
