package dev.regraft.integration.saturation;

import dev.regraft.annotations.Ir;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Integer arithmetic. */
@Ir
sealed interface Expr {
  record Const(long value) implements Expr {}

  record Var(String name) implements Expr {}

  record Neg(Expr operand) implements Expr {}

  record Add(Expr left, Expr right) implements Expr {}

  record Mul(Expr left, Expr right) implements Expr {}

  record Div(Expr left, Expr right) implements Expr {}

  record Max(List<Expr> operands) implements Expr {}

  Expr A = new Var("a");
  Expr B = new Var("b");
  Expr C = new Var("c");

  static Expr sum(int variables) {
    return IntStream.range(0, variables)
        .<Expr>mapToObj(i -> new Var("v" + i))
        .reduce(Add::new)
        .orElseThrow();
  }

  static Expr random(Random random, int depth) {
    return switch (random.nextInt(depth == 0 ? 2 : 9)) {
      case 0 -> new Const(random.nextInt(4) - 1);
      case 1 -> new Var(String.valueOf((char) ('a' + random.nextInt(3))));
      case 2 -> new Neg(random(random, depth - 1));
      case 3, 4, 5 -> new Add(random(random, depth - 1), random(random, depth - 1));
      default -> new Mul(random(random, depth - 1), random(random, depth - 1));
    };
  }
}
