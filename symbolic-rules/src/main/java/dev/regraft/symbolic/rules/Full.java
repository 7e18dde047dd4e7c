package dev.regraft.symbolic.rules;

import dev.regraft.annotations.RuleSet;
import dev.regraft.symbolic.UOp;

/** Every exact category. */
@RuleSet(
    ir = UOp.class,
    include = {Unconditional.class, Validity.class, Shrinking.class})
final class Full {
  private Full() {}
}
