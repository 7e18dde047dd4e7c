package dev.regraft.symbolic.kernel;

import static java.util.Objects.requireNonNull;

import dev.regraft.symbolic.End;
import dev.regraft.symbolic.Index;
import dev.regraft.symbolic.Kernel;
import dev.regraft.symbolic.Range;
import dev.regraft.symbolic.Reduce;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.UOpIr;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Puts a kernel's nodes in order, each in the outermost loop that has the counters it needs. */
final class Schedule {
  private static final int MAX_NESTING = 256;

  private final IdentityHashMap<UOp, Set<Integer>> counters = new IdentityHashMap<>();
  private final Map<Integer, Step> open = new HashMap<>();
  private final IdentityHashMap<UOp, Step> available = new IdentityHashMap<>();

  private Schedule() {}

  /** The steps outside all loops. */
  static List<Step> of(Kernel kernel) {
    Schedule schedule = new Schedule();
    UOp body = UOpIr.INSTANCE.merge(kernel.body());
    UOpIr.INSTANCE.topologicalOrder(body).forEach(schedule::findCounters);
    if (!schedule.countersOf(body).isEmpty()) {
      throw new IllegalArgumentException("no loop closes the ranges " + schedule.countersOf(body));
    }
    return schedule.block(List.of(body));
  }

  private void findCounters(UOp node) {
    if (node instanceof Index read) {
      throw new IllegalArgumentException("a kernel cannot run " + read + ": lower it first");
    }
    Set<Integer> ids = new HashSet<>();
    node.sources().forEach(source -> ids.addAll(countersOf(source)));
    if (node instanceof Range range) {
      ids.add(range.id());
    }
    ranges(node).forEach(range -> ids.remove(range.id()));
    counters.put(node, ids);
  }

  private Set<Integer> countersOf(UOp node) {
    return requireNonNull(counters.get(node));
  }

  private static List<Range> ranges(UOp node) {
    List<UOp> ranges =
        node instanceof Reduce r ? r.ranges() : node instanceof End e ? e.ranges() : List.of();
    return ranges.stream().filter(Range.class::isInstance).map(Range.class::cast).toList();
  }

  /** Everything below {@code roots} that the open loops suffice for, and that is still to do. */
  private List<Step> block(List<UOp> roots) {
    record Visit(UOp node, boolean leaving) {}
    List<Step> steps = new ArrayList<>();
    Set<UOp> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    Deque<Visit> pending = new ArrayDeque<>();
    roots.forEach(root -> pending.add(new Visit(root, false)));
    while (!pending.isEmpty()) {
      Visit visit = pending.pop();
      UOp node = visit.node();
      if (!visit.leaving() && !available.containsKey(node) && seen.add(node)) {
        pending.push(new Visit(node, true));
        List<UOp> sources = node.sources();
        for (int i = sources.size() - 1; i >= 0; i--) {
          pending.push(new Visit(sources.get(i), false));
        }
      } else if (visit.leaving()
          && !(node instanceof Range)
          && open.keySet().containsAll(countersOf(node))) {
        Step step =
            node instanceof Reduce || node instanceof End
                ? nest(node)
                : new Step(
                    node,
                    node.sources().stream().map(this::stepOf).toList(),
                    List.of(),
                    open.size());
        available.put(node, step);
        steps.add(step);
      }
    }
    return steps;
  }

  private Step nest(UOp node) {
    int depth = open.size();
    List<Step.Loop> loops = new ArrayList<>();
    for (Range range : ranges(node)) {
      Step counter = new Step(range, List.of(stepOf(range.end())), List.of(), open.size());
      if (open.put(range.id(), counter) != null || open.size() > MAX_NESTING) {
        throw new IllegalArgumentException(
            "range " + range.id() + " is inside itself, or inside " + MAX_NESTING + " others");
      }
      loops.add(new Step.Loop(counter, block(node.sources())));
    }
    Step step = new Step(node, List.of(stepOf(node.sources().get(0))), loops, depth);
    ranges(node).forEach(range -> open.remove(range.id()));
    loops.forEach(loop -> loop.body().forEach(inner -> available.remove(inner.node)));
    return step;
  }

  private Step stepOf(UOp node) {
    Step step = node instanceof Range range ? open.get(range.id()) : available.get(node);
    if (step == null) {
      throw new IllegalArgumentException(node + " is needed before its loop starts");
    }
    return step;
  }
}
