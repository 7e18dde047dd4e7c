package dev.regraft.symbolic.expand;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.symbolic.UOp;
import java.util.stream.Stream;

/** For targets without vectors of booleans: whatever makes or takes one works lane by lane. */
@RuleSet(ir = UOp.class)
@Patterns(
    """
    boolLanes:   node if Lanes.isLanewise(node) && touchesBoolVector(node) ~> Lanes.scalarize(node),
    pickBoolean: Gep { src: src @ (Vectorize(_) | VConst(_) | Const(_)), lanes } if src.dtype().isBool()
                   ~> Lanes.pick(src, lanes),
    """)
final class BoolVectors {
  private BoolVectors() {}

  static boolean touchesBoolVector(UOp node) {
    return Stream.concat(Stream.of(node), node.sources().stream())
        .anyMatch(x -> x.dtype().isBool() && x.dtype().isVector());
  }
}
