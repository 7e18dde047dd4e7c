package dev.regraft.engine.internal.trace;

import dev.regraft.engine.Attempt;
import dev.regraft.engine.Firing;
import dev.regraft.engine.RewriteListener;
import dev.regraft.engine.RewriteLoopException;
import dev.regraft.engine.spi.Values;
import java.lang.System.Logger;
import java.lang.System.Logger.Level;
import java.util.List;

/** Logs firings and tolerated loops at DEBUG, and the attempts that fail at TRACE. */
public final class LoggingListener<N> implements RewriteListener<N> {
  private static final Logger LOGGER = System.getLogger("dev.regraft.engine");

  private LoggingListener() {}

  /** Returns the listeners, with a logging one added if DEBUG is enabled at present. */
  public static <N> List<RewriteListener<N>> addedTo(List<RewriteListener<N>> listeners) {
    return LOGGER.isLoggable(Level.DEBUG)
        ? Values.concat(listeners, List.of(new LoggingListener<N>()))
        : listeners;
  }

  @Override
  public void fired(Firing<N> firing) {
    LOGGER.log(Level.DEBUG, firing.toString());
  }

  @Override
  public void looped(RewriteLoopException loop) {
    LOGGER.log(Level.DEBUG, loop.getMessage());
  }

  @Override
  public boolean hearsAttempts() {
    return LOGGER.isLoggable(Level.TRACE);
  }

  @Override
  public void tried(Attempt<N> attempt) {
    if (attempt.outcome() != Attempt.Outcome.FIRED) {
      LOGGER.log(Level.TRACE, attempt.toString());
    }
  }
}
