package dev.regraft.engine.spi;

import org.jspecify.annotations.Nullable;

/**
 * The terms of a chain that are worth trying. It is valid until its site is searched again.
 *
 * <p>A matcher nests one loop of {@link #first} and {@link #next} for each element of the pattern.
 * Those that 0.1.0 generated go by indexes, for which every such term has to be listed.
 */
public interface Chain<N> {
  /** Picks the leftmost term that could match an element and that no earlier one has, if any. */
  default @Nullable N first(int element) {
    throw new UnsupportedOperationException("only the engine can pick terms");
  }

  /** Picks the next such term, if any. */
  default @Nullable N next(int element) {
    throw new UnsupportedOperationException("only the engine can pick terms");
  }

  /** Returns the whole chain less the term that each element has picked. */
  default Terms<N> rest() {
    throw new UnsupportedOperationException("only the engine can pick terms");
  }

  /** Returns the number of terms. */
  int size();

  /** Returns a term; they are in order from left to right. */
  N term(int index);

  /** Returns the whole chain less the terms at these indexes. */
  Terms<N> without(int... indexes);
}
