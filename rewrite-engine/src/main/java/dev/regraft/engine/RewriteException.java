package dev.regraft.engine;

import org.jspecify.annotations.Nullable;

/** Why a run could not finish. The input graph is unchanged. */
public abstract class RewriteException extends RuntimeException {
  private static final long serialVersionUID = 1;

  RewriteException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
