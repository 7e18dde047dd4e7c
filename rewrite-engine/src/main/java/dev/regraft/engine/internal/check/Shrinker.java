package dev.regraft.engine.internal.check;

import dev.regraft.engine.testkit.Counterexample;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Makes a counterexample small: first the graph, then the values of its variables. */
final class Shrinker<N> {
  private static final int MAX_TRIES = 5_000;

  /** A run that does not end costs as much as thousands that do. */
  private static final int MAX_ENDLESS_TRIES = 200;

  private static final int FRESH_ENVIRONMENTS = 48;

  private final BiFunction<N, List<Variables>, @Nullable Fault<N>> test;
  private Fault<N> fault;
  private int triesLeft;

  private Shrinker(Fault<N> fault, BiFunction<N, List<Variables>, @Nullable Fault<N>> test) {
    this.fault = fault;
    this.test = test;
    triesLeft = fault.kind() == Counterexample.Kind.DOES_NOT_END ? MAX_ENDLESS_TRIES : MAX_TRIES;
  }

  /** Returns the simplest fault of the same kind and rule that {@code test} finds nearby. */
  static <N> Fault<N> shrink(
      SamplePool<N> pool, Fault<N> fault, BiFunction<N, List<Variables>, @Nullable Fault<N>> test) {
    Shrinker<N> shrinker = new Shrinker<>(fault, test);
    SimplerGraphs<N> simpler = new SimplerGraphs<>(pool, /* keepsVariables= */ false);
    boolean shrunk = true;
    while (shrunk) {
      shrunk =
          simpler.anyMatch(shrinker.fault.input(), shrinker::tryCandidate)
              || shrinker.shrinkVariables();
    }
    return shrinker.fault;
  }

  /** Keeps the candidate, and returns true, if it still shows the fault. */
  private boolean tryCandidate(N candidate) {
    List<Variables> environments = new ArrayList<>();
    Variables known = fault.variables();
    if (known != null) {
      environments.add(known.replay());
      Random seeds = new Random(triesLeft);
      while (environments.size() <= FRESH_ENVIRONMENTS) {
        environments.add(new Variables(seeds.nextLong()));
      }
    }
    return tryCandidate(candidate, environments);
  }

  private boolean shrinkVariables() {
    Variables known = fault.variables();
    return known != null
        && known.simpler().stream()
            .anyMatch(simpler -> tryCandidate(fault.input(), List.of(simpler)));
  }

  private boolean tryCandidate(N input, List<Variables> environments) {
    Fault<N> found = triesLeft-- > 0 ? test.apply(input, environments) : null;
    if (found == null || !fault.hasSameCause(found)) {
      return false;
    }
    fault = found;
    return true;
  }
}
