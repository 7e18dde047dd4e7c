package dev.regraft.symbolic.rules;

import dev.regraft.annotations.Rule;
import dev.regraft.annotations.RuleSet;
import dev.regraft.symbolic.Const;
import dev.regraft.symbolic.End;
import dev.regraft.symbolic.Reduce;
import dev.regraft.symbolic.ReduceOp;
import dev.regraft.symbolic.Sink;
import dev.regraft.symbolic.UOp;
import java.util.List;
import java.util.stream.Stream;

/** Loops that run once or never, and branches that are decided. */
@RuleSet(ir = UOp.class)
final class DeadRanges {
  private DeadRanges() {}

  @Rule("Range { end: end @ Const(1), .. }")
  static UOp singleIteration(UOp end) {
    return end.constLike(0);
  }

  @Rule("Reduce { src, ranges: [.., Range { end, .. }, ..], op } if end.vmax() <= 0")
  static UOp emptyReduce(UOp src, ReduceOp op) {
    return Const.of(op.identity(src.dtype()), src.dtype());
  }

  @Rule("Reduce { src, ranges: [before.., Const(_), after..], op }")
  static UOp dropReduceRange(UOp src, List<UOp> before, List<UOp> after, ReduceOp op) {
    return Reduce.of(src, join(before, after), op);
  }

  @Rule("Reduce { src, ranges: [], .. }")
  static UOp reduceOverNothing(UOp src) {
    return src;
  }

  @Rule("End { ranges: [.., Range { end, .. }, ..], .. } if end.vmax() <= 0")
  static UOp emptyLoop() {
    return Sink.of(List.of());
  }

  @Rule("End { body, ranges: [before.., Const(_), after..] }")
  static UOp dropEndRange(UOp body, List<UOp> before, List<UOp> after) {
    return End.of(body, join(before, after));
  }

  @Rule("End { body, ranges: [] } if body.dtype() == DType.VOID")
  static UOp endOfNothing(UOp body) {
    return body;
  }

  private static List<UOp> join(List<UOp> before, List<UOp> after) {
    return Stream.concat(before.stream(), after.stream()).toList();
  }
}
