package dev.regraft.engine;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.regraft.engine.internal.graph.UseGraph;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Holds the counts that are kept up to date to counts that are taken afresh. */
@SuppressWarnings("ReferenceEquality") // Uses are counted by identity.
final class UseGraphTest {
  @Test
  void agreesWithARecountAfterEachReplacement() {
    for (int seed = 0; seed < 300; seed++) {
      Random random = new Random(seed);
      List<Term> pool = new ArrayList<>(List.of(Term.of("a"), Term.of("b")));
      for (int i = 0; i < 14; i++) {
        pool.add(Term.of("h", pool.get(random.nextInt(pool.size())), pool.get(pool.size() - 1)));
      }
      Term root = pool.get(pool.size() - 1);
      UseGraph<Term> graph = new UseGraph<>(Term.IR.access(), List.of(root));
      for (int step = 0; step < 8; step++) {
        root = replaceOne(graph, root, random);
        assertCounts(graph, root, seed);
      }
    }
  }

  @Test
  void consumersStayAsTheyWereWhenAskedFor() {
    Term shared = Term.of("c");
    Term twice = Term.of("f", shared, shared);
    Term once = Term.of("g", shared);
    UseGraph<Term> graph = new UseGraph<>(Term.IR.access(), List.of(Term.of("h", twice, once)));
    List<Term> before = graph.consumers(shared);
    graph.replace(twice, Term.of("k", shared));
    List<Term> between = graph.consumers(shared);
    graph.replace(once, Term.of("d"));
    assertThat(before.stream().map(Term::name)).containsExactly("f", "g");
    assertThat(between.stream().map(Term::name)).containsExactly("k", "g");
    assertThat(graph.consumers(shared).stream().map(Term::name)).containsExactly("k");
  }

  /** Replaces a node with something made from its parts, and rebuilds all above it. */
  private static Term replaceOne(UseGraph<Term> graph, Term root, Random random) {
    List<Term> order = Term.IR.topologicalOrder(root);
    Term victim = order.get(random.nextInt(order.size()));
    List<Term> below = Term.IR.topologicalOrder(victim);
    Term part = below.get(random.nextInt(below.size()));
    Term replacement = random.nextBoolean() ? part : Term.of("k", part, Term.of("c"), part);
    IdentityHashMap<Term, Term> becomes = new IdentityHashMap<>();
    for (Term node : order) {
      Term next =
          node == victim
              ? replacement
              : Term.IR.withChildren(node, node.children().stream().map(becomes::get).toList());
      graph.replace(node, next);
      becomes.put(node, next);
    }
    return becomes.get(root);
  }

  private static void assertCounts(UseGraph<Term> graph, Term root, int seed) {
    List<Term> order = Term.IR.topologicalOrder(root);
    for (Term node : order) {
      long edges =
          order.stream()
              .flatMap(parent -> parent.children().stream())
              .filter(child -> child == node)
              .count();
      List<Term> parents =
          order.stream()
              .filter(parent -> parent.children().stream().anyMatch(child -> child == node))
              .toList();
      assertWithMessage("uses, seed %s", seed)
          .that(graph.uses(node))
          .isEqualTo(node == root ? 1 : edges);
      assertWithMessage("consumers, seed %s", seed)
          .that(graph.consumers(node).stream().map(System::identityHashCode).toList())
          .containsExactlyElementsIn(parents.stream().map(System::identityHashCode).toList());
    }
  }
}
