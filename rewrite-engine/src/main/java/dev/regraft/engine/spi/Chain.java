package dev.regraft.engine.spi;

/** The terms of a chain that are worth trying. It is valid until its site is searched again. */
public interface Chain<N> {
  /** Returns the number of terms. */
  int size();

  /** Returns a term; they are in order from left to right. */
  N term(int index);

  /** Returns the whole chain less the terms at these indexes. */
  Terms<N> without(int... indexes);
}
