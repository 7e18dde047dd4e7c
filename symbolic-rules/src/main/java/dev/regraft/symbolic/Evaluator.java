package dev.regraft.symbolic;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What every arithmetic operation means. Constant folding uses it.
 *
 * <p>A result is empty where there is no value: after an integer division by zero, an integer to a
 * negative power, and an {@code index} overflow or negative shift.
 */
public final class Evaluator {
  private Evaluator() {}

  /** {@code op} on an element of {@code dtype}. */
  public static Optional<ConstValue> unary(UnaryOp op, DType dtype, ConstValue a) {
    op.operands.check(op, dtype);
    return Optional.ofNullable(
        dtype.isFloat()
            ? FloatMath.unary(op, dtype, a.as(dtype).asDouble())
            : IntegerMath.unary(op, dtype, a.as(dtype).asLong()));
  }

  /** {@code op} on two elements of {@code dtype}. */
  public static Optional<ConstValue> binary(BinaryOp op, DType dtype, ConstValue a, ConstValue b) {
    op.operands.check(op, dtype);
    return Optional.ofNullable(
        dtype.isFloat()
            ? FloatMath.binary(op, dtype, a.as(dtype).asDouble(), b.as(dtype).asDouble())
            : IntegerMath.binary(op, dtype, a.as(dtype).asLong(), b.as(dtype).asLong()));
  }

  /** {@code op}, where {@code dtype} is the type of the result. */
  public static Optional<ConstValue> ternary(
      TernaryOp op, DType dtype, ConstValue a, ConstValue b, ConstValue c) {
    if (op == TernaryOp.WHERE) {
      return Optional.of((a.as(DType.BOOL).asBoolean() ? b : c).as(dtype));
    }
    return binary(BinaryOp.MUL, dtype, a, b)
        .flatMap(product -> binary(BinaryOp.ADD, dtype, product, c));
  }

  /** The meaning of {@link Cast}. */
  public static ConstValue cast(ConstValue value, DType from, DType to) {
    ConstValue given = value.as(from);
    if (to.isBool()) {
      return ConstValue.of(given.asBoolean());
    }
    if (from.isFloat()) {
      return to.isFloat() ? given.as(to) : FloatMath.toInteger(given.asDouble(), to);
    }
    return to.isFloat()
        ? FloatMath.fromInteger(given.asLong(), from, to)
        : ConstValue.of(given.asLong()).as(to);
  }

  /** The meaning of {@link BitCast}. */
  public static ConstValue bitCast(ConstValue value, DType from, DType to) {
    Checks.bitCast(from, to);
    ConstValue given = value.as(from);
    boolean single = from.bits() == 32;
    long bits =
        from.isFloat() && single ? Float.floatToIntBits((float) given.asDouble()) : given.bits();
    if (to.isFloat()) {
      return ConstValue.of(
          single ? Float.intBitsToFloat((int) bits) : Double.longBitsToDouble(bits));
    }
    return ConstValue.of(bits).as(to);
  }

  /**
   * The value of a scalar graph. Every operand is evaluated, also a branch that is not taken.
   *
   * @throws IllegalArgumentException if a variable has no value inside its bounds, or the graph has
   *     a tensor or kernel operation
   */
  public static Optional<ConstValue> evaluate(UOp root, Map<String, ConstValue> variables) {
    Checks.require(root.dtype().isScalar(), "evaluate", "a scalar", root.dtype());
    return evaluateLanes(root, variables).map(lanes -> lanes.get(0));
  }

  /**
   * As {@link #evaluate}, for each lane of a vector. Lane 2 of a vector variable {@code v} is given
   * as {@code "v.2"}, or with all the others as {@code "v"}.
   */
  public static Optional<List<ConstValue>> evaluateLanes(
      UOp root, Map<String, ConstValue> variables) {
    IdentityHashMap<UOp, List<ConstValue>> values = new IdentityHashMap<>();
    Deque<UOp> pending = new ArrayDeque<>(List.of(root));
    while (!pending.isEmpty()) {
      UOp node = pending.element();
      List<List<ConstValue>> operands = new ArrayList<>();
      List<UOp> sources = node.sources();
      for (UOp source : sources) {
        List<ConstValue> known = values.get(source);
        if (known == null) {
          pending.push(source);
        } else {
          operands.add(known);
        }
      }
      if (operands.size() == sources.size()) {
        List<ConstValue> lanes = lanes(pending.pop(), operands, variables);
        if (lanes == null) {
          return Optional.empty();
        }
        values.put(node, lanes);
      }
    }
    return Optional.of(Collections.unmodifiableList(Objects.requireNonNull(values.get(root))));
  }

  private static @Nullable List<ConstValue> lanes(
      UOp node, List<List<ConstValue>> operands, Map<String, ConstValue> variables) {
    Checks.require(!node.dtype().isTensor(), "evaluate", "scalars and vectors", node.dtype());
    List<ConstValue> lanes = new ArrayList<>();
    for (int lane = 0; lane < node.dtype().lanes(); lane++) {
      Optional<ConstValue> value =
          node instanceof Var v
              ? Optional.of(input(v, lane, variables))
              : lane(node, lane, operands);
      if (value.isEmpty()) {
        return null;
      }
      lanes.add(value.get());
    }
    return lanes;
  }

  private static Optional<ConstValue> lane(UOp node, int lane, List<List<ConstValue>> operands) {
    if (node instanceof Const c) {
      return Optional.of(c.value());
    } else if (node instanceof Binary b) {
      return binary(b.op(), b.left().dtype(), operands.get(0).get(lane), operands.get(1).get(lane));
    } else if (node instanceof Unary u) {
      return unary(u.op(), u.dtype(), operands.get(0).get(lane));
    } else if (node instanceof Ternary t) {
      return ternary(
          t.op(),
          t.dtype(),
          operands.get(0).get(lane),
          operands.get(1).get(lane),
          operands.get(2).get(lane));
    } else if (node instanceof Cast c) {
      return Optional.of(cast(operands.get(0).get(lane), c.src().dtype(), c.dtype()));
    } else if (node instanceof BitCast c) {
      return Optional.of(bitCast(operands.get(0).get(lane), c.src().dtype(), c.dtype()));
    } else if (node instanceof VConst c) {
      return Optional.of(c.values().get(lane));
    } else if (node instanceof Vectorize) {
      return Optional.of(operands.get(lane).get(0));
    } else if (node instanceof Gep gep) {
      return Optional.of(operands.get(0).get(gep.lanes().get(lane)));
    }
    throw new IllegalArgumentException(
        node.getClass().getSimpleName() + " is not arithmetic: " + node);
  }

  private static ConstValue input(Var v, int lane, Map<String, ConstValue> variables) {
    ConstValue given = variables.get(v.name());
    if (v.dtype().isVector()) {
      given = variables.getOrDefault(v.name() + "." + lane, given);
    }
    if (given == null) {
      throw new IllegalArgumentException("no value is given for " + v.name());
    }
    if (v.dtype().isInt() && (given.asLong() < v.vmin() || given.asLong() > v.vmax())) {
      throw new IllegalArgumentException(
          v.name() + " is " + given + ", outside " + v.vmin() + ".." + v.vmax());
    }
    return given.as(v.dtype());
  }
}
