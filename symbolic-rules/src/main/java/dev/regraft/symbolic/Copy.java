package dev.regraft.symbolic;

import java.util.List;

/** A tensor copied to a device. */
public final class Copy extends UOp {
  private final UOp src;
  private final int device;

  private Copy(UOp src, int device) {
    super(
        Checks.device("Copy", src.dtype(), device),
        Structure.hash("Copy", List.of(src), List.of(device)));
    this.src = src;
    this.device = device;
  }

  /** Builds the node, or throws {@link UOpTypeException}. */
  public static Copy of(UOp src, int device) {
    return new Copy(src, device);
  }

  public UOp src() {
    return src;
  }

  public int device() {
    return device;
  }
}
