package dev.regraft.examples.paths;

import dev.regraft.annotations.PatternFunctions;
import dev.regraft.annotations.Patterns;

/** Instruction selection. A path that is shared becomes one value. */
@PatternFunctions(ir = PathExpr.class)
interface Select {
  @SuppressWarnings("regraft:missing-case") // Simplify leaves no WithName.
  @Patterns(
      """
      Literal(text) ~> Value(Operation.literal(text), []),
      Parameter(name) ~> Value(Operation.parameter(name), []),
      Join(a, b) ~> Value(JOIN, [value(a), value(b)]),
      Parent(p) ~> Value(PARENT, [value(p)]),
      WithSuffix(p, suffix) ~> Value(Operation.withSuffix(suffix), [value(p)]),
      """)
  Code.Value value(PathExpr path);
}
