package dev.regraft.symbolic;

import java.util.List;

/** A vector of two or more scalars. */
public final class Vectorize extends UOp {
  private final List<UOp> elements;

  private Vectorize(List<UOp> elements) {
    super(
        Checks.vectorize(elements),
        Structure.hash("Vectorize", elements, List.of()),
        Bounds.union(elements));
    this.elements = elements;
  }

  /** Builds the node, or throws {@link UOpTypeException}. */
  public static Vectorize of(List<UOp> elements) {
    return new Vectorize(List.copyOf(elements));
  }

  public List<UOp> elements() {
    return elements;
  }
}
