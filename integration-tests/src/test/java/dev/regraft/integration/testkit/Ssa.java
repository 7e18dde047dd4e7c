package dev.regraft.integration.testkit;

import dev.regraft.annotations.Extractor;
import dev.regraft.annotations.Group;
import dev.regraft.annotations.Implicit;
import dev.regraft.annotations.Ir;
import dev.regraft.annotations.Operator;
import dev.regraft.engine.testkit.Environment;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * The values of a compiler's middle end. Each node carries its type, which its constructor checks.
 * An integer is held with its sign extended, and a shift takes its amount modulo the width.
 */
@Ir
sealed interface Ssa {
  List<Ssa> LEAVES =
      Arrays.stream(Ty.values())
          .flatMap(
              ty ->
                  Stream.<Ssa>of(
                      new Var("x" + ty, ty),
                      new Var("y" + ty, ty),
                      new Var("z" + ty, ty),
                      ty.isInt() ? new K(1, ty) : new F(1, ty)))
          .toList();

  enum Ty {
    I8(8),
    I16(16),
    I32(32),
    I64(64),
    F32(32),
    F64(64);

    final int bits;

    Ty(int bits) {
      this.bits = bits;
    }

    boolean isInt() {
      return this != F32 && this != F64;
    }

    long signed(long value) {
      return value << (64 - bits) >> (64 - bits);
    }

    long unsigned(long value) {
      return value << (64 - bits) >>> (64 - bits);
    }

    long min() {
      return -1L << (bits - 1);
    }

    long max() {
      return ~min();
    }

    double round(double value) {
      return this == F32 ? (float) value : value;
    }
  }

  enum BinOp {
    @Group("associative")
    ADD,
    SUB,
    @Group("associative")
    MUL,
    UDIV,
    SDIV,
    UREM,
    SREM,
    @Group("associative")
    AND,
    @Group("associative")
    OR,
    @Group("associative")
    XOR,
    @Group("associative")
    UMIN,
    @Group("associative")
    UMAX,
    @Group("associative")
    SMIN,
    @Group("associative")
    SMAX;

    long apply(long a, long b, Ty ty) {
      return switch (this) {
        case ADD -> a + b;
        case SUB -> a - b;
        case MUL -> a * b;
        case UDIV -> Long.divideUnsigned(ty.unsigned(a), ty.unsigned(b));
        case SDIV -> a / b;
        case UREM -> Long.remainderUnsigned(ty.unsigned(a), ty.unsigned(b));
        case SREM -> a % b;
        case AND -> a & b;
        case OR -> a | b;
        case XOR -> a ^ b;
        case UMIN -> Long.compareUnsigned(a, b) < 0 ? a : b;
        case UMAX -> Long.compareUnsigned(a, b) < 0 ? b : a;
        case SMIN -> Math.min(a, b);
        case SMAX -> Math.max(a, b);
      };
    }
  }

  enum ShiftOp {
    SHL,
    USHR,
    SSHR,
    ROTL,
    ROTR;

    long apply(long a, long amount, Ty ty) {
      int n = (int) amount & (ty.bits - 1);
      return switch (this) {
        case SHL -> a << n;
        case USHR -> ty.unsigned(a) >>> n;
        case SSHR -> a >> n;
        case ROTL -> a << n | USHR.apply(a, -n, ty);
        case ROTR -> ROTL.apply(a, -n, ty);
      };
    }
  }

  enum UnOp {
    NEG,
    NOT,
    ABS,
    POPCNT,
    CLZ,
    CTZ,
    BITREV;

    long apply(long a, Ty ty) {
      return switch (this) {
        case NEG -> -a;
        case NOT -> ~a;
        case ABS -> Math.abs(a);
        case POPCNT -> Long.bitCount(ty.unsigned(a));
        case CLZ -> Long.numberOfLeadingZeros(ty.unsigned(a)) - (64 - ty.bits);
        case CTZ -> Math.min(ty.bits, Long.numberOfTrailingZeros(a));
        case BITREV -> Long.reverse(a) >> (64 - ty.bits);
      };
    }
  }

  enum CmpOp {
    EQ,
    NE,
    ULT,
    UGE,
    SLT,
    SGE;

    boolean holds(long a, long b) {
      return switch (this) {
        case EQ -> a == b;
        case ULT -> Long.compareUnsigned(a, b) < 0;
        case SLT -> a < b;
        default -> !negated().holds(a, b);
      };
    }

    CmpOp negated() {
      return switch (this) {
        case EQ -> NE;
        case NE -> EQ;
        case ULT -> UGE;
        case UGE -> ULT;
        case SLT -> SGE;
        case SGE -> SLT;
      };
    }
  }

  enum CastOp {
    UEXT,
    SEXT,
    TRUNC
  }

  enum FloatOp {
    FADD,
    FSUB,
    FMUL,
    FDIV,
    FMIN,
    FMAX;

    double apply(double a, double b) {
      return switch (this) {
        case FADD -> a + b;
        case FSUB -> a - b;
        case FMUL -> a * b;
        case FDIV -> a / b;
        case FMIN -> Math.min(a, b);
        case FMAX -> Math.max(a, b);
      };
    }
  }

  enum SignOp {
    FNEG,
    FABS
  }

  Ty ty();

  record Var(String name, @Implicit Ty ty) implements Ssa {}

  record K(long value, @Implicit Ty ty) implements Ssa {
    public K {
      require(ty.isInt());
      value = ty.signed(value);
    }
  }

  record F(double value, @Implicit Ty ty) implements Ssa {
    public F {
      require(!ty.isInt());
      value = ty.round(value);
    }
  }

  record Bin(@Operator BinOp op, Ssa a, Ssa b, @Implicit Ty ty) implements Ssa {
    public Bin {
      require(ty.isInt() && a.ty() == ty && b.ty() == ty);
    }
  }

  record Shift(@Operator ShiftOp op, Ssa a, Ssa amount, @Implicit Ty ty) implements Ssa {
    public Shift {
      require(ty.isInt() && a.ty() == ty && amount.ty().isInt());
    }
  }

  record Un(@Operator UnOp op, Ssa a, @Implicit Ty ty) implements Ssa {
    public Un {
      require(ty.isInt() && a.ty() == ty);
    }
  }

  record Cmp(@Operator CmpOp op, Ssa a, Ssa b, @Implicit Ty ty) implements Ssa {
    public Cmp {
      require(ty == Ty.I8 && a.ty().isInt() && a.ty() == b.ty());
    }
  }

  record Cast(@Operator CastOp op, Ssa a, @Implicit Ty ty) implements Ssa {
    public Cast {
      require(ty.isInt() && a.ty().isInt());
      require(op == CastOp.TRUNC ? ty.bits < a.ty().bits : ty.bits > a.ty().bits);
    }
  }

  record Select(Ssa test, Ssa a, Ssa b, @Implicit Ty ty) implements Ssa {
    public Select {
      require(test.ty().isInt() && a.ty() == ty && b.ty() == ty);
    }
  }

  record Real(@Operator FloatOp op, Ssa a, Ssa b, @Implicit Ty ty) implements Ssa {
    public Real {
      require(!ty.isInt() && a.ty() == ty && b.ty() == ty);
    }
  }

  record Sign(@Operator SignOp op, Ssa a, @Implicit Ty ty) implements Ssa {
    public Sign {
      require(!ty.isInt() && a.ty() == ty);
    }
  }

  private static void require(boolean wellTyped) {
    if (!wellTyped) {
      throw new IllegalArgumentException("ill-typed");
    }
  }

  /** Gives the exponent of a constant that, without a sign, is a power of two. */
  @Extractor
  static OptionalInt pow2(K k) {
    long bits = k.ty.unsigned(k.value);
    return Long.bitCount(bits) == 1
        ? OptionalInt.of(Long.numberOfTrailingZeros(bits))
        : OptionalInt.empty();
  }

  static Object evaluate(Ssa node, Environment variables) {
    return node.ty().isInt() ? (Object) integer(node, variables) : (Object) real(node, variables);
  }

  private static long integer(Ssa node, Environment env) {
    long value;
    if (node instanceof Var v) {
      value = env.longOf(v.name);
    } else if (node instanceof K k) {
      value = k.value;
    } else if (node instanceof Bin n) {
      value = n.op.apply(integer(n.a, env), integer(n.b, env), n.ty);
    } else if (node instanceof Shift n) {
      value = n.op.apply(integer(n.a, env), integer(n.amount, env), n.ty);
    } else if (node instanceof Un n) {
      value = n.op.apply(integer(n.a, env), n.ty);
    } else if (node instanceof Cmp n) {
      value = n.op.holds(integer(n.a, env), integer(n.b, env)) ? 1 : 0;
    } else if (node instanceof Cast n) {
      value = n.op == CastOp.UEXT ? n.a.ty().unsigned(integer(n.a, env)) : integer(n.a, env);
    } else {
      value = integer(chosen((Select) node, env), env);
    }
    return node.ty().signed(value);
  }

  private static double real(Ssa node, Environment env) {
    double value;
    if (node instanceof Var v) {
      value = env.doubleOf(v.name);
    } else if (node instanceof F f) {
      value = f.value;
    } else if (node instanceof Real n) {
      value = n.op.apply(real(n.a, env), real(n.b, env));
    } else if (node instanceof Sign n) {
      value = n.op == SignOp.FNEG ? -real(n.a, env) : Math.abs(real(n.a, env));
    } else {
      value = real(chosen((Select) node, env), env);
    }
    return node.ty().round(value);
  }

  private static Ssa chosen(Select select, Environment env) {
    return integer(select.test, env) != 0 ? select.a : select.b;
  }
}
