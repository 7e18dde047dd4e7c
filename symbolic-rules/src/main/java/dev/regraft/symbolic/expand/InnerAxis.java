package dev.regraft.symbolic.expand;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.Rule;
import dev.regraft.annotations.RuleSet;
import dev.regraft.engine.PatternMatcher;
import dev.regraft.engine.Rewriter;
import dev.regraft.symbolic.Axis;
import dev.regraft.symbolic.Const;
import dev.regraft.symbolic.ConstValue;
import dev.regraft.symbolic.Contract;
import dev.regraft.symbolic.End;
import dev.regraft.symbolic.Kernel;
import dev.regraft.symbolic.Range;
import dev.regraft.symbolic.Reduce;
import dev.regraft.symbolic.ReduceOp;
import dev.regraft.symbolic.Symbolic;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.UOpIr;
import dev.regraft.symbolic.Unroll;
import dev.regraft.symbolic.VConst;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Splits the inner loop of a kernel into a shorter loop and an unrolled axis. */
@RuleSet(ir = UOp.class, context = InnerAxis.Choice.class)
@Patterns(
    """
    counter:   r @ Range { .. } if r == ctx.range() ~> ctx.counter(),
    closeLoop: End(body, [a.., counter, b..]) if counter == ctx.counter() ~> End(body, [a.., ctx.outer(), b..]),
    """)
public final class InnerAxis {
  private static final int MAX_LANES = 16;

  /** The loop to split, and how many of its iterations run side by side. */
  record Choice(Range range, int lanes) {
    List<Axis> axes() {
      return List.of(new Axis(range.id(), lanes));
    }

    UOp outer() {
      return Range.of(range.end().constLike(range.end().vmax() / lanes), range.id(), range.kind());
    }

    UOp counter() {
      List<ConstValue> offsets = LongStream.range(0, lanes).mapToObj(ConstValue::of).toList();
      return outer()
          .mul(lanes)
          .add(Unroll.of(VConst.of(offsets, range.dtype().vector(lanes)), axes()));
    }
  }

  private InnerAxis() {}

  /** Each lane has a total of its own, and they are combined after the loop. */
  @Rule(
      """
      Reduce(src, [a.., counter, b..], op) if counter == ctx.counter()
        let perLane = Reduce(src, [a.., ctx.outer(), b..], op)
      """)
  static UOp closeReduction(UOp perLane, ReduceOp op, Choice ctx) {
    UOp totals = Contract.of(perLane, ctx.axes());
    UOp total = totals.gep(0);
    for (int lane = 1; lane < ctx.lanes(); lane++) {
      total = total.apply(op.binary(), totals.gep(lane));
    }
    return total;
  }

  /** The kernel with its inner axis as vectors, or as it is if no loop can be split. */
  public static Kernel unroll(Kernel kernel) {
    Choice choice = choose(kernel.body());
    if (choice == null) {
      return kernel;
    }
    UOp body = Rewriter.of(InnerAxisMatcher.INSTANCE).singlePass().rewrite(kernel.body(), choice);
    for (PatternMatcher<UOp, Object> pass :
        List.of(
            ExpansionMatcher.INSTANCE,
            Symbolic.symbolic(),
            BoolVectorsMatcher.INSTANCE,
            Symbolic.symbolicSimple())) {
      body = Rewriter.of(pass).mergingEqual().rewrite(body);
    }
    return Kernel.of(body, kernel.inputs());
  }

  /** The innermost loop of the result that will do, or else one of a reduction. */
  private static @Nullable Choice choose(UOp body) {
    List<UOp> nodes = UOpIr.INSTANCE.topologicalOrder(body);
    List<UOp> loops = new ArrayList<>();
    // Lanes run in step, so no loop's length may differ between them.
    Set<UOp> setsALength = new HashSet<>();
    for (UOp node : nodes) {
      if (node instanceof Range range) {
        setsALength.addAll(UOpIr.INSTANCE.topologicalOrder(range.end()));
      } else if (node instanceof Reduce || node instanceof End) {
        loops.addAll(node.sources().subList(1, node.sources().size()));
      }
    }
    for (int i = loops.size() - 1; i >= 0; i--) {
      if (loops.get(i) instanceof Range range
          && range.end() instanceof Const end
          && !setsALength.contains(range)) {
        for (int lanes = MAX_LANES; lanes > 1; lanes--) {
          if (end.vmax() % lanes == 0) {
            return new Choice(range, lanes);
          }
        }
      }
    }
    return null;
  }
}
