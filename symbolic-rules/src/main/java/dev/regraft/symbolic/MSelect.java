package dev.regraft.symbolic;

import java.util.List;

/** One device's part of a tensor. */
public final class MSelect extends UOp {
  private final UOp src;
  private final int device;

  private MSelect(UOp src, int device) {
    super(
        Checks.device("MSelect", src.dtype(), device),
        Structure.hash("MSelect", List.of(src), List.of(device)));
    this.src = src;
    this.device = device;
  }

  /** Builds the node, or throws {@link UOpTypeException}. */
  public static MSelect of(UOp src, int device) {
    return new MSelect(src, device);
  }

  public UOp src() {
    return src;
  }

  public int device() {
    return device;
  }
}
