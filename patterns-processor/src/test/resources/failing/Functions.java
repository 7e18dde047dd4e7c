package failing;

import dev.regraft.annotations.*;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

final class Functions {
  @PatternFunctions(ir = Expr.class)
  static class NoInterface {}

  @PatternFunctions(ir = Expr.class)
  interface Declarations extends Runnable {
    @Patterns("_ ~> 0") int noNode(String name);
    @Patterns("_ ~> 0") void nothing(Expr e);
    @Patterns("_ ~> null") @Nullable String absent(Expr e);
    @Patterns("_ ~> given") <T> T generic(Expr e, T given);
    @Patterns("_ ~> 0") int twice(Expr e);
    @Patterns("_ ~> 0") int twice(Expr e, int more);
    @Patterns("_ ~> 0") default int hasBody(Expr e) { return 0; }
  }

  @PatternFunctions(ir = Expr.class)
  interface Rules {
    @Patterns("""
        Const(c) ~> c,
        Var(name) ~> 1,
        Neg(x) ~> first(x),
        Add(x, _) ~> cots(x, name),
        Mul(@cost(c), _) ~> c,
        Div(x, _) ~> cost(rewritten(x), name),
        _ ~> ctx,
        """)
    int cost(Expr e, String name);

    @Patterns("""
        x ~> 1,
        Const(_) ~> 2,
        """)
    Optional<Integer> first(Expr e);

    @Patterns("Neg(x) ~> x, Var(_) ~> Const(0), _ ~> Leaf")
    Target lower(Expr e);

    int none(Expr e);
  }

  @Ir
  sealed interface Target {
    record Leaf() implements Target {}
  }

  @PatternFunctions(ir = Expr.class)
  interface Methods {
    @Patterns("_ ~> 0") int width(Expr e);
    @Patterns("_ ~> 0") int height(Expr e);
    @Rule("Neg(_)") default int nameless() { return 1; }
    @Rule(value = "Neg(_)", function = "widht") default int misspelt() { return 1; }
  }

  @RuleSet(ir = Expr.class, functions = Runnable.class)
  static class NoFunctions {}

  @RuleSet(ir = Target.class, functions = Methods.class)
  static class OtherIr {}

  @PatternFunctions(ir = Expr.class)
  interface First {
    @Patterns("_ ~> 1") int rank(Expr e);
  }

  @PatternFunctions(ir = Expr.class)
  interface Second {
    @Patterns("_ ~> 2") int rank(Expr e);
  }

  @RuleSet(ir = Expr.class, functions = {First.class, Second.class})
  @Patterns("""
      Neg(x) if rank(x) == 1 ~> x,
      Neg(x @ @rank(2)) ~> x,
      Neg(x) if Second.rank(x) == 3 ~> x,
      """)
  static class Ambiguous {}
}
