package dev.regraft.symbolic;

import java.util.List;

/** A {@link Load} where the gate is true. Elsewhere it reads nothing and gives zero. */
public final class LoadGated extends UOp {
  private final UOp buffer;
  private final UOp index;
  private final UOp gate;

  private LoadGated(UOp buffer, UOp index, UOp gate) {
    super(
        Checks.gated("LoadGated", Checks.load("LoadGated", buffer, index), gate),
        Structure.hash("LoadGated", List.of(buffer, index, gate), List.of()));
    this.buffer = buffer;
    this.index = index;
    this.gate = gate;
  }

  /** Builds the node, or throws {@link UOpTypeException}. */
  public static LoadGated of(UOp buffer, UOp index, UOp gate) {
    return new LoadGated(buffer, index, gate);
  }

  public UOp buffer() {
    return buffer;
  }

  public UOp index() {
    return index;
  }

  public UOp gate() {
    return gate;
  }
}
