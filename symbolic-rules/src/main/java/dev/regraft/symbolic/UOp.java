package dev.regraft.symbolic;

import dev.regraft.annotations.Extractor;
import dev.regraft.annotations.Ir;
import dev.regraft.symbolic.internal.Annotated;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A node of a typed graph of scalar, vector, tensor and kernel operations.
 *
 * <p>Nodes are immutable and thread-safe. They are not interned, so compare them with {@link
 * #equals}, which is structural and cheap. Each operation has a factory {@code of} that checks
 * types, and {@link Fluent} has the short forms.
 */
@Ir(
    derived = {
      "dtype",
      "fingerprint",
      "vmin",
      "vmax",
      "canonicalForm",
      "quotientForm",
      "claim",
      "sumNodes"
    })
public abstract sealed class UOp extends Annotated implements Fluent
    permits Const,
        Var,
        Unary,
        Binary,
        Ternary,
        Cast,
        BitCast,
        VConst,
        Vectorize,
        Gep,
        Bind,
        Reshape,
        Permute,
        Expand,
        Pad,
        Shrink,
        Flip,
        ReduceAxis,
        Contiguous,
        Detach,
        Multi,
        MSelect,
        Copy,
        AllReduce,
        Unroll,
        Contract,
        Bufferize,
        Range,
        End,
        Reduce,
        If,
        Buffer,
        BufferView,
        Index,
        PointerIndex,
        Load,
        LoadGated,
        Store,
        StoreGated,
        Assign,
        Wmma,
        Kernel,
        Sink {
  private final DType dtype;
  private final long fingerprint;
  private final long vmin;
  private final long vmax;

  UOp(DType dtype, long hash, long vmin, long vmax) {
    this.dtype = dtype;
    this.fingerprint = Structure.mix(hash, dtype.hashCode());
    this.vmin = vmin;
    this.vmax = vmax;
  }

  UOp(DType dtype, long hash, Bounds bounds) {
    this(dtype, hash, bounds.min(), bounds.max());
  }

  UOp(DType dtype, long hash) {
    this(dtype, hash, dtype.min(), dtype.max());
  }

  /** An {@code index} constant. */
  public static UOp index(long value) {
    return Const.of(ConstValue.of(value), DType.INDEX);
  }

  /** A boolean constant. */
  public static UOp bool(boolean value) {
    return Const.of(ConstValue.of(value), DType.BOOL);
  }

  /** An integer as a constant of a numeric type. */
  public static UOp constant(DType dtype, long value) {
    return Const.of(ConstValue.of(value), dtype);
  }

  /** A constant of a float type. */
  public static UOp constant(DType dtype, double value) {
    return Const.of(ConstValue.of(value), dtype);
  }

  /** An {@code index} variable, with inclusive bounds. */
  public static Var variable(String name, long min, long max) {
    return Var.of(name, DType.INDEX, min, max);
  }

  /** A variable that may have any value of its type. */
  public static Var variable(String name, DType dtype) {
    return Var.of(name, dtype, dtype.min(), dtype.max());
  }

  /** The fallible form of any construction: empty where it throws {@link UOpTypeException}. */
  public static Optional<UOp> tryBuild(Supplier<? extends UOp> construction) {
    try {
      return Optional.of(construction.get());
    } catch (UOpTypeException illTyped) {
      return Optional.empty();
    }
  }

  /** The pattern {@code @zero}: 0, 0.0 or {@code false}, but not -0.0. */
  @Extractor
  public static boolean zero(Const c) {
    return c.value().bits() == 0;
  }

  /** The pattern {@code @one}: 1, 1.0 or {@code true}. */
  @Extractor
  public static boolean one(Const c) {
    return c.value().asDouble() == 1;
  }

  /** The pattern {@code @const(cv)}. */
  @Extractor("const")
  public static ConstValue constValue(Const c) {
    return c.value();
  }

  /** The type of the value. */
  public final DType dtype() {
    return dtype;
  }

  /**
   * A lower bound on {@link ConstValue#asLong} of every element, wherever the node has a value.
   *
   * <p>A float, and a result that may wrap or overflow, has the whole range of its type. For a
   * {@code uint64} that may reach 2<sup>63</sup>, that is the whole range of {@code long}.
   */
  public final long vmin() {
    return vmin;
  }

  /** An upper bound, as {@link #vmin} is a lower one. */
  public final long vmax() {
    return vmax;
  }

  /** The children, in the order of the fields. */
  public List<UOp> sources() {
    return UOpIr.INSTANCE.children(this);
  }

  /** A structural hash of 64 bits, which is the same in every run. */
  public final long fingerprint() {
    return fingerprint;
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof UOp that
            && fingerprint == that.fingerprint
            && UOpIr.INSTANCE.equal(this, that));
  }

  @Override
  public final int hashCode() {
    return (int) fingerprint;
  }

  /** The graph in pattern syntax, cut short with {@code ...} where it is large. */
  @Override
  public final String toString() {
    return Structure.print(this);
  }
}
