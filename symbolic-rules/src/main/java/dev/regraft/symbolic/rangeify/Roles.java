package dev.regraft.symbolic.rangeify;

import dev.regraft.annotations.Extractor;
import dev.regraft.annotations.PatternFunctions;
import dev.regraft.annotations.Patterns;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.rules.Elementwise;
import java.util.Optional;

/** What an operation on tensors is to the plan of buffers. */
@PatternFunctions(ir = UOp.class)
interface Roles {
  enum Role {
    /** It is in memory already. */
    INPUT,
    /** It costs nothing to compute again. */
    FREE,
    /** It only changes which element is read. */
    VIEW,
    /** It asks for a buffer. */
    STORED,
    ARITHMETIC
  }

  /** Empty for an operation that cannot be lowered. */
  @Patterns(
      """
      Var { .. } ~> Role.INPUT,
      Const(_) | Contiguous(Var { .. }) ~> Role.FREE,
      Contiguous(_) ~> Role.STORED,
      (Reshape | Permute | Expand | Pad | Shrink | Flip | Detach) { .. } ~> Role.VIEW,
      ReduceAxis { .. } | @elementwise ~> Role.ARITHMETIC,
      """)
  Optional<Role> role(UOp tensor);

  @Extractor
  static boolean elementwise(UOp node) {
    return Elementwise.test(node);
  }
}
