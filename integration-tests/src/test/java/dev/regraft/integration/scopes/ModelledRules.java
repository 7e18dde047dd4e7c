package dev.regraft.integration.scopes;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.Rule;
import dev.regraft.annotations.RuleSet;
import dev.regraft.engine.PatternMatcher;
import dev.regraft.integration.scopes.Term.Add;
import dev.regraft.integration.scopes.Term.App;
import dev.regraft.integration.scopes.Term.Assign;
import dev.regraft.integration.scopes.Term.Block;
import dev.regraft.integration.scopes.Term.Case;
import dev.regraft.integration.scopes.Term.Const;
import dev.regraft.integration.scopes.Term.Depth;
import dev.regraft.integration.scopes.Term.If;
import dev.regraft.integration.scopes.Term.Lambda;
import dev.regraft.integration.scopes.Term.Let;
import dev.regraft.integration.scopes.Term.Mul;
import dev.regraft.integration.scopes.Term.Neg;
import dev.regraft.integration.scopes.Term.Try;
import dev.regraft.integration.scopes.Term.Var;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Rules that use each way to mark a child, and the same rules in plain Java. */
final class ModelledRules {
  @RuleSet(ir = Term.class, context = Env.class)
  @Patterns(
      """
      let: scope Let(name, value, ^) ~> ctx.bindConstant(name, value),
      closed: scope Lambda("z", ^) ~> Env.CLOSED,
      lambda: scope Lambda(name, ^) ~> ctx.hide(name),
      lookUp: Var(name) => ctx.lookUp(name),
      depth: Depth() if ctx.depth() % 3 == 2 ~> Const(ctx.depth()),
      """)
  static final class Binders {}

  @RuleSet(ir = Term.class, context = Env.class, include = Binders.class)
  @Patterns(
      """
      zero: scope If(Var(name), _, ^) ~> ctx.bind(name, Const(0)),
      branches: scope If(_, ^, ^) ~> ctx.hide("branch"),
      factor: scope Mul[^, Lambda(name, _)] ~> ctx.hide(name),
      previous: scope Block([.., Assign(name, value), ^, ..]) ~> ctx.bindConstant(name, value),
      last: scope Block([.., ^]) ~> ctx.hide("y"),
      arm: scope Case([.., When(Var(name), ^), ..], _) ~> ctx.bind(name, Const(1)),
      absent: scope Case(_, Some(^)) | Try(_, ^) ~> ctx.hide("x"),
      any: scope ^ if ctx.depth() == 1 ~> ctx.hide("z"),
      """)
  static final class Branches {
    @Rule("scope App(f, ^) let g = rewritten(Neg(Neg(f))) if g == Const(1)")
    static Env asking(Env ctx) {
      return ctx.bind("y", new Const(2));
    }
  }

  @RuleSet(ir = Term.class)
  @Patterns(
      """
      fold: Add(Const(a), Const(b)) ~> Const(a + b),
      twice: Neg(Neg(x)) ~> x,
      beta: App(Lambda(name, body), argument) ~> Let(name, argument, body),
      drop: Let(_, Const(_), body) ~> body,
      taken: If(Const(1), then, _) ~> then,
      float: Neg(Let(name, value, body)) ~> Let(name, value, Neg(body)),
      ask: Mul(a, b) if rewritten(Add(a, b)) == Const(2) ~> a,
      """)
  static final class Algebra {}

  static final PatternMatcher<Term, Env> ALL =
      ModelledRules_BranchesMatcher.INSTANCE.plus(ModelledRules_AlgebraMatcher.INSTANCE);

  /** Gives the result of a rule, or null. {@code ask} is {@code rewritten}. */
  interface Model {
    Term apply(Term node, Env ctx, UnaryOperator<Term> ask);
  }

  /** Gives the context of the child with an index, or null. */
  interface ScopeModel {
    Env apply(Term node, int child, Env ctx, UnaryOperator<Term> ask);
  }

  static Map<String, Model> models() {
    Map<String, Model> all = new LinkedHashMap<>();
    all.put("lookUp", (n, ctx, ask) -> n instanceof Var v ? ctx.lookUp(v.name()) : null);
    all.put(
        "depth",
        (n, ctx, ask) ->
            n instanceof Depth && ctx.depth() % 3 == 2 ? new Const(ctx.depth()) : null);
    all.put(
        "fold",
        (n, ctx, ask) ->
            n instanceof Add add && add.left() instanceof Const a && add.right() instanceof Const b
                ? new Const(a.value() + b.value())
                : null);
    all.put(
        "twice",
        (n, ctx, ask) -> n instanceof Neg a && a.operand() instanceof Neg b ? b.operand() : null);
    all.put(
        "beta",
        (n, ctx, ask) ->
            n instanceof App app && app.function() instanceof Lambda f
                ? new Let(f.name(), app.argument(), f.body())
                : null);
    all.put(
        "drop",
        (n, ctx, ask) -> n instanceof Let let && let.value() instanceof Const ? let.body() : null);
    all.put(
        "taken",
        (n, ctx, ask) -> n instanceof If it && it.test().equals(new Const(1)) ? it.then() : null);
    all.put(
        "float",
        (n, ctx, ask) ->
            n instanceof Neg neg && neg.operand() instanceof Let let
                ? new Let(let.name(), let.value(), new Neg(let.body()))
                : null);
    all.put(
        "ask",
        (n, ctx, ask) ->
            n instanceof Mul mul && ask.apply(new Add(mul.left(), mul.right())).equals(new Const(2))
                ? mul.left()
                : null);
    return all;
  }

  static Map<String, ScopeModel> scopeModels() {
    Map<String, ScopeModel> all = new LinkedHashMap<>();
    all.put(
        "let",
        (n, i, ctx, ask) ->
            n instanceof Let let && i == 1 ? ctx.bindConstant(let.name(), let.value()) : null);
    all.put(
        "closed",
        (n, i, ctx, ask) -> n instanceof Lambda f && f.name().equals("z") ? Env.CLOSED : null);
    all.put("lambda", (n, i, ctx, ask) -> n instanceof Lambda f ? ctx.hide(f.name()) : null);
    all.put(
        "zero",
        (n, i, ctx, ask) ->
            n instanceof If it && it.test() instanceof Var v && i == 2
                ? ctx.bind(v.name(), new Const(0))
                : null);
    all.put("branches", (n, i, ctx, ask) -> n instanceof If && i > 0 ? ctx.hide("branch") : null);
    all.put(
        "factor",
        (n, i, ctx, ask) ->
            n instanceof Mul mul && (i == 0 ? mul.right() : mul.left()) instanceof Lambda f
                ? ctx.hide(f.name())
                : null);
    all.put(
        "previous",
        (n, i, ctx, ask) ->
            n instanceof Block b && i > 0 && b.statements().get(i - 1) instanceof Assign a
                ? ctx.bindConstant(a.name(), a.value())
                : null);
    all.put(
        "last",
        (n, i, ctx, ask) ->
            n instanceof Block b && i == b.statements().size() - 1 ? ctx.hide("y") : null);
    all.put(
        "arm",
        (n, i, ctx, ask) ->
            n instanceof Case c && i % 2 == 1 && c.whens().get(i / 2).test() instanceof Var v
                ? ctx.bind(v.name(), new Const(1))
                : null);
    all.put(
        "absent",
        (n, i, ctx, ask) ->
            (n instanceof Case c && i == 2 * c.whens().size()) || (n instanceof Try && i == 1)
                ? ctx.hide("x")
                : null);
    all.put("any", (n, i, ctx, ask) -> ctx.depth() == 1 ? ctx.hide("z") : null);
    all.put(
        "asking",
        (n, i, ctx, ask) ->
            n instanceof App app
                    && i == 1
                    && ask.apply(new Neg(new Neg(app.function()))).equals(new Const(1))
                ? ctx.bind("y", new Const(2))
                : null);
    return all;
  }

  static List<String> names() {
    return ALL.rules().stream().map(rule -> rule.name()).toList();
  }

  private ModelledRules() {}
}
