package dev.regraft.engine.internal.run;

import static java.util.Objects.requireNonNull;

import dev.regraft.engine.internal.match.Work;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds where each loop begins, for a run that tolerates them. Unlike {@link LoopDetector} it sees
 * every firing, since a graph may have many loops and each must be found in its first rounds.
 */
final class LoopCutter<N> {
  /** State may end a cycle, so one that reads any is a loop only after this many rounds. */
  private static final int FEWEST_ROUNDS = 1000;

  /** It must also have taken this much work. */
  private static final long LEAST_WORK = 1_000_000L * Work.STEP;

  private static final int NODES_COMPARED = 512;

  /** An open firing, and the node that stood in its place before it. */
  static final class Step<N> {
    final Frame<N> frame;
    final N node;
    private final OpenFiring<N> firing;
    private final long work;
    private final @Nullable Step<N> earlierOfRule;

    /** Null until its rule is open twice, which spares most runs hashing their graphs. */
    private @Nullable Repeats<N> repeats;

    private Step(Frame<N> frame, OpenFiring<N> firing, long work, @Nullable Step<N> earlierOfRule) {
      this.frame = frame;
      node = frame.node;
      this.firing = firing;
      this.work = work;
      this.earlierOfRule = earlierOfRule;
    }
  }

  private record Key(int rule, boolean isRequest, int classOfNode) {}

  /** The open firings of one rule at equal nodes, outermost first. */
  private record Repeats<N>(Key key, List<Step<N>> steps) {}

  private final Run<N> run;
  private final List<Step<N>> open = new ArrayList<>();
  private final Map<Integer, Step<N>> latestOfRule = new HashMap<>();
  private final Map<Key, Repeats<N>> byKey = new HashMap<>();

  /** The rules that have gone through all those rounds once, and are not given them again. */
  private final BitSet knownToLoop = new BitSet();

  LoopCutter(Run<N> run) {
    this.run = run;
  }

  /**
   * Takes the firing or the {@code rewritten(e)} that was opened last.
   *
   * @param frame still has the node that the rule matched
   * @return the first step of the loop that this shows, or null
   */
  @Nullable Step<N> opened(Frame<N> frame, int rule, boolean isRequest, N result) {
    Work work = run.context.work();
    int depth = run.limits.loops.openFirings() - 1;
    OpenFiring<N> firing =
        new OpenFiring<>(
            rule, isRequest ? null : frame.node, result, depth, work.stateReads(), null);
    Step<N> step = new Step<>(frame, firing, work.add(0), latestOfRule.get(rule));
    open.add(step);
    latestOfRule.put(rule, step);
    if (step.earlierOfRule == null) {
      return null;
    }
    repeatsOf(step.earlierOfRule);
    List<Step<N>> equal = repeatsOf(step).steps;
    if (equal.size() == 1) {
      return null;
    }
    Step<N> first = equal.get(0);
    Step<N> previous = equal.get(equal.size() - 2);
    if (equal.size() > FEWEST_ROUNDS && step.work - first.work >= LEAST_WORK) {
      knownToLoop.set(rule);
    }
    return knownToLoop.get(rule) || isProven(previous, step) ? first : null;
  }

  private Repeats<N> repeatsOf(Step<N> step) {
    if (step.repeats == null) {
      OpenFiring<N> firing = step.firing;
      int itsClass = run.context.equality().classOf(firing.cause());
      step.repeats =
          byKey.computeIfAbsent(
              new Key(firing.rule, firing.matched == null, itsClass),
              key -> new Repeats<>(key, new ArrayList<>()));
      step.repeats.steps.add(step);
    }
    return step.repeats;
  }

  private boolean isProven(Step<N> earlier, Step<N> later) {
    return run.options.gate == null
        && !new CycleSearch<>(run.ir, List.of(earlier.firing, later.firing), /* proof= */ true)
            .find(NODES_COMPARED)
            .isEmpty();
  }

  /** Returns the first step after so many open firings. There must be one. */
  Step<N> firstAfter(int outerFirings) {
    return open.get(indexAfter(outerFirings));
  }

  private int indexAfter(int outerFirings) {
    int index = open.size();
    while (index > 0 && open.get(index - 1).firing.depth >= outerFirings) {
      index--;
    }
    return index;
  }

  /** Returns one round of the loop that begins with a step. */
  List<OpenFiring<N>> roundFrom(Step<N> first) {
    List<Step<N>> equal = first.repeats == null ? List.of() : first.repeats.steps;
    int next = equal.indexOf(first) + 1;
    int end = next < equal.size() ? indexAfter(equal.get(next).firing.depth) : open.size();
    return open.subList(indexAfter(first.firing.depth), end).stream()
        .map(step -> step.firing)
        .toList();
  }

  /** Notes that only the first {@code count} firings are still open. */
  void closeFirings(int count) {
    for (int left = open.size() - indexAfter(count); left > 0; left--) {
      Step<N> step = open.remove(open.size() - 1);
      latestOfRule.compute(step.firing.rule, (rule, latest) -> step.earlierOfRule);
      if (step.repeats != null) {
        List<Step<N>> equal = requireNonNull(step.repeats).steps;
        equal.remove(equal.size() - 1);
        if (equal.isEmpty()) {
          byKey.remove(step.repeats.key);
        }
      }
    }
  }
}
