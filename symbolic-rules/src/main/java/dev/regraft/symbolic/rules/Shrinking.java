package dev.regraft.symbolic.rules;

import dev.regraft.annotations.Rule;
import dev.regraft.annotations.RuleSet;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.linear.Prospects;
import dev.regraft.symbolic.linear.Shrinker;
import org.jspecify.annotations.Nullable;

/** The last resort: a search for an equal expression of fewer operations. */
@RuleSet(ir = UOp.class)
final class Shrinking {
  private Shrinking() {}

  @Rule("node @ ((Add | Sub | Mul)(_, _) | Neg(_)) if Is.integer(node)")
  static @Nullable UOp shrinkSum(UOp node) {
    return shrink(node);
  }

  @Rule("node @ (Idiv | Mod)(_, _) if Is.integer(node)")
  static @Nullable UOp shrinkDivision(UOp node) {
    return shrink(node);
  }

  @Rule("node @ ((Min | Max)(_, _) | Where(_, _, _)) if Is.exact(node)")
  static @Nullable UOp shrinkChoice(UOp node) {
    return shrink(node);
  }

  @Rule("node @ (Lt | Le | Gt | Ge | Eq | Ne)(x, _) if Is.exact(x)")
  static @Nullable UOp shrinkComparison(UOp node) {
    return shrink(node);
  }

  @Rule("node @ ((And | Or)(_, _) | Not(_)) if Is.bool(node)")
  static @Nullable UOp shrinkCondition(UOp node) {
    return shrink(node);
  }

  private static @Nullable UOp shrink(UOp node) {
    return Prospects.hasAny(node)
        ? new Shrinker(UnconditionalMatcher.INSTANCE, ValidityMatcher.INSTANCE).shrink(node)
        : null;
  }
}
