package dev.regraft.symbolic.rules;

import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.linear.Order;
import dev.regraft.symbolic.linear.Prover;

/** The guards of declarative rules. The proofs in the tests know what each of them means. */
final class Is {
  private Is() {}

  static boolean integer(UOp x) {
    return x.dtype().isInt();
  }

  static boolean bool(UOp x) {
    return x.dtype().isBool();
  }

  static boolean floating(UOp x) {
    return x.dtype().isFloat();
  }

  /** An integer or a boolean: neither NaN nor -0.0 can get in the way. */
  static boolean exact(UOp x) {
    return !x.dtype().isFloat();
  }

  /** A signed integer whose negation neither wraps nor overflows. */
  static boolean negatable(UOp x) {
    return x.dtype().isInt() && !x.dtype().isUnsigned() && x.vmin() > x.dtype().min();
  }

  static boolean nonNegative(UOp x) {
    return x.dtype().isInt() && x.vmin() >= 0;
  }

  /** An integer that is not always zero, so that dividing by it may have a value. */
  static boolean divisor(UOp x) {
    return x.dtype().isInt() && (x.vmin() != 0 || x.vmax() != 0);
  }

  /** Integers with {@code x <= y} everywhere. */
  static boolean atMost(UOp x, UOp y) {
    return x.dtype().isInt() && Prover.atMost(x, 0, y);
  }

  /** Integers with {@code x < y} everywhere. */
  static boolean below(UOp x, UOp y) {
    return x.dtype().isInt() && Prover.atMost(x, 1, y);
  }

  /** Whether {@code x} comes later than {@code y} in the canonical order. */
  static boolean after(UOp x, UOp y) {
    return Order.compare(x, y) > 0;
  }
}
