package dev.regraft.symbolic.internal;

import dev.regraft.symbolic.linear.Notes;

/** The superclass of {@code UOp}. Programs compiled against 0.1.0 may link to it by this name. */
public abstract class Annotated extends Notes {
  /** Only {@code UOp} extends this class. */
  protected Annotated() {}
}
