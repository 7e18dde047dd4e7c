package dev.regraft.engine.testkit;

import dev.regraft.engine.internal.check.Variables;
import java.util.Random;
import java.util.function.Function;

/**
 * Values for the variables of a graph. A name gets a value when it is first asked for, and keeps
 * it. The values favour zero, -0.0, NaN, the ends of a range and each other's neighbours.
 */
public final class Environment {
  private final Variables variables;

  Environment(Variables variables) {
    this.variables = variables;
  }

  /** Returns the value of a 32-bit variable. */
  public int intOf(String name) {
    return variables.intOf(name);
  }

  /** Returns the value of a 64-bit variable. */
  public long longOf(String name) {
    return longOf(name, Long.MIN_VALUE, Long.MAX_VALUE);
  }

  /** Returns the value of an integer variable with inclusive bounds. */
  public long longOf(String name, long min, long max) {
    if (min > max) {
      throw new IllegalArgumentException(name + " has the empty range " + min + " to " + max);
    }
    return variables.longOf(name, min, max);
  }

  /** Returns the value of a float variable. Cast it for one of 32 bits. */
  public double doubleOf(String name) {
    return variables.doubleOf(name);
  }

  /** Returns the value of a boolean variable. */
  public boolean booleanOf(String name) {
    return variables.booleanOf(name);
  }

  /** Returns the value of a variable of any other type, such as a table. It is not shrunk. */
  public <T> T valueOf(String name, Function<Random, T> generator) {
    return variables.valueOf(name, generator);
  }

  /** Lists the variables that were asked for, as in {@code a = 1, b = -0.0}. */
  @Override
  public String toString() {
    return variables.toString();
  }
}
