package dev.regraft.symbolic.rules;

import dev.regraft.annotations.Rule;
import dev.regraft.annotations.RuleSet;
import dev.regraft.symbolic.BinaryOp;
import dev.regraft.symbolic.Const;
import dev.regraft.symbolic.ConstValue;
import dev.regraft.symbolic.DType;
import dev.regraft.symbolic.Evaluator;
import dev.regraft.symbolic.TernaryOp;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.UnaryOp;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Operations on constants, by the evaluator. What has no value stays as it is. */
@RuleSet(ir = UOp.class)
final class ConstantFolding {
  private ConstantFolding() {}

  @Rule("for op in unary [*] { node @ op(Const(a)) }")
  static @Nullable UOp foldUnary(UOp node, UnaryOp op, ConstValue a) {
    return constant(Evaluator.unary(op, node.dtype(), a), node);
  }

  @Rule("for op in binary [*] { node @ op(left @ Const(a), Const(b)) }")
  static @Nullable UOp foldBinary(UOp node, BinaryOp op, UOp left, ConstValue a, ConstValue b) {
    return isOverlongShift(op, left.dtype(), b)
        ? null
        : constant(Evaluator.binary(op, left.dtype(), a, b), node);
  }

  @Rule("node @ MulAcc(Const(a), Const(b), Const(c))")
  static @Nullable UOp foldMulAcc(UOp node, ConstValue a, ConstValue b, ConstValue c) {
    return constant(Evaluator.ternary(TernaryOp.MUL_ACC, node.dtype(), a, b, c), node);
  }

  @Rule("Cast { src: src @ Const(a), dtype }")
  static UOp foldCast(UOp src, ConstValue a, DType dtype) {
    return Const.of(Evaluator.cast(a, src.dtype(), dtype), dtype);
  }

  /** A constant cannot hold the payload of a NaN, which a machine would keep. */
  @Rule("BitCast { src: src @ Const(a), dtype }")
  static @Nullable UOp foldBitCast(UOp src, ConstValue a, DType dtype) {
    ConstValue result = Evaluator.bitCast(a, src.dtype(), dtype);
    return Double.isNaN(a.asDouble()) || Double.isNaN(result.asDouble())
        ? null
        : Const.of(result, dtype);
  }

  /** Targets disagree on shifting an index by 64 or more, so that is left to them. */
  static boolean isOverlongShift(BinaryOp op, DType dtype, ConstValue count) {
    return (op == BinaryOp.SHL || op == BinaryOp.SHR) && dtype.isIndex() && count.asLong() >= 64;
  }

  private static @Nullable UOp constant(Optional<ConstValue> value, UOp node) {
    return value.isPresent() ? Const.of(value.get(), node.dtype()) : null;
  }
}
