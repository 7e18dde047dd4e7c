package failing;

import dev.regraft.annotations.*;
import java.util.Optional;

/** The functions whose names begin with "all" have no fault. */
@PatternFunctions(ir = Expr.class)
interface MissingCases {
  @Patterns("Const(_) ~> 1")
  int most(Expr e);

  @Patterns("Add(..) ~> 1, Mul(Const(0 | 1), _) ~> 2, Mul(!Const(_), _) ~> 3, Div(_, Var(\"\")) ~> 4, Div(_, !Var(_)) ~> 5")
  int nested(Expr.Binary e);

  @Patterns("Max([]) ~> 0, Max([_]) ~> 1, Max([Const(_), ..]) ~> 2, Max([.., !Neg(_)]) ~> 3")
  int lists(Expr.Max e);

  @Patterns("Load(_, None) ~> 0, Load(_, Some(!Bool(true))) ~> 1")
  int options(Expr.Load e);

  @Patterns("Ret(Some(_)) ~> 0")
  int nullable(Expr.Ret e);

  @Patterns("Typed(_, width: BYTE) ~> 0")
  int implicit(Expr.Typed e);

  @Patterns("Const(c) if c > 0 ~> 1, Const(c) if c <= 0 ~> 0")
  int guarded(Expr.Const e);

  @Patterns("Lt(a, a) ~> 0, Eq(_, _) ~> 1")
  int repeated(Expr.Compare e);

  @Patterns("Bool(true) ~> 1, Bool(false) ~> 0")
  int allTruths(Expr.Bool e);

  @Patterns("Cast(_, BYTE) ~> 8, Cast(_, LONG) ~> 64")
  int allWidths(Expr.Cast e);

  @Patterns("Max([]) ~> 0, Max([_]) ~> 1, Max([before.., x, y, after..]) ~> 2")
  int allLengths(Expr.Max e);

  @Patterns("Max([]) ~> 0, Max[x, rest..] ~> 1")
  int allPicks(Expr.Max e);

  @Patterns("Add*[x, rest..] ~> 0, (Mul | Div)[Const(_), _] ~> 1, (Mul | Div)(!Const(_), !Const(_)) ~> 2")
  int allOrders(Expr.Binary e);

  @Patterns("Add(a, a) ~> 0, Add(a, !a) ~> 1")
  int allPairs(Expr.Add e);

  @Patterns("Neg(@most(0)) ~> 0, Neg(@most(!0)) ~> 1")
  int allValues(Expr.Neg e);

  @Patterns("Const(_) ~> 1")
  Optional<Integer> allOptional(Expr e);

  @SuppressWarnings("regraft:missing-case")
  @Patterns("Const(_) ~> 1")
  int allMeant(Expr e);
}
