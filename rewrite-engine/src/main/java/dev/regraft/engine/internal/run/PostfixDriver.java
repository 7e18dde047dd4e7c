package dev.regraft.engine.internal.run;

import static java.util.Objects.requireNonNull;

import dev.regraft.engine.internal.match.MatchState;
import dev.regraft.engine.internal.match.ResultLog;
import dev.regraft.engine.internal.match.RuleList;
import dev.regraft.engine.internal.match.Steps;
import dev.regraft.engine.internal.run.Frame.Phase;
import dev.regraft.engine.spi.IrAccess;
import org.jspecify.annotations.Nullable;

/**
 * The quick way through the results of a top-down run without options. The new nodes of a result,
 * children first, are a postfix program: each is rebuilt if need be, and offered to the rules. Any
 * other node goes to a frame of the {@link StackDriver}, which comes back here with its results.
 */
final class PostfixDriver<N> {
  /** How many nodes of an opaque result are searched for the new ones. */
  private static final int MOST_SEARCHED = 32;

  private final Run<N> run;
  private final Frames<N> frames;
  private final MatchState<N> match;
  private final IrAccess<N> ir;
  private final RuleList<N> rules;
  private final ResultLog<N> log;
  private final Limits<N> limits;
  private final LoopDetector<N> loops;
  private final PendingNodes<N> pending = new PendingNodes<>();
  private final Replacements<N> replacements = new Replacements<>();

  PostfixDriver(Run<N> run, Frames<N> frames, MatchState<N> match) {
    this.run = run;
    this.frames = frames;
    this.match = match;
    ir = run.ir;
    rules = requireNonNull(run.options.pm);
    log = run.context.log();
    limits = run.limits;
    loops = limits.loops;
  }

  /** Takes on the latest result as that of a frame, if its new nodes are known. */
  boolean accepts(Frame<N> frame, N result) {
    if (!schedule(result, null, frame.outerFirings, frame.rule)) {
      return false;
    }
    frames.releaseLog(frame);
    frame.phase = Phase.POSTFIX;
    return true;
  }

  /** Returns a frame that must be visited first, or null once the frame has left this phase. */
  @Nullable Frame<N> advance(Frame<N> frame) {
    nextNode:
    while (true) {
      N node = pending.node();
      N original = pending.original();
      int op = pending.op();
      int outerFirings = pending.outerFirings();
      int rule = pending.rule();
      int firstReplacement = pending.firstReplacement();
      pending.pop();
      limits.waiting--;
      if (replacements.size() > firstReplacement) {
        rule = loops.openFirings() == outerFirings ? replacements.lastRule() : rule;
        N copy = rebuild(op, node, firstReplacement);
        if (copy != node && !replacements.wasRebuiltAsGiven()) {
          Frame<N> next = handOver(frame, copy, original, outerFirings, rule);
          frames.goOnWithUnknown(next, copy);
          return next == frame ? null : next;
        }
        node = copy;
      }
      while (true) {
        N result = match.offer(rules, op, node);
        if (result == null) {
          run.declined(match, node);
          break;
        }
        rule = match.rule();
        run.fired(match, rule, node, result);
        node = result;
        if (log.isSingleNode()) {
          op = log.operation();
        } else if (log.isKnownToBeFinal(result)) {
          break;
        } else if (schedule(result, original, outerFirings, rule)) {
          continue nextNode;
        } else {
          Frame<N> next = handOver(frame, result, original, outerFirings, rule);
          frames.goOnWithResult(next, result, true);
          return next == frame ? null : next;
        }
      }
      if (original == null) {
        frame.rule = rule;
        frame.finish(node);
        return null;
      }
      loops.closeFirings(outerFirings);
      replacements.push(original, node, rule);
    }
  }

  /** Takes the answer of the frame that {@link #advance} gave. */
  void childIsDone(Frame<N> inner) {
    replacements.push(requireNonNull(pending.original()), inner.node, inner.rule);
    pending.pop();
  }

  /** Returns the frame that is to go on with a node: a new one, unless the node is the frame's. */
  private Frame<N> handOver(
      Frame<N> frame, N node, @Nullable N original, int outerFirings, int rule) {
    if (original == null) {
      frame.rule = rule;
      return frame;
    }
    pending.push(node, original, 0, outerFirings, rule, 0);
    return frames.open(frame, node, 0, rule, outerFirings);
  }

  private N rebuild(int op, N node, int firstReplacement) {
    try {
      return replacements.rebuild(ir, op, node, firstReplacement);
    } catch (RuntimeException e) {
      throw new FailureReport<>(run.options)
          .forRebuild(node, replacements.among(ir, op, node, firstReplacement), e);
    }
  }

  /**
   * Pushes the new nodes of the latest result, and returns false if they are not known.
   *
   * @param original the node that the parent holds in this place, or null for the frame's own
   */
  private boolean schedule(N result, @Nullable N original, int outerFirings, int rule) {
    int before = pending.size();
    int firstReplacement = replacements.size();
    ResultLog.Form form = log.form();
    if (form == ResultLog.Form.BUILT) {
      pending.push(result, original, log.operation(), outerFirings, rule, firstReplacement);
      for (int entry = log.end() - 1; entry >= log.start(); entry--) {
        N node = log.node(entry);
        pending.push(node, node, log.operation(entry), loops.openFirings(), rule, firstReplacement);
      }
    } else if (form == ResultLog.Form.REUSED
        || !scheduleOpaque(result, original, outerFirings, rule)) {
      return false;
    }
    int count = pending.size() - before;
    limits.waiting += count;
    limits.steps += (count - 1L) * Steps.ONE;
    return true;
  }

  private boolean scheduleOpaque(N result, @Nullable N original, int outerFirings, int rule) {
    if (!frames.profile().trusts(rule) || !log.isAsWritten() || log.isKnownToBeFinal(result)) {
      return false;
    }
    int before = pending.size();
    int left;
    try {
      int op = ir.op(result);
      pending.push(result, original, op, outerFirings, rule, replacements.size());
      left = scheduleChildren(op, result, rule, before, MOST_SEARCHED);
    } catch (RuntimeException notANode) {
      // The frame that meets it will name the rule.
      left = -1;
    }
    if (left < 0) {
      pending.truncate(before);
      return false;
    }
    frames.profile().count(rule, 1 + MOST_SEARCHED - left);
    return true;
  }

  /** Returns how many more nodes may be searched, or less than zero if one may not be new. */
  private int scheduleChildren(int op, N node, int rule, int firstPending, int budget) {
    int count = ir.childCount(op, node);
    if (count > MatchState.LONGEST_GIVEN_LIST || run.hasRemembered(node)) {
      return -1;
    }
    int left = budget;
    for (int i = count - 1; i >= 0 && left >= 0; i--) {
      N child = ir.child(op, node, i);
      if (log.isKnownToBeFinal(child)) {
        continue;
      }
      int childOp = ir.op(child);
      if (run.options.inert[childOp]) {
        continue;
      } else if (left == 0 || pending.contains(child, firstPending)) {
        return -1;
      }
      pending.push(child, child, childOp, loops.openFirings(), rule, replacements.size());
      left = scheduleChildren(childOp, child, rule, firstPending, left - 1);
    }
    return left;
  }
}
