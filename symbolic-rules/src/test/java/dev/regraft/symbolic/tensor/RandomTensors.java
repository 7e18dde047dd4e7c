package dev.regraft.symbolic.tensor;

import dev.regraft.symbolic.Contiguous;
import dev.regraft.symbolic.DType;
import dev.regraft.symbolic.Detach;
import dev.regraft.symbolic.Expand;
import dev.regraft.symbolic.Flip;
import dev.regraft.symbolic.Pad;
import dev.regraft.symbolic.Permute;
import dev.regraft.symbolic.ReduceAxis;
import dev.regraft.symbolic.ReduceOp;
import dev.regraft.symbolic.Reshape;
import dev.regraft.symbolic.Shrink;
import dev.regraft.symbolic.UOp;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Seeded tensor programs, with shared parts, every movement, and empty and rank-0 tensors. */
final class RandomTensors {
  private static final int MAX_SIZE = 300;

  private final Random random;
  private final List<UOp> made = new ArrayList<>();
  private final boolean floats;
  private int inputs;

  /** Half the programs are on integers, where the order of a sum cannot matter. */
  RandomTensors(long seed) {
    random = new Random(seed * 0x9E3779B97F4A7C15L);
    floats = random.nextBoolean();
  }

  UOp program() {
    UOp x = leaf(list(random.nextInt(4), axis -> 1 + random.nextInt(5)));
    for (int steps = 1 + random.nextInt(16); steps > 0; steps--) {
      made.add(x);
      UOp next = random.nextBoolean() ? move(x) : compute(x);
      x = Direct.size(next) <= MAX_SIZE ? next : x;
    }
    return random.nextInt(10) == 0 ? x.lt(other(x)) : x;
  }

  private UOp leaf(List<Integer> shape) {
    DType dtype = (floats ? DType.FLOAT32 : DType.INT32).tensor(shape);
    return random.nextInt(4) == 0
        ? UOp.constant(dtype, random.nextInt(4) - 1)
        : UOp.variable("x" + inputs++, dtype);
  }

  /** An operand for {@code x}: if possible something made earlier, seen in its shape. */
  private UOp other(UOp x) {
    List<Integer> shape = x.dtype().shape();
    UOp old = made.get(random.nextInt(made.size()));
    int size = Direct.size(old);
    int wanted = Direct.size(x);
    if (random.nextInt(4) == 0) {
      return leaf(shape);
    } else if (size == wanted) {
      return Reshape.of(old, shape);
    }
    int offset = random.nextInt(Math.abs(size - wanted) + 1);
    UOp flat = Reshape.of(old, List.of(size));
    return Reshape.of(
        size > wanted
            ? Shrink.of(flat, List.of(List.of(offset, offset + wanted)))
            : Pad.of(flat, List.of(List.of(offset, wanted - size - offset))),
        shape);
  }

  private UOp compute(UOp x) {
    ReduceOp op =
        floats && random.nextBoolean()
            ? ReduceOp.ADD
            : List.of(ReduceOp.values()).get(random.nextInt(3));
    // Small whole numbers keep float sums exact, and a clamp to 1 does so for products.
    UOp small = floats ? x.max(-8).min(op == ReduceOp.MUL ? 1 : 8).trunc() : x;
    small = floats && op == ReduceOp.MUL ? small.max(-1) : small;
    UOp reduced = ReduceAxis.of(random.nextBoolean() || floats ? small : x.add(1), op, axes(x));
    return switch (random.nextInt(11)) {
      case 0 -> x.add(other(x));
      case 1 -> x.mul(other(x));
      case 2 -> x.lt(other(x)).where(other(x), x.neg());
      case 3 -> floats ? x.min(3).exp2() : other(x).div(x.abs().max(1));
      case 4 -> x.max(Flip.of(x, axes(x)));
      case 5, 6 -> reduced;
      case 7, 8 -> x.sub(Expand.of(reduced, x.dtype().shape()));
      case 9 -> x.gt(other(x)).cast(x.dtype().element());
      default -> random.nextBoolean() ? Contiguous.of(x) : Detach.of(x);
    };
  }

  private UOp move(UOp x) {
    List<Integer> shape = x.dtype().shape();
    int rank = shape.size();
    return switch (random.nextInt(7)) {
      case 0, 1 -> Reshape.of(x, factors(Direct.size(x)));
      case 2 -> Permute.of(x, shuffled(list(rank, axis -> axis)));
      case 3 ->
          Expand.of(x, list(rank, a -> shape.get(a) == 1 ? 1 + random.nextInt(4) : shape.get(a)));
      case 4 -> Pad.of(x, list(rank, axis -> List.of(random.nextInt(3), random.nextInt(2))));
      case 5 -> Shrink.of(x, list(rank, axis -> span(shape.get(axis))));
      default -> Flip.of(x, axes(x));
    };
  }

  private List<Integer> span(int size) {
    int length = size == 0 || random.nextInt(30) == 0 ? 0 : 1 + random.nextInt(size);
    int begin = random.nextInt(size - length + 1);
    return List.of(begin, begin + length);
  }

  private List<Integer> factors(int size) {
    List<Integer> shape = new ArrayList<>();
    int rest = size;
    for (int tries = random.nextInt(7); tries > 0 && shape.size() < 3; tries--) {
      int factor = 1 + random.nextInt(5);
      if (rest % factor == 0) {
        shape.add(factor);
        rest /= factor;
      }
    }
    if (rest != 1) {
      shape.add(rest);
    }
    return shuffled(shape);
  }

  private List<Integer> axes(UOp x) {
    List<Integer> all = shuffled(list(x.dtype().shape().size(), axis -> axis));
    return all.subList(0, Math.min(all.size(), 1 + random.nextInt(2)));
  }

  private List<Integer> shuffled(List<Integer> items) {
    List<Integer> copy = new ArrayList<>(items);
    Collections.shuffle(copy, random);
    return copy;
  }

  private static <T> List<T> list(int size, IntFunction<T> item) {
    return IntStream.range(0, size).mapToObj(item).toList();
  }
}
