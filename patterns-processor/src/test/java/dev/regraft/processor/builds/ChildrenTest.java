package dev.regraft.processor.builds;

import static com.google.common.truth.Truth.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Children in containers and helper classes are rewritten, compared, matched and built. */
final class ChildrenTest {
  private static final String CONTAINERS =
      """
      @Ir public sealed interface E {
        record N(int value) implements E, Comparable<N> {
          public int compareTo(N other) { return value - other.value; }
        }
        record Neg(E operand) implements E {}
        record Same(E left, E right) implements E {}
        record AList(@Children ImmutableList<E> all) implements E {}
        record ASet(@Children Set<E> all) implements E {}
        record ACollection(@Children Collection<? extends E> all) implements E {}
        record AnArray(@Children E... all) implements E {}
        record Sorted(@Children ImmutableSortedSet<N> guava, @Children SortedSet<N> jdk) implements E {}
        record AMap(@Children Map<String, E> jdk, @Children ImmutableSortedMap<String, E> guava) implements E {}
        record Maybe(@Children @Nullable List<E> all) implements E {}
        record Holes(@Children List<@Nullable E> all) implements E {}
        record Deep(@Children Optional<ImmutableList<ImmutableSet<E>>> all) implements E {}
        record Heap(@Children Queue<N> all) implements E {}
        static E neg(int value) { return new Neg(new N(value)); }
      }
      """;

  private static final String HELPERS =
      """
      @Ir public interface E {
        record N(int value) implements E, Frame {}
        record Neg(E operand) implements E {}
        record Same(E left, E right) implements E {}
        record Case(ImmutableList<When> whens, E otherwise) implements E {}
        record When(E test, E result) {}
        record Join(Criteria criteria) implements E {}
        interface Criteria {}
        class On implements Criteria {
          private final E test;
          private final boolean strict;
          public On(E test, boolean strict) { this.test = test; this.strict = strict; }
          public E getTest() { return test; }
          public boolean isStrict() { return strict; }
        }
        enum Natural implements Criteria { INSTANCE }
        final class Cross implements Criteria {}
        record Pair<A, B>(A first, B second) {}
        record Struct(List<Pair<String, E>> members) implements E {}
        record Path(E step, Optional<Path> next) {}
        record Walk(Path path) implements E {}
        interface Frame {}
        record Over(Optional<Frame> frame) implements E {}
        record Guarded(E body) { public Guarded { body = body instanceof N n && n.value() == -9 ? neg(1) : body; } }
        record Try(Guarded guarded) implements E {}
        static E neg(int value) { return new Neg(new N(value)); }
        static When when(int test, int result) { return new When(neg(test), neg(result)); }
        static E choice(When... whens) { return new Case(ImmutableList.copyOf(whens), new N(0)); }
      }
      """;

  private static final String FOLD = "Neg(N(v)) ~> N(-v), Same(x, x) ~> N(1),\n";

  @TempDir Path temp;

  @ParameterizedTest
  @EnumSource
  void containersKeepTheirOrderAndTheirKind(Compiler compiler) throws Exception {
    List<String> results =
        Program.in(temp, compiler)
            .with("E", CONTAINERS)
            .evaluate(
                "E",
                "E",
                FOLD + "N(7) ~> N(-7)",
                "show(new AList(ImmutableList.of(E.neg(1), new N(2))))",
                "show(new ASet(new LinkedHashSet<>(List.of(E.neg(3), E.neg(1), new N(-3), E.neg(2)))))",
                "((ACollection) rewrite(new ACollection(Set.of(E.neg(1))))).all() instanceof Set",
                "((ACollection) rewrite(new ACollection(new ArrayList<>(List.of(E.neg(1)))))).all().getClass()",
                "show(new AnArray(E.neg(1), E.neg(2)))",
                "((Heap) rewrite(new Heap(new PriorityQueue<>(List.of(new N(1), new N(7)))))).all().peek()",
                "show(new Sorted(ImmutableSortedSet.<N>reverseOrder().add(new N(7), new N(1)).build(),"
                    + " new TreeSet<>(List.of(new N(7), new N(1))).descendingSet()))",
                "show(new AMap(ImmutableMap.of(\"b\", E.neg(1), \"a\", E.neg(2)),"
                    + " ImmutableSortedMap.<String, E>reverseOrder().put(\"a\", E.neg(3)).put(\"b\", E.neg(4)).build()))",
                "show(new Same(new Maybe(null), new Maybe(List.of(E.neg(1)))))",
                "show(new Holes(Arrays.asList(null, E.neg(1))))",
                "show(new Deep(Optional.of(ImmutableList.of(ImmutableSet.of(), ImmutableSet.of(E.neg(1))))))",
                "show(new Same(new Holes(Arrays.asList(null, new N(1))), new Holes(Arrays.asList(new N(1), null))))",
                "show(new Same(new AnArray(E.neg(1)), new AnArray(new N(-1))))",
                "EIr.INSTANCE.equal(new AMap(Map.of(\"a\", new N(1)), ImmutableSortedMap.of()),"
                    + " new AMap(Map.of(\"b\", new N(1)), ImmutableSortedMap.of()))");

    assertThat(results)
        .containsExactly(
            "AList([N(-1), N(2)])",
            "ASet([N(-3), N(-1), N(-2)])",
            "true",
            "class java.util.ArrayList",
            "AnArray([N(-1), N(-2)])",
            "N[value=-7]",
            "Sorted([N(1), N(-7)], [N(1), N(-7)])",
            "AMap({\"b\": N(-1), \"a\": N(-2)}, {\"b\": N(-4), \"a\": N(-3)})",
            "Same(Maybe(None), Maybe([N(-1)]))",
            "Holes([None, Some(N(-1))])",
            "Deep(Some([[], [N(-1)]]))",
            "Same(Holes([None, Some(N(1))]), Holes([Some(N(1)), None]))",
            "N(1)",
            "false")
        .inOrder();
  }

  @ParameterizedTest
  @EnumSource
  void rulesInAnotherJarSeeEveryCollectionAsAList(Compiler compiler) throws Exception {
    Path jar = Program.in(temp, Compiler.JAVAC).with("E", CONTAINERS).build().succeed().jar();
    Program program = Program.in(temp, compiler);
    program.build().against(jar);
    List<String> results =
        program.evaluate(
            "E",
            "E",
            FOLD
                + """
                ASet[N(0), rest..] ~> AnArray([rest.., Neg(N(5))]),
                Holes([None, Some(x)]) ~> Holes([Some(x), None, None]),
                Maybe([x]) ~> Deep(Some([[Neg(x), Neg(x)], []])),
                Maybe(None) ~> AList([]),
                Same(Deep(a), Neg(Deep(a))) ~> N(2),
                """,
            "show(new ASet(ImmutableSet.of(new N(1), new N(0))))",
            "show(new Holes(Arrays.asList(null, new N(1))))",
            "show(new Maybe(List.of(new N(1))))",
            "show(new Maybe(null))",
            "show(new Same(new Maybe(List.of(new N(1))), new Neg(new Maybe(List.of(new N(1))))))",
            "show(new Same(new Maybe(List.of(new N(1))), new Neg(new Maybe(List.of(new N(2)))))).length() > 9");

    assertThat(results)
        .containsExactly(
            "AnArray([N(1), N(-5)])",
            "Holes([Some(N(1)), None, None])",
            "Deep(Some([[N(-1)], []]))",
            "AList([])",
            "N(2)",
            "true")
        .inOrder();
  }

  @ParameterizedTest
  @EnumSource
  void patternsAndResultsNameHelpers(Compiler compiler) throws Exception {
    List<String> results =
        Program.in(temp, compiler)
            .with("E", HELPERS)
            .evaluate(
                "E",
                "E",
                FOLD
                    + """
                    Case([When(N(1), r), ..], _) ~> r,
                    Case([a.., w, w, b..], e) ~> Case([a.., w, b..], e),
                    Case([When { test: N(2), result }], e) ~> Case([When(Neg(N(3)), Neg(result))], e),
                    Join(on @ On(N(0), _)) if on.isStrict() ~> Join(Cross),
                    Join(Cross) ~> Join(On { test: Neg(N(4)), strict: false }),
                    Struct([Pair("old", x)]) ~> Struct([Pair("new", Neg(x))]),
                    Over(Some(N(0))) ~> Over(Some(N(8))),
                    """,
                "show(E.choice(E.when(-1, 5), E.when(2, 6)))",
                "show(E.choice(E.when(4, 5), E.when(4, 5), E.when(4, 6)))",
                "show(E.choice(E.when(-2, 5)))",
                "show(new Join(new On(E.neg(0), true)))",
                "show(new Same(new Join(new On(E.neg(1), true)), new Join(new On(E.neg(1), false))))",
                "show(new Same(new Join(Natural.INSTANCE), new Join(Natural.INSTANCE)))",
                "show(new Struct(List.of(new Pair<>(\"old\", new N(1)))))",
                "show(new Walk(new E.Path(E.neg(1), Optional.of(new E.Path(E.neg(2), Optional.empty())))))",
                "show(new Over(Optional.of(new N(0))))",
                "show(new Try(new Guarded(E.neg(9))))",
                "dev.regraft.engine.trace.Dot.of(EIr.INSTANCE, E.choice(E.when(1, 2))).contains(\"whens[1]\")",
                "show(new Join(new On(E.neg(1), true) {}))");

    assertThat(results.subList(0, 11))
        .containsExactly(
            "N(-5)",
            "Case([When(N(-4), N(-5)), When(N(-4), N(-6))], N(0))",
            "Case([When(N(-3), N(5))], N(0))",
            "Join(On(N(-4), false))",
            "Same(Join(On(N(-1), true)), Join(On(N(-1), false)))",
            "N(1)",
            "Struct([Pair(\"new\", N(-1))])",
            "Walk(Path(N(-1), Some(Path(N(-2), None))))",
            "Over(Some(N(8)))",
            "Try(Guarded(N(-1)))",
            "true")
        .inOrder();
    assertThat(results.get(11)).contains("Join.criteria holds a p.Main$1");
  }

  @Test
  void updatesComprehensionsAndNamedPatternsBuildHelpers() throws Exception {
    List<String> results =
        Program.in(temp, Compiler.JAVAC)
            .with("E", HELPERS)
            .evaluate(
                "E",
                "E",
                """
                pattern fixed(x) = When(N(9), x),
                Neg(N(v)) ~> N(-v),
                Case([w @ When(N(1), _)], e) ~> Case([When { test: Neg(N(2)), ..w }], e),
                Case([When(N(3), r)], e) ~> Case([@fixed(Neg(r))], e),
                Neg(Case(whens, e)) ~> Case([When { result: Neg(w.result()), ..w } for w in whens], Neg(e)),
                """,
                "show(E.choice(E.when(-1, 5)))",
                "show(E.choice(E.when(-3, 5)))",
                "show(new Neg(E.choice(E.when(4, 5), E.when(6, 7))))");

    assertThat(results)
        .containsExactly(
            "Case([When(N(-2), N(-5))], N(0))",
            "Case([When(N(9), N(5))], N(0))",
            "Case([When(N(-4), N(5)), When(N(-6), N(7))], N(0))")
        .inOrder();
  }

  @Test
  void aGetterThatCopiesIsCalledAFewTimesAndOneThatMakesChildrenIsNamed() throws Exception {
    List<String> results =
        Program.in(temp, Compiler.JAVAC)
            .with(
                "E",
                """
                @Ir public interface E {
                  int[] READS = {0};
                  record N(int value) implements E {}
                  record Neg(E operand) implements E {}
                  class In implements E {
                    private final E[] values;
                    public In(List<E> values) { this.values = values.toArray(new E[0]); }
                    public List<E> values() { READS[0]++; return List.of(values); }
                  }
                  class Step implements E {
                    private final E by;
                    public Step(E by) { this.by = by; }
                    public E by() { return new N(((N) by).value()); }
                  }
                  static E wide() {
                    return new In(java.util.stream.IntStream.range(0, 20_000).<E>mapToObj(i -> new Neg(new N(i))).toList());
                  }
                }
                """)
            .evaluate(
                "E",
                "E",
                "Neg(n @ N(v)) if uses(n) > 0 ~> N(-v)",
                "EIr.INSTANCE.size(Rewriter.bottomUp(MainMatcher.INSTANCE).mergingEqual().rewrite(E.wide()))",
                "EIr.INSTANCE.equal(rewrite(E.wide()), rewrite(E.wide()))",
                "E.READS[0]",
                "EIr.INSTANCE.merge(new Step(new N(1)))",
                "rewrite(new Neg(new Step(new N(1))))",
                "dev.regraft.engine.trace.Dot.of(EIr.INSTANCE, new Step(new N(1)))");

    assertThat(results.subList(0, 2)).containsExactly("20001", "true").inOrder();
    assertThat(Integer.parseInt(results.get(2))).isLessThan(2_000);
    assertThat(results.get(3)).contains("Step.by gives a new child each time");
    assertThat(results.get(4)).contains("Step.by gives a new child each time");
    assertThat(results.get(5)).contains("Step.by gives a new child each time");
  }

  @Test
  void aWideNodeBelowTheRecursionIsCopiedOnlyAFewTimes() throws Exception {
    List<String> results =
        Program.in(temp, Compiler.JAVAC)
            .with(
                "E",
                """
                import java.util.*;
                @Ir public interface E {
                  int[] READS = {0};
                  record N(int value) implements E {}
                  record Neg(E operand) implements E {}
                  class In implements E {
                    private final List<E> items;
                    public In(List<E> items) { this.items = items; }
                    public List<E> items() { READS[0]++; return new ArrayList<>(items); }
                  }
                  static E deep() {
                    E node = new In(java.util.stream.IntStream.range(0, 5_000).<E>mapToObj(i -> new Neg(new N(i))).toList());
                    for (int i = 0; i < 1000; i++) node = new Neg(node);
                    return node;
                  }
                }
                """)
            .evaluate(
                "E",
                "E",
                "Neg(N(v)) ~> N(-v)",
                "EIr.INSTANCE.size(rewrite(E.deep()))",
                "E.READS[0]");

    assertThat(results.get(0)).isEqualTo("6001");
    assertThat(Integer.parseInt(results.get(1))).isLessThan(500);
  }

  @Test
  void aReaderThatMakesChildrenNeverKeepsARunGoing() throws Exception {
    List<String> results =
        Program.in(temp, Compiler.JAVAC)
            .with(
                "E",
                """
                @Ir public interface E {
                  record N(int value) implements E {}
                  class Step implements E {
                    private final E by;
                    public Step(E by) { this.by = by; }
                    public E by() { return by instanceof Step s ? new Step(s.by) : new N(((N) by).value()); }
                  }
                  static E steps(int count) {
                    E node = new N(0);
                    for (int i = 0; i < count; i++) node = new Step(node);
                    return node;
                  }
                }
                """)
            .evaluate(
                "E",
                "E",
                "N(1) ~> N(2), N(3) ~> Step(N(1))",
                "show(new Step(new N(1)))",
                "show(new N(3))",
                "show(E.steps(50_000))");

    assertThat(results.get(0)).isEqualTo("Step(N(2))");
    assertThat(results.get(1)).contains("Step.by gives a new child each time");
    assertThat(results.get(2)).contains("Step.by gives a new child each time");
  }

  @Test
  void aNullChildIsNamedByClassAndField() throws Exception {
    List<String> results =
        Program.in(temp, Compiler.JAVAC)
            .with(
                "E",
                """
                @Ir public sealed interface E {
                  record N(int value) implements E {}
                  record Neg(E operand) implements E {}
                  record Call(List<E> arguments, Optional<E> receiver) implements E {}
                }
                """)
            .evaluate(
                "E",
                "E",
                "Neg(N(v)) ~> N(-v), Neg(Call([x], None)) ~> x",
                "rewrite(new Neg(null))",
                "EIr.INSTANCE.size(new Neg(null))",
                "rewrite(new Call(null, Optional.empty()))",
                "rewrite(new Call(List.of(), null))",
                "rewrite(new Call(Arrays.asList(new N(1), null), Optional.empty()))",
                "Rewriter.bottomUp(MainMatcher.INSTANCE).rewrite(new Neg(new Call(null, Optional.empty())))");

    assertThat(results.get(0)).contains("Neg.operand is null");
    assertThat(results.get(1)).contains("Neg.operand is null");
    assertThat(results.get(2)).contains("Call.arguments is null");
    assertThat(results.get(3)).contains("Call.receiver is null");
    assertThat(results.get(4)).contains("Call.arguments holds null");
    assertThat(results.get(5)).contains("Call.arguments is null");
  }
}
