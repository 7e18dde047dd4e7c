package dev.regraft.symbolic;

import java.util.List;

/** The given lanes of a vector: a scalar for one lane, and else a vector. */
public final class Gep extends UOp {
  private final UOp src;
  private final List<Integer> lanes;

  private Gep(UOp src, List<Integer> lanes) {
    super(
        Checks.gep(src.dtype(), lanes),
        Structure.hash("Gep", List.of(src), List.of(lanes)),
        Bounds.of(src));
    this.src = src;
    this.lanes = lanes;
  }

  /** Builds the node, or throws {@link UOpTypeException}. */
  public static Gep of(UOp src, List<Integer> lanes) {
    return new Gep(src, List.copyOf(lanes));
  }

  public UOp src() {
    return src;
  }

  public List<Integer> lanes() {
    return lanes;
  }
}
