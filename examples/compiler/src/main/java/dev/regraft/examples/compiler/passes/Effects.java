package dev.regraft.examples.compiler.passes;

import dev.regraft.annotations.PatternFunctions;
import dev.regraft.annotations.Patterns;
import dev.regraft.examples.compiler.ir.Expr;

/** What evaluating an expression may do. Operands do nothing, once {@link Normalize} has run. */
@PatternFunctions(ir = Expr.class)
interface Effects {
  /** Each includes those before it. A load is no effect, but must not move past a write. */
  enum Effect {
    NONE,
    ALLOCATES,
    WRITES,
    CALLS;

    Effect and(Effect other) {
      return compareTo(other) > 0 ? this : other;
    }
  }

  @Patterns(
      """
      Let(_, a, b) | If(_, a, b) ~> effect(a).and(effect(b)),
      Alloc(_) ~> ALLOCATES,
      Store(_, _) ~> WRITES,
      Call(_, _) ~> CALLS,
      @atom | Binary { .. } | Load(_) ~> NONE,
      """)
  Effect effect(Expr e);
}
