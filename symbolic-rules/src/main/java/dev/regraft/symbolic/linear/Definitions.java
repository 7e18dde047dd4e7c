package dev.regraft.symbolic.linear;

import dev.regraft.annotations.PatternFunctions;
import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.Rule;
import dev.regraft.symbolic.UOp;
import java.util.ArrayList;
import java.util.List;

/** What the prover knows of each operation. A boolean counts as 0 or 1. */
@PatternFunctions(ir = UOp.class)
interface Definitions {
  /** Forms that are never negative. */
  record Case(List<Linear> claims) {
    Case and(Linear claim) {
      List<Linear> all = new ArrayList<>(claims);
      all.add(claim);
      return new Case(all);
    }

    Case andZero(Linear form) {
      return and(form).and(form.times(-1));
    }

    Case then(UOp z, UOp value) {
      return andZero(Linear.of(z).minus(Linear.of(value)));
    }

    Case then(UOp z, long value) {
      return andZero(Linear.of(z).plus(-value));
    }
  }

  Case ALWAYS = new Case(List.of());

  /** Wherever the integer or boolean {@code z} has a value, one of the cases holds. */
  @Patterns(
      """
      Min(x, y) ~> [when(atMost(x, y)).then(z, x), when(below(y, x)).then(z, y)],
      Max(x, y) ~> [when(atMost(y, x)).then(z, x), when(below(x, y)).then(z, y)],
      Where(c, x, y) ~> [ALWAYS.then(c, 1).then(z, x), ALWAYS.then(c, 0).then(z, y)],
      And(x, y) if z.dtype().isBool() ~> [ALWAYS.then(x, 1).then(z, y), ALWAYS.then(x, 0).then(z, 0)],
      Or(x, y) if z.dtype().isBool() ~> [ALWAYS.then(x, 0).then(z, y), ALWAYS.then(x, 1).then(z, 1)],
      Not(x) if z.dtype().isBool() ~> [ALWAYS.andZero(Linear.atom(z).plus(Linear.of(x)).plus(-1))],
      Lt(x, y) | Gt(y, x) if !x.dtype().isFloat() ~> [when(below(x, y)).then(z, 1), when(atMost(y, x)).then(z, 0)],
      Le(x, y) | Ge(y, x) if !x.dtype().isFloat() ~> [when(atMost(x, y)).then(z, 1), when(below(y, x)).then(z, 0)],
      Eq(x, y) if !x.dtype().isFloat() ~> equation(z, x, y, 1),
      Ne(x, y) if !x.dtype().isFloat() ~> equation(z, x, y, 0),
      """)
  List<Case> cases(UOp z);

  @Rule("(Idiv | Mod)(x, d @ Const(_)) if d.vmin() > 1")
  static List<Case> byConstant(UOp z, UOp x, UOp d) {
    Linear dividend = Linear.of(x);
    Linear rest = dividend.plus(-d.vmin(), Linear.atom(x.div(d)));
    Case known = z.equals(x.div(d)) ? ALWAYS : ALWAYS.andZero(Linear.atom(z).minus(rest));
    List<Case> bySign = new ArrayList<>();
    for (int sign = 1; sign >= -1; sign -= 2) {
      Linear size = rest.times(sign);
      if (sign > 0 ? x.vmax() >= 0 : x.vmin() < 0) {
        Linear room = Linear.constant(d.vmin() - 1).minus(size);
        bySign.add(known.and(dividend.times(sign)).and(size).and(room));
      }
    }
    return bySign;
  }

  @Rule("(Idiv | Mod)(x, d @ !Const(_)) if x.vmin() >= 0 && d.vmin() >= 0")
  static List<Case> byVariable(UOp z, UOp x, UOp d) {
    UOp quotient = x.div(d);
    UOp rest = x.mod(d);
    Linear product = Products.multiply(Linear.atom(quotient), Linear.of(d), z.dtype());
    Case known = when(below(rest, d)).andZero(atMost(rest, x).minus(product));
    return z.equals(quotient)
        ? List.of(known.and(below(x, d)).then(z, 0), known.and(Linear.atom(z).plus(-1)))
        : List.of(known.and(below(x, d)).then(z, x), known.and(atMost(d, x).minus(Linear.atom(z))));
  }

  /** The product of the distances from a bound of each factor is never negative. */
  @Rule("Mul(x, y) if Products.isExact(z)")
  static List<Case> product(UOp z, UOp x, UOp y) {
    Linear self = Linear.atom(z);
    Case known = ALWAYS.andZero(self.minus(Polynomials.expand(self)));
    for (int corner = 0; corner < 4; corner++) {
      long a = corner < 2 ? x.vmin() : x.vmax();
      long b = corner % 2 == 0 ? y.vmin() : y.vmax();
      Linear area = self.plus(-b, Linear.of(x).plus(-a)).plus(-a, Linear.of(y));
      known = known.and(corner == 0 || corner == 3 ? area : area.times(-1));
    }
    return List.of(known);
  }

  @Rule("_")
  static List<Case> unknown() {
    return List.of(ALWAYS);
  }

  static List<Case> equation(UOp z, UOp x, UOp y, long ifEqual) {
    return List.of(
        ALWAYS.andZero(atMost(x, y)).then(z, ifEqual),
        when(below(x, y)).then(z, 1 - ifEqual),
        when(below(y, x)).then(z, 1 - ifEqual));
  }

  static Case when(Linear claim) {
    return ALWAYS.and(claim);
  }

  static Linear atMost(UOp x, UOp y) {
    return Linear.of(y).minus(Linear.of(x));
  }

  static Linear below(UOp x, UOp y) {
    return atMost(x, y).plus(-1);
  }
}
