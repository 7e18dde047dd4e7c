package dev.regraft.integration.trace;

import dev.regraft.annotations.Extractor;
import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.Rule;
import dev.regraft.annotations.RuleSet;
import dev.regraft.integration.trace.Term.Const;
import dev.regraft.integration.trace.Term.Div;
import dev.regraft.integration.trace.Term.Mul;
import java.util.Optional;

@RuleSet(ir = Term.class)
@Patterns(
    """
    addZero: Add[x, Const(0)] ~> x,
    negTwice: Neg(Neg(x)) ~> x,
    subSelf: Sub(x, x) ~> Const(0),
    foldDiv: Div(Const(a), Const(b)) if b != 0 ~> Const(a / b),
    ungate: Load(address, Some(Const(1))) ~> Load(address, None),
    constantLast: Mul(c @ Const(_), x @ !Const(_)) ~> Mul(x, c),
    cancel: Add*[x, Neg(x), rest..] ~> Add*[rest.., Const(0)],
    first: Call("first", [x, ..]) ~> x,
    same: Call("same", [x, (x)..]) ~> x,
    half: Div(@scaled(x, 2), Const(2)) ~> x,
    either: Sub(_, Const(7) | Neg(Const(7))) ~> Const(7),
    lastUse: Neg(product @ Mul(x, Const(c))) if uses(product) == 1 ~> Mul(x, Const(-c)),
    """)
final class Rules {
  record Scaled(Term term, long factor) {}

  @Extractor
  static Optional<Scaled> scaled(Mul mul) {
    return mul.right() instanceof Const c
        ? Optional.of(new Scaled(mul.left(), c.value()))
        : Optional.empty();
  }

  @Rule("Add(Const(a), Const(b))")
  static Term foldAdd(long a, long b) {
    return new Const(a + b);
  }

  @Rule("Call(\"log2\", [Const(n)])")
  static Optional<Term> log2(long n) {
    return n > 0 && Long.bitCount(n) == 1
        ? Optional.of(new Const(Long.numberOfTrailingZeros(n)))
        : Optional.empty();
  }

  @Rule("Div(x, Const(d))")
  static Term positiveDivisor(Term x, long d) {
    return d < 0 ? new Term.Neg(new Div(x, new Const(-d))) : new Div(x, new Const(d));
  }
}
