package dev.regraft.symbolic.rules;

import dev.regraft.annotations.RuleSet;
import dev.regraft.symbolic.UOp;

/** The categories that look at a node and its operands alone. */
@RuleSet(
    ir = UOp.class,
    include = {
      ConstantFolding.class,
      VectorFolding.class,
      BoundsFolding.class,
      Identities.class,
      ZeroFolding.class,
      SelfFolding.class,
      BooleanAlgebra.class,
      Casts.class,
      Powers.class,
      GepPushing.class,
      Gates.class
    })
final class Simple {
  private Simple() {}
}
