package dev.regraft.symbolic;

import dev.regraft.annotations.Operator;

/** An operator on each element of one operand. */
public final class Unary extends UOp {
  private final UnaryOp op;
  private final UOp src;

  private Unary(UnaryOp op, UOp src) {
    super(
        src.dtype(),
        Structure.mix(Structure.mix(2, op.name().hashCode()), src.fingerprint()),
        Bounds.unary(op, src));
    this.op = op;
    this.src = src;
  }

  /** Builds the node, or throws {@link UOpTypeException}. */
  public static Unary of(@Operator UnaryOp op, UOp src) {
    op.operands.check(op, src.dtype());
    return new Unary(op, src);
  }

  public UnaryOp op() {
    return op;
  }

  public UOp src() {
    return src;
  }
}
