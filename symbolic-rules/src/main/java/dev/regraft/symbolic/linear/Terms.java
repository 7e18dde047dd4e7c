package dev.regraft.symbolic.linear;

import dev.regraft.symbolic.Binary;
import dev.regraft.symbolic.BinaryOp;
import dev.regraft.symbolic.Const;
import dev.regraft.symbolic.DType;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.Unary;
import dev.regraft.symbolic.UnaryOp;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Takes a sum apart, and remembers its nodes so that {@link SumWriter} can use them again. */
@SuppressWarnings("ReferenceEquality") // Only the very same node spares the engine a visit.
final class Terms {
  /**
   * A sum with more nodes than this is an atom. The engine offers every prefix of a sum, so without
   * a limit a long one would take quadratic time.
   */
  static final int MAX_NODES = 96;

  private UOp[] atoms = new UOp[8];
  private long[] factors = new long[8];
  private int size;
  private long constant;
  private Binary[] seen = new Binary[12];
  private int seenCount;
  private int steps;

  /**
   * A form that equals {@code sum} modulo the width of its type, and exactly for {@code index}. It
   * is invalid if the sum is too long.
   */
  Linear flatten(UOp sum) {
    if (!add(sum, 1)) {
      return Linear.INVALID;
    }
    DType dtype = sum.dtype();
    int count = 0;
    for (int i = 0; i < size; i++) {
      atoms[count] = atoms[i];
      factors[count] = wrap(factors[i], dtype);
      count += factors[count] == 0 ? 0 : 1;
    }
    return new Linear(atoms, factors, count, wrap(constant, dtype));
  }

  /** An unsigned factor keeps its sign, so that a subtraction stays one. */
  static long wrap(long value, DType dtype) {
    int bits = dtype.bits();
    return bits == 64 ? value : dtype.isUnsigned() ? value % (1L << bits) : value << -bits >> -bits;
  }

  private boolean add(UOp node, long scale) {
    if (++steps > MAX_NODES || scale == Long.MIN_VALUE) {
      return false;
    }
    if (node instanceof Binary b) {
      BinaryOp op = b.op();
      if (op == BinaryOp.ADD || op == BinaryOp.SUB) {
        remember(b);
        return add(b.left(), scale) && add(b.right(), op == BinaryOp.ADD ? scale : -scale);
      } else if (op == BinaryOp.MUL && b.right() instanceof Const c) {
        remember(b);
        return add(b.left(), Linear.multiplyAdd(scale, c.value().asLong(), 0));
      } else if (op == BinaryOp.MUL && b.left() instanceof Const c) {
        return add(b.right(), Linear.multiplyAdd(scale, c.value().asLong(), 0));
      }
      UOp opposite = oppositeQuotient(b);
      if (opposite != null) {
        return addAtom(opposite, -scale);
      }
    } else if (node instanceof Const c) {
      constant = Linear.multiplyAdd(scale, c.value().asLong(), constant);
      return constant != Long.MIN_VALUE;
    } else if (node instanceof Unary u && u.op() == UnaryOp.NEG) {
      return add(u.src(), -scale);
    }
    return addAtom(node, scale);
  }

  /** {@code x/3} for {@code x/-3}, which is how a sum that starts with its negation is written. */
  static @Nullable UOp oppositeQuotient(UOp node) {
    if (!Atoms.is(BinaryOp.IDIV, node)) {
      return null;
    }
    UOp d = Atoms.right(node);
    return d.vmax() < -1 && d.vmin() > d.dtype().min() && d instanceof Const
        ? Atoms.left(node).div(-d.vmin())
        : null;
  }

  private boolean addAtom(UOp atom, long scale) {
    int at = size;
    for (; at > 0; at--) {
      int order = Order.compare(atoms[at - 1], atom);
      if (order == 0) {
        factors[at - 1] = Linear.multiplyAdd(1, scale, factors[at - 1]);
        return factors[at - 1] != Long.MIN_VALUE && atoms[at - 1].equals(atom);
      } else if (order < 0) {
        break;
      }
    }
    if (size == atoms.length) {
      atoms = Arrays.copyOf(atoms, size * 2);
      factors = Arrays.copyOf(factors, size * 2);
    }
    for (int i = size++; i > at; i--) {
      atoms[i] = atoms[i - 1];
      factors[i] = factors[i - 1];
    }
    atoms[at] = atom;
    factors[at] = scale;
    return true;
  }

  private void remember(Binary node) {
    if (seenCount == seen.length) {
      seen = Arrays.copyOf(seen, seenCount * 2);
    }
    seen[seenCount++] = node;
  }

  /** The node {@code op(left, right)} of the sum, if it has one. */
  @Nullable UOp find(BinaryOp op, UOp left, UOp right) {
    for (int i = 0; i < seenCount; i++) {
      Binary node = seen[i];
      if (node.left() == left && node.op() == op && node.right() == right) {
        return node;
      }
    }
    return null;
  }

  /** The node {@code op(left, right)} of the sum, if it has one. */
  @Nullable UOp find(BinaryOp op, UOp left, long right) {
    for (int i = 0; i < seenCount; i++) {
      Binary node = seen[i];
      if (node.left() == left
          && node.op() == op
          && node.right() instanceof Const c
          && c.value().asLong() == right) {
        return node;
      }
    }
    return null;
  }
}
