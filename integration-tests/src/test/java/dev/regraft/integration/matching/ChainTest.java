package dev.regraft.integration.matching;

import static com.google.common.truth.Truth.assertThat;
import static dev.regraft.engine.GraphRewrite.graphRewrite;
import static dev.regraft.integration.matching.Lang.add;
import static dev.regraft.integration.matching.Lang.mul;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.regraft.annotations.Extractor;
import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.engine.PatternMatcher;
import dev.regraft.engine.Rewriter;
import dev.regraft.engine.RuleException;
import dev.regraft.integration.matching.Lang.Const;
import dev.regraft.integration.matching.Lang.Neg;
import dev.regraft.integration.matching.Lang.Var;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Counts the work that chain patterns do. */
final class ChainTest {
  private static final int TERMS = 10_000;
  private static int looks;

  @RuleSet(ir = Lang.class)
  @Patterns(
      """
      recombine: Add*[Mod(x, n), Mul[Div(x, n), n], rest..] ~> Add*[x, rest..],
      cancel: Add*[x @looked, Neg(x), rest..] ~> Add*[rest.., Const(0)],
      fold: Add*[Const(a), Const(b), rest..] ~> Add*[rest.., Const(a + b)],
      count: Add*[On, rest..] ~> Const(rest.size()),
      """)
  static final class Sums {
    @Extractor
    static boolean looked(Lang term) {
      looks++;
      return term != null;
    }
  }

  @RuleSet(ir = Lang.class)
  @Patterns(
      """
      factor: Add*[Mul*[a @looked, b..], Mul*[a, c..], rest..]
          ~> Add*[Mul(a, Add(Mul*[b..], Mul*[c..])), rest..],
      Add*[Mul*[_ @looked, Const(_), ..], Mul*[Neg(_), ..], ..] ~> On,
      """)
  static final class Products {
    @Extractor
    static boolean looked(Lang term) {
      return Sums.looked(term);
    }
  }

  enum Shape {
    LEFT,
    RIGHT,
    BALANCED;

    Lang sumOf(List<Lang> terms) {
      int half = terms.size() / 2;
      return this != BALANCED || half == 0
          ? sum(terms.stream(), this == LEFT)
          : add(sumOf(terms.subList(0, half)), sumOf(terms.subList(half, terms.size())));
    }
  }

  private static final PatternMatcher<Lang, Object> SUMS = ChainTest_SumsMatcher.INSTANCE;

  private static Lang sum(Stream<Lang> terms, boolean leansLeft) {
    return terms.reduce((sum, term) -> leansLeft ? add(sum, term) : add(term, sum)).orElseThrow();
  }

  private static Stream<Lang> variables(int count) {
    return IntStream.range(0, count).mapToObj(i -> new Var("v" + i));
  }

  @ParameterizedTest
  @CsvSource({"true,true", "true,false", "false,true", "false,false"})
  void twoTermsFarApartAreFoundWithLinearWork(boolean leansLeft, boolean bottomUp) {
    Lang mod = RandomNodes.binary("Mod", new Var("x"), new Const(4));
    Lang scaled = mul(new Const(4), RandomNodes.binary("Div", new Var("x"), new Const(4)));
    Lang sum =
        sum(
            Stream.of(Stream.of(mod), variables(TERMS), Stream.of(scaled)).flatMap(part -> part),
            leansLeft);
    looks = 0;
    Lang result = (bottomUp ? Rewriter.bottomUp(SUMS) : Rewriter.of(SUMS)).rewrite(sum);
    assertThat(new HashSet<>(Lang.terms(result)))
        .isEqualTo(
            Stream.concat(variables(TERMS), Stream.of(new Var("x"))).collect(Collectors.toSet()));
    assertThat(looks).isLessThan(20 * TERMS);
  }

  @Test
  void thousandsOfFarPairsCancelWithinTheDefaultLimit() {
    Lang sum = sum(Stream.concat(variables(TERMS / 2), variables(TERMS / 2).map(Neg::new)), true);
    assertThat(graphRewrite(SUMS, sum)).isEqualTo(new Const(0));
  }

  private static List<Lang> shuffled(Stream<Lang> terms) {
    List<Lang> all = new ArrayList<>(terms.toList());
    Collections.shuffle(all, new Random(1));
    return all;
  }

  private static long bytesToCancel(Shape shape, int pairs) {
    Lang sum = shape.sumOf(shuffled(variables(pairs).flatMap(x -> Stream.of(x, new Neg(x)))));
    looks = 0;
    long bytes =
        Allocation.bytes(() -> assertThat(graphRewrite(SUMS, sum)).isEqualTo(new Const(0)));
    assertThat(looks).isLessThan(500 * pairs);
    return bytes;
  }

  @ParameterizedTest
  @EnumSource(Shape.class)
  void shuffledPairsCancelWithAboutLinearWork(Shape shape) {
    long few = bytesToCancel(shape, 500);
    assertThat(bytesToCancel(shape, 8 * 500)).isLessThan(20 * few);
  }

  private static Lang product(int common, int own) {
    return mul(mul(new Var("b" + own), new Var("a" + common)), new Var("c" + own));
  }

  @ParameterizedTest
  @EnumSource(Shape.class)
  void productsWithoutACommonFactorAreSearchedWithLinearWork(Shape shape) {
    Lang sum = shape.sumOf(IntStream.range(0, 400).mapToObj(i -> product(i, i)).toList());
    looks = 0;
    assertThat(graphRewrite(ChainTest_ProductsMatcher.INSTANCE, sum)).isSameInstanceAs(sum);
    // Chains of up to 16 terms are searched whole, and a balanced sum has many of those.
    assertThat(looks).isLessThan(50 * 400);
  }

  @Test
  void commonFactorsAreTakenOutWithAboutLinearWork() {
    Lang sum =
        Shape.LEFT.sumOf(shuffled(IntStream.range(0, 2_000).mapToObj(i -> product(i / 2, i))));
    looks = 0;
    assertThat(Lang.terms(graphRewrite(ChainTest_ProductsMatcher.INSTANCE, sum))).hasSize(1_000);
    assertThat(looks).isLessThan(500 * 2_000);
  }

  @Test
  void scatteredConstantsFoldAndOtherTermsKeepTheirOrder() {
    Lang sum = sum(variables(TERMS / 2).flatMap(term -> Stream.of(term, new Const(1))), true);
    assertThat(Lang.terms(graphRewrite(SUMS, sum)))
        .isEqualTo(Stream.concat(variables(TERMS / 2), Stream.of(new Const(TERMS / 2))).toList());
  }

  private static Lang doubled(Lang start) {
    Lang sum = start;
    for (int i = 0; i < 100; i++) {
      sum = add(sum, sum);
    }
    return sum;
  }

  @Test
  void aSharedChainIsNotUnfolded() {
    Lang shared = doubled(new Var("t"));
    assertThat(graphRewrite(SUMS, shared) == shared).isTrue();
    Lang result = graphRewrite(SUMS, add(shared, new Neg(new Var("t"))));
    assertThat(LangIr.INSTANCE.size(result)).isLessThan(400);
    assertThat(
            LangIr.INSTANCE.topologicalOrder(result).stream()
                .noneMatch(node -> node instanceof Neg))
        .isTrue();
  }

  @Test
  void readingAHugeRestAsAListIsRefused() {
    assertThat(graphRewrite(SUMS, add(sum(variables(40), true), Lang.Flag.ON)))
        .isEqualTo(new Const(40));
    RuleException e =
        assertThrows(
            RuleException.class,
            () -> graphRewrite(SUMS, add(doubled(new Var("t")), Lang.Flag.ON)));
    assertThat(e).hasMessageThat().contains("over 16,777,216 terms");
  }
}
