package dev.regraft.symbolic.kernel;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * Bounds the steps of a block before it runs.
 *
 * <p>Behind a closed gate a loop has no iteration, so its greatest length can be far too much. A
 * {@link DryRun} does just the arithmetic that decides the lengths.
 */
final class Work {
  private record Action(Step step, Runnable code) {}

  @SuppressWarnings("ArrayRecordComponent") // A register is an array of one element.
  private record Loop(Step counter, long[] position, long[] end, Work body) {}

  private final List<Action> addresses = new ArrayList<>();
  private final List<Loop> loops = new ArrayList<>();
  private int ownSteps;
  private double greatest;

  /** The steps if every loop has its greatest length. */
  double greatest() {
    return greatest;
  }

  void add(Step step, Runnable code) {
    ownSteps++;
    greatest++;
    if (step.isAddress) {
      addresses.add(new Action(step, code));
    }
  }

  /** Adds the iterations of a loop, given the registers of its counter and of its end. */
  void addLoop(Step counter, long[] position, long[] end, Work body) {
    loops.add(new Loop(counter, position, end, body));
    greatest += (counter.node.vmax() + 1.0) * (body.greatest + 1);
    Deque<Step> pending = new ArrayDeque<>(counter.isAddress ? counter.operands : List.of());
    while (!pending.isEmpty()) {
      Step step = pending.pop();
      if (!step.setsALength) {
        step.setsALength = true;
        pending.addAll(step.operands);
      }
    }
  }

  /** Counts steps. Once it is past a limit, it takes the greatest length for what remains. */
  static final class DryRun {
    private final double limit;
    private int iterationsLeft = 1 << 26;

    DryRun(double limit) {
      this.limit = limit;
    }

    double steps(Work block) {
      for (Action action : block.addresses) {
        if (action.step.setsALength) {
          action.code.run();
        }
      }
      double steps = block.ownSteps;
      for (Loop loop : block.loops) {
        steps += steps(loop);
      }
      return steps;
    }

    private double steps(Loop loop) {
      double length =
          loop.counter.isAddress ? Math.max(0, loop.end[0]) : loop.counter.node.vmax() + 1.0;
      if (!loop.counter.setsALength) {
        return length == 0 ? 0 : length * (steps(loop.body) + 1);
      }
      double steps = 0;
      long done = 0;
      for (; done < length && steps <= limit && iterationsLeft > 0; done++) {
        iterationsLeft--;
        loop.position[0] = done;
        steps += steps(loop.body) + 1;
      }
      return steps + (length - done) * (loop.body.greatest + 1);
    }
  }
}
