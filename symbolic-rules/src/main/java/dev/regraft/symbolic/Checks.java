package dev.regraft.symbolic;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** The typing rules of scalar, vector and kernel operations. Most give the result's type. */
final class Checks {
  private Checks() {}

  /** {@code MUL_ACC} as {@code MulAcc}. */
  static String name(Enum<?> op) {
    StringBuilder name = new StringBuilder();
    for (String word : op.name().split("_", -1)) {
      name.append(word.charAt(0)).append(word.substring(1).toLowerCase(Locale.ROOT));
    }
    return name.toString();
  }

  static void require(boolean holds, String op, String wanted, Object found) {
    if (!holds) {
      throw new UOpTypeException(op + " takes " + wanted + ", not " + found);
    }
  }

  static UOpTypeException mismatch(String op, DType a, DType b) {
    return new UOpTypeException(op + " takes operands of one type, not " + a + " and " + b);
  }

  static DType same(String op, DType a, DType b) {
    if (!a.equals(b)) {
      throw mismatch(op, a, b);
    }
    return a;
  }

  static DType value(String op, DType dtype) {
    require(dtype.isArithmetic(), op, "numbers or booleans", dtype);
    return dtype;
  }

  static DType number(String op, DType dtype) {
    require(dtype.isInt() || dtype.isFloat(), op, "numbers", dtype);
    return dtype;
  }

  static DType integer(String op, DType dtype) {
    require(dtype.isInt() && dtype.isScalar(), op, "a scalar integer", dtype);
    return dtype;
  }

  static void variable(String name, DType dtype, long min, long max) {
    value("Var", dtype);
    if (min == dtype.min() && max == dtype.max()) {
      return;
    }
    long least = dtype.isUnsigned() ? 0 : dtype.min();
    if (!dtype.isInt() || min > max || min < least || max > dtype.max()) {
      String fault = min > max ? "is empty" : "is not a range of " + dtype;
      throw new UOpTypeException("the range " + min + ".." + max + " of " + name + " " + fault);
    }
  }

  static void ternary(TernaryOp op, DType first, DType second, DType third) {
    if (op == TernaryOp.MUL_ACC) {
      number("MulAcc", same("MulAcc", same("MulAcc", first, second), third));
      return;
    }
    require(first.isBool(), "Where", "a boolean condition", first);
    value("Where", same("Where", second, third));
    if (!first.equals(second.withElement(DType.BOOL))) {
      throw new UOpTypeException(
          "Where takes a condition and branches of one shape, not " + first + " and " + second);
    }
  }

  static DType cast(DType from, DType to) {
    if (!from.isArithmetic() || !to.isArithmetic() || !from.withElement(to.element()).equals(to)) {
      throw new UOpTypeException("Cast cannot turn " + from + " into " + to);
    }
    return to;
  }

  static DType bitCast(DType from, DType to) {
    number("BitCast", from);
    number("BitCast", to);
    if (from.bits() != to.bits() || !from.withElement(to.element()).equals(to)) {
      throw new UOpTypeException("BitCast cannot turn " + from + " into " + to + ": sizes differ");
    }
    return to;
  }

  static List<ConstValue> lanes(List<ConstValue> values, DType dtype) {
    require(dtype.isVector(), "VConst", "a vector type", dtype);
    require(values.size() == dtype.lanes(), "VConst", dtype.lanes() + " values", values.size());
    return values.stream().map(value -> value.as(dtype)).toList();
  }

  static DType vectorize(List<UOp> elements) {
    require(elements.size() > 1, "Vectorize", "two or more elements", elements.size());
    DType scalar = elements.get(0).dtype();
    require(scalar.isScalar(), "Vectorize", "scalars", scalar);
    for (UOp element : elements) {
      same("Vectorize", scalar, element.dtype());
    }
    return scalar.vector(elements.size());
  }

  static DType gep(DType vector, List<Integer> lanes) {
    require(vector.isVector(), "Gep", "a vector", vector);
    boolean valid = !lanes.isEmpty();
    for (int lane : lanes) {
      valid &= lane >= 0 && lane < vector.lanes();
    }
    require(valid, "Gep", "lanes of " + vector, lanes);
    return vector.element().vector(lanes.size());
  }

  static DType unroll(DType vector, List<Axis> axes) {
    int lanes = count("Unroll", axes);
    boolean fits = (vector.isVector() || vector.isScalar()) && vector.lanes() == lanes;
    require(fits, "Unroll", "a vector of " + lanes + " lanes", vector);
    return vector.element();
  }

  static DType contract(DType scalar, List<Axis> axes) {
    require(scalar.isScalar(), "Contract", "a scalar", scalar);
    return scalar.vector(count("Contract", axes));
  }

  private static int count(String op, List<Axis> axes) {
    Set<Integer> ids = new HashSet<>();
    long lanes = 1;
    for (Axis axis : axes) {
      lanes *= axis.size();
      require(ids.add(axis.id()), op, "distinct axes", axes);
      require(lanes <= Integer.MAX_VALUE, op, "fewer than 2^31 lanes", axes);
    }
    return (int) lanes;
  }

  /** A loop of one iteration may have been replaced by its constant. */
  static DType ranges(String op, DType result, List<UOp> ranges) {
    for (UOp range : ranges) {
      integer(op, range.dtype());
    }
    return result;
  }

  static DType gated(String op, DType result, UOp gate) {
    require(gate.dtype().isBool() && !gate.dtype().isTensor(), op, "a boolean gate", gate.dtype());
    return result;
  }

  static DType device(String op, DType tensor, int device) {
    require(device >= 0, op, "the number of a device", device);
    return Shapes.tensor(op, tensor);
  }

  static DType buffer(DType pointer, long size) {
    require(pointer.isPointer(), "Buffer", "a pointer type", pointer);
    require(size >= 0, "Buffer", "a size of zero or more", size);
    return pointer;
  }

  static DType view(UOp buffer, long size, long offset) {
    require(buffer.dtype().isPointer(), "BufferView", "a pointer", buffer.dtype());
    long room =
        buffer instanceof Buffer b
            ? b.size()
            : buffer instanceof BufferView v ? v.size() : Long.MAX_VALUE;
    boolean inside = size >= 0 && offset >= 0 && size <= room - offset;
    require(inside, "BufferView", "a part of " + room + " elements", size + " from " + offset);
    return buffer.dtype();
  }

  static DType index(DType source, List<UOp> indices, Optional<UOp> gate) {
    require(source.isTensor() || source.isPointer(), "Index", "a tensor or a pointer", source);
    int rank = source.isPointer() ? 1 : source.shape().size();
    if (indices.size() != rank) {
      throw new UOpTypeException(
          "Index takes " + rank + " indices for " + source + ", not " + indices.size());
    }
    gate.ifPresent(condition -> gated("Index", source, condition));
    return ranges("Index", source.element(), indices);
  }

  static DType offset(DType pointer, UOp offset) {
    require(pointer.isPointer(), "PointerIndex", "a pointer", pointer);
    integer("PointerIndex", offset.dtype());
    return pointer;
  }

  static DType load(String op, UOp buffer, UOp index) {
    require(buffer.dtype().isPointer(), op, "a pointer", buffer.dtype());
    require(
        index.dtype().isInt() && !index.dtype().isTensor(), op, "an integer index", index.dtype());
    return index.dtype().withElement(buffer.dtype().element());
  }

  static DType store(String op, UOp buffer, UOp index, UOp value) {
    same(op, load(op, buffer, index), value.dtype());
    return DType.VOID;
  }

  static DType wmma(DType a, DType b, DType c, int m, int n, int k) {
    same("Wmma", number("Wmma", a).element(), number("Wmma", b).element());
    boolean fits =
        m > 0
            && a.lanes() == (long) m * k
            && b.lanes() == (long) k * n
            && c.lanes() == (long) m * n;
    require(fits, "Wmma", "vectors for m=" + m + ", n=" + n + ", k=" + k, List.of(a, b, c));
    return number("Wmma", c);
  }
}
