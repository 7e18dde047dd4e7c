package dev.regraft.symbolic.rules;

import dev.regraft.annotations.Rule;
import dev.regraft.annotations.RuleSet;
import dev.regraft.symbolic.Binary;
import dev.regraft.symbolic.Const;
import dev.regraft.symbolic.ConstValue;
import dev.regraft.symbolic.Evaluator;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.VConst;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Operations on constant vectors, lane by lane. */
@RuleSet(ir = UOp.class)
final class VectorFolding {
  private VectorFolding() {}

  @Rule("node @ VConst(values)")
  static @Nullable UOp sameInEveryLane(UOp node, List<ConstValue> values) {
    return Collections.frequency(values, values.get(0)) == values.size()
        ? Const.of(values.get(0), node.dtype())
        : null;
  }

  @Rule("node @ Vectorize([Const(_)..])")
  static @Nullable UOp gatherConstants(UOp node) {
    return fold(node);
  }

  @Rule(
      "node @ (Unary { src: VConst(_), .. } | Cast { src: VConst(_), .. } | Gep { src: VConst(_), .. })")
  static @Nullable UOp foldUnaryLanes(UOp node) {
    return fold(node);
  }

  @Rule("node @ (Binary(_, VConst(_), VConst(_) | Const(_)) | Binary(_, Const(_), VConst(_)))")
  static @Nullable UOp foldBinaryLanes(UOp node) {
    return fold(node);
  }

  @Rule("node @ Ternary(_, VConst(_) | Const(_), VConst(_) | Const(_), VConst(_) | Const(_))")
  static @Nullable UOp foldTernaryLanes(UOp node) {
    return node.dtype().isVector() ? fold(node) : null;
  }

  private static @Nullable UOp fold(UOp node) {
    if (node instanceof Binary b
        && ConstantFolding.isOverlongShift(
            b.op(), b.left().dtype(), ConstValue.of(b.right().vmax()))) {
      return null;
    }
    return Evaluator.evaluateLanes(node, Map.of())
        .map(
            lanes ->
                lanes.size() == 1
                    ? Const.of(lanes.get(0), node.dtype())
                    : VConst.of(lanes, node.dtype()))
        .orElse(null);
  }
}
