package dev.regraft.symbolic;

import dev.regraft.annotations.Operator;
import java.util.List;

/** An operator on the elements of two operands of one type. */
public final class Binary extends UOp {
  private final BinaryOp op;
  private final UOp left;
  private final UOp right;

  private Binary(BinaryOp op, UOp left, UOp right) {
    super(
        op.isComparison() ? left.dtype().withElement(DType.BOOL) : left.dtype(),
        Structure.mix(Structure.mix(op.hash, left.fingerprint()), right.fingerprint()),
        Bounds.binary(op, left, right));
    this.op = op;
    this.left = left;
    this.right = right;
  }

  /** Builds the node, or throws {@link UOpTypeException}. */
  public static Binary of(@Operator BinaryOp op, UOp left, UOp right) {
    if (!left.dtype().equals(right.dtype())) {
      throw Checks.mismatch(Checks.name(op), left.dtype(), right.dtype());
    }
    op.operands.check(op, left.dtype());
    return new Binary(op, left, right);
  }

  public BinaryOp op() {
    return op;
  }

  public UOp left() {
    return left;
  }

  public UOp right() {
    return right;
  }

  /** Most nodes are of this class, so it spares them the search for their operation. */
  @Override
  public List<UOp> sources() {
    return List.of(left, right);
  }
}
