package dev.regraft.processor.tree;

import com.palantir.javapoet.TypeName;
import dev.regraft.processor.java.Code;
import org.jspecify.annotations.Nullable;

/** Something that a matcher holds in a variable. Rules that reach it the same way share it. */
public final class Value implements Code.Hole {
  /** Where a value lies, seen from the matched node. */
  public enum Origin {
    ROOT,
    BELOW_ROOT,
    ELSEWHERE
  }

  /** What it takes to get the value again. */
  public enum Cost {
    /** A read, which another method simply repeats. */
    READ,
    /** A new list, which is made only where it is read. */
    COPIED,
    /** Worth passing to another method. */
    KEPT,
    /** Kept, and it runs the user's extractors. */
    EXTRACTED;

    public boolean isWorthPassing() {
      return this == KEPT || this == EXTRACTED;
    }
  }

  private final String hint;
  private final TypeName type;
  private final @Nullable Code definition;
  private final Origin origin;
  private final Cost cost;

  Value(String hint, TypeName type, @Nullable Code definition, Origin origin, Cost cost) {
    this.hint = hint;
    this.type = type;
    this.definition = definition;
    this.origin = origin;
    this.cost = cost;
  }

  /** Returns a parameter or a loop's counter. */
  public static Value local(String hint, TypeName type) {
    return new Value(hint, type, null, Origin.ELSEWHERE, Cost.KEPT);
  }

  /** Returns a value like this one, which another method computes in its own terms. */
  public Value copy(String name, Code code) {
    return new Value(name, type, code, origin, cost);
  }

  /** Returns the value that this one is a part, a cast or a function of, or null for a local. */
  public @Nullable Value holder() {
    return definition == null
        ? null
        : (Value) definition.holes().filter(Value.class::isInstance).findFirst().orElse(null);
  }

  /** Returns a good name for the variable. */
  public String hint() {
    return hint;
  }

  public TypeName type() {
    return type;
  }

  /** Returns the code that computes it, or null for a local. */
  public @Nullable Code definition() {
    return definition;
  }

  public Origin origin() {
    return origin;
  }

  public Cost cost() {
    return cost;
  }
}
