package dev.regraft.symbolic;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Seeded random expressions in two or three variables, whose terms so often cancel, cover or pin
 * each other that the search has work. Some have narrow types, or ranges near an overflow.
 */
final class RandomAlgebra {
  private static final List<DType> TYPES =
      List.of(DType.INT8, DType.UINT8, DType.INT32, DType.UINT64);
  private static final List<BinaryOp> COMPARISONS =
      List.of(BinaryOp.LT, BinaryOp.LE, BinaryOp.GE, BinaryOp.EQ, BinaryOp.EQ, BinaryOp.NE);

  /** Each expression has the operations of one of these, and sums. */
  private static final List<String> MIXES =
      List.of("<>", "<>?", "/%r", "/%r<>?", "**/v", "*<>/%rv?");

  private final SplittableRandom random;
  private final List<UOp> made = new ArrayList<>();
  private int variables;
  private String mix = "";
  private long divisor;

  RandomAlgebra(long seed) {
    this.random = new SplittableRandom(seed);
  }

  UOp next() {
    DType dtype = random.nextInt(4) == 0 ? pick(TYPES) : DType.INDEX;
    mix = pick(MIXES) + "+-ck";
    divisor = random.nextInt(2, 9);
    variables = random.nextInt(1, 4);
    made.clear();
    for (int i = 0; i < variables; i++) {
      long min =
          random.nextInt(3) > 0 || dtype.isUnsigned() ? random.nextInt(2) : -random.nextInt(40);
      long span =
          random.nextInt(10) == 0
              ? dtype.max() >> random.nextInt(1, dtype.bits() / 2 + 2)
              : 1 << random.nextInt(1, 7);
      made.add(Var.of("v" + i, dtype, min, min + span));
    }
    int depth = random.nextInt(2, 5);
    return random.nextInt(3) == 0 ? condition(depth) : integer(depth);
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private UOp integer(int depth) {
    if (depth <= 0 || random.nextInt(8) == 0) {
      return made.get(random.nextInt(random.nextInt(3) == 0 ? made.size() : variables));
    }
    UOp x = integer(depth - 1);
    UOp y =
        random.nextInt(6) == 0
            ? x.constLike(random.nextInt(9))
            : integer(depth - random.nextInt(1, 3));
    long d = divisor * pick(List.of(1, 1, 1, 1, 2, 3, -1));
    UOp node =
        switch (mix.charAt(random.nextInt(mix.length()))) {
          case '+' -> x.add(y);
          case '-' -> x.sub(y);
          case 'c' -> x.add(random.nextInt(-3, 8));
          case 'k' -> x.mul(random.nextBoolean() ? d : random.nextInt(-2, 4));
          case '*' -> x.mul(y);
          case '<' -> x.min(y);
          case '>' -> x.max(y);
          case '/' -> x.div(d);
          case '%' -> x.mod(d);
          case 'r' -> x.div(d).mul(d);
          case 'v' -> pick(List.of(x.div(y), x.mod(y), x.div(y).mul(y)));
          default -> condition(depth - 1).where(x, y);
        };
    made.add(node);
    return node;
  }

  private UOp condition(int depth) {
    if (depth > 1 && random.nextBoolean()) {
      UOp p = condition(depth - 1);
      return pick(List.of(p, p, p.not()))
          .apply(random.nextBoolean() ? BinaryOp.AND : BinaryOp.OR, condition(depth - 1));
    }
    UOp x = integer(depth - 1);
    return x.apply(
        pick(COMPARISONS),
        random.nextBoolean() ? x.constLike(random.nextInt(9)) : integer(depth - 1));
  }
}
