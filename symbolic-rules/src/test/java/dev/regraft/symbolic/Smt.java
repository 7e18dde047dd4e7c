package dev.regraft.symbolic;

import com.microsoft.z3.BitVecExpr;
import com.microsoft.z3.BoolExpr;
import com.microsoft.z3.Context;
import com.microsoft.z3.Params;
import com.microsoft.z3.Solver;
import com.microsoft.z3.Status;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Integer and boolean graphs as Z3 bit vectors, written apart from the evaluator. A boolean is one
 * bit, and an index has a chosen width at which it overflows.
 */
final class Smt {
  /** Z3's count of work, which unlike a timeout gives the same answers on every machine. */
  private static final int EFFORT = Integer.getInteger("proof.effort", 400_000);

  private record Lane(UOp node, int lane) {}

  private final Context z3;
  private final int indexBits;
  private final boolean everyInteger;
  private final Map<Lane, BitVecExpr> encoded = new HashMap<>();
  private final List<BoolExpr> given = new ArrayList<>();
  private List<BoolExpr> defined = given;

  /** With {@code everyInteger}, the fixed-width types are as narrow as an index. */
  Smt(Context z3, int indexBits, boolean everyInteger) {
    this.z3 = z3;
    this.indexBits = indexBits;
    this.everyInteger = everyInteger;
  }

  /** The fewest bits, from 8, at which no index of these graphs overflows sooner than at 64. */
  static int indexBits(UOp... roots) {
    long used = 127;
    for (UOp root : roots) {
      for (UOp node : UOpIr.INSTANCE.topologicalOrder(root)) {
        used |= node.dtype().isIndex() ? Math.max(~node.vmin(), node.vmax()) : 0;
      }
    }
    return 65 - Long.numberOfLeadingZeros(used);
  }

  /**
   * Looks for a point where {@code guard} holds and {@code before} has a value, but {@code after}
   * has none or another. So {@code UNSATISFIABLE} is a proof.
   */
  Status refute(UOp before, UOp guard, UOp after) {
    List<BitVecExpr> expected =
        IntStream.range(0, before.dtype().lanes()).mapToObj(i -> encode(before, i)).toList();
    given.add(isSet(encode(guard, 0)));
    defined = new ArrayList<>();
    for (int lane = 0; lane < expected.size(); lane++) {
      BoolExpr same = z3.mkEq(expected.get(lane), encode(after, lane));
      defined.add(same);
    }
    Solver solver = z3.mkSolver(z3.mkTactic("qfbv"));
    Params params = z3.mkParams();
    // A rule for all values must be decided, while an instance may stay unknown.
    params.add("rlimit", everyInteger ? 20 * EFFORT : EFFORT);
    solver.setParameters(params);
    given.add(z3.mkNot(z3.mkAnd(defined.toArray(BoolExpr[]::new))));
    solver.add(given.toArray(BoolExpr[]::new));
    return solver.check();
  }

  private int bits(DType dtype) {
    return dtype.isIndex() || (everyInteger && dtype.isInt()) ? indexBits : dtype.bits();
  }

  private static boolean signed(DType dtype) {
    return dtype.isInt() && !dtype.isUnsigned();
  }

  private BitVecExpr encode(UOp node, int lane) {
    BitVecExpr known = encoded.get(new Lane(node, lane));
    if (known == null) {
      known = encodeNew(node, lane);
      encoded.put(new Lane(node, lane), known);
    }
    return known;
  }

  private BitVecExpr encodeNew(UOp node, int lane) {
    DType dtype = node.dtype();
    if (node instanceof Const c) {
      return z3.mkBV(c.value().asLong(), bits(dtype));
    } else if (node instanceof VConst c) {
      return z3.mkBV(c.values().get(lane).asLong(), bits(dtype));
    } else if (node instanceof Var v) {
      return variable(v, lane);
    } else if (node instanceof Vectorize v) {
      return encode(v.elements().get(lane), 0);
    } else if (node instanceof Gep gep) {
      return encode(gep.src(), gep.lanes().get(lane));
    } else if (node instanceof Cast || node instanceof BitCast) {
      UOp src = node.sources().get(0);
      return dtype.isBool()
          ? bit(z3.mkNot(isZero(encode(src, lane))))
          : resize(encode(src, lane), signed(src.dtype()), bits(dtype));
    } else if (node instanceof Unary u) {
      return unary(u.op(), dtype, encode(u.src(), lane));
    } else if (node instanceof Binary b) {
      return binary(b.op(), b.left().dtype(), encode(b.left(), lane), encode(b.right(), lane));
    }
    Ternary t = (Ternary) node;
    return t.op() == TernaryOp.WHERE
        ? choose(isSet(encode(t.first(), lane)), encode(t.second(), lane), encode(t.third(), lane))
        : encode(t.first().mul(t.second()).add(t.third()), lane);
  }

  private BitVecExpr variable(Var v, int lane) {
    DType dtype = v.dtype();
    BitVecExpr value = z3.mkBVConst(v.name() + "." + lane, bits(dtype));
    if (v.vmin() != dtype.min() || v.vmax() != dtype.max()) {
      given.add(atMost(dtype, z3.mkBV(v.vmin(), bits(dtype)), value));
      given.add(atMost(dtype, value, z3.mkBV(v.vmax(), bits(dtype))));
    }
    return value;
  }

  private BitVecExpr unary(UnaryOp op, DType dtype, BitVecExpr x) {
    BitVecExpr zero = z3.mkBV(0, bits(dtype));
    BoolExpr positive = atMost(dtype, zero, x);
    return switch (op) {
      case NEG -> binary(BinaryOp.SUB, dtype, zero, x);
      case NOT -> z3.mkBVNot(x);
      case ABS -> choose(positive, x, binary(BinaryOp.SUB, dtype, zero, x));
      case SIGN ->
          choose(isZero(x), zero, choose(positive, z3.mkBV(1, bits(dtype)), z3.mkBVNot(zero)));
      case SQUARE -> binary(BinaryOp.MUL, dtype, x, x);
      default -> throw new IllegalArgumentException(op.name());
    };
  }

  private BitVecExpr binary(BinaryOp op, DType dtype, BitVecExpr x, BitVecExpr y) {
    if (op == BinaryOp.IDIV || op == BinaryOp.MOD) {
      defined.add(z3.mkNot(isZero(y)));
    }
    boolean signed = signed(dtype);
    BitVecExpr count = z3.mkBVAND(y, z3.mkBV(dtype.bits() - 1, bits(dtype)));
    if (dtype.isIndex()) {
      requireNoOverflow(op, x, y, count);
    }
    return switch (op) {
      case ADD -> z3.mkBVAdd(x, y);
      case SUB -> z3.mkBVSub(x, y);
      case MUL -> z3.mkBVMul(x, y);
      case IDIV -> signed ? z3.mkBVSDiv(x, y) : z3.mkBVUDiv(x, y);
      case MOD -> signed ? z3.mkBVSRem(x, y) : z3.mkBVURem(x, y);
      case MAX -> choose(atMost(dtype, x, y), y, x);
      case MIN -> choose(atMost(dtype, x, y), x, y);
      case LT -> bit(z3.mkNot(atMost(dtype, y, x)));
      case LE -> bit(atMost(dtype, x, y));
      case GT -> bit(z3.mkNot(atMost(dtype, x, y)));
      case GE -> bit(atMost(dtype, y, x));
      case EQ -> bit(z3.mkEq(x, y));
      case NE -> bit(z3.mkNot(z3.mkEq(x, y)));
      case AND -> z3.mkBVAND(x, y);
      case OR -> z3.mkBVOR(x, y);
      case XOR -> z3.mkBVXOR(x, y);
      case SHL -> z3.mkBVSHL(x, count);
      case SHR -> signed ? z3.mkBVASHR(x, count) : z3.mkBVLSHR(x, count);
      case POW -> power(dtype, x, y);
      default -> throw new IllegalArgumentException(op.name());
    };
  }

  private void requireNoOverflow(BinaryOp op, BitVecExpr x, BitVecExpr y, BitVecExpr count) {
    int wide = op == BinaryOp.MUL ? 2 * indexBits : indexBits + 1;
    BitVecExpr a = resize(x, true, wide);
    BitVecExpr b = resize(y, true, wide);
    BitVecExpr exact =
        op == BinaryOp.ADD
            ? z3.mkBVAdd(a, b)
            : op == BinaryOp.SUB ? z3.mkBVSub(a, b) : z3.mkBVMul(a, b);
    BoolExpr countIsValid = z3.mkBVSGE(y, z3.mkBV(0, indexBits));
    switch (op) {
      case ADD, SUB, MUL ->
          defined.add(z3.mkEq(exact, resize(resize(exact, true, indexBits), true, wide)));
      case IDIV -> defined.add(z3.mkBVSDivNoOverflow(x, y));
      case SHL ->
          defined.add(
              z3.mkAnd(
                  new BoolExpr[] {
                    countIsValid, z3.mkEq(z3.mkBVASHR(z3.mkBVSHL(x, count), count), x)
                  }));
      case SHR -> defined.add(countIsValid);
      default -> {}
    }
  }

  private BitVecExpr power(DType dtype, BitVecExpr base, BitVecExpr exponent) {
    defined.add(atMost(dtype, z3.mkBV(0, bits(dtype)), exponent));
    BitVecExpr one = z3.mkBV(1, bits(dtype));
    BitVecExpr result = one;
    for (int bit = bits(dtype) - 1; bit >= 0; bit--) {
      BitVecExpr factor = choose(isSet(z3.mkExtract(bit, bit, exponent)), base, one);
      result = binary(BinaryOp.MUL, dtype, binary(BinaryOp.MUL, dtype, result, result), factor);
    }
    return result;
  }

  private BitVecExpr resize(BitVecExpr x, boolean signed, int bits) {
    int more = bits - x.getSortSize();
    return more <= 0
        ? z3.mkExtract(bits - 1, 0, x)
        : signed ? z3.mkSignExt(more, x) : z3.mkZeroExt(more, x);
  }

  private BoolExpr atMost(DType dtype, BitVecExpr x, BitVecExpr y) {
    return signed(dtype) ? z3.mkBVSLE(x, y) : z3.mkBVULE(x, y);
  }

  private BitVecExpr choose(BoolExpr condition, BitVecExpr x, BitVecExpr y) {
    return (BitVecExpr) z3.mkITE(condition, x, y);
  }

  private BitVecExpr bit(BoolExpr condition) {
    return choose(condition, z3.mkBV(1, 1), z3.mkBV(0, 1));
  }

  private BoolExpr isZero(BitVecExpr x) {
    return z3.mkEq(x, z3.mkBV(0, x.getSortSize()));
  }

  private BoolExpr isSet(BitVecExpr bit) {
    return z3.mkEq(bit, z3.mkBV(1, 1));
  }
}
