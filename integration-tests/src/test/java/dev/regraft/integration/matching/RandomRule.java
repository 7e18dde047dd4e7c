package dev.regraft.integration.matching;

import dev.regraft.integration.matching.Model.Env;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A rule as text, and as the manual defines it.
 *
 * @param clauses its guards and lets
 */
record RandomRule(
    String name,
    boolean inForBlock,
    Model pattern,
    List<Expression<Expression.Match>> clauses,
    String arrow,
    Expression<Lang> result) {
  private static final List<String> COMMUTATIVE = List.of("Add", "Mul", "Pair");

  static RandomRule make(String name, Style style, RandomNodes nodes) {
    Scope scope = new Scope(nodes);
    boolean inForBlock = nodes.oneIn(6);
    RandomPatterns patterns = new RandomPatterns(nodes, scope, style, inForBlock);
    RandomReordering reordering =
        nodes.oneIn(8) ? RandomReordering.make(nodes, scope, patterns, 2) : null;
    Model pattern =
        reordering != null
            ? reordering.pattern()
            : nodes.oneIn(10) ? patterns.aroundTriple() : patterns.root();
    RandomResults results = new RandomResults(nodes, name, scope.bound(), style, inForBlock);
    List<Expression<Expression.Match>> clauses = results.clauses();
    boolean promised = !nodes.oneIn(3);
    Expression<Lang> result =
        reordering != null
            ? reordering.result()
            : promised ? results.promised() : results.declining();
    return new RandomRule(name, inForBlock, pattern, clauses, promised ? "~>" : "=>", result);
  }

  /** Returns a rule without a guard that builds its own pattern again, and so may loop. */
  static RandomRule reordering(String name, RandomNodes nodes) {
    Scope scope = new Scope(nodes);
    RandomPatterns patterns = new RandomPatterns(nodes, scope, Style.FIXED_DEPTH, false);
    RandomReordering reordering = RandomReordering.make(nodes, scope, patterns, 2);
    return plain(name, reordering.pattern(), reordering.result());
  }

  /**
   * Returns rules that fire on much of what random results and constructors build. Random patterns
   * seldom do, so without these a run that failed to visit a new node would go unnoticed.
   */
  static List<RandomRule> onSmallNodes(RandomNodes nodes) {
    Model constant =
        Model.fields(
            "Const(%s)",
            List.of(Model.any(nodes::number)),
            Lang.Const.class,
            c -> List.of(c.value()),
            v -> new Lang.Const((Long) v.get(0)));
    return List.of(
        plain(
            "variable",
            Model.literal("Var(\"a\")", new Lang.Var("a")),
            Expression.constant("1", 1L).map("Const(%s)", Lang.Const::new)),
        plain(
            "negation",
            RandomPatterns.neg(constant),
            Expression.constant("On", Lang.Flag.ON).map("Neg(%s)", Lang.Neg::new)),
        plain(
            "flag", Model.literal("On", Lang.Flag.ON), Expression.constant("Off", Lang.Flag.OFF)));
  }

  private static RandomRule plain(String name, Model pattern, Expression<Lang> result) {
    return new RandomRule(name, false, pattern, List.of(), "~>", result);
  }

  /** Returns a rule that fires wherever this pattern matches, and gives a leaf of its own. */
  RandomRule unconditional() {
    Expression<Lang> leaf = Expression.constant(name, name).map("Var(\"%s\")", Lang.Var::new);
    return new RandomRule(name, inForBlock, pattern, List.of(), "~>", leaf);
  }

  String text() {
    String condition =
        clauses.stream().map(clause -> " " + clause.text()).collect(Collectors.joining());
    String rule =
        "%s: %s%s %s %s,".formatted(name, pattern.text(), condition, arrow, result.text());
    return inForBlock ? "for op in commutative [*] { " + rule + " }" : rule;
  }

  /** Returns a node that the pattern is likely to match. */
  Lang sample(RandomNodes nodes) {
    Map<String, Object> names = new HashMap<>(Map.of(Scope.OP, nodes.oneOf(COMMUTATIVE)));
    Lang sample = (Lang) pattern.sample().apply(names);
    // A repeated name must match both one object and equal copies.
    return nodes.oneIn(2) ? sample : RandomNodes.copy(sample);
  }

  /** Returns the bindings of every way to match, in the order in which they are tried. */
  List<Map<String, Object>> matches(Lang node) {
    Stream<Env> copies =
        inForBlock
            ? COMMUTATIVE.stream().flatMap(op -> Env.EMPTY.bind(Scope.OP, op))
            : Stream.of(Env.EMPTY);
    return copies.flatMap(copy -> pattern.matchFully(node, copy)).map(Env::names).toList();
  }

  /** Returns the result, or null if the rule does not fire. */
  Lang apply(Lang node, Trail trail) {
    return results(node, trail).findFirst().orElse(null);
  }

  /** Returns the result of each way to match in which the rule fires. It is lazy. */
  Stream<Lang> results(Lang node, Trail trail) {
    return matches(node).stream()
        .map(names -> resultFor(new Expression.Match(node, names, trail)))
        .filter(given -> given != null && !given.equals(node));
  }

  private Lang resultFor(Expression.Match start) {
    Expression.Match match = start;
    for (Expression<Expression.Match> clause : clauses) {
      match = match == null ? null : clause.value(match);
    }
    return match == null ? null : result.value(match);
  }
}
