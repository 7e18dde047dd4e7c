package dev.regraft.examples.compiler.passes;

import dev.regraft.annotations.PatternFunctions;
import dev.regraft.annotations.Patterns;
import dev.regraft.examples.compiler.ir.Expr;

/** Known bits. A variable is asked about where it was defined, so that is worked out just once. */
@PatternFunctions(ir = Expr.class)
interface KnownBits {
  @Patterns(
      """
      Const(c) ~> Bits.of(c),
      x @ Var(_) let it = facts.definition(x) if it != null ~> bits(it.value(), it.facts()),
      And(a, b) ~> bits(a, facts).and(bits(b, facts)),
      Or(a, b) ~> bits(a, facts).or(bits(b, facts)),
      Xor(a, b) ~> bits(a, facts).xor(bits(b, facts)),
      Add(a, b) ~> bits(a, facts).plus(bits(b, facts)),
      Mul(a, b) ~> bits(a, facts).times(bits(b, facts)),
      Shl(a, Const(k)) ~> bits(a, facts).shiftLeft(k),
      Shr(a, Const(k)) ~> bits(a, facts).shiftRight(k),
      (Eq | Lt)(_, _) ~> BOOLEAN,
      _ ~> UNKNOWN,
      """)
  Bits bits(Expr e, Facts facts);

  /** Alias analysis. The bits of an index tell whether it stays inside its block. */
  @Patterns(
      """
      x @ Var(_) let it = facts.definition(x) if it != null ~> place(it.value(), it.facts()),
      Add(p, Const(c)) ~> place(p, facts).plus(c),
      Add[p, i] let at = place(p, facts) if at.block() != null ~> at.plus(bits(i, facts), address),
      _ ~> Place.at(address),
      """)
  Place place(Expr address, Facts facts);
}
