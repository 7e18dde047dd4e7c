package dev.regraft.symbolic;

import java.util.List;

/** The half-open slice {@code [begin, end]} of each axis of a tensor. */
public final class Shrink extends UOp {
  private final UOp src;
  private final List<List<Integer>> spans;

  private Shrink(UOp src, List<List<Integer>> spans) {
    super(
        Shapes.shrink(src.dtype(), spans), Structure.hash("Shrink", List.of(src), List.of(spans)));
    this.src = src;
    this.spans = spans;
  }

  /** Builds the node, or throws {@link UOpTypeException}. */
  public static Shrink of(UOp src, List<List<Integer>> spans) {
    return new Shrink(src, spans.stream().map(List::copyOf).toList());
  }

  public UOp src() {
    return src;
  }

  public List<List<Integer>> spans() {
    return spans;
  }
}
