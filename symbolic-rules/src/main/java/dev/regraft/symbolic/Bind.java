package dev.regraft.symbolic;

import java.util.List;

/** A variable with the value that it has in this run. */
public final class Bind extends UOp {
  private final UOp variable;
  private final UOp value;

  private Bind(UOp variable, UOp value) {
    super(
        Checks.same("Bind", variable.dtype(), value.dtype()),
        Structure.hash("Bind", List.of(variable, value), List.of()));
    this.variable = variable;
    this.value = value;
  }

  /** Builds the node, or throws {@link UOpTypeException}. */
  public static Bind of(UOp variable, UOp value) {
    return new Bind(variable, value);
  }

  public UOp variable() {
    return variable;
  }

  public UOp value() {
    return value;
  }
}
