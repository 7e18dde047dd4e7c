package dev.regraft.symbolic.linear;

import org.jspecify.annotations.Nullable;

/**
 * What this package has worked out about a node. It is a superclass of {@code UOp}, so that the
 * fields are in the node and yet out of sight of the module's users.
 *
 * <p>Threads race for a field, as they do for a string's hash. So a value has final fields only,
 * and depends on nothing but the node's structure.
 */
public abstract class Notes {
  /** The form of a variable, or of a sum that is written in the canonical way. */
  @Nullable Linear canonicalForm;

  /** For a remainder, the simplest form of the quotient that goes with it. */
  @Nullable Linear quotientForm;

  /** What a comparison claims. */
  @Nullable Inequality claim;

  /** What {@link LongSums} has counted at the node, or zero. */
  int sumNodes;

  /** Only nodes extend this class. */
  protected Notes() {}

  /**
   * Returns the node as this type, since a class in another package does not inherit the fields.
   */
  static Notes on(Notes node) {
    return node;
  }
}
