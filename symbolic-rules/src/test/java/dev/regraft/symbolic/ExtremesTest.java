package dev.regraft.symbolic;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Comparisons of nested minima and maxima are decided just when enumeration says they can be. */
class ExtremesTest {
  private static final int LIMIT = 6;
  private static final List<UOp> VARIABLES =
      Stream.of("x", "y", "z").<UOp>map(name -> UOp.variable(name, -LIMIT, LIMIT)).toList();

  private final SplittableRandom random = new SplittableRandom(1);

  private UOp nested(int depth) {
    if (depth == 0 || random.nextInt(5) == 0) {
      return VARIABLES.get(random.nextInt(3)).add(random.nextInt(-2, 3));
    }
    UOp extreme =
        nested(depth - 1)
            .apply(random.nextBoolean() ? BinaryOp.MIN : BinaryOp.MAX, nested(depth - 1));
    return random.nextInt(4) == 0 ? extreme.add(random.nextInt(-2, 3)) : extreme;
  }

  private static long value(UOp node, int[] point) {
    if (node instanceof Binary b) {
      long left = value(b.left(), point);
      long right = value(b.right(), point);
      return b.op() == BinaryOp.ADD
          ? left + right
          : b.op() == BinaryOp.MIN ? Math.min(left, right) : Math.max(left, right);
    }
    return node instanceof Var ? point[VARIABLES.indexOf(node)] : node.vmin();
  }

  @Test
  void provesTheTightestBoundAndNoTighter() {
    int side = 2 * LIMIT + 1;
    for (int i = 0; i < Integer.getInteger("extremes.count", 400); i++) {
      UOp a = nested(3);
      UOp b = nested(3);
      long gap =
          IntStream.range(0, side * side * side)
              .mapToObj(
                  n ->
                      new int[] {
                        n % side - LIMIT, n / side % side - LIMIT, n / side / side - LIMIT
                      })
              .mapToLong(point -> value(a, point) - value(b, point))
              .max()
              .orElseThrow();
      assertWithMessage(FuzzTest.show(a.le(b.add(gap))))
          .that(Symbolic.simplify(a.le(b.add(gap))))
          .isEqualTo(UOp.bool(true));
      assertThat(Symbolic.simplify(a.lt(b.add(gap)))).isNotEqualTo(UOp.bool(true));
    }
  }
}
