package dev.regraft.symbolic;

import java.util.List;

/** A tensor with {@code [before, after]} zeros around each axis. */
public final class Pad extends UOp {
  private final UOp src;
  private final List<List<Integer>> padding;

  private Pad(UOp src, List<List<Integer>> padding) {
    super(Shapes.pad(src.dtype(), padding), Structure.hash("Pad", List.of(src), List.of(padding)));
    this.src = src;
    this.padding = padding;
  }

  /** Builds the node, or throws {@link UOpTypeException}. */
  public static Pad of(UOp src, List<List<Integer>> padding) {
    return new Pad(src, padding.stream().map(List::copyOf).toList());
  }

  public UOp src() {
    return src;
  }

  public List<List<Integer>> padding() {
    return padding;
  }
}
