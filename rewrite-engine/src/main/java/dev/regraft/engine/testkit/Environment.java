package dev.regraft.engine.testkit;

import static java.util.Objects.requireNonNull;

import dev.regraft.engine.internal.graph.Printer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Values for the variables of a graph. A name gets a value when it is first asked for, and keeps
 * it. The values favour zero, -0.0, NaN, the ends of a range and each other's neighbours.
 */
public final class Environment {
  /** A name that is asked for as two types, or with two ranges, is two variables. */
  private record Variable(String name, String type, long min, long max) {}

  private final Numbers numbers;
  private final Map<Variable, Object> values = new LinkedHashMap<>();

  /** Values that are to be given again, if they are asked for. */
  private final Map<Variable, Object> preset;

  Environment(long seed) {
    this(seed, Map.of());
  }

  private Environment(long seed, Map<Variable, Object> preset) {
    numbers = new Numbers(new Random(seed), List.of());
    this.preset = preset;
  }

  /** Returns the value of a 32-bit variable. */
  public int intOf(String name) {
    Variable variable = new Variable(name, "int", Integer.MIN_VALUE, Integer.MAX_VALUE);
    return ((Long) value(variable, source -> source.integer(Integer.SIZE))).intValue();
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
    return (Long) value(new Variable(name, "long", min, max), source -> source.between(min, max));
  }

  /** Returns the value of a float variable. Cast it for one of 32 bits. */
  public double doubleOf(String name) {
    return (Double) value(new Variable(name, "double", 0, 0), Numbers::real);
  }

  /** Returns the value of a boolean variable. */
  public boolean booleanOf(String name) {
    return (Boolean) value(new Variable(name, "boolean", 0, 0), source -> source.chance(50));
  }

  /** Returns the value of a variable of any other type, such as a table. It is not shrunk. */
  @SuppressWarnings("unchecked")
  public <T> T valueOf(String name, Function<Random, T> generator) {
    return (T)
        value(
            new Variable(name, "other", 0, 0),
            source -> requireNonNull(generator.apply(source.random), name));
  }

  private Object value(Variable variable, Function<Numbers, Object> draw) {
    Object value = values.get(variable);
    if (value == null) {
      Object given = preset.get(variable);
      value = given == null ? draw.apply(numbers) : given;
      values.put(variable, value);
    }
    return value;
  }

  /** Returns an environment that gives the same values, but has not been asked for any yet. */
  Environment again() {
    return new Environment(values.size(), new LinkedHashMap<>(values));
  }

  /** Returns the environments in which one variable has a simpler value. */
  List<Environment> simpler() {
    List<Environment> simpler = new ArrayList<>();
    values.forEach(
        (variable, value) -> {
          for (Object other : simplerValues(variable, value)) {
            Map<Variable, Object> changed = new LinkedHashMap<>(values);
            changed.put(variable, other);
            simpler.add(new Environment(values.size(), changed));
          }
        });
    return simpler;
  }

  private static List<?> simplerValues(Variable variable, Object value) {
    return switch (variable.type) {
      case "int", "long" ->
          Numbers.simplerThan((long) (Long) value).stream()
              .filter(other -> variable.min <= other && other <= variable.max)
              .toList();
      case "double" -> Numbers.simplerThan((double) (Double) value);
      case "boolean" -> (Boolean) value ? List.of(false) : List.of();
      default -> List.of();
    };
  }

  /** Lists the variables that were asked for, as in {@code a = 1, b = -0.0}. */
  @Override
  public String toString() {
    return values.entrySet().stream()
        .sorted(Comparator.comparing(entry -> entry.getKey().name))
        .map(entry -> entry.getKey().name + " = " + Printer.attribute(entry.getValue()))
        .collect(Collectors.joining(", "));
  }
}
