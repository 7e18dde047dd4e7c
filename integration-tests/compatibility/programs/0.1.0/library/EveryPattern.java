package library;

import dev.regraft.annotations.Extractor;
import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.Rule;
import dev.regraft.annotations.RuleSet;
import dev.regraft.engine.Topology;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import library.Expr.Const;
import org.jspecify.annotations.Nullable;

/** Every kind of pattern, guard and result. */
@RuleSet(ir = Expr.class, context = EveryPattern.Values.class, include = EveryPattern.Plain.class)
@Patterns(
    """
    context: Var(name) if ctx.byName().containsKey(name) ~> Const(ctx.byName().get(name)),
    uses: Neg(p @ Mul(x, Const(c))) if uses(p) == 1 ~> Mul(x, Const(-c)),
    consumers: Call("shared", [x]) if consumers(x).size() > 1 ~> x,

    exact: Max([x]) ~> x,
    empty: Call(_, []) ~> Undefined,
    prefix: Call("first", [x, ..]) ~> x,
    suffix: Call("last", [.., x]) ~> x,
    some: Call("product", [.., z @ Const(0), ..]) ~> z,
    every: Call("sum", [Const(_)..]) ~> Const(1),
    allEqual: Call("mean", [x, (x)..]) ~> x,
    splice: Max([before.., Max(inner), after..]) ~> Max([before.., inner.., after..]),
    unordered: Max[Const(a), Const(b), rest..] ~> Max([rest.., Const(Math.max(a, b))]),
    attributes: Shuffle(x, [0, ..]) ~> x,

    chain: Add*[x, Neg(x), rest..] ~> Add*[rest.., Const(0)],
    chainFold: Add*[Const(a), Const(b), rest..] ~> Add*[rest.., Const(a + b)],
    wholeChain: Mul*[Var("x"), Var("y"), z] ~> Neg(z),
    """)
public final class EveryPattern {
  public record Values(Map<String, Long> byName) {}

  @Rule("Load(address @ Load { .. }, None)")
  static Optional<Expr> topology(Expr address, Topology<Expr> graph) {
    return graph.uses(address) == 1 ? Optional.of(address) : Optional.empty();
  }

  /** The rules that need no context, list or chain, which the engine runs in its quickest way. */
  @RuleSet(ir = Expr.class)
  @Patterns(
      """
      pattern negated(x) = Neg(x) | Mul[x, Const(-1)],

      anyOrder: Add[x, @zero] ~> x,
      repeated: Mod(x, x) ~> Const(0),
      guard: Div(Const(a), Const(b)) if b != 0 && a % b == 0 ~> Const(a / b),
      declines: Mod(Const(a), Const(b)) => remainder(a, b),
      either: (Div | Mod)(z @ Const(0), !Const(0)) ~> z,
      family: Binary(_, Poison, _) | Binary(_, _, Poison) ~> Poison,
      subtype: Neg(Unary { .. }) ~> Var("unary"),
      byName: Cast { src: inner @ Cast { width, .. }, width } ~> inner,
      implicit: Cast { src: Neg(x), width: BYTE } ~> Cast(x),
      optional: Load { address, gate: Some(Const(1)) } ~> Load(address, None),
      nullable: Slice(Slice(x, None), Some(end)) ~> Slice(x, Some(end)),
      literals: Literal(0.0, 'c', true, 1) ~> Const(Long.MIN_VALUE),
      constant: Neg(c @ Const(Long.MIN_VALUE | 0)) ~> c,
      named: Div(@twice(x), Const(2)) ~> x,
      value: Neg(@small(v)) ~> v > 1 ? Const(-v) : Var("small"),
      components: Mod(@scaled(_, a), Const(b)) if b != 0 && a % b == 0 ~> Const(0),
      for op in commutative [*] { swap: op(c @ Const(_), x @ !Const(_)) ~> op(x, c) },
      """)
  public static final class Plain {
    public record Scaled(Expr term, long factor) {}

    static @Nullable Expr remainder(long a, long b) {
      return b == 0 ? null : new Const(a % b);
    }

    @Extractor
    public static OptionalLong small(Const c) {
      return c.value() > 0 && c.value() < 4 ? OptionalLong.of(c.value()) : OptionalLong.empty();
    }

    @Extractor
    public static @Nullable Scaled scaled(Expr.Binary b) {
      return b.op() == Expr.BinaryOp.MUL && b.right() instanceof Const c
          ? new Scaled(b.left(), c.value())
          : null;
    }

    @Rule("for op in binary [Add, Mul] { op(Const(a), Const(b)) }")
    static Expr fold(Expr.BinaryOp op, long a, long b) {
      return new Const(op == Expr.BinaryOp.ADD ? a + b : a * b);
    }
  }
}
