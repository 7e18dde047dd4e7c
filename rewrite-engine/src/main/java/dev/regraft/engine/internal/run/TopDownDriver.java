package dev.regraft.engine.internal.run;

import dev.regraft.engine.internal.graph.IndexedChildren;
import dev.regraft.engine.internal.graph.IntStack;
import dev.regraft.engine.internal.graph.NestedValues;
import dev.regraft.engine.spi.IrAccess;

/** The recursion of a run that has only a {@code pm}. */
final class TopDownDriver<N> extends RecursiveDriver<N> {
  private final Offers<N> offers;

  /** Whether {@link #visitDeep} is at work, from which nothing may recurse. */
  private boolean isDeep;

  TopDownDriver(Run<N> run) {
    super(run);
    offers = new Offers<>(run, run.match);
  }

  @Override
  N visitEntered(int entry, int op, N node) {
    int outerFirings = run.limits.loops.openFirings();
    N rebuilt = withFinalChildren(op, node);
    if (rebuilt != node && !wasRebuiltAsGiven()) {
      return run.remembersFinalNodes && !isDeep
          ? linked(entry, outerFirings, map(rebuilt), Answers.NO_RULE)
          : run.driver().visitRebuilt(entry, outerFirings, rebuilt);
    }
    N result = offers.follow(op, rebuilt, rebuilt == node);
    int rule = offers.lastRule();
    if (offers.endedAtAnswer()) {
      return linked(entry, outerFirings, result, rule);
    }
    // Where each final node is remembered anyway, the bindings need no log to be found.
    return run.remembersFinalNodes && !isDeep && mayRemember(outerFirings)
        ? linked(entry, outerFirings, mapResult(rule, result), rule)
        : run.driver().visitResult(entry, outerFirings, rule, result, true);
  }

  /** Visits the nodes children first, so that each finds the answers of its children at once. */
  @Override
  N visitDeep(int firstEntry, int firstOp, N first) {
    boolean wasDeep = isDeep;
    if (wasDeep) {
      // A reader has made this node anew. A chain of such would be walked once for each link.
      NestedValues.requireSameChildren(ir, first);
    }
    isDeep = true;
    IrAccess<N> indexed = IndexedChildren.of(ir);
    IntStack parents = new IntStack();
    int entry = firstEntry;
    int op = firstOp;
    int next = 0;
    while (true) {
      N node = answers.node(entry);
      if (next < indexed.childCount(op, node)) {
        N child = indexed.child(op, node, next++);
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
        isDeep = wasDeep;
        return answer;
      }
      next = parents.pop();
      op = parents.pop();
      entry = parents.pop();
    }
  }
}
