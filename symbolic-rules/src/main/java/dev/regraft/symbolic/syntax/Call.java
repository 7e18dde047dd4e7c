package dev.regraft.symbolic.syntax;

import dev.regraft.annotations.PatternFunctions;
import dev.regraft.annotations.Patterns;
import dev.regraft.symbolic.UOp;
import java.util.List;
import java.util.Optional;

/** How a node is written as a call: the function, its sources, and then {@code suffix}. */
public record Call(String function, String suffix) {
  @PatternFunctions(ir = UOp.class)
  interface Tensors {
    @Patterns(
        """
        Reshape(_, shape)        ~> Call.of("reshape", shape),
        Expand(_, shape)         ~> Call.of("expand", shape),
        Permute(_, axes)         ~> Call.of("permute", axes),
        Flip(_, axes)            ~> Call.of("flip", axes),
        Pad(_, padding)          ~> Call.of("pad", padding),
        Shrink(_, spans)         ~> Call.of("shrink", spans),
        ReduceAxis(_, ADD, axes) ~> Call.of("sum", axes),
        ReduceAxis(_, MUL, axes) ~> Call.of("prod", axes),
        ReduceAxis(_, MAX, axes) ~> Call.of("amax", axes),
        Contiguous(_)            ~> Call.of("contiguous"),
        Detach(_)                ~> Call.of("detach"),
        """)
    Optional<Call> call(UOp node);
  }

  /** A call with nothing after the sources. */
  public static Call of(String function) {
    return new Call(function, "");
  }

  /** A call whose last argument is a list. */
  public static Call of(String function, List<?> list) {
    return new Call(function, ", " + list.toString().replace(" ", ""));
  }

  /** The call of an operation that only tensors have. */
  public static Optional<Call> ofTensor(UOp node) {
    return new Call_TensorsImpl().call(node);
  }
}
