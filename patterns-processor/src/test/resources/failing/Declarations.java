package failing;

import dev.regraft.annotations.*;
import java.util.Map;

final class Declarations {
  @Ir
  interface Open {}

  @Ir
  sealed interface Hiding {
    record Struct(Map<String, Hiding> members) implements Hiding {}
  }

  @RuleSet(ir = String.class)
  static final class NoIr {}

  @Patterns("Neg(x) ~> x")
  static final class Stray {}

  @RuleSet(ir = Expr.class, include = String.class)
  static final class NoSet {}

  @RuleSet(ir = Expr.class, include = Circle.class)
  static final class Circle {}

  @RuleSet(ir = Expr.class, include = Sorts.class)
  static final class OtherIr {}

  @RuleSet(ir = Expr.class, context = Map.class)
  static final class WithContext {}

  @RuleSet(ir = Expr.class, include = WithContext.class)
  static final class WithoutContext {}

  @RuleSet(ir = Expr.class)
  static final class Unresolved {
    @Rule("Neg(x)")
    static Expr missing(Missing x) {
      return null;
    }
  }
}
