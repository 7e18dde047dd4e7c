package dev.regraft.symbolic;

import java.util.List;
import java.util.Optional;

/** Runs {@code body} where the condition holds. */
public final class If extends UOp {
  private final UOp condition;
  private final List<UOp> body;

  private If(UOp condition, List<UOp> body) {
    super(
        Checks.gated("If", DType.VOID, condition),
        Structure.hash("If", Structure.join(condition, body, Optional.empty()), List.of()));
    this.condition = condition;
    this.body = body;
  }

  /** Builds the node, or throws {@link UOpTypeException}. */
  public static If of(UOp condition, List<UOp> body) {
    return new If(condition, List.copyOf(body));
  }

  public UOp condition() {
    return condition;
  }

  public List<UOp> body() {
    return body;
  }
}
