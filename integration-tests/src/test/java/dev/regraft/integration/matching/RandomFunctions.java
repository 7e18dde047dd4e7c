package dev.regraft.integration.matching;

import static com.google.common.truth.Truth.assertWithMessage;

import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Two random functions that call each other, as text and as a naive recursion without a memo.
 *
 * @param rules those of {@code total}, and those of {@code partial}
 */
public record RandomFunctions(int seed, RandomNodes nodes, List<List<FunctionRule>> rules) {
  private static final int RULES = 14;
  private static final int FUEL = 3;

  /** The functions, as the generated interface inherits them. */
  public interface Compiled {
    long total(Lang node, int fuel);

    OptionalLong partial(Lang node, int fuel);
  }

  /** What the expressions of a rule can read. */
  record Call(RandomFunctions functions, Map<String, Object> names, int fuel) {}

  /** A number, as text and by its meaning. */
  record Value(String text, ToLongFunction<Call> meaning) {}

  /** A rule, whose guard may be null. */
  record FunctionRule(RandomRule head, Value guard, Value result) {
    String text() {
      String condition = guard == null ? "" : " if (" + guard.text + ") % 3 != 0";
      return head.pattern().text() + condition + " ~> " + result.text + ",";
    }
  }

  static RandomFunctions make(int seed) {
    RandomNodes nodes = RandomNodes.seeded(seed, false);
    Supplier<List<FunctionRule>> some =
        () -> Stream.generate(() -> rule(nodes)).limit(RULES).toList();
    return new RandomFunctions(seed, nodes, List.of(some.get(), some.get()));
  }

  private static FunctionRule rule(RandomNodes nodes) {
    Scope scope = new Scope(nodes);
    Model pattern = new RandomPatterns(nodes, scope, Style.WITHOUT_CONTEXT, false).root();
    RandomRule head = new RandomRule("", false, pattern, List.of(), "~>", null);
    return new FunctionRule(head, nodes.oneIn(3) ? value(scope, nodes) : null, value(scope, nodes));
  }

  private static Value value(Scope scope, RandomNodes nodes) {
    long constant = nodes.random().nextInt(1000);
    Value sum = new Value(constant + "L", call -> constant);
    for (String name : scope.bound()) {
      Value before = sum;
      Value term = term(name, nodes);
      if (term != null) {
        sum =
            new Value(
                "(%s) * 31 + %s".formatted(before.text, term.text),
                call -> before.meaning.applyAsLong(call) * 31 + term.meaning.applyAsLong(call));
      }
    }
    return sum;
  }

  private static Value term(String name, RandomNodes nodes) {
    if (Scope.NUMBERS.contains(name)) {
      return new Value(name, call -> (Long) call.names.get(name));
    } else if (Scope.NODE_LISTS.contains(name)
        || name.equals(Scope.REST_OF_CHAIN)
        || name.equals(Scope.REST_OF_LIST)) {
      return new Value(
          "sum([total(each, fuel - 1) for each in %s])".formatted(name),
          call ->
              ((List<?>) call.names.get(name))
                  .stream()
                      .mapToLong(each -> call.functions.total((Lang) each, call.fuel - 1))
                      .sum());
    } else if (!Scope.NODES.contains(name) && !name.equals(Scope.ROOT)) {
      return null;
    }
    return switch (nodes.random().nextInt(3)) {
      case 0 ->
          new Value(
              "total(%s, fuel - 1)".formatted(name),
              call -> call.functions.total((Lang) call.names.get(name), call.fuel - 1));
      case 1 ->
          new Value(
              "total(Neg(%s), fuel - 1)".formatted(name),
              call ->
                  call.functions.total(new Lang.Neg((Lang) call.names.get(name)), call.fuel - 1));
      default ->
          new Value(
              "partial(%s, fuel - 1).orElse(-1)".formatted(name),
              call ->
                  call.functions.partial((Lang) call.names.get(name), call.fuel - 1).orElse(-1));
    };
  }

  /** The first two rules go down a tower at no cost in fuel, the one through new nodes. */
  String source() {
    return """
        package %s;
        import dev.regraft.annotations.*;
        @SuppressWarnings({"regraft:duplicate-rule", "regraft:dead-rule"})
        @PatternFunctions(ir = Lang.class)
        public interface Functions%d extends RandomFunctions.Compiled {
        @Patterns(\"""
        Quote(Quote(x, _), n) if n %% 7 == 0 ~> total(Quote(x, n + 1), fuel) + 1,
        Quote(x, n) ~> total(x, fuel) * 3 + n,
        _ if fuel <= 0 ~> 1,
        %s
        _ ~> 2,
        \""") long total(Lang node, int fuel);
        @Patterns(\"""
        _ if fuel <= 0 ~> None,
        %s
        \""") java.util.OptionalLong partial(Lang node, int fuel);
          static long sum(java.util.List<Long> all) { return all.stream().mapToLong(n -> n).sum(); }
        }
        """
        .formatted(RuleSources.PACKAGE, seed, text(0), text(1));
  }

  private String text(int function) {
    return rules.get(function).stream().map(FunctionRule::text).collect(Collectors.joining("\n"));
  }

  private long total(Lang node, int fuel) {
    if (node instanceof Lang.Quote quote) {
      return quote.body() instanceof Lang.Quote inner && quote.level() % 7 == 0
          ? total(new Lang.Quote(inner.body(), quote.level() + 1), fuel) + 1
          : total(quote.body(), fuel) * 3 + quote.level();
    }
    return fuel <= 0 ? 1 : first(0, node, fuel).orElse(2);
  }

  private OptionalLong partial(Lang node, int fuel) {
    return fuel <= 0 ? OptionalLong.empty() : first(1, node, fuel);
  }

  private OptionalLong first(int function, Lang node, int fuel) {
    for (FunctionRule rule : rules.get(function)) {
      for (Map<String, Object> names : rule.head.matches(node)) {
        Call call = new Call(this, names, fuel);
        if (rule.guard == null || rule.guard.meaning.applyAsLong(call) % 3 != 0) {
          return OptionalLong.of(rule.result.meaning.applyAsLong(call));
        }
      }
    }
    return OptionalLong.empty();
  }

  /** Asks one instance about samples of every rule, and returns how many of them had a value. */
  int compare(ClassLoader loader, int samples) throws ReflectiveOperationException {
    Compiled compiled =
        (Compiled)
            loader
                .loadClass(RuleSources.PACKAGE + ".Functions" + seed + "Impl")
                .getConstructor()
                .newInstance();
    int answered = 0;
    for (FunctionRule rule : rules.stream().flatMap(List::stream).toList()) {
      for (int i = 0; i < samples; i++) {
        Lang node = rule.head.sample(nodes);
        // The stack is full somewhere within the sample, or well before it.
        Lang tower = node;
        for (int level =
                nodes.oneIn(2) ? 0 : nodes.oneIn(2) ? 197 + nodes.random().nextInt(4) : 450;
            level > 0;
            level--) {
          tower = new Lang.Quote(tower, level);
        }
        List<Object> expected;
        try {
          expected = List.of(total(tower, FUEL), partial(node, FUEL));
        } catch (ChainTerms.Unspecified e) {
          continue;
        }
        assertWithMessage("seed %s, on %s\n%s", seed, LangIr.INSTANCE.print(node, 4000), source())
            .that(List.of(compiled.total(tower, FUEL), compiled.partial(node, FUEL)))
            .isEqualTo(expected);
        answered += compiled.partial(node, FUEL).isPresent() ? 1 : 0;
      }
    }
    return answered;
  }
}
