package dev.regraft.symbolic;

import dev.regraft.annotations.Implicit;

/** A named input. An integer one has inclusive bounds. */
public final class Var extends UOp {
  private final String name;

  private Var(String name, DType dtype, long vmin, long vmax) {
    super(dtype, Structure.mix(Structure.mix(Structure.hash(name), vmin), vmax), vmin, vmax);
    this.name = name;
  }

  /** Builds the node, or throws {@link UOpTypeException}. */
  public static Var of(
      String name, @Implicit DType dtype, @Implicit long vmin, @Implicit long vmax) {
    Checks.variable(name, dtype, vmin, vmax);
    return new Var(name, dtype, vmin, vmax);
  }

  public String name() {
    return name;
  }
}
