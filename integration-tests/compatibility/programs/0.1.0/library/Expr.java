package library;

import dev.regraft.annotations.Extractor;
import dev.regraft.annotations.Group;
import dev.regraft.annotations.Implicit;
import dev.regraft.annotations.Ir;
import dev.regraft.annotations.Metadata;
import dev.regraft.annotations.Operator;
import dev.regraft.annotations.Patterns;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An IR with every kind of node and field. */
@Ir
@Patterns("pattern twice(x) = Mul[x, Const(2)] | Add(x, x)")
public sealed interface Expr {
  enum BinaryOp {
    @Group("commutative")
    ADD,
    @Group("commutative")
    MUL,
    DIV,
    MOD
  }

  enum Width {
    BYTE,
    LONG
  }

  enum Special implements Expr {
    POISON,
    UNDEFINED
  }

  record Const(long value) implements Expr {}

  record Var(String name) implements Expr {}

  record Literal(double real, char letter, boolean flag, BigInteger big) implements Expr {}

  record Binary(@Operator BinaryOp op, Expr left, Expr right) implements Expr {}

  sealed interface Unary extends Expr {}

  record Neg(Expr operand) implements Unary {}

  record Cast(Expr src, @Implicit Width width, @Metadata int line) implements Unary {}

  record Load(Expr address, Optional<Expr> gate) implements Expr {}

  record Call(String function, List<Expr> args) implements Expr {}

  record Max(List<Expr> operands) implements Expr {}

  record Shuffle(Expr src, List<Integer> lanes) implements Expr {}

  /** Its class file lacks the names of its fields, so rules in another jar need the IR's record. */
  final class Slice implements Expr {
    private final Expr base;
    private final @Nullable Expr end;

    private Slice(Expr base, @Nullable Expr end) {
      this.base = base;
      this.end = end;
    }

    public static Expr of(Expr base, @Nullable Expr end) {
      return new Slice(base, end);
    }

    public Expr getBase() {
      return base;
    }

    public @Nullable Expr end() {
      return end;
    }
  }

  @Extractor
  static boolean zero(Const c) {
    return c.value() == 0;
  }
}
