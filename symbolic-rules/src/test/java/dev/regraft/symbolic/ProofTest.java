package dev.regraft.symbolic;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import com.microsoft.z3.Context;
import com.microsoft.z3.Status;
import dev.regraft.engine.Firing;
import dev.regraft.engine.PatternMatcher;
import dev.regraft.engine.RewriteListener;
import dev.regraft.engine.Rewriter;
import dev.regraft.engine.RuleInfo;
import dev.regraft.processor.parse.RuleParser;
import dev.regraft.processor.parse.RuleSyntax;
import dev.regraft.symbolic.text.Problem;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Z3 proves the integer and boolean rewrites. {@code -Dproof.instances=200} is the long run. */
class ProofTest {
  private static final int INSTANCES_PER_RULE = Integer.getInteger("proof.instances", 5);
  private static final int GRAPHS = 8_000 + 200 * INSTANCES_PER_RULE;
  private static final UOp ALWAYS = UOp.bool(true);

  private static Context z3;
  private static DeclaredRules declared;

  private final Map<String, Integer> unknown = new TreeMap<>();
  private final Set<String> proven = new TreeSet<>();
  private int proofs;

  @BeforeAll
  static void start() throws IOException {
    z3 = new Context();
    declared = new DeclaredRules(declarative().stream().map(RuleInfo::ruleSet).distinct().toList());
  }

  @AfterAll
  static void stop() {
    z3.close();
  }

  /** Claims are about scalars, so rules on lanes, memory and loops count as ones with a body. */
  private static boolean isDeclarative(RuleInfo rule) {
    return rule.place().startsWith("line")
        && !rule.ruleSet().matches(".*(GepPushing|Gates|DeadRanges)");
  }

  private static List<RuleInfo> declarative() {
    return Symbolic.symbolic().rules().stream().filter(ProofTest::isDeclarative).toList();
  }

  private void prove(RuleInfo rule, Smt smt, UOp before, UOp guard, UOp after) {
    Status status = smt.refute(before, guard, after);
    assertWithMessage("%s: %s ~> %s", rule, FuzzTest.show(before), after)
        .that(status)
        .isNotEqualTo(Status.SATISFIABLE);
    if (status == Status.UNKNOWN) {
      unknown.merge(rule.name(), 1, Integer::sum);
    } else {
      proven.add(rule.name());
      proofs++;
    }
  }

  private void report(String what) {
    System.out.printf(
        "Z3 proved %d %s of %d rules; unknown: %s%n", proofs, what, proven.size(), unknown);
  }

  private List<String> unproven(Predicate<RuleInfo> kind) {
    return Symbolic.symbolic().rules().stream()
        .filter(kind)
        .map(RuleInfo::name)
        .filter(name -> !proven.contains(name))
        .toList();
  }

  @Test
  void declarativeRulesHoldForAllValuesOfASmallWidth() {
    for (RuleInfo rule : declarative()) {
      RuleParser.Parsed block = declared.block(rule.ruleSet());
      for (RuleSyntax syntax : block.rules()) {
        if (syntax.label().text().equals(rule.name())) {
          for (RuleClaims.Claim claim : claims(block, syntax)) {
            prove(
                rule,
                new Smt(z3, RuleClaims.BITS, true),
                claim.before(),
                claim.guard(),
                claim.after());
          }
        }
      }
    }
    report("claims");
    assertThat(unknown).isEmpty();
    assertWithMessage("the rules that are for floats alone")
        .that(unproven(ProofTest::isDeclarative))
        .containsExactly(
            "powMinusOne",
            "twoToAny",
            "roundTwice",
            "sortFloats",
            "addNegated",
            "mulMinusOne",
            "fdivNegated");
  }

  /** The claims of a rule, for each operation of the for-block around it. */
  private static List<RuleClaims.Claim> claims(RuleParser.Parsed block, RuleSyntax rule) {
    List<String> ops =
        rule.loops().isEmpty() ? List.of("") : declared.operations(rule.loops().get(0));
    return ops.stream()
        .flatMap(op -> RuleClaims.of(rule, block.definitions(), op).stream())
        .toList();
  }

  /** What random graphs seldom have. */
  private static Stream<UOp> rareShapes() {
    UOp v = UOp.variable("v", DType.INT8.vector(2));
    Stream<String> lines =
        Stream.of(
            "(p ? a : b) + (p ? b : a)",
            "(a*4 + b) >> 2",
            "(a*4 + b) & 3",
            "k >> 2 >> 3",
            "a >= 3 && p && a < 4",
            "a < 3 || a > 3",
            "bitcast_int8(bitcast_uint8(k))",
            "a*4 + b >= 2",
            "int8(p ? 300 : 2)",
            "a%(b*2 + 2)/(b + 1)",
            "max(a + b, a + 1)",
            "a%(b + 1) + a/(b + 1)%2*(b + 1)",
            "(a*6 - b*4 - 9)%4 == 0",
            "(b - 2)%(a + 20)",
            "a/2 + a%2",
            "(a + 1)%4 < 1",
            "(a + 1)%4 == 2");
    return Stream.concat(
        Stream.of(v.gep(0, 1), Vectorize.of(List.of(v.gep(1), v.gep(0)))),
        lines.map(
            line ->
                Problem.parse("a in 0..9; b in 0..3; k in int8 -9..9; p in bool; " + line)
                    .result()));
  }

  @Test
  void rulesWithABodyHoldWhereTheyFired() {
    Map<RuleInfo, Map<UOp, Firing<UOp>>> fired = new LinkedHashMap<>();
    RewriteListener<UOp> recorder =
        firing ->
            fired
                .computeIfAbsent(firing.rule(), rule -> new LinkedHashMap<>())
                .put(firing.before(), firing);
    rareShapes().forEach(Rewriter.of(Symbolic.symbolic()).listener(recorder)::rewrite);
    List<Category> exact =
        Stream.of(Category.values()).filter(c -> c != Category.FAST_MATH).toList();
    Rewriter.of(Category.REASSOCIATION.rules())
        .listener(recorder)
        .rewrite(UOp.variable("k", DType.INT8).add(100).add(99).mul(16).mul(9));
    RandomGraphs graphs =
        new RandomGraphs(1, List.of(DType.BOOL, DType.INT8, DType.UINT8, DType.INT16), false);
    for (int i = 0; i < GRAPHS; i++) {
      // Alone, a category also fires where another would have come first.
      PatternMatcher<UOp, Object> rules =
          i % 2 == 0 ? Symbolic.symbolic() : exact.get(i / 2 % exact.size()).rules();
      Rewriter.of(rules).listener(recorder).rewrite(graphs.next());
    }
    RandomAlgebra algebra = new RandomAlgebra(1);
    for (int i = 0; i < GRAPHS / 20; i++) {
      Rewriter.of(Symbolic.symbolic()).listener(recorder).rewrite(algebra.next());
    }
    fired.keySet().removeIf(ProofTest::isDeclarative);
    for (RuleInfo rule : fired.keySet()) {
      // The rules that search have many ways to a result.
      fired.get(rule).values().stream()
          .filter(firing -> UOpIr.INSTANCE.size(firing.before()) <= 20)
          .limit(INSTANCES_PER_RULE * (rule.ruleSet().endsWith("Shrinking") ? 8L : 1L))
          .forEach(
              firing ->
                  prove(
                      firing.rule(),
                      new Smt(z3, Smt.indexBits(firing.before(), firing.after()), false),
                      firing.before(),
                      ALWAYS,
                      firing.after()));
    }
    report("instances");
    assertThat(unknown.values().stream().mapToInt(count -> count).sum()).isLessThan(proofs / 10);
    assertWithMessage("the rules that are for floats alone")
        .that(
            unproven(
                rule -> !isDeclarative(rule) && !rule.ruleSet().matches(".*(Gates|DeadRanges)")))
        .containsExactly("byPowerOfTwo");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Mod(x, Neg(y)) ~> Neg(Mod(x, y))",
        "Idiv(Mul(x, y), y) ~> x",
        "Mod(Neg(x), y) ~> Neg(Mod(x, y))",
        "Shl(Shl(x, y), z) ~> Shl(x, Add(y, z))",
        "Where(c, Idiv(x, y), z) | Where(c, z, Mul(x, y)) ~> Where(c, Idiv(x, y), z)",
        "Max(x, x) if Is.integer(x) ~> Sub(Add(x, x), x)",
        "Max(x, y) let low = Min(x, y) if Is.nonNegative(low) ~> low",
        "Max*[x, Min[x, y], rest..] ~> x",
        "pattern half(x) = Idiv(x, Const(2)), Add(@half(x), @half(x)) ~> x",
        "for op in commutative [*] { op(x, y) ~> op(x, x) }"
      })
  void aWrongRuleIsRefuted(String rule) {
    RuleParser.Parsed block = declared.parse(rule);
    assertThat(
            claims(block, block.rules().get(0)).stream()
                .map(
                    claim ->
                        new Smt(z3, RuleClaims.BITS, true)
                            .refute(claim.before(), claim.guard(), claim.after()))
                .toList())
        .contains(Status.SATISFIABLE);
  }
}
