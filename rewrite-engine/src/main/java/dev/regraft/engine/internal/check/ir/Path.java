package dev.regraft.engine.internal.check.ir;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** The steps that lead from a node to something inside it, such as {@code keys[0].expr}. */
final class Path {
  static final Path EMPTY = new Path(null, "", "");

  private final @Nullable Path parent;
  private final String step;
  private final String field;

  private Path(@Nullable Path parent, String step, String field) {
    this.parent = parent;
    this.step = step;
    this.field = field;
  }

  Path then(String next) {
    return new Path(this, next, parent == null && next.startsWith(".") ? next.substring(1) : field);
  }

  /** Returns the node's own field at which the path starts; empty if it starts at no field. */
  String field() {
    return field;
  }

  @Override
  public String toString() {
    Deque<String> steps = new ArrayDeque<>();
    for (Path at = this; at != null; at = at.parent) {
      steps.push(at.step);
    }
    return String.join("", steps).replaceFirst("^\\.", "");
  }
}
