package dev.regraft.integration.testkit;

import dev.regraft.annotations.Implicit;
import dev.regraft.annotations.Ir;
import dev.regraft.annotations.Operator;
import dev.regraft.engine.testkit.Environment;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** An IR whose constructors refuse operands of the wrong type. Every value is held as a double. */
@Ir
sealed interface Typed {
  List<Typed> LEAVES =
      Arrays.stream(Type.values())
          .flatMap(t -> Stream.<Typed>of(new Var("x" + t, t), new Var("y" + t, t), new Const(1, t)))
          .toList();

  enum Type {
    BOOL(1),
    U2(2),
    U3(3),
    U4(4),
    U5(5),
    U6(6),
    U7(7),
    U8(8),
    U9(9),
    F64(64);

    private final int bits;

    Type(int bits) {
      this.bits = bits;
    }

    double fit(double value) {
      return this == F64 ? value : (double) ((long) value & ((1L << bits) - 1));
    }
  }

  enum Op {
    ADD,
    MUL,
    DIV,
    LESS
  }

  Type type();

  record Const(double value, @Implicit Type type) implements Typed {
    public Const {
      value = type.fit(value);
    }
  }

  record Var(String name, @Implicit Type type) implements Typed {}

  record Cast(Typed operand, Type type) implements Typed {}

  record Binary(@Operator Op op, Typed left, Typed right) implements Typed {
    public Binary {
      require(left.type() == right.type() && left.type() != Type.BOOL);
      require(op != Op.DIV || left.type() == Type.F64);
    }

    @Override
    public Type type() {
      return op == Op.LESS ? Type.BOOL : left.type();
    }
  }

  record Where(Typed condition, Typed yes, Typed no) implements Typed {
    public Where {
      require(condition.type() == Type.BOOL && yes.type() == no.type());
    }

    @Override
    public Type type() {
      return yes.type();
    }
  }

  private static void require(boolean wellTyped) {
    if (!wellTyped) {
      throw new IllegalArgumentException("ill-typed");
    }
  }

  static double evaluate(Typed node, Environment variables) {
    if (node instanceof Const c) {
      return c.value;
    } else if (node instanceof Var v) {
      return v.type == Type.F64
          ? variables.doubleOf(v.name)
          : (double) variables.longOf(v.name, 0, (long) v.type.fit(-1));
    }
    double[] in =
        TypedIr.INSTANCE.children(node).stream().mapToDouble(c -> evaluate(c, variables)).toArray();
    return node.type()
        .fit(
            switch (TypedIr.INSTANCE.operationName(node)) {
              case "Add" -> in[0] + in[1];
              case "Mul" -> in[0] * in[1];
              case "Div" -> in[0] / in[1];
              case "Less" -> in[0] < in[1] ? 1 : 0;
              case "Where" -> in[0] != 0 ? in[1] : in[2];
              default -> in[0];
            });
  }
}
