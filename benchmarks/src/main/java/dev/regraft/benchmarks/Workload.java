package dev.regraft.benchmarks;

import static dev.regraft.engine.GraphRewrite.graphRewrite;
import static dev.regraft.engine.GraphRewrite.graphRewriteBottomUp;
import static dev.regraft.engine.GraphRewrite.graphRewriteWithBpm;

import dev.regraft.engine.Rewriter;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * One pass, written as rules and by hand.
 *
 * @param agreement throws unless the results by hand and by the rules agree
 */
record Workload<N>(
    Function<Blueprint, N> input,
    UnaryOperator<N> byRules,
    UnaryOperator<N> byHand,
    BiConsumer<N, N> agreement) {

  static Workload<?> named(String name) {
    return switch (name) {
      case "plain" ->
          overExpr(root -> graphRewrite(TwelveMatcher.INSTANCE, root), HandWritten::simplify);
      case "list" ->
          overExpr(
              root -> graphRewrite(WithListMatcher.INSTANCE, root),
              root -> new WithList.ByHand().visit(root));
      case "chain" ->
          overExpr(
              root -> graphRewrite(WithChainMatcher.INSTANCE, root),
              root -> new WithChain.ByHand().visit(root));
      case "context" ->
          overExpr(
              root -> graphRewrite(WithContextMatcher.INSTANCE, root, WithContext.KNOWN),
              root -> new WithContext.ByHand(WithContext.KNOWN).visit(root));
      case "scopes" ->
          overExpr(
              root -> graphRewrite(WithScopesMatcher.INSTANCE, root, WithContext.KNOWN),
              root -> new WithScopes.ByHand(WithContext.KNOWN).visit(root));
      case "toleratingLoops" ->
          overExpr(
              Rewriter.of(TwelveMatcher.INSTANCE).toleratingLoops()::rewrite,
              HandWritten::simplify);
      case "cancelIf" ->
          overExpr(
              Rewriter.of(TwelveMatcher.INSTANCE)
                      .cancelIf(() -> Thread.currentThread().isInterrupted())
                  ::rewrite,
              HandWritten::simplify);
      case "factory" ->
          new Workload<>(
              Blueprint::buildTerm,
              root -> graphRewrite(WithFactoriesMatcher.INSTANCE, root),
              root -> new WithFactories.ByHand().visit(root),
              (expected, actual) -> Agreement.requireEqual(TermIr.INSTANCE, expected, actual));
      case "analysis" ->
          ofFunction(
              root -> new AnalysisImpl().zeros(root),
              root -> new Analysis.ByHand().zeros(root),
              (expected, actual) ->
                  Agreement.requireEqual(
                      new Expr.Const((Integer) expected), new Expr.Const((Integer) actual)));
      case "lowering" ->
          ofFunction(
              root -> new SelectionImpl().reg(root),
              root -> new Selection.ByHand().reg(root),
              (expected, actual) ->
                  Agreement.requireEqual(InsnIr.INSTANCE, (Insn) expected, (Insn) actual));
      case "bottom-up" ->
          inAnotherOrder(root -> graphRewriteBottomUp(TwelveMatcher.INSTANCE, root));
      case "both-pass" ->
          inAnotherOrder(
              root -> graphRewriteWithBpm(TwelveMatcher.INSTANCE, TwelveMatcher.INSTANCE, root));
      default -> throw new IllegalArgumentException("no workload is named " + name);
    };
  }

  private static Workload<Expr> overExpr(UnaryOperator<Expr> byRules, UnaryOperator<Expr> byHand) {
    return new Workload<>(Blueprint::build, byRules, byHand, Agreement::requireEqual);
  }

  private static Workload<Object> ofFunction(
      Function<Expr, Object> byRules,
      Function<Expr, Object> byHand,
      BiConsumer<Object, Object> agreement) {
    return new Workload<>(
        Blueprint::build,
        root -> byRules.apply((Expr) root),
        root -> byHand.apply((Expr) root),
        agreement);
  }

  private static Workload<Expr> inAnotherOrder(UnaryOperator<Expr> byRules) {
    return new Workload<>(
        Blueprint::build, byRules, HandWritten::simplify, Agreement::requireEquivalent);
  }

  void check(Blueprint blueprint) {
    N root = input.apply(blueprint);
    agreement.accept(byHand.apply(root), byRules.apply(root));
  }
}
