package dev.regraft.benchmarks;

import java.util.HashMap;
import java.util.Map;

/** Something that the table measures once in each round, as a rule in a new JVM. */
@FunctionalInterface
public interface Measurement {
  double in(int round);

  /** Returns the measurement divided by a count of nodes, or by the size of a unit. */
  default Measurement per(double divisor) {
    return round -> in(round) / divisor;
  }

  /** Returns a measurement that takes each round once, however many rows ask. */
  default Measurement remembered() {
    Map<Integer, Double> known = new HashMap<>();
    return round -> known.computeIfAbsent(round, this::in);
  }
}
