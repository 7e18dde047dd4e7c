package dev.regraft.symbolic;

import java.util.List;

/** Reads an element of a buffer, or one for each lane of the index. */
public final class Load extends UOp {
  private final UOp buffer;
  private final UOp index;

  private Load(UOp buffer, UOp index) {
    super(
        Checks.load("Load", buffer, index),
        Structure.hash("Load", List.of(buffer, index), List.of()));
    this.buffer = buffer;
    this.index = index;
  }

  /** Builds the node, or throws {@link UOpTypeException}. */
  public static Load of(UOp buffer, UOp index) {
    return new Load(buffer, index);
  }

  public UOp buffer() {
    return buffer;
  }

  public UOp index() {
    return index;
  }
}
