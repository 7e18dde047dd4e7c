package dev.regraft.symbolic;

import java.util.List;
import java.util.Optional;

/** A tensor that holds {@code compute} at each point of the ranges. */
public final class Bufferize extends UOp {
  private final UOp compute;
  private final List<UOp> ranges;

  private Bufferize(UOp compute, List<UOp> ranges) {
    super(
        Shapes.bufferize(compute.dtype(), ranges),
        Structure.hash("Bufferize", Structure.join(compute, ranges, Optional.empty()), List.of()));
    this.compute = compute;
    this.ranges = ranges;
  }

  /** Builds the node, or throws {@link UOpTypeException}. */
  public static Bufferize of(UOp compute, List<UOp> ranges) {
    return new Bufferize(compute, List.copyOf(ranges));
  }

  public UOp compute() {
    return compute;
  }

  public List<UOp> ranges() {
    return ranges;
  }
}
