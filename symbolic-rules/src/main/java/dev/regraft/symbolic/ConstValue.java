package dev.regraft.symbolic;

import org.jspecify.annotations.Nullable;

/**
 * An integer, a float or a boolean.
 *
 * <p>Equality is by kind and bits: {@code 0}, {@code 0.0} and {@code -0.0} all differ, and any NaN
 * equals any NaN.
 */
public final class ConstValue {
  private enum Kind {
    INT,
    FLOAT,
    BOOL
  }

  private static final ConstValue TRUE = new ConstValue(Kind.BOOL, 1);
  private static final ConstValue FALSE = new ConstValue(Kind.BOOL, 0);

  private final Kind kind;
  private final long bits;

  private ConstValue(Kind kind, long bits) {
    this.kind = kind;
    this.bits = bits;
  }

  /** An integer. A {@code uint64} is given by its bits. */
  public static ConstValue of(long value) {
    return new ConstValue(Kind.INT, value);
  }

  /** A float. */
  public static ConstValue of(double value) {
    return new ConstValue(Kind.FLOAT, Double.doubleToLongBits(value));
  }

  /** A boolean. */
  public static ConstValue of(boolean value) {
    return value ? TRUE : FALSE;
  }

  public boolean isInt() {
    return kind == Kind.INT;
  }

  public boolean isFloat() {
    return kind == Kind.FLOAT;
  }

  public boolean isBool() {
    return kind == Kind.BOOL;
  }

  /** The integer, 0 or 1 for a boolean, or the float truncated. */
  public long asLong() {
    return isFloat() ? (long) Double.longBitsToDouble(bits) : bits;
  }

  /** The float, or else {@link #asLong} rounded. */
  public double asDouble() {
    return isFloat() ? Double.longBitsToDouble(bits) : (double) bits;
  }

  /** Whether this is anything but zero or {@code false}. */
  public boolean asBoolean() {
    return isFloat() ? asDouble() != 0 : bits != 0;
  }

  /** This literal as an element of {@code dtype}: integers wrap, and floats round. */
  ConstValue as(DType dtype) {
    if (dtype.isInt() && isInt()) {
      long wrapped = dtype.wrap(bits);
      return wrapped == bits ? this : of(wrapped);
    }
    if (dtype.isFloat() && !isBool()) {
      return of(dtype.bits() == 64 ? asDouble() : isInt() ? (float) bits : (float) asDouble());
    }
    if (dtype.isBool() && isBool()) {
      return this;
    }
    throw new UOpTypeException(this + " is not a value of " + dtype);
  }

  long bits() {
    return bits;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ConstValue that && bits == that.bits && kind == that.kind;
  }

  @Override
  public int hashCode() {
    return Long.hashCode(bits);
  }

  @Override
  public String toString() {
    return switch (kind) {
      case INT -> Long.toString(bits);
      case FLOAT -> Double.toString(asDouble());
      case BOOL -> Boolean.toString(bits != 0);
    };
  }
}
