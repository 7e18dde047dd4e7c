package failing;

import dev.regraft.annotations.*;

/** Text that is not one literal has no lines in the file, so they are counted within it. */
@RuleSet(ir = Expr.class)
@Patterns(Concatenated.FIRST + "Nge(x) ~> x")
final class Concatenated {
  static final String FIRST = "Neg(Neg(x)) ~> x,\n";

  @Rule("Add(x,\n y) if z")
  static Expr escaped(Expr x) {
    return x;
  }
}
