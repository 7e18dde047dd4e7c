package dev.regraft.integration.scopes;

import static com.google.common.truth.Truth.assertThat;

import dev.regraft.annotations.Identity;
import dev.regraft.annotations.Ir;
import dev.regraft.annotations.Metadata;
import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.engine.PatternMatcher;
import dev.regraft.engine.Rewriter;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which nodes stay one object across scopes, and which equal ones must be told apart. */
final class SharedNodesTest {
  record Symbol(String name) {}

  @Ir
  sealed interface Code {}

  record Num(int value) implements Code {}

  record Name(Symbol symbol, @Metadata int line) implements Code {}

  record Twice(Code operand) implements Code {}

  record IsX(Code operand) implements Code {}

  record Pair(Code left, Code right) implements Code {}

  @Identity
  record Alloc(Code size) implements Code {}

  /** Within its body, the key stands for the value. */
  record With(Key key, Code value, Code body) implements Code {}

  /** A leaf, a symbol or a line. */
  static final class Key {
    final Object object;

    Key(Object object) {
      this.object = object;
    }
  }

  record Known(Object key, Code value) {
    static final Known NOTHING = new Known("", new Num(0));

    static Known of(Key key, Code value) {
      return new Known(key.object, value);
    }

    Optional<Code> get(Object wanted) {
      return wanted == key ? Optional.of(value) : Optional.empty();
    }
  }

  @RuleSet(ir = Code.class, context = Known.class)
  @Patterns(
      """
      scope With(key, value, ^) ~> Known.of(key, value),
      bySymbol: Name(symbol) => ctx.get(symbol),
      byNode: name @ Name(_) => ctx.get(name),
      byLine: Name(_, line: n) => ctx.get(n),
      Twice(x) ~> Pair(x, x),
      IsX(x) ~> rewritten(Name(X, line: 0)) == x ? Num(1) : Num(0),
      """)
  static final class Rules {}

  static final Symbol X = new Symbol("x");
  private static final PatternMatcher<Code, Known> RULES = SharedNodesTest_RulesMatcher.INSTANCE;

  static Stream<Rewriter<Code, Known>> passes() {
    return Stream.of(
        Rewriter.of(RULES),
        Rewriter.bottomUp(RULES),
        Rewriter.of(RULES).singlePass(),
        Rewriter.of(RULES).mergingEqual());
  }

  /** Returns the answers of a node where x has each of two values. */
  private static List<Code> answers(Rewriter<Code, Known> pass, Code node, Code one, Code other) {
    List<Code> roots = List.of(new With(new Key(X), one, node), new With(new Key(X), other, node));
    return pass.rewriteAll(roots, Known.NOTHING).stream()
        .map(root -> ((With) root).body())
        .toList();
  }

  @ParameterizedTest
  @MethodSource("passes")
  void anAllocationStaysOneWhereItsScopesMakeNoDifference(Rewriter<Code, Known> pass) {
    Code free = new Name(new Symbol("y"), 1);
    Code value = new Num(8);

    List<Code> unread = answers(pass, new Alloc(new Twice(free)), new Num(1), new Num(2));
    List<Code> read = answers(pass, new Alloc(new Twice(new Name(X, 1))), value, value);

    assertThat(((Alloc) unread.get(0)).size()).isEqualTo(new Pair(free, free));
    assertThat(unread.get(1)).isSameInstanceAs(unread.get(0));
    assertThat(read.get(1)).isSameInstanceAs(read.get(0));
  }

  @Test
  void aRuleThatAsksGivesItsOwnResultInEachScope() {
    Code test = new IsX(new Num(1));

    assertThat(answers(Rewriter.of(RULES), test, new Num(1), new Num(2)))
        .containsExactly(new Num(1), new Num(0))
        .inOrder();
  }

  @ParameterizedTest
  @ValueSource(strings = {"bySymbol", "byNode", "byLine"})
  void equalLeavesAreEachLookedAtIfARuleCanTellThemApart(String rule) {
    Name first = new Name(X, 1);
    Name second = new Name(rule.equals("bySymbol") ? new Symbol("x") : X, 2);
    Object key =
        switch (rule) {
          case "bySymbol" -> second.symbol();
          case "byNode" -> second;
          default -> second.line();
        };
    String[] others =
        Stream.of("bySymbol", "byNode", "byLine")
            .filter(name -> !name.equals(rule))
            .toArray(String[]::new);
    Code both = new Pair(first, second);

    List<Code> results =
        Rewriter.of(RULES.without(others))
            .rewriteAll(List.of(both, new With(new Key(key), new Num(7), both)), Known.NOTHING);

    assertThat(results.get(0)).isSameInstanceAs(both);
    assertThat(((With) results.get(1)).body()).isEqualTo(new Pair(first, new Num(7)));
  }
}
