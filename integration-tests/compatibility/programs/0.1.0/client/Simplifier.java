package client;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.engine.GraphRewrite;
import dev.regraft.engine.PatternMatcher;
import dev.regraft.symbolic.Symbolic;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.UOpIr;
import dev.regraft.symbolic.text.Problem;
import java.util.List;
import java.util.Random;

/** Prints what the simplifier makes of random problems, alone and with rules over its jar. */
@RuleSet(ir = UOp.class)
@Patterns(
    """
    Max[x, @zero] if x.vmin() < 0 ~> Where(Lt(x, x.constLike(0)), Const(0), x),
    Min(x, c @const(_)) ~> Neg(Max(Neg(x), Neg(c))),
    """)
public final class Simplifier {
  private static final List<String> LEAVES = List.of("i", "j", "k", "(i*4 + j)", "0", "1", "3");
  private static final List<String> FORMS =
      List.of(
          "(A + B)", "(A - B)", "(A*N + B)", "(A/N)", "(A%N)", "(A/N*N + A%N)", "(A & B)", "(-A)",
          "max(A, B)", "min(A, B)", "(A < B ? A : N)", "(A == B || !(A < N) ? B : A)", "(A << 2)");

  public static void main(String[] args) {
    PatternMatcher<UOp, Object> extended = Symbolic.symbolicSimple().plus(SimplifierMatcher.INSTANCE);
    Random random = new Random(1);
    for (int i = 0; i < 2_000; i++) {
      Problem problem =
          Problem.parse("i in 0..63; j in 0..3; k in -8..8; " + expression(random, 1 + i % 3));
      UOp input = problem.result();
      System.out.println(problem.withResult(Symbolic.simplify(input)).print());
      System.out.println(problem.withResult(GraphRewrite.graphRewrite(extended, input)).print());
      // A later simplifier may find other forms, but these rules alone must give the same.
      UOp own = GraphRewrite.graphRewrite(SimplifierMatcher.INSTANCE, input);
      System.out.println("own rules: " + UOpIr.INSTANCE.print(own));
    }
  }

  private static String expression(Random random, int depth) {
    if (depth == 0) {
      return LEAVES.get(random.nextInt(LEAVES.size()));
    }
    return FORMS
        .get(random.nextInt(FORMS.size()))
        .replace("N", String.valueOf(2 + random.nextInt(7)))
        .replace("A", expression(random, depth - 1))
        .replace("B", expression(random, random.nextInt(depth)));
  }
}
