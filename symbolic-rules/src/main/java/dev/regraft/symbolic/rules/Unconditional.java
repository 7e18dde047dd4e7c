package dev.regraft.symbolic.rules;

import dev.regraft.annotations.RuleSet;
import dev.regraft.symbolic.UOp;

/** Every exact category but {@link Validity}, which runs these under its assumptions. */
@RuleSet(
    ir = UOp.class,
    include = {
      Simple.class,
      TermCombining.class,
      CanonicalOrder.class,
      Reassociation.class,
      Negation.class,
      Division.class,
      DivModRanges.class,
      NestedDivMod.class,
      DivModRecombination.class,
      Comparisons.class,
      Choices.class,
      MinMax.class,
      Bits.class,
      DeadRanges.class
    })
final class Unconditional {
  private Unconditional() {}
}
