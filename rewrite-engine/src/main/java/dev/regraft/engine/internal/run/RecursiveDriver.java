package dev.regraft.engine.internal.run;

import static java.util.Objects.requireNonNull;

import dev.regraft.engine.RewriteException;
import dev.regraft.engine.internal.match.MatchState;
import dev.regraft.engine.internal.match.ResultLog;
import dev.regraft.engine.internal.match.RuleList;
import dev.regraft.engine.spi.ChildMapper;
import dev.regraft.engine.spi.IrAccess;

/**
 * The quick way through the input of a top-down run without options. It recurses to a fixed depth,
 * and follows results that are one node. Anything else it hands to the {@link StackDriver}.
 */
final class RecursiveDriver<N> extends ChildMapper<N> {
  private final Run<N> run;
  private final IrAccess<N> ir;
  private final RuleList<N> rules;
  private final boolean[] inert;
  private final Answers<N> answers;
  private final MatchState<N> match;
  private int levelsLeft;
  private boolean rebuiltAsGiven;

  RecursiveDriver(Run<N> run) {
    this.run = run;
    ir = run.ir;
    rules = requireNonNull(run.options.pm);
    inert = run.options.inert;
    answers = run.answers;
    match = run.match;
    levelsLeft = run.recursionDepth;
  }

  /** Returns the answer of a node of the input. */
  @Override
  public N map(N node) {
    // Small enough to be inlined, so that most leaves cost no call.
    int op = ir.op(node);
    return inert[op] ? node : visit(op, node);
  }

  @Override
  public void rebuilt(boolean asGiven) {
    rebuiltAsGiven = asGiven;
  }

  private N visit(int op, N node) {
    int entry = answers.enter(node);
    if (entry < 0) {
      N answer = answers.answer(~entry);
      if (answer == null) {
        throw run.limits.loops.revisited(node, 0);
      }
      return answer;
    }
    if (levelsLeft == 0) {
      return run.driver().visitEntered(entry, op, node);
    }
    levelsLeft--;
    N rebuilt;
    try {
      rebuilt = ir.mapChildren(op, node, this);
    } catch (RewriteException e) {
      throw e;
    } catch (RuntimeException e) {
      throw new FailureReport<>(run.options).forRebuild(node, answers, e);
    }
    levelsLeft++;
    if (rebuilt != node) {
      if (!rebuiltAsGiven) {
        return run.driver().visitRebuilt(entry, rebuilt);
      }
      rebuiltAsGiven = false;
    }
    N result = match.offer(rules, op, rebuilt);
    if (result != null) {
      return follow(entry, rebuilt, result);
    }
    if (rebuilt == node) {
      run.noteStateRead(match);
    } else {
      run.declined(match, rebuilt);
    }
    answers.link(entry, rebuilt);
    return rebuilt;
  }

  private N follow(int entry, N firstMatched, N firstResult) {
    ResultLog<N> log = run.context.log();
    int outerFirings = run.limits.loops.openFirings();
    N matched = firstMatched;
    N result = firstResult;
    int rule;
    while (true) {
      rule = match.rule();
      run.fired(match, rule, matched, result);
      if (!log.isSingleNode()) {
        if (log.form() == ResultLog.Form.REUSED) {
          break;
        }
        return run.driver().visitResult(entry, outerFirings, rule, result);
      }
      N next = match.offer(rules, log.operation(), result);
      if (next == null) {
        run.declined(match, result);
        break;
      }
      matched = result;
      result = next;
    }
    run.limits.loops.closeFirings(outerFirings);
    answers.link(entry, result, rule);
    return result;
  }
}
