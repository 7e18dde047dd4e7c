package dev.regraft.symbolic.tensor;

import dev.regraft.engine.PatternMatcher;
import dev.regraft.engine.Rewriter;
import dev.regraft.symbolic.ReduceAxis;
import dev.regraft.symbolic.Symbolic;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.UOpIr;
import dev.regraft.symbolic.expand.BoolVectorsMatcher;
import dev.regraft.symbolic.expand.ExpansionMatcher;
import dev.regraft.symbolic.kernel.Split;
import dev.regraft.symbolic.rangeify.BufferFoldingMatcher;
import dev.regraft.symbolic.rangeify.BufferRemovalMatcher;
import dev.regraft.symbolic.rangeify.DeadAxesMatcher;
import dev.regraft.symbolic.rangeify.Indices;
import dev.regraft.symbolic.rangeify.MovementsMatcher;
import dev.regraft.symbolic.rangeify.RangeifyMatcher;
import dev.regraft.symbolic.rules.Elementwise;

/** The passes from a tensor graph to loop kernels. {@link #lower} runs them all. */
public final class Lowering {
  private Lowering() {}

  /**
   * Turns the result, and each candidate for a buffer, into a {@code Bufferize} of scalar code. It
   * stops at movement operations, which {@link #movementOpPatterns} sees through.
   */
  public static PatternMatcher<UOp, RangeifyContext> applyRangeifyPatterns() {
    return PatternMatcher.empty(UOpIr.INSTANCE).<RangeifyContext>plus(RangeifyMatcher.INSTANCE);
  }

  /** Turns an {@code Index} of a movement operation into an {@code Index} of its source. */
  public static PatternMatcher<UOp, Object> movementOpPatterns() {
    return MovementsMatcher.INSTANCE;
  }

  /** Drops a buffer that holds a constant or a copy, or that is read in its own loops. */
  public static PatternMatcher<UOp, Object> bufferFolding() {
    return BufferFoldingMatcher.INSTANCE;
  }

  /** Drops the axes of an indexed {@code Bufferize} that its value does not depend on. */
  public static PatternMatcher<UOp, Object> deadAxisRemoval() {
    return DeadAxesMatcher.INSTANCE;
  }

  /** Inlines cheap buffers, and replaces sums that only count. It never inlines a reduction. */
  public static PatternMatcher<UOp, Object> bufferRemoval() {
    return BufferRemovalMatcher.INSTANCE;
  }

  /**
   * Turns arithmetic, accesses and reductions on {@code Unroll} into vector operations, and
   * resolves {@code Contract}. It must see rewritten children, so run it with {@code graphRewrite}.
   */
  public static PatternMatcher<UOp, Object> doExpand() {
    return ExpansionMatcher.INSTANCE;
  }

  /** Splits each operation that makes or takes a vector of booleans into its lanes. */
  public static PatternMatcher<UOp, Object> boolDevectorize() {
    return BoolVectorsMatcher.INSTANCE;
  }

  /**
   * The kernels that compute a tensor.
   *
   * @throws IllegalArgumentException as {@link RangeifyContext#of} does
   */
  public static Program lower(UOp result) {
    UOp graph = UOpIr.INSTANCE.merge(result);
    UOp loops =
        Rewriter.<UOp, RangeifyContext>of(
                Symbolic.symbolic(), applyRangeifyPatterns().plus(movementOpPatterns()))
            .mergingEqual()
            .rewrite(graph, RangeifyContext.of(graph));
    UOp fused =
        Rewriter.of(Symbolic.symbolic().plus(bufferFolding()).plus(bufferRemoval()))
            .mergingEqual()
            .rewrite(loops);
    UOp compact = Rewriter.bottomUp(deadAxisRemoval()).mergingEqual().rewrite(fused);
    return splitKernels(compact);
  }

  /** Makes kernels of the {@code Bufferize} nodes that the rangeify rules left. */
  public static Program splitKernels(UOp rangeified) {
    Split split = Split.of(UOpIr.INSTANCE.merge(rangeified));
    return new Program(split.kernels(), split.result(), rangeified.dtype().shape());
  }

  /**
   * The arithmetic of evaluating a graph one whole tensor at a time, to compare with {@link
   * Program.Outcome#arithmetic}: an operation for each element computed or reduced.
   */
  public static long unfusedArithmetic(UOp result) {
    long operations = 0;
    for (UOp node : UOpIr.INSTANCE.topologicalOrder(UOpIr.INSTANCE.merge(result))) {
      if (Elementwise.test(node) || node instanceof ReduceAxis) {
        operations += Indices.count(node.sources().get(0));
      }
    }
    return operations;
  }
}
