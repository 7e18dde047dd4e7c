package dev.regraft.engine.internal.run;

import static java.util.Objects.requireNonNull;

import dev.regraft.engine.internal.match.ResultLog;
import dev.regraft.engine.internal.match.RuleList;
import dev.regraft.engine.internal.match.Work;
import org.jspecify.annotations.Nullable;

/** The recursion of a run that has a {@code bpm}, and may have a {@code pm} as well. */
final class BottomUpDriver<N> extends RecursiveDriver<N> {
  private final RuleList<N> bpm;
  private final @Nullable RuleList<N> pm;
  private final StackDriver<N> stack;
  private final ResultLog<N> log;
  private final Work work;
  private final LoopDetector<N> loops;

  BottomUpDriver(Run<N> run) {
    super(run);
    bpm = requireNonNull(run.options.bpm);
    pm = run.options.pm;
    stack = run.driver();
    log = run.context.log();
    work = run.context.work();
    loops = run.limits.loops;
  }

  @Override
  N visitEntered(int entry, int firstOp, N first) {
    int outerFirings = loops.openFirings();
    int rule = Answers.NO_RULE;
    int op = firstOp;
    N node = first;
    boolean hasFinalChildren = false;
    while (true) {
      int stateReads = work.stateReads();
      hasFinalChildren |= run.options.schema.isLeaf(op);
      N result =
          stack.offer(bpm, run.options.firstBpmRule, op, node, run.context.ctx(), hasFinalChildren);
      if (result == null && !hasFinalChildren) {
        hasFinalChildren = true;
        N rebuilt = withFinalChildren(op, node);
        if (rebuilt != node && !wasRebuiltAsGiven()) {
          return run.remembersFinalNodes
              ? linked(entry, outerFirings, map(rebuilt), rule)
              : stack.visitRebuilt(entry, outerFirings, rebuilt);
        } else if (rebuilt != node) {
          node = rebuilt;
          continue;
        }
      }
      if (result == null && pm != null) {
        result = stack.offer(pm, 0, op, node, run.context.ctx(), true);
      }
      if (result == null) {
        if (node != first) {
          run.declined(node, stateReads);
        }
        return linked(entry, outerFirings, node, rule);
      }
      rule = stack.ruleAtWork();
      run.limits.fired(rule, node, result);
      if (!log.isSingleNode()) {
        return visitResult(entry, outerFirings, rule, result, hasFinalChildren);
      }
      op = log.operation();
      node = result;
    }
  }

  private N visitResult(int entry, int outerFirings, int rule, N result, boolean finalBindings) {
    if (finalBindings && log.isKnownToBeFinal(result)) {
      return linked(entry, outerFirings, result, rule);
    }
    // The input below an early result would otherwise leave the recursion with it.
    if (log.form() == ResultLog.Form.REUSED) {
      return linked(entry, outerFirings, map(result), rule);
    } else if ((!finalBindings || run.remembersFinalNodes) && mayRemember(outerFirings)) {
      return linked(entry, outerFirings, mapResult(rule, result), rule);
    }
    return stack.visitResult(entry, outerFirings, rule, result, finalBindings);
  }

  @Override
  N visitDeep(int entry, int op, N node) {
    return stack.visitEntered(entry, op, node);
  }
}
