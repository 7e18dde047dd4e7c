package dev.regraft.symbolic;

import java.util.List;

/** A pointer moved by a number of elements. */
public final class PointerIndex extends UOp {
  private final UOp pointer;
  private final UOp offset;

  private PointerIndex(UOp pointer, UOp offset) {
    super(
        Checks.offset(pointer.dtype(), offset),
        Structure.hash("PointerIndex", List.of(pointer, offset), List.of()));
    this.pointer = pointer;
    this.offset = offset;
  }

  /** Builds the node, or throws {@link UOpTypeException}. */
  public static PointerIndex of(UOp pointer, UOp offset) {
    return new PointerIndex(pointer, offset);
  }

  public UOp pointer() {
    return pointer;
  }

  public UOp offset() {
    return offset;
  }
}
