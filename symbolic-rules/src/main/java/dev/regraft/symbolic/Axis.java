package dev.regraft.symbolic;

/** An unrolled loop: the id of its {@link Range}, and how many values it has. */
public record Axis(int id, int size) {
  /** Throws {@link UOpTypeException} unless the size is positive. */
  public Axis {
    if (size < 1) {
      throw new UOpTypeException("axis " + id + " needs a positive size, not " + size);
    }
  }

  @Override
  public int hashCode() {
    // A record's own hash is unspecified, and fingerprints must not change between runs.
    return id * 31 + size;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Axis that && id == that.id && size == that.size;
  }
}
