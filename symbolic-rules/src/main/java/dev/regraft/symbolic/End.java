package dev.regraft.symbolic;

import java.util.List;
import java.util.Optional;

/** Runs {@code body} at each point of the ranges, and closes them. */
public final class End extends UOp {
  private final UOp body;
  private final List<UOp> ranges;

  private End(UOp body, List<UOp> ranges) {
    super(
        Checks.ranges("End", DType.VOID, ranges),
        Structure.hash("End", Structure.join(body, ranges, Optional.empty()), List.of()));
    this.body = body;
    this.ranges = ranges;
  }

  /** Builds the node, or throws {@link UOpTypeException}. */
  public static End of(UOp body, List<UOp> ranges) {
    return new End(body, List.copyOf(ranges));
  }

  public UOp body() {
    return body;
  }

  public List<UOp> ranges() {
    return ranges;
  }
}
