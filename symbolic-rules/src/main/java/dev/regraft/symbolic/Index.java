package dev.regraft.symbolic;

import java.util.List;
import java.util.Optional;

/**
 * An element of a tensor or a buffer. Where the gate is false, what it reads from memory is zero.
 */
public final class Index extends UOp {
  private final UOp buffer;
  private final List<UOp> indices;
  private final Optional<UOp> gate;

  private Index(UOp buffer, List<UOp> indices, Optional<UOp> gate) {
    super(
        Checks.index(buffer.dtype(), indices, gate),
        Structure.hash("Index", Structure.join(buffer, indices, gate), List.of()));
    this.buffer = buffer;
    this.indices = indices;
    this.gate = gate;
  }

  /** Builds the node, or throws {@link UOpTypeException}. */
  public static Index of(UOp buffer, List<UOp> indices, Optional<UOp> gate) {
    return new Index(buffer, List.copyOf(indices), gate);
  }

  public UOp buffer() {
    return buffer;
  }

  public List<UOp> indices() {
    return indices;
  }

  public Optional<UOp> gate() {
    return gate;
  }
}
