package dev.regraft.engine.internal.check;

import java.util.ArrayList;
import java.util.List;

/**
 * Enumerates the ways to make a series of choices. Run the code that calls {@link #choose}, then
 * {@link #advance}, and run it again. All combinations of the first k values come before any that
 * has a later one, so a search that is cut short has tried the likeliest.
 */
final class Combinations {
  /** One place in the series. */
  private static final class Choice {
    int size;
    int index;
  }

  private final List<Choice> choices = new ArrayList<>();
  private int made;

  /** The greatest index in the current combination, and the first choice that has it. */
  private int bound;

  private int pivot;

  /** Returns the value for the next place in the series. */
  <T> T choose(List<T> values) {
    if (made == choices.size()) {
      choices.add(new Choice());
    }
    Choice choice = choices.get(made++);
    choice.size = Math.max(choice.size, values.size());
    return values.get(choice.index % values.size());
  }

  /** Moves to the next combination, or returns false if there is none. */
  boolean advance() {
    made = 0;
    for (int i = choices.size() - 1; i >= 0; i--) {
      Choice choice = choices.get(i);
      if (i != pivot) {
        if (choice.index < Math.min(choice.size - 1, i < pivot ? bound - 1 : bound)) {
          choice.index++;
          return true;
        }
        choice.index = 0;
      }
    }
    return bound == 0 ? widen() : (movePivot(pivot + 1) || widen());
  }

  private boolean widen() {
    bound++;
    return movePivot(0);
  }

  private boolean movePivot(int from) {
    choices.forEach(choice -> choice.index = 0);
    for (pivot = from; pivot < choices.size(); pivot++) {
      if (choices.get(pivot).size > bound) {
        choices.get(pivot).index = bound;
        return true;
      }
    }
    return false;
  }
}
