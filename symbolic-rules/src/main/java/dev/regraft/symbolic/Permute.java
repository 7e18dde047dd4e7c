package dev.regraft.symbolic;

import java.util.List;

/** A tensor whose axis {@code k} is axis {@code axes[k]} of the source. */
public final class Permute extends UOp {
  private final UOp src;
  private final List<Integer> axes;

  private Permute(UOp src, List<Integer> axes) {
    super(
        Shapes.permute(src.dtype(), axes), Structure.hash("Permute", List.of(src), List.of(axes)));
    this.src = src;
    this.axes = axes;
  }

  /** Builds the node, or throws {@link UOpTypeException}. */
  public static Permute of(UOp src, List<Integer> axes) {
    return new Permute(src, List.copyOf(axes));
  }

  public UOp src() {
    return src;
  }

  public List<Integer> axes() {
    return axes;
  }
}
