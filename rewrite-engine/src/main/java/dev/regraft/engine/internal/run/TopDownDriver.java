package dev.regraft.engine.internal.run;

import dev.regraft.engine.internal.graph.IntStack;

/**
 * The recursion of a run that has only a {@code pm}. No firing is open while it is in the input.
 */
final class TopDownDriver<N> extends RecursiveDriver<N> {
  private final Offers<N> offers;

  TopDownDriver(Run<N> run) {
    super(run);
    offers = new Offers<>(run, run.match);
  }

  @Override
  N visitEntered(int entry, int op, N node) {
    N rebuilt = withFinalChildren(op, node);
    if (rebuilt != node && !wasRebuiltAsGiven()) {
      return run.driver().visitRebuilt(entry, 0, rebuilt);
    }
    N result = offers.follow(op, rebuilt, rebuilt == node);
    if (!offers.endedAtAnswer()) {
      return run.driver().visitResult(entry, 0, offers.lastRule(), result, true);
    }
    run.limits.loops.closeFirings(0);
    answers.link(entry, result, offers.lastRule());
    return result;
  }

  /** Visits the nodes children first, so that each finds the answers of its children at once. */
  @Override
  N visitDeep(int firstEntry, int firstOp, N first) {
    IntStack parents = new IntStack();
    int entry = firstEntry;
    int op = firstOp;
    int next = 0;
    while (true) {
      N node = answers.node(entry);
      if (next < ir.childCount(op, node)) {
        N child = ir.child(op, node, next++);
        int childOp = ir.op(child);
        if (inert[childOp]) {
          continue;
        }
        int childEntry = answers.enter(child);
        if (childEntry < 0) {
          remembered(~childEntry);
          continue;
        }
        parents.push(entry);
        parents.push(op);
        parents.push(next);
        entry = childEntry;
        op = childOp;
        next = 0;
        continue;
      }
      N answer = visitEntered(entry, op, node);
      if (parents.isEmpty()) {
        return answer;
      }
      next = parents.pop();
      op = parents.pop();
      entry = parents.pop();
    }
  }
}
