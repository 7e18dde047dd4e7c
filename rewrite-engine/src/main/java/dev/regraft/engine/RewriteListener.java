package dev.regraft.engine;

/** Hears what a run does. */
@FunctionalInterface
public interface RewriteListener<N> {
  /** Called for each firing, in order, on the thread of the run. */
  void fired(Firing<N> firing);
}
