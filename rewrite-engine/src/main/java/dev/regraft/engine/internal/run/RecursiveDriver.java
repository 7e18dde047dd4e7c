package dev.regraft.engine.internal.run;

import dev.regraft.engine.RewriteException;
import dev.regraft.engine.spi.ChildMapper;
import dev.regraft.engine.spi.IrAccess;

/**
 * The quick way through the input of a run without options. It recurses to a fixed depth, and
 * follows results that are one node. Anything else it hands to the {@link StackDriver}.
 */
abstract class RecursiveDriver<N> extends ChildMapper<N> {
  final Run<N> run;
  final IrAccess<N> ir;
  final boolean[] inert;
  final Answers<N> answers;
  private int levelsLeft;
  private boolean rebuiltAsGiven;

  /**
   * How many more results of results may be remembered like the input. A short run gains by staying
   * in the recursion, and a long one must not hold on to them.
   */
  private int resultsLeft = 4096;

  RecursiveDriver(Run<N> run) {
    this.run = run;
    ir = run.ir;
    inert = run.options.inert;
    answers = run.answers;
    levelsLeft = run.recursionDepth;
  }

  /** Returns the answer of a node that has just got an entry, and links the entry to it. */
  abstract N visitEntered(int entry, int op, N node);

  /** Like {@link #visitEntered}, where the recursion may go no deeper. */
  abstract N visitDeep(int entry, int op, N node);

  /** Returns the answer of a node that is to be remembered. */
  @Override
  public final N map(N node) {
    // Small enough to be inlined, so that most leaves cost no call.
    int op = ir.op(node);
    return inert[op] ? node : visit(op, node);
  }

  private N visit(int op, N node) {
    int entry = answers.enter(node);
    if (entry < 0) {
      return remembered(~entry);
    } else if (levelsLeft == 0) {
      return visitDeep(entry, op, node);
    }
    levelsLeft--;
    N answer = visitEntered(entry, op, node);
    levelsLeft++;
    return answer;
  }

  /** Returns whether a result may go to {@link #map}, if that many firings were open before it. */
  final boolean mayRemember(int outerFirings) {
    if (outerFirings == 0 || resultsLeft == 0) {
      return outerFirings == 0;
    }
    resultsLeft--;
    return true;
  }

  /** Returns the answer of a result, which is remembered like the input. */
  final N mapResult(int rule, N result) {
    try {
      return map(result);
    } catch (RewriteException e) {
      throw e;
    } catch (RuntimeException e) {
      throw run.notANode(rule, result, e);
    }
  }

  /** Links an entry to its answer, which closes the firings on the way there. */
  final N linked(int entry, int outerFirings, N answer, int rule) {
    run.limits.loops.closeFirings(outerFirings);
    answers.link(entry, answer, rule);
    return answer;
  }

  final N remembered(int entry) {
    N answer = answers.answer(entry);
    if (answer == null) {
      throw run.revisited(
          answers.node(entry), run.context.ctx(), LoopDetector.UNKNOWN, run.driver().ruleAtWork());
    }
    return answer;
  }

  /** Returns the node with the answers of its children, or itself if none has changed. */
  final N withFinalChildren(int op, N node) {
    try {
      return ir.mapChildren(op, node, this);
    } catch (RewriteException e) {
      throw e;
    } catch (RuntimeException e) {
      throw new FailureReport<>(run.options).forRebuild(node, answers, e);
    }
  }

  @Override
  public final void rebuilt(boolean asGiven) {
    rebuiltAsGiven = asGiven;
  }

  /** Returns whether the copy that was just made has the same operation, and just its children. */
  final boolean wasRebuiltAsGiven() {
    boolean asGiven = rebuiltAsGiven;
    // A factory says nothing.
    rebuiltAsGiven = false;
    return asGiven;
  }
}
