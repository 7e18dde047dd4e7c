package dev.regraft.symbolic;

import java.util.List;

/** The parts of a tensor on all devices, reduced onto one. */
public final class AllReduce extends UOp {
  private final UOp src;
  private final ReduceOp op;
  private final int device;

  private AllReduce(UOp src, ReduceOp op, int device) {
    super(
        Checks.device("AllReduce", Checks.number("AllReduce", src.dtype()), device),
        Structure.hash("AllReduce", List.of(src), List.of(op, device)));
    this.src = src;
    this.op = op;
    this.device = device;
  }

  /** Builds the node, or throws {@link UOpTypeException}. */
  public static AllReduce of(UOp src, ReduceOp op, int device) {
    return new AllReduce(src, op, device);
  }

  public UOp src() {
    return src;
  }

  public ReduceOp op() {
    return op;
  }

  public int device() {
    return device;
  }
}
