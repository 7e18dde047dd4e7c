package dev.regraft.integration.matching;

import static dev.regraft.integration.matching.Model.any;
import static dev.regraft.integration.matching.Model.fields;
import static dev.regraft.integration.matching.Model.literal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Makes the pattern of one random rule, in all of the syntax. */
final class RandomPatterns {
  private final Random random;
  private final RandomNodes nodes;
  private final Scope scope;
  private final RandomListPatterns lists;
  private final Style style;
  private final boolean inForBlock;
  private int hiddenNames;
  private int budget;

  RandomPatterns(RandomNodes nodes, Scope scope, Style style, boolean inForBlock) {
    this.nodes = nodes;
    this.scope = scope;
    this.style = style;
    this.inForBlock = inForBlock;
    random = nodes.random();
    lists = new RandomListPatterns(nodes, scope);
    budget = nodes.oneIn(3) ? 2 : 9;
  }

  Model root() {
    Model root = nodes.oneIn(20) ? node() : nodes.oneIn(12) ? extractor() : operation();
    return nodes.oneIn(5) ? scope.bind(Scope.ROOT, root) : root;
  }

  /** Returns a pattern that names a node of a known operation, which a result can update. */
  Model aroundTriple() {
    Model triple =
        scope.bind(
            Scope.TRIPLE,
            Model.fields(
                "Triple(%s, %s, %s)",
                List.of(node(), variable(), variable()),
                Lang.Triple.class,
                node -> List.of(node.a(), node.b(), node.c()),
                v -> new Lang.Triple((Lang) v.get(0), (Lang) v.get(1), (Lang) v.get(2))));
    return random.nextBoolean() ? triple : neg(triple);
  }

  private Model node() {
    if (budget <= 0 || random.nextInt(5) < 2) {
      return nodes.oneIn(4) ? leaf() : variable();
    }
    return switch (random.nextInt(10)) {
      case 0 -> either();
      case 1 -> not(this::node, () -> nodes.node(1));
      case 2 -> scope.name(Scope.NODES, operation());
      case 3 -> extractor();
      case 4, 5 -> leaf();
      default -> operation();
    };
  }

  private Model variable() {
    return scope.name(Scope.NODES, any(() -> nodes.node(1)));
  }

  private Model number() {
    long number = nodes.number();
    return switch (random.nextInt(6)) {
      case 0, 1 -> scope.name(Scope.NUMBERS, any(nodes::number));
      case 2 -> not(() -> literal(String.valueOf(number), number), nodes::number);
      default -> literal(String.valueOf(number), number);
    };
  }

  private Model leaf() {
    return switch (random.nextInt(6)) {
      case 0 -> literal("On", Lang.Flag.ON);
      case 1 -> literal("Var(\"a\")", new Lang.Var("a"));
      case 2 -> literal("@zero", new Lang.Const(0));
      default ->
          fields(
              nodes.oneIn(4) ? "@const(%s)" : "Const(%s)",
              List.of(number()),
              Lang.Const.class,
              c -> List.of(c.value()),
              v -> new Lang.Const((Long) v.get(0)));
    };
  }

  private List<Model> several(int count) {
    return Stream.generate(this::node).limit(count).toList();
  }

  @SuppressWarnings("unchecked")
  private Model operation() {
    budget--;
    return switch (random.nextInt(style == Style.FIXED_DEPTH ? 11 : 17)) {
      case 0 -> neg(node());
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
      case 3 -> cast();
      case 4 -> operands("Triple", names -> List.of("Triple"), several(3), random.nextBoolean());
      case 11, 12 ->
          fields(
              "Call(%s)",
              List.of(lists.list(this::node, () -> nodes.node(0), Scope.NODE_LISTS)),
              Lang.Call.class,
              n -> List.of(n.args()),
              v -> new Lang.Call((List<Lang>) v.get(0)));
      case 13 ->
          fields(
              "Dims(%s)",
              List.of(lists.list(this::number, nodes::number, Scope.NUMBER_LISTS)),
              Lang.Dims.class,
              n -> List.of(n.sizes()),
              v -> new Lang.Dims((List<Long>) v.get(0)));
      case 14 -> lists.unordered(this::node);
      case 15, 16 -> lists.chain(this::node, budget > 6);
      default -> binary();
    };
  }

  static Model neg(Model operand) {
    return fields(
        "Neg(%s)",
        List.of(operand),
        Lang.Neg.class,
        n -> List.of(n.operand()),
        v -> new Lang.Neg((Lang) v.get(0)));
  }

  private Model cast() {
    boolean signed = random.nextBoolean();
    int bits = nodes.bits();
    boolean implicit = random.nextBoolean();
    return fields(
        implicit
            ? "Cast(%s, %s)"
            : nodes.oneOf(
                List.of(
                    "Cast { operand: %s, signed: %s, bits: %s }",
                    "Cast(%s, %s, bits: %s)", "Cast(%s, signed: %s, bits: %s)")),
        List.of(
            node(),
            nodes.oneIn(3) ? any(random::nextBoolean) : literal(String.valueOf(signed), signed),
            implicit ? any(nodes::bits) : literal(String.valueOf(bits), bits)),
        Lang.Cast.class,
        n -> List.of(n.operand(), n.signed(), n.bits()),
        v -> new Lang.Cast((Lang) v.get(0), (Boolean) v.get(1), (Integer) v.get(2)));
  }

  private Model binary() {
    boolean anyOrder = random.nextBoolean();
    if (inForBlock && random.nextBoolean()) {
      return operands("op", names -> List.of((String) names.get(Scope.OP)), several(2), anyOrder);
    }
    List<String> ops =
        new ArrayList<>(random.nextBoolean() ? List.of("Add", "Mul") : nodes.binaryOps());
    Collections.shuffle(ops, random);
    List<String> chosen = ops.subList(0, nodes.oneIn(3) ? 1 + random.nextInt(ops.size()) : 1);
    String head = chosen.size() == 1 ? chosen.get(0) : "(" + String.join(" | ", chosen) + ")";
    return operands(head, names -> chosen, several(2), anyOrder);
  }

  Model operands(
      String head,
      Function<Map<String, Object>, List<String>> ops,
      List<Model> parts,
      boolean anyOrder) {
    return new Model(
        head + (anyOrder ? "[" + Model.texts(parts) + "]" : "(" + Model.texts(parts) + ")"),
        (value, env) -> {
          List<Lang> operands = RandomNodes.operands(value, ops.apply(env.names()));
          return operands == null
              ? Stream.empty()
              : (anyOrder ? Model.permutations(operands) : Stream.of(operands))
                  .flatMap(order -> Model.matchEach(parts, order, env));
        },
        names -> {
          List<Lang> operands = Model.samples(parts, names);
          if (anyOrder) {
            Collections.shuffle(operands, random);
          }
          return parts.size() == 3
              ? new Lang.Triple(operands.get(0), operands.get(1), operands.get(2))
              : RandomNodes.binary(nodes.oneOf(ops.apply(names)), operands.get(0), operands.get(1));
        });
  }

  private Model option(boolean inOptional) {
    if (nodes.oneIn(3)) {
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
    return switch (style == Style.FIXED_DEPTH ? 0 : random.nextInt(5)) {
      case 0, 1 -> twice();
      case 2 ->
          fields(
              "@magnitude(%s)",
              several(1),
              Lang.class,
              n -> List.of(Lang.magnitude(n)),
              v -> random.nextBoolean() ? v.get(0) : new Lang.Neg((Lang) v.get(0)));
      case 3 ->
          fields(
              "@flipped(%s)",
              List.of(scope.name(Scope.NODES, random.nextBoolean() ? binary() : anyBinary())),
              Lang.Binary.class,
              n -> List.of(Lang.flipped(n)),
              v -> v.get(0) instanceof Lang.Binary n ? Lang.flipped(n) : v.get(0));
      default ->
          fields(
              "@sides(%s, %s)",
              several(2),
              Lang.Binary.class,
              n -> n.op() == Lang.BinaryOp.SUB ? null : List.of(n.left(), n.right()),
              v -> RandomNodes.binary("Div", v.get(0), v.get(1)));
    };
  }

  private Model anyBinary() {
    return any(() -> Lang.mul(nodes.node(1), nodes.node(1)));
  }

  private Model twice() {
    Model inner = scope.alternative(true, () -> random.nextBoolean() ? leaf() : variable());
    Model once = Model.named(Scope.HIDDEN + hiddenNames++, inner);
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

  /** The second alternative binds the new names of the first to its whole node. */
  private Model either() {
    List<String> before = scope.bound();
    Model first = scope.alternative(true, this::node);
    List<String> added = scope.bound().stream().filter(name -> !before.contains(name)).toList();
    if (!Scope.NODES.containsAll(added)) {
      return first;
    }
    scope.keepOnly(before);
    Model second = scope.alternative(false, this::node);
    for (String name : added) {
      second = scope.bind(name, second);
    }
    List<Model> both = random.nextBoolean() ? List.of(first, second) : List.of(second, first);
    return new Model(
        "(" + both.get(0).text() + " | " + both.get(1).text() + ")",
        (value, env) -> both.stream().flatMap(way -> way.match(value, env)),
        names -> nodes.oneOf(both).sample().apply(names));
  }

  private Model not(Supplier<Model> negated, Supplier<Object> other) {
    Model inner = scope.enclosed(negated);
    return new Model(
        "!(" + inner.text() + ")",
        (value, env) -> env.later(all -> inner.matchFully(value, all).findAny().isEmpty()),
        names -> nodes.oneIn(3) ? inner.sample().apply(new HashMap<>(names)) : other.get());
  }
}
