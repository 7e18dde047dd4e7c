package dev.regraft.integration.matching;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A pattern three ways: its text, what it means, and how to make something that it may match.
 *
 * @param meaning gives every way to match a value, in the order in which they are tried
 */
record Model(
    String text,
    BiFunction<Object, Model.Env, Stream<Model.Env>> meaning,
    Function<Map<String, Object>, Object> sample) {
  /** The names that are bound so far, and the checks that wait until all are. */
  record Env(Map<String, Object> names, List<Predicate<Env>> checks) {
    static final Env EMPTY = new Env(Map.of(), List.of());

    Stream<Env> bind(String name, Object value) {
      if (names.containsKey(name)) {
        return when(Objects.equals(names.get(name), value));
      }
      Map<String, Object> more = new HashMap<>(names);
      more.put(name, value);
      return Stream.of(new Env(more, checks));
    }

    Stream<Env> when(boolean condition) {
      return condition ? Stream.of(this) : Stream.empty();
    }

    Stream<Env> later(Predicate<Env> check) {
      return Stream.of(new Env(names, Stream.concat(checks.stream(), Stream.of(check)).toList()));
    }
  }

  static Model any(Supplier<Object> sample) {
    return new Model("_", (value, env) -> Stream.of(env), names -> sample.get());
  }

  static Model literal(String text, Object expected) {
    return new Model(text, (value, env) -> env.when(expected.equals(value)), names -> expected);
  }

  static Model named(String name, Model inner) {
    return new Model(
        inner.text.equals("_") ? name : name + " @ (" + inner.text + ")",
        (value, env) -> env.bind(name, value).flatMap(next -> inner.match(value, next)),
        names -> {
          Object fresh = inner.sample.apply(names);
          return names.computeIfAbsent(name, key -> fresh);
        });
  }

  /**
   * Returns a pattern that takes a value apart.
   *
   * @param read gives a value for each part, or null if the pattern does not match
   */
  static <T> Model fields(
      String format,
      List<Model> parts,
      Class<T> type,
      Function<T, List<?>> read,
      Function<List<Object>, Object> make) {
    return new Model(
        format.formatted(parts.stream().map(Model::text).toArray()),
        (value, env) -> {
          List<?> values = type.isInstance(value) ? read.apply(type.cast(value)) : null;
          return values == null ? Stream.empty() : matchEach(parts, values, env);
        },
        names -> make.apply(parts.stream().map(part -> part.sample.apply(names)).toList()));
  }

  Stream<Env> match(Object value, Env env) {
    return meaning.apply(value, env);
  }

  /** Matches as a whole rule or negation does: with the checks run at the end. */
  Stream<Env> matchFully(Object value, Env outer) {
    return match(value, new Env(outer.names, List.of()))
        .filter(env -> env.checks.stream().allMatch(check -> check.test(env)));
  }

  static Stream<Env> matchEach(List<Model> models, List<?> values, Env env) {
    return models.isEmpty()
        ? Stream.of(env)
        : models
            .get(0)
            .match(values.get(0), env)
            .flatMap(next -> matchEach(tail(models), tail(values), next));
  }

  static List<Lang> samples(List<Model> models, Map<String, Object> names) {
    return new ArrayList<>(models.stream().map(each -> (Lang) each.sample.apply(names)).toList());
  }

  static <T> Stream<List<T>> permutations(List<T> values) {
    return values.isEmpty()
        ? Stream.of(List.of())
        : IntStream.range(0, values.size())
            .boxed()
            .flatMap(
                i ->
                    permutations(without(values, i))
                        .map(
                            rest ->
                                Stream.concat(Stream.of(values.get(i)), rest.stream()).toList()));
  }

  static <T> List<T> tail(List<T> list) {
    return list.subList(1, list.size());
  }

  static <T> List<T> without(List<T> list, int index) {
    List<T> rest = new ArrayList<>(list);
    rest.remove(index);
    return rest;
  }

  static String texts(List<Model> models) {
    return models.stream().map(Model::text).collect(Collectors.joining(", "));
  }
}
