package dev.regraft.symbolic;

import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * The type of a node: a scalar, a vector or tensor of scalars, or a pointer to a scalar or vector.
 *
 * <p>Tests such as {@link #isFloat} look at the element, so they hold for vectors and tensors too,
 * but never for pointers.
 */
public final class DType {
  private enum Kind {
    VOID,
    BOOL,
    SIGNED,
    UNSIGNED,
    INDEX,
    FLOAT,
    POINTER
  }

  /** The type of an operation that has no value, such as a store. */
  public static final DType VOID = new DType("void", Kind.VOID, 0);

  public static final DType BOOL = new DType("bool", Kind.BOOL, 1);
  public static final DType INT8 = new DType("int8", Kind.SIGNED, 8);
  public static final DType INT16 = new DType("int16", Kind.SIGNED, 16);
  public static final DType INT32 = new DType("int32", Kind.SIGNED, 32);
  public static final DType INT64 = new DType("int64", Kind.SIGNED, 64);
  public static final DType UINT8 = new DType("uint8", Kind.UNSIGNED, 8);
  public static final DType UINT16 = new DType("uint16", Kind.UNSIGNED, 16);
  public static final DType UINT32 = new DType("uint32", Kind.UNSIGNED, 32);
  public static final DType UINT64 = new DType("uint64", Kind.UNSIGNED, 64);

  /** A signed integer of 64 bits that does not wrap: a result that overflows has no value. */
  public static final DType INDEX = new DType("index", Kind.INDEX, 64);

  public static final DType FLOAT32 = new DType("float32", Kind.FLOAT, 32);
  public static final DType FLOAT64 = new DType("float64", Kind.FLOAT, 64);

  private static final List<DType> SCALARS =
      List.of(
          BOOL, INT8, INT16, INT32, INT64, UINT8, UINT16, UINT32, UINT64, INDEX, FLOAT32, FLOAT64);

  private final String name;
  private final Kind kind;
  private final int bits;
  private final DType element;
  private final int lanes;
  private final @Nullable List<Integer> shape;
  private final long min;
  private final long max;
  private final int hash;

  private DType(String name, Kind kind, int bits) {
    this(name, kind, bits, null, 1, null);
  }

  private DType(
      String name,
      Kind kind,
      int bits,
      @Nullable DType element,
      int lanes,
      @Nullable List<Integer> shape) {
    this.name = name;
    this.hash = name.hashCode();
    this.kind = kind;
    this.bits = bits;
    this.element = element == null ? this : element;
    this.lanes = lanes;
    this.shape = shape;
    boolean narrow = bits < 64 && (isInt() || isBool());
    min = !narrow ? Long.MIN_VALUE : kind == Kind.SIGNED ? -1L << (bits - 1) : 0;
    max = !narrow ? Long.MAX_VALUE : kind == Kind.SIGNED ? ~min : (1L << bits) - 1;
  }

  /** Every scalar type but {@link #VOID}. */
  public static List<DType> scalars() {
    return SCALARS;
  }

  /** The scalar type that prints as {@code name}. */
  public static Optional<DType> named(String name) {
    for (DType scalar : SCALARS) {
      if (scalar.name.equals(name)) {
        return Optional.of(scalar);
      }
    }
    return Optional.empty();
  }

  /** A vector of this scalar. One lane is the scalar itself. */
  public DType vector(int lanes) {
    if (!isScalar() || lanes < 1) {
      throw new UOpTypeException("there is no vector of " + lanes + " lanes of " + this);
    }
    return lanes == 1 ? this : new DType(name + "x" + lanes, kind, bits, this, lanes, null);
  }

  /** A tensor of this scalar. The empty shape is a tensor of rank 0. */
  public DType tensor(List<Integer> shape) {
    StringJoiner text = new StringJoiner(",", name + "[", "]");
    boolean valid = isScalar();
    for (int size : shape) {
      text.add(Integer.toString(size));
      valid &= size >= 0;
    }
    if (!valid) {
      throw new UOpTypeException("there is no tensor type " + text);
    }
    return new DType(text.toString(), kind, bits, this, 1, List.copyOf(shape));
  }

  /** A pointer to this scalar or vector. */
  public DType pointer() {
    if (!isScalar() && !isVector()) {
      throw new UOpTypeException("there is no pointer to " + this);
    }
    return new DType(name + "*", Kind.POINTER, 64, this, 1, null);
  }

  /** The scalar of a vector or tensor, what a pointer points to, or else this type. */
  public DType element() {
    return element;
  }

  /** The type with this one's lanes or shape, and the element {@code scalar}. */
  public DType withElement(DType scalar) {
    return shape != null ? scalar.tensor(shape) : lanes > 1 ? scalar.vector(lanes) : scalar;
  }

  /** The lanes of a vector, and 1 for anything else. */
  public int lanes() {
    return lanes;
  }

  /** The sizes of a tensor's axes, and nothing for anything else. */
  public List<Integer> shape() {
    return shape == null ? List.of() : shape;
  }

  /** The width of an element. */
  public int bits() {
    return bits;
  }

  public boolean isBool() {
    return kind == Kind.BOOL;
  }

  /** Whether the element is a signed or unsigned integer, or {@code index}. */
  public boolean isInt() {
    return kind == Kind.INDEX || kind == Kind.SIGNED || kind == Kind.UNSIGNED;
  }

  public boolean isIndex() {
    return kind == Kind.INDEX;
  }

  public boolean isUnsigned() {
    return kind == Kind.UNSIGNED;
  }

  public boolean isFloat() {
    return kind == Kind.FLOAT;
  }

  /** Whether this is one of {@link #scalars}. */
  @SuppressWarnings("ReferenceEquality") // A scalar is its own element.
  public boolean isScalar() {
    return element == this && kind != Kind.VOID;
  }

  public boolean isVector() {
    return lanes > 1;
  }

  public boolean isTensor() {
    return shape != null;
  }

  public boolean isPointer() {
    return kind == Kind.POINTER;
  }

  /** The least {@link ConstValue#asLong} of an integer or boolean element. */
  public long min() {
    return min;
  }

  /** The greatest {@link ConstValue#asLong} of an integer or boolean element. */
  public long max() {
    return max;
  }

  boolean isArithmetic() {
    return kind != Kind.VOID && kind != Kind.POINTER;
  }

  /** The value of this integer type that has the low bits of {@code value}. */
  long wrap(long value) {
    return kind == Kind.SIGNED ? value << -bits >> -bits : value << -bits >>> -bits;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof DType that && kind == that.kind && name.equals(that.name));
  }

  @Override
  public int hashCode() {
    return hash;
  }

  /** Such as {@code int8}, {@code float32x4}, {@code float32[2,3]} or {@code float32*}. */
  @Override
  public String toString() {
    return name;
  }
}
