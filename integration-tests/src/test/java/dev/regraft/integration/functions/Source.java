package dev.regraft.integration.functions;

import dev.regraft.annotations.Ir;
import java.util.List;

/** The IR that is matched. */
@Ir
sealed interface Source {
  record Const(long value) implements Source {}

  record Var(String name) implements Source {}

  record Neg(Source operand) implements Source {}

  record Add(Source left, Source right) implements Source {}

  record Sub(Source left, Source right) implements Source {}

  record Mul(Source left, Source right) implements Source {}

  record Load(Source address) implements Source {}

  record Call(List<Source> arguments) implements Source {}

  static Source negated(Source node, int times) {
    Source result = node;
    for (int i = 0; i < times; i++) {
      result = new Neg(result);
    }
    return result;
  }

  static Source diamond(int levels) {
    Source result = new Var("x");
    for (int i = 0; i < levels; i++) {
      result = new Mul(result, result);
    }
    return result;
  }
}
