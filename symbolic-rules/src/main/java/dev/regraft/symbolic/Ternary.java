package dev.regraft.symbolic;

import dev.regraft.annotations.Operator;
import java.util.List;

/** An operator on the elements of three operands. */
public final class Ternary extends UOp {
  private final TernaryOp op;
  private final UOp first;
  private final UOp second;
  private final UOp third;

  private Ternary(TernaryOp op, UOp first, UOp second, UOp third) {
    super(
        second.dtype(),
        Structure.hash(op.name(), List.of(first, second, third), List.of()),
        Bounds.ternary(op, first, second, third));
    this.op = op;
    this.first = first;
    this.second = second;
    this.third = third;
  }

  /** Builds the node, or throws {@link UOpTypeException}. */
  public static Ternary of(@Operator TernaryOp op, UOp first, UOp second, UOp third) {
    Checks.ternary(op, first.dtype(), second.dtype(), third.dtype());
    return new Ternary(op, first, second, third);
  }

  public TernaryOp op() {
    return op;
  }

  public UOp first() {
    return first;
  }

  public UOp second() {
    return second;
  }

  public UOp third() {
    return third;
  }
}
