package dev.regraft.processor.builds;

import java.io.IOException;

/** An IR, rule sets whose includes form a diamond, and a pass, each in a package of its own. */
final class Libraries {
  static final String EXPECTED =
      "[zebra, apple, left, right, top] [zebra] [left] [right] Add(Var(\"x\"), Const(5))";

  private Libraries() {}

  static Build ir(Build build, String moreOperators, String moreRecords) throws IOException {
    return build.source(
        "ir.Expr",
        """
        @Ir @Patterns("pattern same(x) = Add(x, x)")
        public sealed interface Expr {
          enum Op { %s ADD, MUL }
          record Binary(@Operator Op op, Expr left, Expr right) implements Expr {}
          record Const(long value) implements Expr {}
          record Var(String name) implements Expr {}
          %s
          @Extractor static boolean zero(Const c) { return c.value() == 0; }
        }
        """
            .formatted(moreOperators, moreRecords));
  }

  static Build base(Build build) throws IOException {
    return build.source(
        "rules.Base",
        """
        import ir.Expr;
        @RuleSet(ir = Expr.class) @Patterns("pattern one() = Const(1)")
        public final class Base {
          private Base() {}
          @Rule("Add[x, @zero]") public static Expr zebra(Expr x) { return x; }
          @Rule("Add(Const(a), Const(b))")
          public static Expr apple(long b, long a) { return new Expr.Const(a + b); }
        }
        """);
  }

  static Build left(Build build) throws IOException {
    return build.source(
        "rules.Left",
        """
        @RuleSet(ir = ir.Expr.class, include = Base.class) @Patterns("left: Mul[x, @one] ~> x")
        public interface Left {}
        """);
  }

  static Build right(Build build) throws IOException {
    return build.source(
        "rules.Right",
        """
        @RuleSet(ir = ir.Expr.class, include = Base.class) @Patterns("right: Mul[_, z @zero] ~> z")
        public interface Right {}
        """);
  }

  static Build rules(Build build) throws IOException {
    return right(left(base(build)));
  }

  /** Where several rules match, the order of the includes decides which one fires. */
  static Build pass(Build build) throws IOException {
    return build.source(
        "pass.Pass",
        """
        import dev.regraft.engine.*;
        import ir.*;
        import ir.Expr.*;
        import java.util.*;
        @RuleSet(ir = Expr.class, include = {rules.Left.class, rules.Right.class})
        @Patterns("top: @same(x) | Mul(x, Const(_)) if x != Const(0) ~> Add(x, Const(5))")
        public interface Pass {
          static String run() {
            Expr zero = new Const(0);
            Expr x = new Var("x");
            Expr twice = new Binary(Op.ADD, x, new Binary(Op.ADD, x, zero));
            return PassMatcher.INSTANCE.rules().stream().map(RuleInfo::name).toList()
                + " " + fired(new Binary(Op.ADD, zero, zero))
                + " " + fired(new Binary(Op.MUL, new Const(1), zero))
                + " " + fired(new Binary(Op.MUL, x, zero))
                + " " + ExprIr.INSTANCE.print(GraphRewrite.graphRewrite(PassMatcher.INSTANCE, twice));
          }

          static List<String> fired(Expr root) {
            List<String> names = new ArrayList<>();
            Rewriter.of(PassMatcher.INSTANCE).listener(f -> names.add(f.rule().name())).rewrite(root);
            return names;
          }

          static void main(String[] args) {
            System.out.print(run());
          }
        }
        """);
  }
}
