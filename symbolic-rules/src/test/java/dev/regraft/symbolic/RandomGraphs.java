package dev.regraft.symbolic;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Seeded random expressions, which share parts and favour the shapes that rules look for. */
final class RandomGraphs {
  private static final double[] FLOATS = {
    0,
    -0.0,
    1,
    -1,
    2,
    0.5,
    -4,
    3,
    0.1,
    1e30,
    1e-40,
    1e300,
    Double.MIN_VALUE,
    Double.NaN,
    Double.POSITIVE_INFINITY,
    Double.NEGATIVE_INFINITY
  };
  private static final long[] STRIDES = {
    2, 2, 3, 3, 4, 4, 5, 6, 7, 8, 8, 9, 12, 16, 24, 32, -1, -2, -3, -4
  };
  private static final BinaryOp[] COMPARISONS =
      Stream.of(BinaryOp.values()).filter(BinaryOp::isComparison).toArray(BinaryOp[]::new);

  private final SplittableRandom random;
  private final List<DType> scalars;
  private final boolean extremes;
  private final List<UOp> made = new ArrayList<>();
  private DType main = DType.INDEX;
  private boolean addresses;
  private boolean nearOverflow;
  private int variables;

  /** With {@code extremes}, ranges and constants reach the ends of the 64-bit types too. */
  RandomGraphs(long seed, List<DType> scalars, boolean extremes) {
    this.random = new SplittableRandom(seed);
    this.scalars = scalars;
    this.extremes = extremes;
  }

  UOp next() {
    made.clear();
    variables = 0;
    main = random.nextInt(5) < 2 ? DType.INDEX : pick(scalars);
    addresses = main.isInt() && random.nextBoolean();
    nearOverflow = extremes && random.nextInt(8) == 0;
    DType dtype = random.nextInt(4) == 0 ? DType.BOOL : main;
    return node(
        random.nextInt(12) == 0 ? dtype.vector(random.nextInt(2, 4)) : dtype, random.nextInt(2, 6));
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private UOp node(DType dtype, int depth) {
    List<UOp> known = made.stream().filter(node -> node.dtype().equals(dtype)).toList();
    if (!known.isEmpty() && random.nextInt(depth <= 0 ? 2 : 5) == 0) {
      return pick(known);
    }
    UOp node = depth <= 0 ? leaf(dtype) : operation(dtype, depth - 1);
    made.add(node);
    return node;
  }

  private UOp leaf(DType dtype) {
    return random.nextInt(addresses ? 6 : 3) == 0 ? constant(dtype) : variable(dtype);
  }

  private UOp variable(DType dtype) {
    String name = "v" + variables++;
    boolean wide = dtype.bits() > 16;
    if (!dtype.isInt() || (!addresses && random.nextInt(3) == 0 && (extremes || !wide))) {
      return UOp.variable(name, dtype);
    }
    if (extremes && random.nextInt(nearOverflow ? 3 : 20) == 0) {
      long max = dtype.max() >> random.nextInt(4);
      return Var.of(
          name, dtype, random.nextBoolean() ? max - 3 : dtype.isUnsigned() ? 0 : ~max, max);
    }
    long min = random.nextInt(3) > 0 ? 0 : random.nextInt(dtype.isUnsigned() ? 0 : -40, 12);
    return Var.of(name, dtype, min, min + random.nextInt(random.nextBoolean() ? 8 : 100));
  }

  UOp constant(DType dtype) {
    if (dtype.isVector() && random.nextBoolean()) {
      return VConst.of(Stream.generate(() -> value(dtype)).limit(dtype.lanes()).toList(), dtype);
    }
    return Const.of(value(dtype), dtype);
  }

  private ConstValue value(DType dtype) {
    if (!dtype.isInt()) {
      return dtype.isBool()
          ? ConstValue.of(random.nextBoolean())
          : ConstValue.of(FLOATS[random.nextInt(FLOATS.length)]);
    }
    if (random.nextInt(nearOverflow ? 3 : 12) == 0 && (extremes || dtype.bits() <= 16)) {
      return ConstValue.of((random.nextBoolean() ? dtype.min() : dtype.max()) >> random.nextInt(3));
    }
    return ConstValue.of(random.nextInt(3) == 0 ? random.nextInt(-20, 70) : random.nextInt(-1, 4));
  }

  private UOp operation(DType dtype, int depth) {
    int choice = random.nextInt(addresses ? 100 : 40);
    if (choice < 4) {
      return node(dtype.withElement(DType.BOOL), depth)
          .where(node(dtype, depth), node(dtype, depth - 1));
    } else if (choice < 6) {
      UOp src = node(dtype.withElement(pick(scalars)), depth);
      return random.nextBoolean()
          ? src.cast(dtype)
          : UOp.tryBuild(() -> src.bitCast(dtype)).orElseGet(() -> src.cast(dtype));
    } else if (choice == 6) {
      int[] lanes = random.ints(dtype.lanes(), 0, 3).toArray();
      return node(dtype.element().vector(3), depth).gep(lanes);
    } else if (choice < 13 && dtype.isVector()) {
      return Vectorize.of(
          Stream.generate(() -> node(dtype.element(), depth - 1)).limit(dtype.lanes()).toList());
    } else if (dtype.isBool()) {
      return condition(dtype, depth);
    }
    return dtype.isInt() && (choice >= 40 || random.nextInt(4) == 0)
        ? address(dtype, depth)
        : arithmetic(dtype, depth);
  }

  private UOp condition(DType dtype, int depth) {
    int choice = random.nextInt(10);
    if (choice < 5 && !main.isBool()) {
      DType compared = dtype.withElement(main);
      UOp left = node(compared, depth);
      return left.apply(
          pick(List.of(COMPARISONS)),
          random.nextBoolean() ? constant(compared) : node(compared, depth));
    }
    List<BinaryOp> ops =
        List.of(
            BinaryOp.AND,
            BinaryOp.AND,
            BinaryOp.AND,
            BinaryOp.OR,
            BinaryOp.OR,
            BinaryOp.XOR,
            BinaryOp.EQ,
            BinaryOp.NE);
    return choice % 5 == 0
        ? node(dtype, depth).not()
        : node(dtype, depth).apply(pick(ops), node(dtype, depth));
  }

  private UOp arithmetic(DType dtype, int depth) {
    UOp x = node(dtype, depth);
    int choice = random.nextInt(16);
    if (choice == 0) {
      return x.mulAcc(node(dtype, 0), node(dtype, 0));
    } else if (choice < 5) {
      return x.tryApply(pick(List.of(UnaryOp.values()))).orElseGet(x::neg);
    }
    UOp y = node(dtype, random.nextBoolean() ? depth : 0);
    BinaryOp op = pick(List.of(BinaryOp.values()));
    boolean wanted =
        !op.isComparison() && (extremes || (op != BinaryOp.POW && op != BinaryOp.THREEFRY));
    return x.tryApply(op, y)
        .filter(unused -> wanted)
        .orElseGet(
            () ->
                x.apply(pick(List.of(BinaryOp.ADD, BinaryOp.MUL, BinaryOp.MAX, BinaryOp.MIN)), y));
  }

  /** The arithmetic of array indices. */
  private UOp address(DType dtype, int depth) {
    UOp x = node(dtype, depth);
    UOp n = random.nextInt(6) == 0 ? node(dtype, random.nextInt(2)) : stride(dtype);
    return switch (random.nextInt(15)) {
      case 0, 1 -> x.div(n);
      case 2, 3 -> x.mod(n);
      case 4 -> x.sub(node(dtype, depth));
      case 5 -> x.add(constant(dtype));
      case 6 -> x.mod(n).add(x.div(n).mul(n));
      case 7 -> x.mod(n).add(node(dtype, 0)).add(x.div(n).mod(stride(dtype)).mul(n));
      case 8 -> node(dtype, 0).add(x).sub(x.div(n).mul(n));
      case 9 ->
          x.mul(n)
              .add(node(dtype, 0))
              .apply(
                  random.nextBoolean() ? BinaryOp.IDIV : BinaryOp.MOD, n.mul(random.nextInt(1, 4)));
      case 11 ->
          x.mod(n.mul(stride(dtype))).apply(random.nextBoolean() ? BinaryOp.IDIV : BinaryOp.MOD, n);
      case 10 -> x.apply(random.nextBoolean() ? BinaryOp.MIN : BinaryOp.MAX, node(dtype, depth));
      default -> x.mul(n).add(node(dtype, depth));
    };
  }

  private UOp stride(DType dtype) {
    int shift = nearOverflow && random.nextBoolean() ? dtype.bits() - random.nextInt(3, 8) : 0;
    return UOp.constant(dtype, STRIDES[random.nextInt(STRIDES.length)] << shift);
  }

  /** Values for the variables of {@code root}: ends of their ranges, small values and any. */
  Map<String, ConstValue> point(List<UOp> nodes) {
    Map<String, ConstValue> point = new TreeMap<>();
    for (UOp node : nodes) {
      for (int lane = 0; node instanceof Var v && lane < v.dtype().lanes(); lane++) {
        point.put(v.dtype().isVector() ? v.name() + "." + lane : v.name(), valueOf(v));
      }
    }
    return point;
  }

  private ConstValue valueOf(Var v) {
    if (!v.dtype().isInt()) {
      return v.dtype().isFloat() && random.nextBoolean()
          ? ConstValue.of(random.nextDouble(-9, 9))
          : value(v.dtype());
    }
    long any = v.vmin() == v.vmax() ? v.vmin() : random.nextLong(v.vmin(), v.vmax());
    long[] choices = {v.vmin(), v.vmax(), random.nextInt(-3, 9), any, any, any};
    return ConstValue.of(
        Math.max(v.vmin(), Math.min(v.vmax(), choices[random.nextInt(choices.length)])));
  }
}
