package dev.regraft.engine.internal.run;

import dev.regraft.engine.RewriteException;
import dev.regraft.engine.spi.ChildMapper;
import dev.regraft.engine.spi.IrAccess;

/**
 * The quick way through the input of a top-down run without options. It recurses to a fixed depth,
 * and follows results that are one node. Anything else it hands to the {@link StackDriver}.
 */
final class RecursiveDriver<N> extends ChildMapper<N> {
  private final Run<N> run;
  private final IrAccess<N> ir;
  private final boolean[] inert;
  private final Answers<N> answers;
  private final Offers<N> offers;
  private int levelsLeft;
  private boolean rebuiltAsGiven;

  RecursiveDriver(Run<N> run) {
    this.run = run;
    ir = run.ir;
    inert = run.options.inert;
    answers = run.answers;
    offers = new Offers<>(run, run.match);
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
        throw run.revisited(node, 0, Answers.NO_RULE);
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
    N result = offers.follow(op, rebuilt, rebuilt == node);
    if (!offers.endedAtAnswer()) {
      return run.driver().visitResult(entry, offers.lastRule(), result);
    }
    // No firing is open while the input is being visited.
    run.limits.loops.closeFirings(0);
    answers.link(entry, result, offers.lastRule());
    return result;
  }
}
