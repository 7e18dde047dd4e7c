package dev.regraft.symbolic.rangeify;

import dev.regraft.annotations.Rule;
import dev.regraft.annotations.RuleSet;
import dev.regraft.symbolic.Bufferize;
import dev.regraft.symbolic.Index;
import dev.regraft.symbolic.Range;
import dev.regraft.symbolic.UOp;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A buffer needs no axis along which its value is the same. */
@RuleSet(ir = UOp.class)
final class DeadAxes {
  private DeadAxes() {}

  @Rule("Index { buffer: Bufferize { compute, ranges }, indices, gate }")
  static @Nullable UOp dropDeadAxes(
      UOp compute, List<UOp> ranges, List<UOp> indices, Optional<UOp> gate) {
    Set<UOp> used = new HashSet<>(Bodies.nodes(compute));
    List<UOp> live = new ArrayList<>();
    List<UOp> at = new ArrayList<>();
    for (int axis = 0; axis < ranges.size(); axis++) {
      if (ranges.get(axis) instanceof Range && used.contains(ranges.get(axis))) {
        live.add(ranges.get(axis));
        at.add(indices.get(axis));
      }
    }
    return live.size() < ranges.size() ? Index.of(Bufferize.of(compute, live), at, gate) : null;
  }
}
