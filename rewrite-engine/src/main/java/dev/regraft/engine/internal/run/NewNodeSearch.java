package dev.regraft.engine.internal.run;

import dev.regraft.engine.internal.match.MatchState;
import dev.regraft.engine.internal.match.ResultLog;
import dev.regraft.engine.spi.IrAccess;

/** Finds the new nodes of an opaque result, and logs them as if a pattern had built them. */
final class NewNodeSearch<N> {
  static final int NOT_KNOWN = -1;

  private static final int MOST_SEARCHED = 32;

  private final Run<N> run;
  private final LoggedFrames<N> frames;
  private final IrAccess<N> ir;
  private final boolean[] inert;
  private final ResultLog<N> log;

  NewNodeSearch(Run<N> run, LoggedFrames<N> frames) {
    this.run = run;
    this.frames = frames;
    ir = run.ir;
    inert = run.options.inert;
    log = run.context.log();
  }

  /**
   * Returns the first entry of the log that is a new node below the latest result, or {@link
   * #NOT_KNOWN} if some node of that result may have been met before.
   */
  int firstEntry(N result, int rule) {
    if (log.form() == ResultLog.Form.BUILT) {
      return log.start();
    }
    ResultProfile profile = frames.profile();
    if (!log.isAsWritten() || !profile.trusts(rule)) {
      return NOT_KNOWN;
    }
    int first = log.end();
    try {
      int op = ir.op(result);
      if (logChildren(op, result, first, MOST_SEARCHED)) {
        profile.count(rule, 1 + log.end() - first);
        log.found(op);
        return first;
      }
    } catch (RuntimeException notANode) {
      // The frame that meets it will name the rule.
    }
    log.truncate(first);
    return NOT_KNOWN;
  }

  /** Logs what lies between a node and those that the rule was given, if all of it may be new. */
  private boolean logChildren(int op, N parent, int first, int levelsLeft) {
    int count = ir.childCount(op, parent);
    if (count > MatchState.LONGEST_GIVEN_LIST || run.hasRemembered(parent)) {
      return false;
    }
    for (int i = 0; i < count; i++) {
      N child = ir.child(op, parent, i);
      int known = log.find(child, log.start(), log.end());
      if (known >= first || (known < 0 && !logNode(child, first, levelsLeft - 1))) {
        return false;
      }
    }
    return true;
  }

  private boolean logNode(N node, int first, int levelsLeft) {
    int op = ir.op(node);
    if (inert[op]) {
      return true;
    }
    boolean isNew = log.end() - first < levelsLeft && logChildren(op, node, first, levelsLeft);
    if (isNew) {
      log.add(node, op);
    }
    return isNew;
  }
}
