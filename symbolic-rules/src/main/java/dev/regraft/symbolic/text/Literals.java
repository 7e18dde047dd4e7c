package dev.regraft.symbolic.text;

import dev.regraft.symbolic.Const;
import dev.regraft.symbolic.ConstValue;
import dev.regraft.symbolic.DType;
import dev.regraft.symbolic.UOp;
import org.jspecify.annotations.Nullable;

/**
 * The spelling and the types of literals. Alone, one is an {@code index}, a {@code float64} or a
 * {@code bool}. Beside another operand it takes that one's type.
 */
final class Literals {
  private Literals() {}

  static @Nullable UOp word(String name) {
    return switch (name) {
      case "true" -> UOp.bool(true);
      case "false" -> UOp.bool(false);
      case "inf" -> UOp.constant(DType.FLOAT64, Double.POSITIVE_INFINITY);
      case "nan" -> UOp.constant(DType.FLOAT64, Double.NaN);
      default -> null;
    };
  }

  static boolean isPlain(UOp node) {
    DType dtype = node.dtype();
    return node instanceof Const
        && (dtype.equals(DType.INDEX) || dtype.equals(DType.FLOAT64) || dtype.equals(DType.BOOL));
  }

  /** {@code node} in the type of {@code other}, if it is a literal that has a value there. */
  static UOp beside(UOp node, UOp other) {
    DType dtype = other.dtype();
    if (node.dtype().equals(dtype) || !(node instanceof Const literal) || !isPlain(node)) {
      return node;
    }
    ConstValue value = literal.value();
    if (value.isInt()
        && dtype.isInt()
        && (value.asLong() < dtype.min() || value.asLong() > dtype.max())) {
      throw new IllegalArgumentException(value + " is outside the range of " + dtype.element());
    }
    boolean fits =
        value.isBool() ? dtype.isBool() : dtype.isFloat() || (value.isInt() && dtype.isInt());
    return fits ? Const.of(value, dtype) : node;
  }

  static String print(Const constant) {
    ConstValue value = constant.value();
    double number = value.asDouble();
    if (!value.isFloat()) {
      return value.toString();
    }
    if (!Double.isFinite(number)) {
      return Double.isNaN(number) ? "nan" : number > 0 ? "inf" : "-inf";
    }
    // The reader rounds twice, so the short spelling of a float32 serves only if it survives that.
    String single = Float.toString((float) number);
    boolean brief = constant.dtype().bits() == 32 && (float) Double.parseDouble(single) == number;
    return brief ? single : value.toString();
  }
}
