package dev.regraft.engine.internal.pattern;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The names that a pattern has bound so far. It is immutable, so backtracking costs nothing. */
public final class Bindings {
  public static final Bindings NONE = new Bindings("", null, null);

  private final String name;
  private final @Nullable Object value;
  private final @Nullable Bindings earlier;

  private Bindings(String name, @Nullable Object value, @Nullable Bindings earlier) {
    this.name = name;
    this.value = value;
    this.earlier = earlier;
  }

  public Bindings with(String name, @Nullable Object value) {
    return new Bindings(name, value, this);
  }

  public boolean has(String name) {
    return find(name) != null;
  }

  /** Returns the value of a name, which is also null if it is not bound. */
  public @Nullable Object get(String name) {
    Bindings found = find(name);
    return found == null ? null : found.value;
  }

  /** Returns the names, in the order in which they were bound. */
  public List<String> names() {
    List<String> names = new ArrayList<>();
    for (Bindings at = this; at.earlier != null; at = at.earlier) {
      names.add(0, at.name);
    }
    return names;
  }

  private @Nullable Bindings find(String wanted) {
    Bindings at = this;
    while (at != null && !at.name.equals(wanted)) {
      at = at.earlier;
    }
    return at;
  }
}
