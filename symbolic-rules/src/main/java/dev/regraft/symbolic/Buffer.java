package dev.regraft.symbolic;

import java.util.List;

/** Named memory of {@code size} elements. Its type is a pointer. */
public final class Buffer extends UOp {
  private final String name;
  private final long size;

  private Buffer(String name, DType dtype, long size) {
    super(Checks.buffer(dtype, size), Structure.hash("Buffer", List.of(), List.of(name, size)));
    this.name = name;
    this.size = size;
  }

  /** Builds the node, or throws {@link UOpTypeException}. */
  public static Buffer of(String name, DType dtype, long size) {
    return new Buffer(name, dtype, size);
  }

  public String name() {
    return name;
  }

  public long size() {
    return size;
  }
}
