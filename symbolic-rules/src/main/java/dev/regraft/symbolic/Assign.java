package dev.regraft.symbolic;

import java.util.List;

/** The target, after {@code value} has been written over it. */
public final class Assign extends UOp {
  private final UOp target;
  private final UOp value;

  private Assign(UOp target, UOp value) {
    super(
        Checks.same("Assign", target.dtype(), value.dtype()),
        Structure.hash("Assign", List.of(target, value), List.of()));
    this.target = target;
    this.value = value;
  }

  /** Builds the node, or throws {@link UOpTypeException}. */
  public static Assign of(UOp target, UOp value) {
    return new Assign(target, value);
  }

  public UOp target() {
    return target;
  }

  public UOp value() {
    return value;
  }
}
