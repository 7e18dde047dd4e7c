package dev.regraft.symbolic;

import java.util.List;

/** Writes an element of a buffer, or one for each lane of the index. */
public final class Store extends UOp {
  private final UOp buffer;
  private final UOp index;
  private final UOp value;

  private Store(UOp buffer, UOp index, UOp value) {
    super(
        Checks.store("Store", buffer, index, value),
        Structure.hash("Store", List.of(buffer, index, value), List.of()));
    this.buffer = buffer;
    this.index = index;
    this.value = value;
  }

  /** Builds the node, or throws {@link UOpTypeException}. */
  public static Store of(UOp buffer, UOp index, UOp value) {
    return new Store(buffer, index, value);
  }

  public UOp buffer() {
    return buffer;
  }

  public UOp index() {
    return index;
  }

  public UOp value() {
    return value;
  }
}
