package dev.regraft.processor.diagnostic;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gathers the faults of parts that do not depend on each other, so that one run shows them all. */
public final class Faults {
  private final List<Problem> found = new ArrayList<>();

  /** Returns what the work gives, or null if it has a fault. */
  public <T> @Nullable T attempt(Supplier<T> work) {
    try {
      return work.get();
    } catch (Problem problem) {
      found.add(problem);
      if (problem.tag() == Tag.LIMIT) {
        throwIfAny();
      }
      return null;
    }
  }

  /** Adds what the work gives to a list, unless it has a fault. */
  public <T> void addTo(List<T> results, Supplier<T> work) {
    attempt(() -> results.add(work.get()));
  }

  public void throwIfAny() {
    if (!found.isEmpty()) {
      throw Problem.all(found);
    }
  }
}
