package dev.regraft.symbolic.rangeify;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.symbolic.Index;
import dev.regraft.symbolic.Reduce;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.rules.Elementwise;
import java.util.List;

/** A cheap value is computed again where it is read, which saves a kernel and its memory. */
@RuleSet(ir = UOp.class, include = ReduceCollapse.class)
@Patterns(
    """
    inline: Index { buffer: Bufferize { compute, ranges }, indices, gate } if isCheap(compute)
              ~> Bodies.substitute(compute, ranges, indices, gate),
    """)
final class BufferRemoval {
  private static final int MAX_COST = 16;
  private static final int MAX_BUFFERS = 3;
  private static final int MAX_NODES = 128;

  private BufferRemoval() {}

  /** The cost is bounded, so inlining changes the work by a constant factor at most. */
  static boolean isCheap(UOp compute) {
    List<UOp> nodes = Bodies.nodes(compute, MAX_NODES);
    return nodes.size() <= MAX_NODES
        && nodes.stream().noneMatch(Reduce.class::isInstance)
        && nodes.stream().filter(BufferRemoval::costs).count() <= MAX_COST
        && Bodies.reads(compute).stream().map(Index::buffer).distinct().count() <= MAX_BUFFERS;
  }

  /** Reads and arithmetic on values count. Positions and their conditions do not. */
  private static boolean costs(UOp node) {
    return node instanceof Index
        || (Elementwise.test(node) && !node.dtype().isIndex() && !node.dtype().isBool());
  }
}
