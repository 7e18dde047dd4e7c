package dev.regraft.symbolic.internal;

import org.jspecify.annotations.Nullable;

/** Gives each node a slot for {@link Notes}, out of sight of the module's users. */
public abstract class Annotated {
  @Nullable Object note;

  /** Only {@code UOp} extends this class. */
  protected Annotated() {}
}
