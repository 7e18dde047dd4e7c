package dev.regraft.symbolic;

import java.util.List;

/** {@code size} elements of a buffer, from {@code offset}. */
public final class BufferView extends UOp {
  private final UOp buffer;
  private final long size;
  private final long offset;

  private BufferView(UOp buffer, long size, long offset) {
    super(
        Checks.view(buffer, size, offset),
        Structure.hash("BufferView", List.of(buffer), List.of(size, offset)));
    this.buffer = buffer;
    this.size = size;
    this.offset = offset;
  }

  /** Builds the node, or throws {@link UOpTypeException}. */
  public static BufferView of(UOp buffer, long size, long offset) {
    return new BufferView(buffer, size, offset);
  }

  public UOp buffer() {
    return buffer;
  }

  public long size() {
    return size;
  }

  public long offset() {
    return offset;
  }
}
