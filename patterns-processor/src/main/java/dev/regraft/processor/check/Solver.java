package dev.regraft.processor.check;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Looks for a node that one rule matches and the rules before it do not. */
record Solver(Places places, Budget budget) {
  private record Guess(Formula test, int goal, boolean isSecond) {}

  /**
   * Returns null if some node meets the goal and escapes all obstacles, and otherwise some
   * obstacles that leave no such node.
   *
   * <p>Most obstacles have nothing to do with the goal, and backtracking through them would never
   * end. So it searches in full only among those that a quick attempt has failed to escape.
   */
  <T> @Nullable List<T> blocking(Formula goal, List<T> obstacles, Function<T, Formula> escape) {
    List<T> core = new ArrayList<>();
    return escaping(goal, obstacles, escape, core) == null ? core : null;
  }

  /** Returns what holds of a node that meets all these conditions, or null if there is none. */
  @Nullable Facts witness(Formula goal, List<Formula> others) {
    return escaping(goal, others, Function.identity(), new ArrayList<>());
  }

  /** Adds to {@code core} the obstacles that it has had to search among. */
  private <T> @Nullable Facts escaping(
      Formula goal, List<T> obstacles, Function<T, Formula> escape, List<T> core) {
    List<Formula> goals = new ArrayList<>(List.of(goal));
    for (Facts facts = solve(goals); facts != null; facts = solve(goals)) {
      T failed = null;
      for (T obstacle : obstacles) {
        if (!extend(facts, escape.apply(obstacle))) {
          failed = obstacle;
          break;
        }
      }
      if (failed == null) {
        return facts;
      }
      core.add(failed);
      goals.add(escape.apply(failed));
    }
    return null;
  }

  /** Makes a formula true without ever taking back a guess, if that is possible. */
  private static boolean extend(Facts facts, Formula formula) {
    Formula open = facts.evaluate(formula);
    while (!(open instanceof Formula.Junction)) {
      open = facts.assume(open) ? facts.evaluate(formula) : Formula.FALSE;
    }
    return open == Formula.TRUE;
  }

  /** Returns assumptions under which all goals hold, or null if there can be none. */
  private @Nullable Facts solve(List<Formula> goals) {
    Facts facts = new Facts(places, budget);
    Deque<Guess> guesses = new ArrayDeque<>();
    int goal = 0;
    boolean possible = true;
    while (true) {
      if (!possible) {
        Guess last = guesses.poll();
        if (last == null) {
          return null;
        } else if (!last.isSecond) {
          goal = last.goal;
          possible = facts.retry(guesses.size(), last.test.negated());
          guesses.push(new Guess(last.test, goal, true));
        }
      } else if (goal == goals.size()) {
        if (facts.isConsistent()) {
          return facts;
        }
        possible = false;
      } else {
        Formula open = facts.evaluate(goals.get(goal));
        if (open == Formula.TRUE) {
          goal++;
        } else if (open == Formula.FALSE) {
          possible = false;
        } else {
          guesses.push(new Guess(open, goal, false));
          possible = facts.assume(open);
        }
      }
    }
  }
}
