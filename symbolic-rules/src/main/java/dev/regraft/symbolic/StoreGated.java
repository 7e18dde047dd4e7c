package dev.regraft.symbolic;

import java.util.List;

/** A {@link Store} where the gate is true. */
public final class StoreGated extends UOp {
  private final UOp buffer;
  private final UOp index;
  private final UOp value;
  private final UOp gate;

  private StoreGated(UOp buffer, UOp index, UOp value, UOp gate) {
    super(
        Checks.gated("StoreGated", Checks.store("StoreGated", buffer, index, value), gate),
        Structure.hash("StoreGated", List.of(buffer, index, value, gate), List.of()));
    this.buffer = buffer;
    this.index = index;
    this.value = value;
    this.gate = gate;
  }

  /** Builds the node, or throws {@link UOpTypeException}. */
  public static StoreGated of(UOp buffer, UOp index, UOp value, UOp gate) {
    return new StoreGated(buffer, index, value, gate);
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

  public UOp gate() {
    return gate;
  }
}
