package dev.regraft.processor.check;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * A value that can be read from the matched node, by the path to it. One path is one object. Where
 * a node lacks the path, the place holds some value of its type that no rule looks at.
 */
final class Place {
  /** How a place is reached from the one before. */
  enum Kind {
    FIELD,
    OPERATOR,
    PRESENCE,
    CONTENT,
    SIZE,
    FROM_START,
    FROM_END,
    /** What equal values need not agree on: metadata, extractors, the finds of a search. */
    HIDDEN
  }

  /**
   * {@code name} tells steps of one kind apart; so does the type, since two classes may share it.
   */
  record Step(Kind kind, Object name, String type) {}

  final @Nullable Place parent;
  final Step step;
  final TypeMirror type;
  final boolean nullable;
  final ValueSet range;
  final int depth;
  private final Map<Step, Place> next = new HashMap<>();

  Place(@Nullable Place parent, Step step, TypeMirror type, boolean nullable, ValueSet range) {
    this.parent = parent;
    this.step = step;
    this.type = type;
    this.nullable = nullable;
    this.range = range;
    depth = parent == null ? 0 : parent.depth + 1;
  }

  Place then(Step step, TypeMirror type, boolean nullable, ValueSet range) {
    return next.computeIfAbsent(step, key -> new Place(this, key, type, nullable, range));
  }

  /** Returns a place of the same type as {@code model}. */
  Place then(Step step, Place model) {
    return then(step, model.type, model.nullable, model.range);
  }

  /** Returns the places that have been reached from this one. */
  Collection<Place> next() {
    return next.values();
  }
}
