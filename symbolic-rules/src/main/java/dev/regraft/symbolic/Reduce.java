package dev.regraft.symbolic;

import java.util.List;
import java.util.Optional;

/** The values of {@code src} over the ranges, combined in order from the first one. */
public final class Reduce extends UOp {
  private final UOp src;
  private final List<UOp> ranges;
  private final ReduceOp op;

  private Reduce(UOp src, List<UOp> ranges, ReduceOp op) {
    super(
        Checks.ranges("Reduce", Checks.number("Reduce", src.dtype()), ranges),
        Structure.hash("Reduce", Structure.join(src, ranges, Optional.empty()), List.of(op)));
    this.src = src;
    this.ranges = ranges;
    this.op = op;
  }

  /** Builds the node, or throws {@link UOpTypeException}. */
  public static Reduce of(UOp src, List<UOp> ranges, ReduceOp op) {
    return new Reduce(src, List.copyOf(ranges), op);
  }

  public UOp src() {
    return src;
  }

  public List<UOp> ranges() {
    return ranges;
  }

  public ReduceOp op() {
    return op;
  }
}
