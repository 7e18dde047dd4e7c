package dev.regraft.integration.matching;

import java.util.List;

/**
 * A pattern with a result that builds it again, perhaps with operands swapped. Such a result often
 * equals the matched node, and often loops, which unrelated patterns and results seldom do.
 */
record RandomReordering(Model pattern, Expression<Lang> result) {
  static RandomReordering make(RandomNodes nodes, Scope scope, RandomPatterns patterns, int depth) {
    if (nodes.oneIn(4)) {
      RandomReordering operand = operand(nodes, scope, patterns, depth - 1);
      return new RandomReordering(
          RandomPatterns.neg(operand.pattern), operand.result.map("Neg(%s)", Lang.Neg::new));
    }
    String op = nodes.oneOf(nodes.binaryOps());
    RandomReordering left = operand(nodes, scope, patterns, depth - 1);
    RandomReordering right = operand(nodes, scope, patterns, depth - 1);
    List<Expression<Lang>> results =
        nodes.oneIn(2) ? List.of(left.result, right.result) : List.of(right.result, left.result);
    return new RandomReordering(
        patterns.operands(
            op, names -> List.of(op), List.of(left.pattern, right.pattern), nodes.oneIn(3)),
        Expression.all(results).map(op + "(%s)", v -> RandomNodes.binary(op, v.get(0), v.get(1))));
  }

  private static RandomReordering operand(
      RandomNodes nodes, Scope scope, RandomPatterns patterns, int depth) {
    if (depth > 0 && nodes.oneIn(2)) {
      return make(nodes, scope, patterns, depth);
    }
    String name = nodes.oneOf(Scope.NODES);
    return new RandomReordering(
        scope.bind(name, Model.any(() -> nodes.node(0))), Expression.variable(name));
  }
}
