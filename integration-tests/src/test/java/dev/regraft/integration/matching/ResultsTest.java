package dev.regraft.integration.matching;

import static com.google.common.truth.Truth.assertThat;
import static dev.regraft.engine.GraphRewrite.graphRewrite;
import static dev.regraft.engine.testkit.RewriteAssert.assertRewrite;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.regraft.annotations.Implicit;
import dev.regraft.annotations.Ir;
import dev.regraft.annotations.Metadata;
import dev.regraft.annotations.Operator;
import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.Rule;
import dev.regraft.annotations.RuleSet;
import dev.regraft.engine.RewriteException;
import dev.regraft.engine.Rewriter;
import dev.regraft.engine.RuleException;
import dev.regraft.engine.trace.Dot;
import dev.regraft.engine.trace.Explanation;
import dev.regraft.engine.trace.HtmlTrace;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** Lets, updates, comprehensions, implicit fields and named patterns that build, on a typed IR. */
class ResultsTest {
  enum Ty {
    BOOL,
    I8,
    I32
  }

  enum Alu {
    ADD,
    MUL,
    SHR
  }

  @Ir
  sealed interface Expr {
    Ty ty();
  }

  record K(long value, @Implicit Ty ty) implements Expr {}

  record Var(String name, @Implicit Ty ty) implements Expr {}

  record Not(Expr operand, @Implicit(from = "operand") Ty ty) implements Expr {}

  record Ext(Expr operand, Ty ty) implements Expr {}

  record Bin(@Operator Alu op, @Implicit(from = "left") Ty ty, Expr left, Expr right)
      implements Expr {
    Bin {
      if (left.ty() != ty || right.ty() != ty) {
        throw new IllegalArgumentException("ill-typed");
      }
    }
  }

  record Ult(Expr left, Expr right, @Implicit Ty ty) implements Expr {}

  record All(List<Expr> terms, @Implicit Ty ty) implements Expr {}

  /** It yields a node that is no child. */
  record Negated(Expr operand, @Implicit Ty ty) implements Expr, Iterable<Expr> {
    @Override
    public Iterator<Expr> iterator() {
      return List.of(not(operand)).iterator();
    }
  }

  record Spec(
      String table,
      Optional<Expr> where,
      List<Integer> columns,
      @Implicit Ty ty,
      @Metadata int line)
      implements Expr {}

  private static final Expr X = new Var("x", Ty.I8);
  private static final Expr Y = new Var("y", Ty.I8);

  /** Notes what rules compute. */
  record Log(List<String> calls) {
    <T> T note(String what, T value) {
      calls.add(what);
      return value;
    }

    Expr fail(Expr node) throws IOException {
      throw new IOException("no disk");
    }

    Expr forget(Expr node) {
      return null;
    }
  }

  private final Log log = new Log(new ArrayList<>());

  @RuleSet(ir = Expr.class, context = Log.class)
  @Patterns(
      """
      Mul[x, K(d)] let a = ctx.note("a", d) if ctx.note("if", a > 1) let b = ctx.note("b", a * 2)
        let unread = ctx.note("unread", 0) if b < 10 if b != 6 ~> Add(x, K(b + b)),
      Not(let) if let.ty() == I32 ~> let,
      Ult(x, y) let found = find(x) if found != null && Not(found) == y ~> y,
      Ext(x, _) let found = find(x) if found != null ~> Not(found),
      """)
  static final class Lets {
    static @Nullable Expr find(Expr node) {
      return node instanceof Var ? node : null;
    }

    @Rule("Shr(_, K(n)) let bits = n * 8 if bits > 8")
    static Expr shiftedOut(long bits) {
      return new K(bits, Ty.I8);
    }
  }

  @Test
  void clausesRunOnceEachFromLeftToRight() {
    var rules = ResultsTest_LetsMatcher.INSTANCE;

    assertThat(rules.apply(bin(Alu.MUL, k(2), X), log)).isEqualTo(bin(Alu.ADD, X, k(8)));
    assertThat(log.calls()).containsExactly("a", "if", "b", "unread").inOrder();

    log.calls().clear();
    assertThat(rules.apply(bin(Alu.MUL, X, k(1)), log)).isNull();
    assertThat(log.calls()).containsExactly("a", "if").inOrder();
    assertThat(rules.apply(bin(Alu.MUL, X, k(3)), log)).isNull();
  }

  @Test
  void aLetIsComputedAgainForTheNextOrdering() {
    assertThat(ResultsTest_LetsMatcher.INSTANCE.apply(bin(Alu.MUL, k(4), k(7)), log))
        .isEqualTo(bin(Alu.ADD, k(7), k(16)));
  }

  @Test
  void aLetServesAMethodAndMayBeTestedForNull() {
    var rules = ResultsTest_LetsMatcher.INSTANCE;
    Expr wide = new Var("w", Ty.I32);

    assertThat(rules.apply(bin(Alu.SHR, X, k(2)), log)).isEqualTo(k(16));
    assertThat(rules.apply(bin(Alu.SHR, X, k(1)), log)).isNull();
    assertThat(rules.apply(new Ext(X, Ty.I32), log)).isEqualTo(not(X));
    assertThat(rules.apply(new Ext(k(1), Ty.I32), log)).isNull();
    assertThat(rules.apply(new Ult(X, not(X), Ty.BOOL), log)).isEqualTo(not(X));
    assertThat(rules.apply(new Ult(k(1), not(k(1)), Ty.BOOL), log)).isNull();
    assertThat(rules.apply(not(wide), log)).isEqualTo(wide);
  }

  @RuleSet(ir = Expr.class, context = Log.class)
  @Patterns(
      """
      s @ Spec { where: Some(K(1)), .. } ~> Spec { where: None, ..s },
      Not(s @ Spec { where: Some(p), .. }) ~> Spec { where: Some(Not(p)), ..ctx.note("base", s) },
      b @ Bin { right: Not(y), .. } ~> Bin { right: y, ..b },
      Ext(b @ Bin(_, x, y), ty) ~> Bin { left: Ext(x, ty), right: Ext(y, ty), ..b },
      u @ Ult(x, x) ~> Shr { ..u, },
      """)
  static final class Updates {}

  @Test
  void anUpdateKeepsTheOtherFields() {
    var rules = ResultsTest_UpdatesMatcher.INSTANCE;

    assertThat(rules.apply(spec(k(1)), log)).isEqualTo(spec(null));
    assertThat(rules.apply(not(spec(X)), log)).isEqualTo(spec(not(X)));
    assertThat(log.calls()).containsExactly("base");
    assertThat(rules.apply(bin(Alu.MUL, X, not(Y)), log)).isEqualTo(bin(Alu.MUL, X, Y));
  }

  @Test
  void aFieldFollowsItsChildInAnUpdateFromAnotherOperation() {
    assertThat(ResultsTest_UpdatesMatcher.INSTANCE.apply(new Ult(X, X, Ty.BOOL), log))
        .isEqualTo(bin(Alu.SHR, X, X));
  }

  @Test
  void aFieldFollowsTheChildThatAnUpdateReplaces() {
    assertThat(ResultsTest_UpdatesMatcher.INSTANCE.apply(new Ext(bin(Alu.MUL, X, Y), Ty.I32), log))
        .isEqualTo(bin(Alu.MUL, new Ext(X, Ty.I32), new Ext(Y, Ty.I32)));
  }

  @RuleSet(ir = Expr.class, context = Log.class)
  @Patterns(
      """
      Not(Not(x)) ~> x,
      Not(All(xs)) ~> All([Not(x) for x in xs if x != K(0)]),
      s @ Spec { table: "t", columns, .. } ~> Spec { table: "u", columns: [0, c * 2 for c in columns], ..s },
      Ext(Add*[x, rest..], ty) ~> Add*[Ext(x, ty), Ext(y, ty) for y in rest],
      Not(node @ Negated(_)) ~> All([x for x in node]),
      throwing: Ult(All(xs), K(0)) ~> All([ctx.fail(x) for x in xs]),
      forgetful: Ult(All(xs), K(1)) ~> All([ctx.forget(x) for x in xs]),
      """)
  static final class Lists {}

  @Test
  void aComprehensionMapsAndFilters() {
    var rules = ResultsTest_ListsMatcher.INSTANCE;

    assertThat(graphRewrite(rules, not(all(X, k(0), not(Y))), log)).isEqualTo(all(not(X), Y));
    assertThat(rules.apply(not(all()), log)).isEqualTo(all());
    assertThat(((Spec) rules.apply(spec(null), log)).columns()).containsExactly(0, 6, 8).inOrder();
  }

  @Test
  void whatAnIterableNodeYieldsIsRewritten() {
    Expr input = not(new Negated(not(X), Ty.I8));

    assertThat(graphRewrite(ResultsTest_ListsMatcher.INSTANCE, input, log)).isEqualTo(all(X));
  }

  @Test
  void theLinksOfANewChainTakeTheirTypeFromItsTerms() {
    Expr sum = bin(Alu.ADD, bin(Alu.ADD, X, Y), X);
    Expr x = new Ext(X, Ty.I32);

    assertThat(ResultsTest_ListsMatcher.INSTANCE.apply(new Ext(sum, Ty.I32), log))
        .isEqualTo(bin(Alu.ADD, x, bin(Alu.ADD, new Ext(Y, Ty.I32), x)));
  }

  @Test
  void aFaultInAnElementNamesTheRuleAndShowsImplicitFields() {
    var rules = ResultsTest_ListsMatcher.INSTANCE;

    RuleException thrown =
        assertThrows(
            RuleException.class, () -> graphRewrite(rules, new Ult(all(X), k(0), Ty.BOOL), log));
    RuleException absent =
        assertThrows(
            RuleException.class, () -> graphRewrite(rules, new Ult(all(X), k(1), Ty.BOOL), log));

    assertThat(thrown.ruleName()).isEqualTo("throwing");
    assertThat(thrown).hasCauseThat().isInstanceOf(IOException.class);
    assertThat(thrown).hasMessageThat().contains("K(0, ty: I8), ty: BOOL)");
    assertThat(absent.ruleName()).isEqualTo("forgetful");
    assertThat(absent).hasMessageThat().contains("an item of a list is null");
  }

  @RuleSet(ir = Expr.class, context = Log.class)
  @Patterns(
      """
      pattern square(x) = Mul(x, x),
      pattern plus(x, n) = Add[x, K(n, ty: I8)],
      pattern both(n) = All([K(n), K(n)]),

      Ult(x, K(1, ty: t)) ~> Ult(Add(Not(Not(x)), K(0, ty: t)), x),
      Ult(x, K(2)) ~> Ult(Add(ctx.note("left", Not(x)), x), x),
      Add[K(n), x @ Var(_), ty: I32] ~> K(n),
      All[K(0), .., ty: BOOL] ~> K(0),

      Ext(@plus(x, n), I8) ~> @plus(@square(ctx.note("operand", Not(x))), n + 1),
      Ext(K(n), I8) ~> @both(ctx.note("number", n) * 2),
      """)
  static final class Typed {}

  @Test
  void aResultTakesAFieldFromTheChildThatIsNamed() {
    var rules = ResultsTest_TypedMatcher.INSTANCE;

    assertThat(rules.apply(new Ult(X, k(1), Ty.BOOL), log))
        .isEqualTo(new Ult(bin(Alu.ADD, not(not(X)), k(0)), X, Ty.BOOL));
    assertThat(rules.apply(new Ult(X, k(2), Ty.BOOL), log))
        .isEqualTo(new Ult(bin(Alu.ADD, not(X), X), X, Ty.BOOL));
    assertThat(log.calls()).containsExactly("left");
  }

  @Test
  void fieldsByNameFollowChildrenInAnyOrder() {
    var rules = ResultsTest_TypedMatcher.INSTANCE;
    Expr five = new K(5, Ty.I32);

    assertThat(rules.apply(bin(Alu.ADD, new Var("w", Ty.I32), five), log)).isEqualTo(five);
    assertThat(rules.apply(bin(Alu.ADD, X, k(5)), log)).isNull();
    assertThat(rules.apply(new All(List.of(X, k(0)), Ty.BOOL), log)).isEqualTo(new K(0, Ty.BOOL));
    assertThat(rules.apply(all(X, k(0)), log)).isNull();
  }

  @Test
  void aNamedPatternBuildsAndEvaluatesEachArgumentOnce() {
    var rules = ResultsTest_TypedMatcher.INSTANCE;

    Bin sum = (Bin) rules.apply(new Ext(bin(Alu.ADD, k(4), X), Ty.I8), log);

    assertThat(sum).isEqualTo(bin(Alu.ADD, bin(Alu.MUL, not(X), not(X)), k(5)));
    assertThat(((Bin) sum.left()).left()).isSameInstanceAs(((Bin) sum.left()).right());
    assertThat(rules.apply(new Ext(k(3), Ty.I8), log)).isEqualTo(all(k(6), k(6)));
    assertThat(log.calls()).containsExactly("operand", "number");
  }

  @Test
  void aFiringShowsImplicitFieldsAndPrintDoesNot() {
    List<String> firings = new ArrayList<>();
    Expr input = not(not(bin(Alu.ADD, X, k(1))));

    Expr result =
        Rewriter.of(ResultsTest_ListsMatcher.INSTANCE)
            .listener(firing -> firings.add(firing.toString()))
            .rewrite(input, log);

    assertThat(firings.get(0)).endsWith("~> Add(Var(\"x\", ty: I8), K(1, ty: I8), ty: I8)");
    assertThat(ResultsTest_ExprIr.INSTANCE.print(result)).isEqualTo("Add(Var(\"x\"), K(1))");
  }

  @Test
  void everyToolShowsTheTypeThatAResultGotWrong() {
    var rules = ResultsTest_TrapMatcher.INSTANCE;
    Expr input = new Ult(X, k(1), Ty.BOOL);
    HtmlTrace<Expr> trace = new HtmlTrace<>();
    Expr result = Rewriter.of(rules).listener(trace).rewrite(input);
    Expr meant = new Ult(X, k(0), Ty.BOOL);

    AssertionError failure =
        assertThrows(AssertionError.class, () -> assertRewrite(rules, input).gives(meant));
    RewriteException limit =
        assertThrows(
            RewriteException.class, () -> Rewriter.of(rules).maxRewrites(0).rewrite(input));

    assertThat(ResultsTest_ExprIr.INSTANCE.print(result))
        .isEqualTo(ResultsTest_ExprIr.INSTANCE.print(meant));
    assertThat(failure).hasMessageThat().containsMatch("expected: .*K\\(0, ty: I8\\)");
    assertThat(failure).hasMessageThat().containsMatch("but got: .*K\\(0, ty: BOOL\\)");
    assertThat(limit).hasMessageThat().contains("K(0, ty: BOOL)");
    assertThat(Explanation.of(rules, "trap", input).toString()).contains("K(0, ty: BOOL)");
    assertThat(trace.html()).contains("K(0, ty: BOOL)");
    assertThat(Dot.of(ResultsTest_ExprIr.INSTANCE, ((Ult) result).right())).contains("ty: BOOL");
  }

  @RuleSet(ir = Expr.class)
  @Patterns("trap: Ult(x, K(1)) ~> Ult(x, K(0))")
  static final class Trap {}

  private static Expr k(long value) {
    return new K(value, Ty.I8);
  }

  private static Expr not(Expr operand) {
    return new Not(operand, operand.ty());
  }

  private static Expr bin(Alu op, Expr left, Expr right) {
    return new Bin(op, left.ty(), left, right);
  }

  private static Expr all(Expr... terms) {
    return new All(List.of(terms), Ty.I8);
  }

  private static Expr spec(Expr where) {
    return new Spec("t", Optional.ofNullable(where), List.of(3, 4), Ty.I32, 42);
  }
}
