package dev.regraft.benchmarks;

import dev.regraft.annotations.Ir;
import java.util.List;

/** {@link Expr} as an open hierarchy of classes with getters, whose operations are derived. */
@Ir
abstract class Node {
  static class Const extends Node {
    private final long value;

    Const(long value) {
      this.value = value;
    }

    long getValue() {
      return value;
    }
  }

  static class Var extends Node {
    private final int id;

    Var(int id) {
      this.id = id;
    }

    int getId() {
      return id;
    }
  }

  static class Neg extends Node {
    private final Node operand;

    Neg(Node operand) {
      this.operand = operand;
    }

    Node getOperand() {
      return operand;
    }
  }

  abstract static class Binary extends Node {
    private final Node left;
    private final Node right;

    Binary(Node left, Node right) {
      this.left = left;
      this.right = right;
    }

    Node getLeft() {
      return left;
    }

    Node getRight() {
      return right;
    }
  }

  static class Add extends Binary {
    Add(Node left, Node right) {
      super(left, right);
    }
  }

  static class Sub extends Binary {
    Sub(Node left, Node right) {
      super(left, right);
    }
  }

  static class Mul extends Binary {
    Mul(Node left, Node right) {
      super(left, right);
    }
  }

  static class Div extends Binary {
    Div(Node left, Node right) {
      super(left, right);
    }
  }

  static class Max extends Node {
    private final List<Node> operands;

    Max(List<Node> operands) {
      this.operands = operands;
    }

    List<Node> getOperands() {
      return operands;
    }
  }
}
