package dev.regraft.symbolic.rules;

import dev.regraft.annotations.Extractor;
import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.Rule;
import dev.regraft.annotations.RuleSet;
import dev.regraft.symbolic.BinaryOp;
import dev.regraft.symbolic.Const;
import dev.regraft.symbolic.ConstValue;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.linear.Inequality;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Integer comparisons: decided where they can be, and else in canonical form. */
@RuleSet(ir = UOp.class)
@Patterns(
    """
    pattern ordering() = (Lt | Le | Gt | Ge)(@integer, _),

    notLt: Not(Lt(x, y)) if Is.integer(x) ~> Ge(x, y),
    notLe: Not(Le(x, y)) if Is.integer(x) ~> Gt(x, y),
    notGt: Not(Gt(x, y)) if Is.integer(x) ~> Le(x, y),
    notGe: Not(Ge(x, y)) if Is.integer(x) ~> Lt(x, y),
    notEq: Not(Eq(x, y)) ~> Ne(x, y),
    notNe: Not(Ne(x, y)) ~> Eq(x, y),
    """)
final class Comparisons {
  private Comparisons() {}

  @Extractor
  static boolean integer(UOp x) {
    return Is.integer(x);
  }

  @Rule("node @ @ordering")
  static @Nullable UOp decide(UOp node) {
    Inequality claim = claim(node);
    boolean holds = claim.holds();
    return holds || claim.negated().holds() ? Const.of(ConstValue.of(holds), node.dtype()) : null;
  }

  @Rule("node @ @ordering")
  static @Nullable UOp dropSmallTerms(UOp node) {
    return claim(node).coarsened();
  }

  @Rule("node @ @ordering")
  static @Nullable UOp capFactors(UOp node) {
    return claim(node).saturated();
  }

  @Rule("node @ @ordering")
  static @Nullable UOp dropDivision(UOp node) {
    return claim(node).withoutDivision();
  }

  @Rule("node @ (Lt | Ge)(x @ Mod((Add | Sub)(_, Const(_)), _), Const(_)) if Is.integer(x)")
  static @Nullable UOp dropShift(UOp node) {
    return claim(node).withoutShift();
  }

  @Rule("node @ @ordering")
  static @Nullable UOp dropExtreme(UOp node) {
    return claim(node).withoutExtreme();
  }

  @Rule("node @ @ordering")
  static @Nullable UOp canonicalInequality(UOp node) {
    return claim(node).toNode();
  }

  @Rule("for op in binary [Eq, Ne] { op(x, y) if Is.integer(x) }")
  static @Nullable UOp canonicalEquation(BinaryOp op, UOp x, UOp y) {
    return Inequality.equation(op, x, y);
  }

  @Rule("for op in binary [Eq, Ne] { op(Mod(x, d @ Const(_)), zero @ Const(0)) if d.vmin() > 1 }")
  static @Nullable UOp divisibility(BinaryOp op, UOp x, UOp d, UOp zero) {
    UOp reduced = Inequality.withoutMultiples(x, d.vmin());
    return reduced == null ? null : reduced.mod(d).apply(op, zero);
  }

  @Rule(
      "for op in binary [Eq, Ne] { op(Mod(sum @ Add(x, c @ Const(_)), d @ Const(_)), k @ Const(_)) if Is.nonNegative(x) && sum.vmin() > x.vmin() && Is.nonNegative(k) && Is.below(k, d) }")
  static UOp shiftResidue(BinaryOp op, UOp x, UOp c, UOp d, UOp k) {
    long residue = Math.floorMod(k.vmin() - Math.floorMod(c.vmin(), d.vmin()), d.vmin());
    return x.mod(d).apply(op, k.constLike(residue));
  }

  private static Inequality claim(UOp node) {
    return Objects.requireNonNull(Inequality.of(node));
  }
}
