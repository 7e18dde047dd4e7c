package dev.regraft.symbolic.kernel;

import dev.regraft.symbolic.Load;
import dev.regraft.symbolic.LoadGated;
import dev.regraft.symbolic.Reduce;
import dev.regraft.symbolic.UOp;
import java.util.List;

/** One evaluation of a node, at a place in a kernel's loops. */
final class Step {
  /** Runs {@code body} for each value of {@code counter}, whose one operand is the loop's end. */
  record Loop(Step counter, List<Step> body) {}

  final UOp node;
  final List<Step> operands;

  /** For a {@code Reduce} or an {@code End}, its nest from the outside in. */
  final List<Loop> loops;

  /** How many loops are around it. */
  final int depth;

  /** Whether it only finds a position or tests one, as opposed to working on values. */
  final boolean isAddress;

  int uses;
  boolean usedInDeeperLoop;

  /** Whether the length of some loop depends on it. */
  boolean setsALength;

  Step(UOp node, List<Step> operands, List<Loop> loops, int depth) {
    this.node = node;
    this.operands = operands;
    this.loops = loops;
    this.depth = depth;
    boolean reads = node instanceof Load || node instanceof LoadGated || node instanceof Reduce;
    this.isAddress =
        !reads
            && (node.dtype().isIndex() || node.dtype().isBool())
            && operands.stream().allMatch(operand -> operand.isAddress);
    for (Step operand : operands) {
      operand.uses++;
      operand.usedInDeeperLoop |= operand.depth < depth + loops.size();
    }
  }
}
