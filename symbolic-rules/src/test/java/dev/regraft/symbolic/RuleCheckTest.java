package dev.regraft.symbolic;

import static com.google.common.truth.Truth.assertThat;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.regraft.engine.PatternMatcher;
import dev.regraft.engine.testkit.RuleChecker;
import dev.regraft.symbolic.text.Problem;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every rule goes through the rule checker, and fires in it. */
class RuleCheckTest {
  private static final int INSTANCES = Integer.getInteger("check.instances", 10);
  private static final String VARIABLES =
      "a in 0..9; b in 0..3; i in 0..99; n in 1..8; s in -20..20; big in index; k in int8; m in int8; w in uint8; p in bool; q in bool; f in float32; g in float32; ";

  private static Stream<UOp> parse(String expressions) {
    return Stream.of(expressions.split(";", -1))
        .map(text -> Problem.parse(VARIABLES + text).result());
  }

  /** A rule with a Java body has a shallow pattern, so the leaves bring what the body looks for. */
  private static List<UOp> leaves(Category category) {
    UOp vector = UOp.variable("v", DType.INT8.vector(2));
    UOp buffer = Buffer.of("memory", DType.INDEX.pointer(), 100);
    UOp loop = Range.of(UOp.index(3), 0, AxisKind.LOOP);
    Stream<UOp> special =
        switch (category) {
          case VECTOR_FOLDING, GEP_PUSHING ->
              Stream.of(
                  vector,
                  vector.gep(1),
                  vector.gep(0, 1),
                  vector.add(3),
                  vector.constLike(2),
                  VConst.of(List.of(ConstValue.of(1), ConstValue.of(-7)), vector.dtype()),
                  VConst.of(List.of(ConstValue.of(4), ConstValue.of(4)), vector.dtype()),
                  VConst.of(
                      List.of(ConstValue.of(true), ConstValue.of(false)), DType.BOOL.vector(2)));
          case GATES, DEAD_RANGES ->
              Stream.of(
                  buffer,
                  loop,
                  Range.of(UOp.index(0), 1, AxisKind.LOOP),
                  Store.of(buffer, loop, loop.mul(2)),
                  LoadGated.of(buffer, loop, loop.lt(2)),
                  StoreGated.of(buffer, loop, loop, loop.lt(2)));
          case TERM_COMBINING -> parse("a*n; b*n; a*2; i*n");
          case DIVISION, DIV_MOD_RANGES, BITS ->
              parse("i*4 + b; a*n; a*n + i; a*6; n*4; n + 20; b*3 + 3");
          case NESTED_DIV_MOD -> parse("i/4; i%8; n*4; n*2");
          case DIV_MOD_RECOMBINATION -> parse("i%4; i/4*4; i/4%3*4; i%n; i/n*n; i/2; i%2");
          case COMPARISONS -> parse("i*4 + b; a*4 + b; s/4; max(s, 3); a*8 - i; i + 1; i + 3");
          case WHERE, MIN_MAX -> parse("p ? a : b; p ? b : a; a + i; a + s");
          case VALIDITY ->
              parse("i < 8; i >= 7; i >= 8; i%8 < a; i%8; i/8; i - i%8; i/8*8; max(a + b, i)");
          default -> Stream.of();
        };
    boolean integersOnly =
        Set.of(
                Category.GATES,
                Category.DEAD_RANGES,
                Category.NESTED_DIV_MOD,
                Category.DIV_MOD_RECOMBINATION,
                Category.VALIDITY)
            .contains(category);
    return Stream.of(
            special,
            parse("a; b; i; n; s; 0; 1; 2; 4; 8; -3; p; q; true; false"),
            integersOnly
                ? Stream.<UOp>of()
                : parse("big; k; m; w; int8(3); uint8(255); f; g; float32(2.0); float32(-0.0)"))
        .flatMap(Function.identity())
        .toList();
  }

  private static RuleChecker<UOp, Object> checker(List<Category> categories) {
    PatternMatcher<UOp, Object> rules = PatternMatcher.empty(UOpIr.INSTANCE);
    for (Category category : categories) {
      rules = rules.plus(category.rules());
    }
    return RuleChecker.of(rules, Meaning::of, leaves(categories.get(0)))
        .instances(INSTANCES)
        .seed(Long.getLong("check.seed", 1));
  }

  /** The exact categories. Those with the same leaves share a run, as each takes long to start. */
  static Stream<List<Category>> groups() {
    return Stream.of(Category.values())
        .filter(category -> category != Category.FAST_MATH)
        .collect(groupingBy(RuleCheckTest::leaves, LinkedHashMap::new, toList()))
        .values()
        .stream();
  }

  @ParameterizedTest
  @MethodSource("groups")
  void everyRuleFiresAndKeepsValues(List<Category> categories) {
    checker(categories).run().assertPassed();
  }

  @Test
  void fastMathFiresAndEndsButIsNotExact() {
    RuleChecker<UOp, Object> checker = checker(List.of(Category.FAST_MATH));
    assertThat(checker.only("mulFloatZero").run().counterexamples()).isNotEmpty();
    checker.sameValue((before, after) -> true).run().assertPassed();
  }
}
