package failing;

import dev.regraft.annotations.*;

final class Included {
  @RuleSet(ir = Expr.class)
  @Patterns("anyProduct: Mul(x, Const(c)) ~> Add(x, x)")
  static final class General {}

  @RuleSet(ir = Expr.class)
  @Patterns("mulOne: Mul(x, Const(1)) ~> x")
  static final class Special {}

  @RuleSet(ir = Expr.class, include = {Special.class, General.class})
  static final class RightOrder {}

  @RuleSet(ir = Expr.class, include = {General.class, Special.class})
  static final class WrongOrder {}

  /** It repeats nothing of what its included set is told. */
  @RuleSet(ir = Expr.class, include = WrongOrder.class)
  static final class Outer {}

  @RuleSet(ir = Expr.class, include = General.class)
  @Patterns("Add(x, x) ~> Mul(x, Const(2))")
  static final class Undoing {}

  @RuleSet(ir = Expr.class, context = CharSequence.class)
  @Patterns("Neg(x) ~> x")
  static final class Wide {}

  /** Its context is narrower, so the two are only joined at run time. */
  @RuleSet(ir = Expr.class, context = String.class, include = Wide.class)
  @Patterns("Neg(Neg(x)) ~> x")
  static final class Joined {}
}
