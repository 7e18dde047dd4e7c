package client;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import library.EveryPattern;
import library.Expr;
import library.Results;

/** Rules that know their IR, their named patterns and their included set from a jar alone. */
@RuleSet(ir = Expr.class, include = EveryPattern.Plain.class)
@Patterns(
    """
    namedInIr: Mod(@twice(_), _) ~> Var("even"),
    namedInSet: Div(@negated(x), y) ~> Div(x, y),
    extractors: Load(@zero | @small(_), _) ~> Poison,
    absent: Slice { base: c @ Const(_), end: None } ~> c,
    present: Slice { base, end: Some(Const(0)) } ~> Slice(base, None),
    implicitField: Cast { src: Const(c), width: BYTE } ~> Const((byte) c),
    for op in commutative [*] { group: op[_, Undefined] ~> Undefined },
    list: Max[x, x, rest..] ~> Max([x, rest..]),
    """)
public final class NewRules {
  public static void main(String[] args) {
    Results.print(NewRulesMatcher.INSTANCE, new Object());
  }
}
