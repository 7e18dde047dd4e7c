package dev.regraft.integration.saturation;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.regraft.annotations.Adapts;
import dev.regraft.annotations.Ir;
import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.Rule;
import dev.regraft.annotations.RuleSet;
import dev.regraft.engine.RuleException;
import dev.regraft.engine.egraph.Cost;
import dev.regraft.engine.egraph.Proof;
import dev.regraft.engine.egraph.Saturation;
import dev.regraft.engine.egraph.Saturator;
import dev.regraft.engine.egraph.StopReason;
import dev.regraft.integration.saturation.Code.Alloc;
import dev.regraft.integration.saturation.Code.Arg;
import dev.regraft.integration.saturation.Code.Arm;
import dev.regraft.integration.saturation.Code.Binary;
import dev.regraft.integration.saturation.Code.Block;
import dev.regraft.integration.saturation.Code.Case;
import dev.regraft.integration.saturation.Code.Cast;
import dev.regraft.integration.saturation.Code.Lit;
import dev.regraft.integration.saturation.Code.Load;
import dev.regraft.integration.saturation.Code.Mask;
import dev.regraft.integration.saturation.Code.Opcode;
import dev.regraft.integration.saturation.Code.Pool;
import dev.regraft.integration.saturation.Code.Range;
import dev.regraft.integration.saturation.Code.Return;
import dev.regraft.integration.saturation.Code.Same;
import dev.regraft.integration.saturation.Code.Shift;
import dev.regraft.integration.saturation.Code.Table;
import dev.regraft.integration.saturation.Code.Value;
import dev.regraft.integration.saturation.Code.Width;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

/** Saturation on each shape of IR. */
final class ShapesTest {
  @RuleSet(ir = Code.class, equalities = true)
  @Patterns(
      """
      for op in [Plus, Times] { commutes: op(x, y) ~> op(y, x) },
      Plus(x, Lit(0)) ~> x,
      Times(x, Lit(2)) ~> Plus(x, x),
      Plus(Lit(a), Lit(b)) ~> Lit(a + b),
      Cast(Plus { left, right, .. }, to) ~> Plus(Cast(left, to), Cast(right, to), type: to, line: 0),
      Cast(Cast(x, _), to) ~> Cast(x, to),
      Lit(8) ~> Arg("eight", line: 0),
      Arg("wide") ~> Cast(Arg("narrow"), LONG),
      Arg("seven") ~> Lit(7, type: INT),
      Arg("one") ~> Lit(1, type: INT),
      Shift(Shift(x, a), b) ~> Shift(Shift(x, b), a),
      Same(x, x) ~> Lit(1, type: INT, line: 0),
      Load(p, Some(Lit(1)), _) ~> Load(p, None, None),
      Load(p, gate, Some(Lit(7))) ~> Load(p, gate, None),
      Case([.., Arm(Lit(1), result), ..], _, _) ~> result,
      Block([only]) ~> only,
      Mask(Mask(x, 32), 64) | Mask(Shift(x, Lit(0)), 32) ~> Mask(x, 32),
      """)
  static final class Laws {
    @Rule("Same(a @ Alloc(Plus(_, _) | Lit(_)), b)")
    @SuppressWarnings("ReferenceEquality")
    static Code allocationsDiffer(Value a, Value b) {
      return b instanceof Alloc && a != b ? new Lit(0, Width.INT, 0) : null;
    }

    @Rule("Return(value @ Arg(\"wrong\"))")
    static Code wrongSort(Value value) {
      return value;
    }
  }

  private static final Saturator<Code, Object> LAWS = Saturator.of(ShapesTest_LawsMatcher.INSTANCE);
  private static final Value X = new Arg("x", 0);

  private static Lit lit(long value) {
    return new Lit(value, Width.INT, 0);
  }

  private static Value plus(Value left, Value right) {
    return new Binary(Opcode.PLUS, left, right, Width.INT, 0);
  }

  private static Cost<Code> avoiding(Predicate<Code> dear) {
    return (node, children) -> (dear.test(node) ? 100 : 1) + Arrays.stream(children).sum();
  }

  @Test
  void implicitFieldsAreInTheKeyAndComeFromTheMatchedNode() {
    Value narrow = new Binary(Opcode.TIMES, X, lit(2), Width.INT, 3);
    Value wide = new Binary(Opcode.TIMES, X, lit(2), Width.LONG, 4);
    Code best = LAWS.cost(avoiding(Lit.class::isInstance)).optimize(new Same(narrow, wide));
    assertThat(best)
        .isEqualTo(
            new Same(
                new Binary(Opcode.PLUS, X, X, Width.INT, 3),
                new Binary(Opcode.PLUS, X, X, Width.LONG, 4)));
  }

  @Test
  void aBoundAttributeGoesIntoTheResult() {
    Value sum = plus(X, new Arg("y", 0));
    Code input = new Same(new Cast(sum, Width.LONG), new Cast(sum, Width.INT));
    Same best =
        (Same)
            LAWS.cost(avoiding(node -> node instanceof Cast cast && cast.input() instanceof Binary))
                .optimize(input);
    assertThat(best.left())
        .isEqualTo(
            new Binary(
                Opcode.PLUS,
                new Cast(X, Width.LONG),
                new Cast(new Arg("y", 0), Width.LONG),
                Width.LONG,
                0));
    assertThat(((Binary) best.right()).left()).isEqualTo(new Cast(X, Width.INT));
  }

  @Test
  void metadataIsOutsideTheKeyAndStaysInItsPlace() {
    assertThat(LAWS.optimize(new Same(new Arg("x", 1), new Arg("x", 2)))).isEqualTo(lit(1));
    Value first =
        new Binary(Opcode.TIMES, new Arg("x", 1), plus(new Arg("y", 2), lit(0)), Width.INT, 3);
    Value second = new Binary(Opcode.TIMES, new Arg("x", 4), new Arg("y", 5), Width.INT, 6);
    Block best = (Block) LAWS.optimize(new Block(List.of(new Return(first), new Return(second))));
    assertThat(best.body().get(0))
        .isEqualTo(
            new Return(new Binary(Opcode.TIMES, new Arg("x", 1), new Arg("y", 2), Width.INT, 3)));
    assertThat(((Return) best.body().get(1)).value()).isSameInstanceAs(second);
  }

  @Test
  void aNarrowFieldGetsTheCheapestTermThatFits() {
    Code input = new Same(new Shift(new Shift(X, lit(8)), lit(3)), lit(8));
    Saturator<Code, Object> saturator = LAWS.cost(avoiding(Lit.class::isInstance));
    for (Saturator<Code, Object> each :
        List.of(saturator, saturator.distinct(leaf -> false), saturator.listener(firing -> {}))) {
      Saturation<Code> run = each.run(input);
      assertThat(run.best())
          .isEqualTo(new Same(new Shift(new Shift(X, lit(8)), lit(3)), new Arg("eight", 0)));
      assertThat(run.nodes()).isEqualTo(9);
      assertThat(run.sharedCost()).isAtMost(205);
    }
  }

  @Test
  void whatAConstructorRefusesOrChangesIsRespected() {
    Value seven = new Arg("seven", 0);
    assertThat(LAWS.cost(avoiding(seven::equals)).optimize(new Range(X, seven)))
        .isEqualTo(new Range(lit(7), X));
    assertThat(LAWS.prove(new Range(X, plus(lit(3), lit(4))), new Range(lit(7), X)).holds())
        .isTrue();
    Value wide = new Arg("wide", 0);
    assertThat(LAWS.optimize(new Range(wide, plus(X, lit(0))))).isEqualTo(new Range(wide, X));
  }

  @Test
  void aNodeKeepsItsOwnChildWhereItRefusesTheCheapest() {
    Value wide = new Arg("wide", 0);
    Value sum = plus(X, lit(0));
    Saturator<Code, Object> saturator =
        LAWS.cost(avoiding(node -> node.equals(wide) || node instanceof Lit));
    assertThat(saturator.optimize(new Range(wide, sum))).isEqualTo(new Range(wide, X));
    assertThat(saturator.optimize(new Range(sum, wide))).isEqualTo(new Range(X, wide));
    Saturation<Code> run = saturator.run(new Pool(sum, Map.of("k", lit(8))));
    assertThat(List.of(run.best(), run.bestShared()))
        .containsExactly(new Pool(X, Map.of("k", lit(8))), new Pool(X, Map.of("k", lit(8))));
  }

  @Test
  void aRefusalNeverLeavesAnIdentityNodeBesideItsCopy() {
    Value one = new Alloc(plus(lit(1), lit(2)));
    Code best = LAWS.optimize(new Range(plus(new Cast(one, Width.INT), lit(0)), one));
    assertThat(CodeIr.INSTANCE.topologicalOrder(best).stream().filter(Alloc.class::isInstance))
        .hasSize(1);
  }

  @RuleSet(ir = Code.class)
  @Patterns(
      """
      named:  Lit(8) ~> Arg("eight", line: 0),
      folded: Arg("eight") ~> Lit(264, type: INT),
      """)
  static final class Detour {}

  @RuleSet(ir = Code.class)
  @Patterns(
      """
      widens:  Mask(x, 32) ~> Cast(Cast(x, LONG), INT),
      guards:  Same(x, Arg("late")) ~> Range(x, x),
      arrives: Arg("early") ~> Arg("late", line: 0),
      """)
  static final class Ranges {}

  @Test
  void aConstructorFailsARuleOnlyOnTheCheapestTerms() {
    Saturator<Code, Object> saturator = Saturator.of(ShapesTest_RangesMatcher.INSTANCE);
    Value mask = new Mask(X, 32);
    Value early = new Arg("early", 0);
    assertThat(saturator.cost(avoiding(Same.class::isInstance)).optimize(new Same(mask, early)))
        .isEqualTo(new Range(mask, mask));
    RuleException thrown =
        assertThrows(
            RuleException.class, () -> saturator.run(new Same(new Cast(X, Width.INT), early)));
    assertThat(thrown.ruleName()).isEqualTo("guards");
    assertThat(thrown).hasMessageThat().contains("cannot begin with a cast");
  }

  @Test
  void aProofThroughATermThatCannotBeBuiltSaysSo() {
    Proof<Code> proof =
        Saturator.of(ShapesTest_DetourMatcher.INSTANCE)
            .prove(new Shift(X, lit(8)), new Shift(X, lit(264)));
    assertThat(proof.holds()).isTrue();
    assertThrows(IllegalStateException.class, proof::steps);
    assertThat(proof.toString()).contains("a step by named is no real term");
  }

  @Test
  void aResultMayBeAClassThatIsNamedAfterADeadENode() {
    // The later cast has more uses, so it names the class. It dies when the two become the same.
    Value earlier = new Cast(plus(X, lit(0)), Width.INT);
    Value later = new Cast(X, Width.INT);
    Value uses = new Same(new Range(X, new Same(later, X)), new Same(X, later));
    Same best =
        (Same) LAWS.optimize(new Same(new Same(earlier, uses), plus(later, plus(lit(1), lit(-1)))));
    assertThat(best.right()).isEqualTo(later);
  }

  @Test
  void anAttributeThatAConstructorChangedOnceIsNotAssumedAgain() {
    Value overLiteral = new Mask(new Shift(lit(5), lit(0)), 32);
    Value overName = new Mask(new Shift(X, lit(0)), 32);
    for (boolean literalFirst : List.of(true, false)) {
      Code best =
          LAWS.optimize(
              new Load(
                  literalFirst ? overLiteral : overName,
                  Optional.of(literalFirst ? overName : overLiteral),
                  new Mask(X, 8)));
      assertThat(CodeIr.INSTANCE.children(best))
          .containsExactly(new Mask(lit(5), 8), new Mask(X, 32), new Mask(X, 8));
    }
  }

  @Test
  void aNarrowFieldIsFoundBehindNestedContainers() {
    Value eight = new Arg("eight", 0);
    Code input =
        new Table(
            Map.of("k", new LinkedHashSet<>(List.of(X, lit(8)))),
            List.<Value[]>of(new Value[] {X, lit(8)}),
            lit(8));
    Code best = LAWS.cost(avoiding(Lit.class::isInstance)).optimize(input);
    assertThat(CodeIr.INSTANCE.children(best))
        .containsExactly(X, eight, X, eight, lit(8))
        .inOrder();
  }

  @Test
  void anIdentityNodeIsNeitherMergedNorCopiedTwice() {
    Value one = new Alloc(plus(lit(1), lit(2)));
    Value other = new Alloc(plus(lit(1), lit(2)));
    Saturator<Code, Object> checked = LAWS.distinct(Lit.class::isInstance);
    assertThat(checked.optimize(new Same(one, other))).isEqualTo(lit(0));
    assertThat(checked.optimize(new Same(one, plus(one, lit(0))))).isEqualTo(lit(1));

    Saturation<Code> run =
        LAWS.run(
            new Load(
                plus(one, other),
                Optional.of(plus(one, lit(0))),
                new Cast(new Cast(one, Width.INT), Width.LONG)));
    assertThat(run.stopReason()).isEqualTo(StopReason.SATURATED);
    for (Code best : List.of(run.best(), run.bestShared())) {
      Load load = (Load) best;
      assertThat(load.gate().orElseThrow()).isEqualTo(new Alloc(lit(3)));
      assertThat(((Cast) load.otherwise()).input()).isSameInstanceAs(load.gate().orElseThrow());
      assertThat(
              CodeIr.INSTANCE.topologicalOrder(best).stream()
                  .filter(Alloc.class::isInstance)
                  .count())
          .isEqualTo(2);
    }
  }

  @Test
  void patternsReachTheENodesInsideOptionsAndHelpers() {
    Value one = new Arg("one", 0);
    assertThat(LAWS.optimize(new Load(X, Optional.of(one), X)))
        .isEqualTo(new Load(X, Optional.empty(), null));
    assertThat(LAWS.optimize(new Load(X, Optional.empty(), new Arg("seven", 0))))
        .isEqualTo(new Load(X, Optional.empty(), null));
    Arm[] arms = {new Arm(X, lit(5)), new Arm(one, lit(6))};
    assertThat(LAWS.optimize(new Case(arms, Map.of("k", X), Set.of()))).isEqualTo(lit(6));
  }

  @Test
  void containersAreRebuiltAndASetMayShrink() {
    Value sum = plus(X, lit(0));
    Case best =
        (Case)
            LAWS.optimize(
                new Case(
                    new Arm[] {new Arm(X, sum)},
                    Map.of("k", sum),
                    new LinkedHashSet<>(List.of(X, sum))));
    assertThat(best.arms()).asList().containsExactly(new Arm(X, X));
    assertThat(best.named()).containsExactly("k", X);
    assertThat(best.tags()).containsExactly(X);
  }

  @Test
  void aClassHasOneSort() {
    assertThat(LAWS.optimize(new Block(List.of(new Return(plus(X, lit(0)))))))
        .isEqualTo(new Return(X));
    RuleException thrown =
        assertThrows(RuleException.class, () -> LAWS.optimize(new Return(new Arg("wrong", 0))));
    assertThat(thrown.ruleName()).isEqualTo("wrongSort");
    assertThat(thrown).hasMessageThat().contains("not of the sort Statement");
  }

  /** A class that no rule can change, whose factory simplifies. */
  static final class Cell {
    final String tag;
    final List<Cell> items;

    private Cell(String tag, List<Cell> items) {
      this.tag = tag;
      this.items = items;
    }

    static Cell of(String tag, Cell... items) {
      return tag.equals("!") && items[0].tag.equals("!")
          ? items[0].items.get(0)
          : new Cell(tag, List.of(items));
    }
  }

  @Ir(adapts = Cell.class)
  interface Cells {
    @Adapts(Cell.class)
    interface Other {
      static Cell create(String tag, List<Cell> items) {
        return Cell.of(tag, items.toArray(Cell[]::new));
      }
    }
  }

  @RuleSet(ir = Cells.class)
  @Patterns(
      """
      nand: Other("nand", [x, x]) ~> Other("!", [x]),
      same: Other("id", [x]) ~> x,
      """)
  static final class Gates {}

  @Test
  void whatAFactoryReturnsIsAdded() {
    Cell p = Cell.of("p");
    Cell input = p;
    for (int i = 0; i < 20; i++) {
      input = Cell.of("!", Cell.of("id", input));
    }
    input = Cell.of("f", Cell.of("!", Cell.of("nand", input, Cell.of("id", input))));
    Saturator<Cell, Object> saturator = Saturator.of(ShapesTest_GatesMatcher.INSTANCE);
    Saturation<Cell> run = saturator.run(input);
    assertThat(run.stopReason()).isEqualTo(StopReason.SATURATED);
    assertThat(run.best().items).containsExactly(p);
    List<Proof.Step<Cell>> steps = saturator.prove(input, run.best()).steps();
    assertThat(ShapesTest_CellsIr.INSTANCE.equal(steps.get(steps.size() - 1).term(), run.best()))
        .isTrue();
  }
}
