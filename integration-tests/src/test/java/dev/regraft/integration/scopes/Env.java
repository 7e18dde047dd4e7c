package dev.regraft.integration.scopes;

import org.jspecify.annotations.Nullable;

/** The names in scope, innermost first. */
record Env(String name, @Nullable Term value, int depth, @Nullable Env outer) {
  static final Env EMPTY = new Env("", null, 0, null);

  /** One object for every place that uses it, so a node comes back in the same context. */
  static final Env CLOSED = new Env("x", new Term.Const(7), 0, null);

  Env bind(String bound, @Nullable Term known) {
    return new Env(bound, known, depth + 1, this);
  }

  Env hide(String bound) {
    return bind(bound, null);
  }

  /** Binds a constant, and hides the name for anything else, which a binder could capture. */
  Env bindConstant(String bound, Term known) {
    return bind(bound, known instanceof Term.Const ? known : null);
  }

  @Nullable Term lookUp(String wanted) {
    for (Env env = this; env != null; env = env.outer) {
      if (env.name.equals(wanted)) {
        return env.value;
      }
    }
    return null;
  }
}
