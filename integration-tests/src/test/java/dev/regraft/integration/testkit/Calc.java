package dev.regraft.integration.testkit;

import dev.regraft.annotations.Ir;
import dev.regraft.engine.testkit.Environment;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Java's 32-bit integers. */
@Ir
sealed interface Calc {
  List<Calc> LEAVES = List.of(new Var("a"), new Var("b"), new Var("c"), new Const(1));

  record Const(int value) implements Calc {}

  record Var(String name) implements Calc {}

  record Neg(Calc operand) implements Calc {}

  record Add(Calc left, Calc right) implements Calc {}

  record Sub(Calc left, Calc right) implements Calc {}

  record Mul(Calc left, Calc right) implements Calc {}

  record Div(Calc left, Calc right) implements Calc {}

  record Mod(Calc left, Calc right) implements Calc {}

  record Shl(Calc left, Calc right) implements Calc {}

  record Max(List<Calc> operands) implements Calc {}

  record OrElse(Optional<Calc> first, Calc second) implements Calc {}

  /** An operation that {@link #evaluate} does not know. */
  record Effect(Calc operand) implements Calc {}

  static int evaluate(Calc node, Environment variables) {
    if (node instanceof Const c) {
      return c.value;
    } else if (node instanceof Var v) {
      return variables.intOf(v.name);
    }
    int[] in =
        CalcIr.INSTANCE.children(node).stream().mapToInt(c -> evaluate(c, variables)).toArray();
    return switch (CalcIr.INSTANCE.operationName(node)) {
      case "Neg" -> -in[0];
      case "Add" -> in[0] + in[1];
      case "Sub" -> in[0] - in[1];
      case "Mul" -> in[0] * in[1];
      case "Div" -> in[0] / in[1];
      case "Mod" -> in[0] % in[1];
      case "Shl" -> in[0] << in[1];
      case "Max" -> Arrays.stream(in).max().orElse(Integer.MIN_VALUE);
      case "OrElse" -> in[0];
      default -> throw new UnsupportedOperationException("effects have no value");
    };
  }
}
