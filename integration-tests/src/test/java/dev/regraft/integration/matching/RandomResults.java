package dev.regraft.integration.matching;

import static dev.regraft.integration.matching.Expression.constant;
import static dev.regraft.integration.matching.Expression.variable;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Makes the guard and the result of one random rule, from the names that its pattern binds. */
final class RandomResults {
  private final Random random;
  private final RandomNodes nodes;
  private final String rule;
  private final List<String> bound;
  private final Style style;
  private final boolean inForBlock;
  private int budget = 5;
  private int loopVariables;

  RandomResults(
      RandomNodes nodes, String rule, List<String> bound, Style style, boolean inForBlock) {
    this.nodes = nodes;
    this.rule = rule;
    this.bound = new ArrayList<>(bound);
    this.style = style;
    this.inForBlock = inForBlock;
    random = nodes.random();
  }

  /** Returns guards and lets. Each gives the match to go on with, or null if a guard fails. */
  List<Expression<Expression.Match>> clauses() {
    List<Expression<Expression.Match>> clauses = new ArrayList<>();
    if (nodes.oneIn(2)) {
      clauses.add(guard());
    }
    while (nodes.oneIn(3)) {
      clauses.add(nodes.oneIn(4) ? guard() : let());
    }
    return clauses;
  }

  private Expression<Expression.Match> guard() {
    Expression<List<Object>> arguments = arguments();
    return new Expression<>(
        "if " + call(style.receiver(), "guard", arguments),
        match -> match.trail().guard(rule, arguments.value(match).toArray()) ? match : null);
  }

  private Expression<Expression.Match> let() {
    List<String> names = nodes.oneOf(List.of(Scope.NODES, Scope.NUMBERS, Scope.NODE_LISTS));
    String name = nodes.oneOf(names);
    if (bound.contains(name)) {
      return guard();
    }
    Expression<?> value =
        names.equals(Scope.NUMBERS)
            ? number()
            : names.equals(Scope.NODE_LISTS)
                ? nodeList()
                : nodes.oneIn(4) ? call(style.receiver()) : node(false);
    bound.add(name);
    return new Expression<>(
        "let " + name + " = " + value.text(), match -> match.with(name, value.value(match)));
  }

  /** Returns a result for {@code ~>}. */
  Expression<Lang> promised() {
    if (bound.contains(Scope.ROOT) && nodes.oneIn(3)) {
      return conditional(variable(Scope.ROOT), node(false));
    }
    return nodes.oneIn(3) ? leaf() : nodes.oneIn(8) ? call(style.receiver()) : built(false);
  }

  /** Returns a result for {@code =>}, whose value is null if it declines. */
  Expression<Lang> declining() {
    if (!among(nodeLists()).isEmpty() && !nodes.oneIn(3)) {
      Expression<Lang> result =
          random.nextBoolean() ? splices().map("%s", RandomResults::orDecline) : built(true);
      return new Expression<>(
          result.text(),
          match -> {
            try {
              return result.value(match);
            } catch (Expression.EmptyChain e) {
              return null;
            }
          });
    }
    if (nodes.oneIn(4)) {
      return conditional(node(false), constant("null", null));
    }
    Expression<List<Object>> arguments = arguments();
    return new Expression<>(
        call(style.receiver(), "body", arguments),
        match -> match.trail().body(rule, arguments.value(match).toArray()));
  }

  /** The last argument keeps a single list or null from being taken for the whole array. */
  private Expression<List<Object>> arguments() {
    List<Expression<?>> arguments = new ArrayList<>();
    bound.forEach(name -> arguments.add(variable(name).map("(%s)", value -> value)));
    if (bound.contains(Scope.REST_OF_CHAIN)) {
      arguments.add(
          Expression.<List<Lang>>variable(Scope.REST_OF_CHAIN)
              .map(
                  "terms(Add*[%s.., Off])",
                  rest -> Stream.concat(rest.stream(), Stream.of(Lang.Flag.OFF)).toList()));
    }
    arguments.add(constant("0", 0));
    return Expression.all(arguments);
  }

  private String call(String receiver, String method, Expression<?> arguments) {
    return "%s.%s(\"%s\", %s)".formatted(receiver, method, rule, arguments.text());
  }

  private Expression<Lang> call(String receiver) {
    Expression<List<Object>> arguments = arguments();
    boolean noted = receiver.equals("ctx");
    return new Expression<>(
        call(receiver, "node", arguments),
        match ->
            (noted ? match.trail() : Trail.SILENT).node(rule, arguments.value(match).toArray()));
  }

  /** With {@code mayBeEmpty}, the node may be a chain without terms, or be built around one. */
  private Expression<Lang> node(boolean mayBeEmpty) {
    if (mayBeEmpty && nodes.oneIn(3)) {
      return splices().map("%s", RandomResults::orDecline);
    }
    return budget <= 0 || !nodes.oneIn(3) ? leaf() : built(mayBeEmpty);
  }

  private Expression<Lang> leaf() {
    List<String> names = among(Scope.NODES);
    if (bound.contains(Scope.ROOT) && nodes.oneIn(10)) {
      return variable(Scope.ROOT);
    } else if (!names.isEmpty() && !nodes.oneIn(4)) {
      return variable(nodes.oneOf(names));
    }
    return switch (random.nextInt(6)) {
      case 0 -> constant("On", Lang.Flag.ON);
      case 1 -> constant("\"a\"", "a").map("Var(%s)", Lang.Var::new);
      case 2 -> constant('"' + rule + '"', rule).map("Var(%s)", Lang.Var::new);
      default -> number().map("Const(%s)", Lang.Const::new);
    };
  }

  private Expression<Lang> built(boolean mayBeEmpty) {
    budget--;
    Supplier<Expression<Lang>> child = () -> node(mayBeEmpty);
    if (!among(nodeLists()).isEmpty() && nodes.oneIn(2)) {
      return random.nextBoolean() ? call() : chain();
    }
    if (bound.contains(Scope.TRIPLE) && nodes.oneIn(2)) {
      return update(variable(Scope.TRIPLE));
    }
    return switch (random.nextInt(19)) {
      case 0 -> child.get().map("Neg(%s)", Lang.Neg::new);
      case 1 -> triple(child);
      case 2 -> load(child);
      case 3 -> store(mayBeEmpty);
      case 4, 5 -> cast(child.get());
      case 6 -> call();
      case 7 -> list(this::number, Scope.NUMBER_LISTS).map("Dims(%s)", Lang.Dims::new);
      case 8 -> chain();
      case 9 -> conditional(node(false), node(false));
      case 10 -> call("Trail.SILENT").map("Neg(%s)", Lang.Neg::new);
      case 11, 12 ->
          several(2, child)
              .map("Shift(%s)", v -> new Lang.Shift(v.get(0), v.get(1), v.get(1).bits()));
      case 13 -> node(false).map("@opposed(%s)", x -> new Lang.Pair(x, new Lang.Neg(x)));
      case 14 ->
          several(2, child)
              .map("@crossed(%s)", v -> new Lang.Neg(new Lang.Pair(v.get(1), v.get(0))));
      case 15 -> update(triple(() -> node(false)));
      default -> binary(several(2, child));
    };
  }

  private Expression<Lang> triple(Supplier<Expression<Lang>> child) {
    return several(3, child).map("Triple(%s)", v -> new Lang.Triple(v.get(0), v.get(1), v.get(2)));
  }

  private Expression<Lang> update(Expression<Lang> base) {
    Expression<Lang> value = node(false);
    boolean first = random.nextBoolean();
    return new Expression<>(
        (first ? "Triple(%s, ..%s)" : "Triple { b: %s, ..%s }")
            .formatted(value.text(), base.text()),
        match -> {
          Lang.Triple old = (Lang.Triple) base.value(match);
          Lang child = value.value(match);
          return new Lang.Triple(first ? child : old.a(), first ? old.b() : child, old.c());
        });
  }

  /** Returns an item such as {@code Neg(e) for e in xs if ...}. */
  private Expression<List<Lang>> comprehension() {
    String name = "e" + loopVariables++;
    Expression<Lang> each = variable(name);
    Expression<Lang> element =
        switch (random.nextInt(3)) {
          case 0 -> each;
          case 1 -> each.map("Neg(%s)", Lang.Neg::new);
          default -> binary(Expression.all(List.of(each, node(false))));
        };
    Expression<Boolean> filter =
        random.nextBoolean()
            ? constant("", true)
            : each.map(" if Trail.SILENT.guard(\"\", %s)", node -> Trail.SILENT.guard("", node));
    Expression<List<Lang>> source = variable(nodes.oneOf(among(nodeLists())));
    return new Expression<>(
        "%s for %s in %s%s".formatted(element.text(), name, source.text(), filter.text()),
        match ->
            source.value(match).stream()
                .map(node -> match.with(name, node))
                .filter(filter::value)
                .map(element::value)
                .toList());
  }

  private Expression<Lang> binary(Expression<List<Lang>> operands) {
    Expression<String> op =
        inForBlock && random.nextBoolean() ? variable(Scope.OP) : name(nodes.binaryOps());
    return new Expression<>(
        op.text() + "(" + operands.text() + ")",
        match -> {
          List<Lang> values = operands.value(match);
          return RandomNodes.binary(op.value(match), values.get(0), values.get(1));
        });
  }

  private Expression<String> name(List<String> ops) {
    String op = nodes.oneOf(ops);
    return constant(op, op);
  }

  private Expression<Lang> load(Supplier<Expression<Lang>> child) {
    Expression<Lang> address = child.get();
    Expression<Optional<Lang>> gate =
        nodes.oneIn(3)
            ? constant("None", Optional.empty())
            : child.get().map("Some(%s)", Optional::of);
    return new Expression<>(
        "Load { gate: %s, address: %s }".formatted(gate.text(), address.text()),
        match -> new Lang.Load(address.value(match), gate.value(match)));
  }

  /** An empty chain in a nullable field is null there, and the result does not decline. */
  private Expression<Lang> store(boolean mayBeEmpty) {
    Expression<Lang> gate =
        mayBeEmpty && random.nextBoolean()
            ? splices()
            : nodes.oneIn(3) ? constant("None", null) : node(false).map("Some(%s)", node -> node);
    return Expression.<Lang>all(List.of(node(mayBeEmpty), gate))
        .map("Store(%s)", v -> new Lang.Store(v.get(0), v.get(1)));
  }

  private Expression<Lang> cast(Expression<Lang> operand) {
    boolean signed = random.nextBoolean();
    if (nodes.oneIn(4)) {
      return operand.map(
          random.nextBoolean()
              ? "Cast { operand: %s, signed: " + signed + ", bits: 8 }"
              : "Cast(%s, " + signed + ", bits: 8)",
          node -> new Lang.Cast(node, signed, 8));
    }
    return new Expression<>(
        "Cast(%s, %s)".formatted(operand.text(), signed),
        match -> new Lang.Cast(operand.value(match), signed, match.node().bits()));
  }

  private Expression<Lang> call() {
    return nodeList().map("Call(%s)", Lang.Call::new);
  }

  private Expression<List<Lang>> nodeList() {
    if (among(nodeLists()).isEmpty() || random.nextBoolean()) {
      return list(() -> node(false), nodeLists());
    }
    List<Expression<List<Lang>>> items = new ArrayList<>(List.of(comprehension()));
    while (nodes.oneIn(3)) {
      items.add(random.nextInt(2), nodes.oneIn(3) ? comprehension() : leaf().map("%s", List::of));
    }
    return joined(items);
  }

  private <T> Expression<List<T>> list(Supplier<Expression<T>> element, List<String> spliced) {
    List<Expression<List<T>>> items = new ArrayList<>();
    for (int i = random.nextInt(4); i > 0; i--) {
      items.add(
          among(spliced).isEmpty() || nodes.oneIn(3)
              ? element.get().map("%s", List::of)
              : Expression.<List<T>>variable(nodes.oneOf(among(spliced))).map("%s..", all -> all));
    }
    return joined(items);
  }

  private static <T> Expression<List<T>> joined(List<Expression<List<T>>> items) {
    return Expression.all(items).map("[%s]", all -> all.stream().flatMap(List::stream).toList());
  }

  private Expression<Lang> chain() {
    String op = chainOperation();
    List<Expression<Lang>> parts = new ArrayList<>(List.of(node(false)));
    for (int i = 1 + random.nextInt(2); i > 0; i--) {
      parts.add(
          random.nextInt(parts.size() + 1),
          among(nodeLists()).isEmpty() || nodes.oneIn(3)
              ? node(false)
              : nodes.oneIn(3) ? comprehension().map("%s", terms -> join(op, terms)) : splice(op));
    }
    return chain(op, parts);
  }

  /** Returns a chain of nothing but lists, whose value is null if they are all empty. */
  private Expression<Lang> splices() {
    String op = chainOperation();
    return chain(op, Stream.generate(() -> splice(op)).limit(nodes.oneIn(4) ? 2 : 1).toList());
  }

  private String chainOperation() {
    return nodes.oneIn(4) ? "Mul" : "Add";
  }

  private Expression<Lang> splice(String op) {
    String name = nodes.oneOf(among(nodeLists()));
    return Expression.<List<Lang>>variable(name)
        .map(
            "%s..",
            terms ->
                terms instanceof ChainTerms rest && op.equals("Add")
                    ? rest.tree()
                    : join(op, terms));
  }

  private static Expression<Lang> chain(String op, List<Expression<Lang>> parts) {
    return Expression.all(parts).map(op + "*[%s]", terms -> join(op, terms));
  }

  private static Lang join(String op, List<Lang> terms) {
    Lang chain = null;
    for (Lang term : terms) {
      chain = ChainTerms.link(op, chain, term);
    }
    return chain;
  }

  private static Lang orDecline(Lang chain) {
    return Optional.ofNullable(chain).orElseThrow(Expression.EmptyChain::new);
  }

  private Expression<Lang> conditional(Expression<Lang> yes, Expression<Lang> no) {
    Expression<Boolean> condition = condition();
    return new Expression<>(
        "(%s ? %s : %s)".formatted(condition.text(), yes.text(), no.text()),
        match -> (condition.value(match) ? yes : no).value(match));
  }

  private Expression<Boolean> condition() {
    if (!among(Scope.NUMBERS).isEmpty()) {
      return number().map("%s < 2", n -> n < 2);
    }
    Expression<List<Object>> arguments = arguments();
    return new Expression<>(
        call("Trail.SILENT", "guard", arguments),
        match -> Trail.SILENT.guard(rule, arguments.value(match).toArray()));
  }

  private Expression<Long> number() {
    List<String> names = among(Scope.NUMBERS);
    if (names.isEmpty() || nodes.oneIn(4)) {
      long number = random.nextInt(4) - 1L;
      return constant(String.valueOf(number), number);
    }
    Expression<Long> name = variable(nodes.oneOf(names));
    return random.nextBoolean() ? name : name.map("%s / 2 + 1", n -> n / 2 + 1);
  }

  private static <T> Expression<List<T>> several(int count, Supplier<Expression<T>> part) {
    return Expression.all(Stream.generate(part).limit(count).toList());
  }

  private static List<String> nodeLists() {
    return Stream.concat(
            Scope.NODE_LISTS.stream(), Stream.of(Scope.REST_OF_CHAIN, Scope.REST_OF_LIST))
        .toList();
  }

  private List<String> among(List<String> names) {
    return names.stream().filter(bound::contains).toList();
  }
}
