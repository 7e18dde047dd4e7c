package failing;

import dev.regraft.annotations.*;

@RuleSet(ir = Expr.class, context = Integer.class)
@Patterns("""
    scope Neg(x) ~> 1,
    scope Neg(^) | Add(_, _) ~> 1,
    scope Neg(Neg(^)) ~> 1,
    scope Add*[^, ..] ~> 1,
    scope Max(^) ~> 1,
    scope Max([^..]) ~> 1,
    scope Load(_, ^) ~> 1,
    scope Const(^) ~> 1,
    scope any @ ^ ~> 1,
    scope Neg(^) ~> "one",
    scope Neg(^) ~> null,
    scope inner: Neg(^) ~> 1,
    Neg(^) ~> Const(1),
    pattern under = Neg(^),
    """)
final class Scopes {
  @Rule("for op in [Add, Mul] { scope op(^, _), op(_, _) }")
  static Integer mixed() {
    return 1;
  }

  @Rule("scope Neg(x @ ^)")
  static Expr node(Expr x) {
    return x;
  }
}

@RuleSet(ir = Expr.class)
@Patterns("scope Neg(^) ~> 1")
final class NoContext {}

@PatternFunctions(ir = Expr.class)
interface ScopedFunction {
  @Patterns("scope Neg(^) ~> 1, _ ~> 0")
  int depth(Expr e);
}

@RuleSet(ir = Expr.class, context = Integer.class)
@Patterns("""
    scope Add(^, _) ~> 1,
    scope Add(_, ^) ~> 2,
    dead: scope Add[^, Const(_)] ~> 3,
    scope Mul(^, _) ~> 1,
    halfAlive: scope Mul(^, ^) ~> 2,
    scope Div(^, _) if ctx > 0 ~> 1,
    otherChild: scope Div(_, ^) if ctx > 0 ~> 1,
    again: scope Div(^, _) if ctx > 0 ~> 2,
    scope Max([^, ..]) ~> 1,
    otherElement: scope Max([_, ^, ..]) ~> 2,
    rest: scope ^ ~> 0,
    late: scope Neg(^) ~> 2,
    """)
final class DeadScopes {}
