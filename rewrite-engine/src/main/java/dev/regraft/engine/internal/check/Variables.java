package dev.regraft.engine.internal.check;

import static java.util.Objects.requireNonNull;

import dev.regraft.engine.internal.graph.Printer;
import dev.regraft.engine.testkit.Environment;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The values behind an {@link Environment}, which are drawn on demand and can be shrunk. */
public final class Variables {
  /** A name that is asked for as two types, or with two ranges, is two variables. */
  private record Variable(String name, String type, long min, long max) {}

  /** Gives the values of new variables, in place of chance. */
  interface Source {
    long integer(long min, long max);

    double real();

    boolean truth();
  }

  private final NumberGenerator numbers;
  private final @Nullable Source source;
  private final Map<Variable, Object> values = new LinkedHashMap<>();

  /** Values that are to be given again, if they are asked for. */
  private final Map<Variable, Object> preset;

  private @Nullable Environment environment;

  Variables(long seed) {
    this(seed, Map.of(), null);
  }

  /** Draws at random, and often near these numbers. */
  Variables(long seed, List<Long> related) {
    this(seed);
    numbers.relateTo(related);
  }

  Variables(long seed, Source source) {
    this(seed, Map.of(), source);
  }

  private Variables(long seed, Map<Variable, Object> preset, @Nullable Source source) {
    numbers = new NumberGenerator(new Random(seed), List.of());
    this.preset = preset;
    this.source = source;
  }

  /** Returns the public view. It is made once, since an evaluator may cache by its identity. */
  public Environment environment(Function<Variables, Environment> constructor) {
    if (environment == null) {
      environment = constructor.apply(this);
    }
    return environment;
  }

  public int intOf(String name) {
    Variable variable = new Variable(name, "int", Integer.MIN_VALUE, Integer.MAX_VALUE);
    Supplier<Object> draw =
        () ->
            source == null
                ? numbers.integer(Integer.SIZE)
                : source.integer(variable.min, variable.max);
    return ((Long) value(variable, draw)).intValue();
  }

  public long longOf(String name, long min, long max) {
    Supplier<Object> draw =
        () -> source == null ? numbers.between(min, max) : source.integer(min, max);
    return (Long) value(new Variable(name, "long", min, max), draw);
  }

  public double doubleOf(String name) {
    Supplier<Object> draw = () -> source == null ? numbers.real() : source.real();
    return (Double) value(new Variable(name, "double", 0, 0), draw);
  }

  public boolean booleanOf(String name) {
    Supplier<Object> draw = () -> source == null ? numbers.chance(50) : source.truth();
    return (Boolean) value(new Variable(name, "boolean", 0, 0), draw);
  }

  @SuppressWarnings("unchecked")
  public <T> T valueOf(String name, Function<Random, T> generator) {
    return (T)
        value(
            new Variable(name, "other", 0, 0),
            () -> requireNonNull(generator.apply(numbers.random), name));
  }

  private Object value(Variable variable, Supplier<Object> draw) {
    Object value = values.get(variable);
    if (value == null) {
      Object given = preset.get(variable);
      value = given == null ? draw.get() : given;
      values.put(variable, value);
    }
    return value;
  }

  boolean isEmpty() {
    return values.isEmpty();
  }

  /** Returns an environment that gives the same values, but has not been asked for any yet. */
  Variables replay() {
    return new Variables(values.size(), new LinkedHashMap<>(values), null);
  }

  /** Returns the environments in which one variable has a simpler value. */
  List<Variables> simpler() {
    List<Variables> simpler = new ArrayList<>();
    values.forEach(
        (variable, value) -> {
          for (Object other : simplerValues(variable, value)) {
            Map<Variable, Object> changed = new LinkedHashMap<>(values);
            changed.put(variable, other);
            simpler.add(new Variables(values.size(), changed, null));
          }
        });
    return simpler;
  }

  private static List<?> simplerValues(Variable variable, Object value) {
    return switch (variable.type) {
      case "int", "long" ->
          NumberGenerator.simplerThan((long) (Long) value).stream()
              .filter(other -> variable.min <= other && other <= variable.max)
              .toList();
      case "double" -> NumberGenerator.simplerThan((double) (Double) value);
      case "boolean" -> (Boolean) value ? List.of(false) : List.of();
      default -> List.of();
    };
  }

  @Override
  public String toString() {
    return values.entrySet().stream()
        .sorted(Comparator.comparing(entry -> entry.getKey().name))
        .map(entry -> entry.getKey().name + " = " + Printer.attribute(entry.getValue()))
        .collect(Collectors.joining(", "));
  }
}
