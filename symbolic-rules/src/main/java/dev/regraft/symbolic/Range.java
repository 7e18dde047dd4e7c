package dev.regraft.symbolic;

import java.util.List;

/** A loop counter from 0 up to, but without, {@code end}. The id tells loops apart. */
public final class Range extends UOp {
  private final UOp end;
  private final int id;
  private final AxisKind kind;

  private Range(UOp end, int id, AxisKind kind) {
    super(
        Checks.integer("Range", end.dtype()),
        Structure.hash("Range", List.of(end), List.of(id, kind)),
        Bounds.range(end));
    this.end = end;
    this.id = id;
    this.kind = kind;
  }

  /** Builds the node, or throws {@link UOpTypeException}. */
  public static Range of(UOp end, int id, AxisKind kind) {
    return new Range(end, id, kind);
  }

  public UOp end() {
    return end;
  }

  public int id() {
    return id;
  }

  public AxisKind kind() {
    return kind;
  }
}
