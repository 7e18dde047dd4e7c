package dev.regraft.integration.testkit;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.regraft.annotations.Adapts;
import dev.regraft.annotations.Ir;
import dev.regraft.engine.IrType;
import dev.regraft.engine.testkit.IrChecker;
import dev.regraft.engine.testkit.IrProblem;
import dev.regraft.engine.testkit.IrReport;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The descriptions here are wrong in ways that only the objects themselves show. */
class IrCheckerTest {
  static class Tree {}

  static final class Name extends Tree {
    final String text;
    Object note;
    transient int hash;

    Name(String text) {
      this.text = text;
    }
  }

  static class Call extends Tree {
    final List<Tree> args;
    Object note;

    Call(List<Tree> args) {
      this.args = args;
    }
  }

  static final class Over extends Call {
    Over(List<Tree> args) {
      super(args);
    }
  }

  static final class Cast extends Tree {
    final Tree operand;
    final Object note;
    final List<String> flags = new ArrayList<>(List.of("checked"));

    Cast(Tree operand, Object note) {
      this.operand = operand;
      this.note = note;
    }
  }

  static final class Frozen extends Tree {
    final Tree operand;

    Frozen(Tree operand) {
      this.operand = operand;
    }
  }

  /** No adapter knows this class. */
  static final class Between extends Tree {
    final Tree low;

    Between(Tree low) {
      this.low = low;
    }
  }

  static final class SortKey {
    final Tree key;
    final SortKey self = this;

    SortKey(Tree key) {
      this.key = key;
    }
  }

  @Ir(adapts = Tree.class)
  interface Trees {
    @Adapts(Name.class)
    interface Id {
      static Tree create(String text) {
        return new Name(text);
      }
    }

    @Adapts(Call.class)
    interface Apply {
      static boolean matches(Call call) {
        return call.args.size() < 10;
      }

      static Tree create(List<Tree> args) {
        return new Call(args);
      }

      static Tree rebuild(Call original, List<Tree> args) {
        return new Call(args);
      }
    }

    @Adapts(Cast.class)
    interface Convert {
      static Tree create(Tree operand) {
        return new Cast(operand, null);
      }

      static Tree rebuild(Cast original, Tree operand) {
        return new Cast(operand, original.note);
      }
    }

    @Adapts(Frozen.class)
    interface Fixed {
      @SuppressWarnings("DoNotCallSuggester") // Generated code calls it.
      static Tree create(Tree operand) {
        throw new UnsupportedOperationException("frozen");
      }
    }
  }

  private static final IrType<Tree> IR = IrCheckerTest_TreesIr.INSTANCE;
  private static final Tree X = new Name("x");

  private static IrChecker<Tree> checker(Tree... samples) {
    return IrChecker.of(IR, List.of(samples));
  }

  private static List<String> problems(IrChecker<Tree> checker) {
    return checker.run().problems().stream()
        .map(each -> each.kind() + " " + each.type().getSimpleName() + "." + each.field())
        .toList();
  }

  @Test
  void aTrueDescriptionPassesAndListsWhatWasNotSeen() {
    Name cached = new Name("y");
    cached.hash = 7;

    IrReport<Tree> report =
        checker(new Call(new ArrayList<>(List.of(X, new Cast(cached, "line 3"), X)))).run();

    assertThat(report.assertPassed().toString())
        .isEqualTo("0 problems in 4 nodes\nin no sample: Fixed");
    IrChecker.of(TypedIr.INSTANCE, Typed.LEAVES).run().assertPassed();
  }

  static Stream<Object> containers() {
    Tree node = new Name("hidden");
    Supplier<Tree> lambda = () -> node;
    return Stream.of(
        node,
        List.of(new SortKey(node)),
        Set.of(Optional.of(node)),
        Map.of("key", node),
        Map.of(node, "value"),
        List.of((Object) new Object[][] {{null, node}}),
        new AtomicReference<>(node),
        lambda);
  }

  @ParameterizedTest
  @MethodSource("containers")
  void findsANodeInAnyContainer(Object container) {
    assertThat(problems(checker(new Cast(X, container)))).containsExactly("HIDDEN_NODE Cast.note");
  }

  @Test
  void namesTheClassTheFieldAndTheWayToTheNode() {
    Tree cast = new Cast(X, List.of("a", new SortKey(new Name("y"))));

    IrReport<Tree> report = checker(new Call(List.of(cast, cast))).run();

    assertThat(report.problems().stream().map(IrProblem::node)).containsExactly(cast);
    assertThat(assertThrows(AssertionError.class, report::assertPassed))
        .hasMessageThat()
        .contains(
            """
            IrCheckerTest$Cast.note holds a node that is no child
              note[1].key is Id("y")
              in Convert(Id("x"))
            """);
  }

  @Test
  void looksBelowHiddenNodesAndThoseThatAreChildrenElsewhere() {
    Tree sample = new Call(List.of(X, new Between(new Cast(new Name("y"), X))));

    assertThat(problems(checker(sample)))
        .containsExactly("HIDDEN_NODE Between.low", "HIDDEN_NODE Cast.note");
  }

  @Test
  void findsStateThatARebuildLoses() {
    Name qualified = new Name("id");
    qualified.note = "t";
    Call distinct = new Call(List.of(X));
    distinct.note = true;
    Cast unchecked = new Cast(X, null);
    unchecked.flags.set(0, "unchecked");

    assertThat(problems(checker(qualified, distinct, unchecked, new Over(List.of(X)))))
        .containsExactly(
            "CHANGED_BY_REBUILD Name.note",
            "CHANGED_BY_REBUILD Call.note",
            "CHANGED_BY_REBUILD Cast.flags",
            "THROWS Over.");
    assertThat(checker(unchecked).run().toString())
        .contains("flags[0] was \"unchecked\", and becomes \"checked\"");
  }

  @Test
  void rebuildsAsTheEngineDoesWhereNoChildCanBeCopied() {
    checker(new Call(List.of(new Cast(new Tree(), "kept"), new Tree()))).run().assertPassed();
  }

  @Test
  void reportsADescriptionThatThrows() {
    assertThat(problems(checker(new Frozen(X), new Call(null))))
        .containsExactly("THROWS Frozen.", "THROWS Call.");
  }

  @Test
  void ignoresTheFieldsThatItIsTold() {
    Call parent = new Call(List.of(new Name("child")));
    ((Name) parent.args.get(0)).note = parent;

    assertThat(problems(checker(parent))).contains("HIDDEN_NODE Name.note");
    checker(parent).ignoring(Name.class, "note").run().assertPassed();
    checker(new Cast(X, new SortKey(parent))).ignoring(SortKey.class, "key").run().assertPassed();
    assertThat(
            assertThrows(
                IllegalArgumentException.class, () -> checker(X).ignoring(Over.class, "notes")))
        .hasMessageThat()
        .endsWith("Over has no field named notes; there are [args, note]");
  }

  @Test
  void takesGraphsOfAnyDepth() {
    Tree deep = X;
    for (int i = 0; i < 20_000; i++) {
      deep = new Cast(deep, null);
    }

    assertThat(checker(deep).run().toString()).startsWith("0 problems in 20001 nodes");
  }
}
