package failing;

import dev.regraft.annotations.*;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The IR of the other fixtures. It has no faults. */
@Ir
public sealed interface Expr {
  record Const(long value) implements Expr {}
  record Bool(boolean value) implements Expr {}
  record Var(String name) implements Expr {}
  record Boxed(Object value) implements Expr {}
  record Neg(Expr operand) implements Expr {}
  record Cast(Expr src, Width width) implements Expr {}
  record Load(Expr address, Optional<Expr> gate) implements Expr {}
  record Ret(@Nullable Expr result) implements Expr {}
  record Max(List<Expr> operands) implements Expr {}
  record Typed(Expr operand, @Implicit Width width, @Metadata int line) implements Expr {}
  record Compare(@Operator Test test, Expr left, Expr right) implements Expr {}

  sealed interface Binary extends Expr {}
  record Add(Expr left, Expr right) implements Binary {}
  record Mul(Expr left, Expr right) implements Binary {}
  record Div(Expr left, Expr right) implements Binary {}

  enum Width { BYTE, LONG }
  enum Test { LT, EQ }

  @Extractor
  static boolean zero(Const c) {
    return c.value() == 0;
  }

  @Extractor("const")
  static long constant(Const c) {
    return c.value();
  }

  @Extractor
  static boolean firstLine(Expr e) {
    return e instanceof Typed typed && typed.line() == 1;
  }
}
