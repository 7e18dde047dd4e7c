package dev.regraft.integration.matching;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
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

  /** Picks a distinct value for each model. Without {@code rest}, none may be left. */
  static Stream<Env> pick(
      boolean inChain, List<Model> models, Model rest, List<?> values, Env env) {
    if (models.isEmpty()) {
      return rest == null ? env.when(values.isEmpty()) : rest.match(values, env);
    }
    // A chain gives up the leftmost occurrence of an object that it holds several times.
    return IntStream.range(0, values.size())
        .filter(i -> !inChain || values.subList(0, i).stream().noneMatch(v -> v == values.get(i)))
        .boxed()
        .flatMap(
            i ->
                models
                    .get(0)
                    .match(values.get(i), env)
                    .flatMap(next -> pick(inChain, tail(models), rest, without(values, i), next)));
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

  private static <T> List<T> without(List<T> list, int index) {
    List<T> rest = new ArrayList<>(list);
    rest.remove(index);
    return rest;
  }

  static String texts(List<Model> models) {
    return models.stream().map(Model::text).collect(Collectors.joining(", "));
  }
}
