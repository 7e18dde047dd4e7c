package dev.regraft.examples.compiler.passes;

import dev.regraft.examples.compiler.ir.Expr;
import dev.regraft.examples.compiler.ir.Expr.Alloc;
import dev.regraft.examples.compiler.ir.ExprIr;
import org.jspecify.annotations.Nullable;

/**
 * The address {@code base + offset}. If it was computed from an allocation, it is also {@code block
 * + index}. A pointer is just a number, so that alone does not say that it is inside the block.
 */
record Place(Expr base, long offset, @Nullable Alloc block, Bits index) {
  static Place at(Expr address) {
    return address instanceof Alloc block
        ? new Place(block, 0, block, Bits.of(0))
        : new Place(address, 0, null, Bits.UNKNOWN);
  }

  Place plus(long constant) {
    return new Place(base, offset + constant, block, index.plus(Bits.of(constant)));
  }

  /** Returns the place of {@code sum}, which adds a value with these bits to this address. */
  Place plus(Bits distance, Expr sum) {
    return new Place(sum, 0, block, index.plus(distance));
  }

  boolean isSameAs(Place other) {
    return offset == other.offset && ExprIr.INSTANCE.equal(base, other.base);
  }

  boolean isApartFrom(Place other) {
    if (ExprIr.INSTANCE.equal(base, other.base)) {
      return offset != other.offset;
    } else if (block == null || other.block == null) {
      return false;
    }
    return ExprIr.INSTANCE.equal(block, other.block)
        ? !index.xor(other.index).admits(0)
        : index.isIndexOf(block.size()) && other.index.isIndexOf(other.block.size());
  }
}
