package dev.regraft.integration.matching;

import dev.regraft.integration.matching.Model.Env;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes the pattern of one random rule, in all of the syntax. */
final class RandomPatterns {
  /** The names that the patterns to the left have bound. */
  Set<String> bound = new TreeSet<>();

  /** The operations that {@code op} stands for now, if the rule is in a for-block. */
  final List<String> loopOp = new ArrayList<>();

  boolean inForBlock;

  private final Random random;
  private final RandomNodes nodes;
  private boolean mayBind = true;
  private boolean inAlternative;
  private int hiddenNames;
  private int budget = 9;

  RandomPatterns(Random random) {
    this.random = random;
    nodes = new RandomNodes(random);
  }

  Model root() {
    return random.nextInt(12) == 0 ? node() : operation();
  }

  private Model node() {
    if (budget <= 0 || random.nextInt(5) < 2) {
      return random.nextInt(4) == 0
          ? leaf()
          : name(List.of("x", "y", "z"), any(() -> nodes.node(1)));
    }
    return switch (random.nextInt(10)) {
      case 0 -> either();
      case 1 -> not(this::node, () -> nodes.node(1));
      case 2 -> name(List.of("x", "y", "z"), operation());
      case 3 -> extractor();
      case 4, 5 -> leaf();
      default -> operation();
    };
  }

  private static Model any(Supplier<Object> sample) {
    return new Model("_", (value, env) -> Stream.of(env), names -> sample.get());
  }

  private Model name(List<String> choices, Model inner) {
    String name = nodes.oneOf(choices);
    if ((!mayBind && !bound.contains(name)) || random.nextInt(8) == 0) {
      return inner;
    }
    bound.add(name);
    return named(name, inner);
  }

  private static Model named(String name, Model inner) {
    return new Model(
        inner.text().equals("_") ? name : name + " @ (" + inner.text() + ")",
        (value, env) -> env.bind(name, value).flatMap(next -> inner.match(value, next)),
        names -> {
          Object fresh = inner.sample().apply(names);
          return names.computeIfAbsent(name, key -> fresh);
        });
  }

  private static Model literal(String text, Object expected) {
    return new Model(text, (value, env) -> env.when(expected.equals(value)), names -> expected);
  }

  private Model number() {
    long number = nodes.number();
    return switch (random.nextInt(6)) {
      case 0, 1 -> name(List.of("m", "n"), any(nodes::number));
      case 2 -> not(() -> literal(String.valueOf(number), number), nodes::number);
      default -> literal(String.valueOf(number), number);
    };
  }

  private Model leaf() {
    return switch (random.nextInt(6)) {
      case 0 -> literal("On", Lang.Flag.ON);
      case 1 -> literal("Var(\"a\")", new Lang.Var("a"));
      case 2 -> literal("@zero", new Lang.Const(0));
      default -> constant(random.nextInt(4) == 0 ? "@const(%s)" : "Const(%s)");
    };
  }

  private Model constant(String format) {
    return fields(
        format,
        List.of(number()),
        Lang.Const.class,
        c -> List.of(c.value()),
        v -> new Lang.Const((Long) v.get(0)));
  }

  private static <T> Model fields(
      String format,
      List<Model> parts,
      Class<T> type,
      Function<T, List<?>> read,
      Function<List<Object>, Object> make) {
    return new Model(
        format.formatted(parts.stream().map(Model::text).toArray()),
        (value, env) -> {
          List<?> values = type.isInstance(value) ? read.apply(type.cast(value)) : null;
          return values == null ? Stream.empty() : Model.matchEach(parts, values, env);
        },
        names -> make.apply(parts.stream().map(part -> part.sample().apply(names)).toList()));
  }

  private List<Model> several(int count) {
    return Stream.generate(this::node).limit(count).toList();
  }

  @SuppressWarnings("unchecked")
  private Model operation() {
    budget--;
    return switch (random.nextInt(16)) {
      case 0 ->
          fields(
              "Neg(%s)",
              several(1),
              Lang.Neg.class,
              n -> List.of(n.operand()),
              v -> new Lang.Neg((Lang) v.get(0)));
      case 1 ->
          fields(
              "Load { address: %s, gate: %s }",
              List.of(node(), option(true)),
              Lang.Load.class,
              n -> List.of(n.address(), n.gate()),
              v -> new Lang.Load((Lang) v.get(0), (Optional<Lang>) v.get(1)));
      case 2 ->
          fields(
              "Store { gate: %s, .. }",
              List.of(option(false)),
              Lang.Store.class,
              n -> Collections.singletonList(n.gate()),
              v -> new Lang.Store(nodes.node(0), (Lang) v.get(0)));
      case 3, 4 ->
          fields(
              "Call(%s)",
              List.of(list(this::node, () -> nodes.node(0), "xs")),
              Lang.Call.class,
              n -> List.of(n.args()),
              v -> new Lang.Call((List<Lang>) v.get(0)));
      case 5 ->
          fields(
              "Dims(%s)",
              List.of(list(this::number, nodes::number, "ns")),
              Lang.Dims.class,
              n -> List.of(n.sizes()),
              v -> new Lang.Dims((List<Long>) v.get(0)));
      case 6 -> picked(false);
      case 7, 8 -> picked(true);
      case 9 -> operands("Triple", () -> List.of("Triple"), 3);
      default -> binary();
    };
  }

  private Model binary() {
    if (inForBlock && random.nextBoolean()) {
      return operands("op", () -> loopOp, 2);
    }
    List<String> ops = new ArrayList<>(RandomNodes.BINARY.subList(0, random.nextBoolean() ? 2 : 6));
    Collections.shuffle(ops, random);
    List<String> chosen =
        ops.subList(0, random.nextInt(3) > 0 ? 1 : 1 + random.nextInt(ops.size()));
    return operands(
        chosen.size() == 1 ? chosen.get(0) : "(" + String.join(" | ", chosen) + ")",
        () -> chosen,
        2);
  }

  private Model operands(String head, Supplier<List<String>> ops, int count) {
    boolean anyOrder = random.nextBoolean();
    List<Model> parts = several(count);
    return new Model(
        head + (anyOrder ? "[" + Model.texts(parts) + "]" : "(" + Model.texts(parts) + ")"),
        (value, env) -> {
          List<Lang> operands = RandomNodes.operands(value, ops.get());
          return operands == null
              ? Stream.empty()
              : Model.permutations(operands)
                  .limit(anyOrder ? 6 : 1)
                  .flatMap(order -> Model.matchEach(parts, order, env));
        },
        names -> {
          List<Lang> operands = samples(parts, names, anyOrder);
          return count == 3
              ? new Lang.Triple(operands.get(0), operands.get(1), operands.get(2))
              : RandomNodes.binary(nodes.oneOf(ops.get()), operands.get(0), operands.get(1));
        });
  }

  private List<Lang> samples(List<Model> parts, Map<String, Object> names, boolean shuffled) {
    List<Lang> samples =
        new ArrayList<>(parts.stream().map(part -> (Lang) part.sample().apply(names)).toList());
    if (shuffled) {
      Collections.shuffle(samples, random);
    }
    return samples;
  }

  private Model option(boolean inOptional) {
    if (random.nextInt(3) == 0) {
      Object none = inOptional ? Optional.empty() : null;
      return new Model(
          "None", (value, env) -> env.when(Objects.equals(value, none)), names -> none);
    }
    return inOptional
        ? fields(
            "Some(%s)",
            several(1),
            Optional.class,
            o -> o.isEmpty() ? null : List.of(o.get()),
            v -> Optional.of(v.get(0)))
        : fields("Some(%s)", several(1), Lang.class, List::of, v -> v.get(0));
  }

  private Model extractor() {
    budget--;
    if (random.nextBoolean()) {
      return fields(
          "@sides(%s, %s)",
          several(2),
          Lang.Binary.class,
          n -> n.op() == Lang.BinaryOp.SUB ? null : List.of(n.left(), n.right()),
          v -> RandomNodes.binary("Div", v.get(0), v.get(1)));
    }
    Model inner = within(true, mayBind, this::leafOrName);
    Model once = named("#" + hiddenNames++, inner);
    List<Model> doubled = List.of(once, literal("", new Lang.Const(2)));
    return new Model(
        "@twice(" + inner.text() + ")",
        (value, env) ->
            Stream.concat(
                Stream.ofNullable(RandomNodes.operands(value, List.of("Mul")))
                    .flatMap(Model::permutations)
                    .flatMap(order -> Model.matchEach(doubled, order, env)),
                Stream.ofNullable(RandomNodes.operands(value, List.of("Add")))
                    .flatMap(operands -> Model.matchEach(List.of(once, once), operands, env))),
        names -> {
          Lang half = (Lang) inner.sample().apply(names);
          return random.nextBoolean() ? Lang.add(half, half) : Lang.mul(new Lang.Const(2), half);
        });
  }

  private Model leafOrName() {
    return random.nextBoolean() ? leaf() : name(List.of("x", "y"), any(() -> nodes.node(1)));
  }

  private Model within(boolean alternative, boolean binding, Supplier<Model> inner) {
    boolean outerAlternative = inAlternative;
    boolean outerBinding = mayBind;
    inAlternative |= alternative;
    mayBind = binding;
    Model model = inner.get();
    inAlternative = outerAlternative;
    mayBind = outerBinding;
    return model;
  }

  /** The second alternative binds the new names of the first to its whole node. */
  private Model either() {
    Set<String> before = new TreeSet<>(bound);
    Model first = within(true, mayBind, this::node);
    Set<String> added = new TreeSet<>(bound);
    added.removeAll(before);
    if (!Set.of("x", "y", "z").containsAll(added)) {
      return first;
    }
    bound = before;
    Model second = within(true, false, this::node);
    for (String name : added) {
      second = named(name, second);
    }
    bound.addAll(added);
    List<Model> both = random.nextBoolean() ? List.of(first, second) : List.of(second, first);
    return new Model(
        "(" + both.get(0).text() + " | " + both.get(1).text() + ")",
        (value, env) -> both.stream().flatMap(way -> way.match(value, env)),
        names -> nodes.oneOf(both).sample().apply(names));
  }

  /** Inside an alternative, a negation may only use names that are bound already. */
  private Model enclosed(Supplier<Model> inner) {
    Set<String> before = new TreeSet<>(bound);
    Model model = within(false, mayBind && !inAlternative, inner);
    bound = before;
    return model;
  }

  private Model not(Supplier<Model> negated, Supplier<Object> other) {
    Model inner = enclosed(negated);
    return new Model(
        "!(" + inner.text() + ")",
        (value, env) -> env.later(all -> inner.matchFully(value, all).findAny().isEmpty()),
        names -> random.nextInt(3) == 0 ? inner.sample().apply(new HashMap<>(names)) : other.get());
  }

  /** {@code whole} is null for a single element. */
  private record Item(Model each, Model whole) {
    String text() {
      if (whole == null || each.text().equals("_")) {
        return whole == null ? each.text() : whole.text().replace("_", "") + "..";
      }
      return (whole.text().equals("_") ? "" : whole.text() + " @ ") + "(" + each.text() + ")..";
    }
  }

  private Model list(Supplier<Model> element, Supplier<Object> filler, String runName) {
    List<Item> items = new ArrayList<>();
    for (int i = random.nextInt(5); i > 0; i--) {
      items.add(
          random.nextBoolean()
              ? new Item(element.get(), null)
              : new Item(
                  random.nextInt(3) == 0 ? enclosed(element) : any(filler),
                  name(List.of(runName, runName + 2), any(List::of))));
    }
    return new Model(
        items.stream().map(Item::text).collect(Collectors.joining(", ", "[", "]")),
        (value, env) -> matchItems(items, (List<?>) value, env),
        names ->
            items.stream()
                .flatMap(
                    item ->
                        Stream.generate(
                                () ->
                                    item.each
                                        .sample()
                                        .apply(item.whole == null ? names : new HashMap<>(names)))
                            .limit(item.whole == null ? 1 : random.nextInt(3)))
                .toList());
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
              return env.later(
                      all ->
                          run.stream()
                              .allMatch(v -> item.each.matchFully(v, all).findAny().isPresent()))
                  .flatMap(next -> item.whole.match(run, next))
                  .flatMap(
                      next ->
                          matchItems(
                              Model.tail(items), values.subList(length, values.size()), next));
            });
  }

  private Model picked(boolean chain) {
    boolean open = random.nextInt(4) > 0;
    List<Model> parts = several((open ? 1 : 2) + random.nextInt(2));
    Model rest = open ? name(List.of(chain ? "rest" : "others"), any(List::of)) : null;
    return new Model(
        (chain ? "Add*[" : "Call[")
            + Model.texts(parts)
            + (open ? ", " + new Item(any(null), rest).text() : "")
            + "]",
        (value, env) -> {
          List<Lang> operands = RandomNodes.operands(value, List.of(chain ? "Add" : "Call"));
          return operands == null
              ? Stream.empty()
              : Model.pick(chain, parts, rest, chain ? Lang.terms((Lang) value) : operands, env);
        },
        names -> {
          List<Lang> terms = samples(parts, names, true);
          // Past 16 terms the engine goes by its index.
          int extra =
              !open
                  ? 0
                  : chain && budget > 5 && random.nextInt(3) == 0 ? 17 : 1 + random.nextInt(2);
          for (int i = 0; i < extra; i++) {
            terms.add(
                random.nextInt(terms.size() + 1),
                extra > 2 ? new Lang.Var("t" + random.nextInt(12)) : nodes.node(1));
          }
          return chain ? nodes.sum(terms) : new Lang.Call(terms);
        });
  }
}
