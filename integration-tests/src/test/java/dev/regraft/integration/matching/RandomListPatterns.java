package dev.regraft.integration.matching;

import static dev.regraft.integration.matching.Model.any;

import dev.regraft.integration.matching.Model.Env;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes the patterns that search: lists, unordered lists and chains. */
record RandomListPatterns(RandomNodes nodes, Scope scope) {
  /** {@code whole} is null for a single element. */
  private record Item(Model each, Model whole) {
    String text() {
      if (whole == null || each.text().equals("_")) {
        return whole == null ? each.text() : whole.text().replace("_", "") + "..";
      }
      return (whole.text().equals("_") ? "" : whole.text() + " @ ") + "(" + each.text() + ")..";
    }
  }

  Model list(Supplier<Model> element, Supplier<Object> other, List<String> runNames) {
    List<Item> items = new ArrayList<>();
    for (int i = nodes.random().nextInt(5); i > 0; i--) {
      items.add(
          nodes.oneIn(2)
              ? new Item(element.get(), null)
              : new Item(
                  nodes.oneIn(3) ? scope.enclosed(element) : any(other),
                  scope.name(runNames, any(List::of))));
    }
    return new Model(
        items.stream().map(Item::text).collect(Collectors.joining(", ", "[", "]")),
        (value, env) -> matchItems(items, (List<?>) value, env),
        names -> items.stream().flatMap(item -> sample(item, names)).toList());
  }

  private Stream<Object> sample(Item item, Map<String, Object> names) {
    return item.whole == null
        ? Stream.of(item.each.sample().apply(names))
        : Stream.generate(() -> item.each.sample().apply(new HashMap<>(names)))
            .limit(nodes.random().nextInt(3));
  }

  private static Stream<Env> matchItems(List<Item> items, List<?> values, Env env) {
    if (items.isEmpty()) {
      return env.when(values.isEmpty());
    }
    Item item = items.get(0);
    if (item.whole == null) {
      return values.isEmpty()
          ? Stream.empty()
          : item.each
              .match(values.get(0), env)
              .flatMap(next -> matchItems(Model.tail(items), Model.tail(values), next));
    }
    return IntStream.rangeClosed(0, values.size())
        .boxed()
        .flatMap(
            length -> {
              List<?> run = values.subList(0, length);
              List<?> after = values.subList(length, values.size());
              return env.later(
                      all ->
                          run.stream()
                              .allMatch(v -> item.each.matchFully(v, all).findAny().isPresent()))
                  .flatMap(next -> item.whole.match(run, next))
                  .flatMap(next -> matchItems(Model.tail(items), after, next));
            });
  }

  Model unordered(Supplier<Model> element) {
    Search search = search(element, Scope.REST_OF_LIST);
    return new Model(
        "Call" + search.text(),
        (value, env) ->
            value instanceof Lang.Call call ? search.match(call.args(), env) : Stream.empty(),
        names -> new Lang.Call(sample(search, names, false)));
  }

  Model chain(Supplier<Model> element, boolean mayBeLong) {
    Search search = search(element, Scope.REST_OF_CHAIN);
    return new Model(
        "Add*" + search.text(),
        (value, env) ->
            RandomNodes.operands(value, List.of("Add")) == null
                ? Stream.empty()
                : search.match(new ChainTerms((Lang) value), env),
        names -> nodes.sum(sample(search, names, mayBeLong && nodes.oneIn(3))));
  }

  private Search search(Supplier<Model> element, String restName) {
    boolean open = !nodes.oneIn(4);
    int count = (open ? 1 : 2) + nodes.random().nextInt(2);
    List<Model> parts = Stream.generate(element).limit(count).toList();
    return new Search(parts, open ? scope.name(List.of(restName), any(List::of)) : null);
  }

  private List<Lang> sample(Search search, Map<String, Object> names, boolean isLong) {
    List<Lang> terms = Model.samples(search.parts, names);
    if (search.rest != null) {
      // Past 16 terms the engine goes by its index.
      int extra = isLong ? 17 : Math.max(2 - terms.size(), nodes.random().nextInt(3));
      for (int i = 0; i < extra; i++) {
        terms.add(isLong ? new Lang.Var("t" + nodes.random().nextInt(12)) : nodes.node(1));
      }
    }
    Collections.shuffle(terms, nodes.random());
    return terms;
  }

  /** Picks a distinct value for each part. Without {@code rest}, none may be left. */
  private record Search(List<Model> parts, Model rest) {
    String text() {
      String dots = rest == null ? "" : ", " + new Item(any(null), rest).text();
      return "[" + Model.texts(parts) + dots + "]";
    }

    Stream<Env> match(List<Lang> values, Env env) {
      if (parts.isEmpty()) {
        return rest == null ? env.when(values.isEmpty()) : rest.match(values, env);
      }
      Search others = new Search(Model.tail(parts), rest);
      return IntStream.range(0, values.size())
          .filter(i -> !(values instanceof ChainTerms chain) || chain.isLeftmost(i))
          .boxed()
          .flatMap(
              i ->
                  parts
                      .get(0)
                      .match(values.get(i), env)
                      .flatMap(next -> others.match(without(values, i), next)));
    }

    private static List<Lang> without(List<Lang> values, int index) {
      return values instanceof ChainTerms chain
          ? chain.without(index)
          : Model.without(values, index);
    }
  }
}
