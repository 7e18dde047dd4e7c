package dev.regraft.integration.scopes;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.regraft.engine.PatternMatcher;
import dev.regraft.engine.Rewriter;
import dev.regraft.engine.trace.RuleStats;
import dev.regraft.integration.scopes.Term.When;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Holds scoped runs on shared graphs to a {@link TreeWalk}, in every mode. For a longer search, set
 * {@code differential.runs}.
 */
final class ScopedDifferentialTest {
  private static final int RUNS = 10 * Integer.getInteger("differential.runs", 300);
  private static final List<String> NAMES = List.of("x", "y", "z");

  @Test
  void runsAgreeWithATreeWalk() {
    Set<String> used = new HashSet<>();
    int changed = 0;
    for (int seed = 0; seed < RUNS; seed++) {
      Random random = new Random(new SplittableRandom(seed).nextLong());
      int mode = random.nextInt(4);
      List<String> bpm = mode < 2 ? someRules(random) : List.of();
      List<String> pm = mode > 0 ? someRules(random) : List.of();
      Rewriter<Term, Env> rewriter =
          mode == 0
              ? Rewriter.bottomUp(only(bpm))
              : mode == 1 ? Rewriter.of(only(pm), only(bpm)) : Rewriter.of(only(pm));
      int option = random.nextInt(12);
      Predicate<Term> gate = node -> option == 0 && node instanceof Term.Assign;
      rewriter =
          switch (option) {
            case 0 -> rewriter.gate(gate);
            case 1 -> rewriter.singlePass();
            case 2 -> rewriter.mergingEqual();
            case 3 -> rewriter.listener(new RuleStats<>());
            case 4 -> rewriter.toleratingLoops();
            case 5 -> rewriter.stopAfter(1_000_000).cancelIf(() -> false);
            default -> rewriter;
          };
      List<Term> roots = sharedGraph(random);
      TreeWalk walk = new TreeWalk(bpm, pm, gate, option == 1);
      List<Term> expected = roots.stream().map(root -> walk.visit(root, Env.EMPTY)).toList();

      assertWithMessage("seed %s, on %s", seed, roots)
          .that(rewriter.rewriteAll(roots, Env.EMPTY))
          .isEqualTo(expected);
      used.addAll(walk.used);
      changed += expected.equals(roots) ? 0 : 1;
    }
    assertThat(used).containsExactlyElementsIn(ModelledRules.names());
    assertThat(changed).isAtLeast(RUNS / 2);
  }

  private static List<String> someRules(Random random) {
    return ModelledRules.names().stream().filter(name -> random.nextInt(5) > 0).toList();
  }

  private static PatternMatcher<Term, Env> only(List<String> kept) {
    return ModelledRules.ALL.without(
        ModelledRules.names().stream().filter(name -> !kept.contains(name)).toArray(String[]::new));
  }

  /** Returns two roots over one pool of nodes, so that each stands in several scopes. */
  private static List<Term> sharedGraph(Random random) {
    List<Term> pool = new ArrayList<>();
    NAMES.forEach(name -> pool.add(new Term.Var(name)));
    pool.add(new Term.Var(NAMES.get(random.nextInt(NAMES.size()))));
    pool.addAll(List.of(new Term.Depth(), new Term.Const(1), new Term.Const(random.nextInt(3))));
    for (int i = 4 + random.nextInt(10); i > 0; i--) {
      pool.add(node(random, pool));
    }
    return List.of(pool.get(pool.size() - 1), pool.get(pool.size() - 2));
  }

  private static Term node(Random random, List<Term> pool) {
    List<Term> parts =
        Stream.generate(
                () ->
                    pool.get(
                        random.nextInt(3) == 0 ? pool.size() - 1 : random.nextInt(pool.size())))
            .limit(4)
            .toList();
    Term a = parts.get(0);
    Term b = parts.get(1);
    Term c = parts.get(2);
    String name = NAMES.get(random.nextInt(NAMES.size()));
    return switch (random.nextInt(14)) {
      case 0 -> new Term.Neg(a);
      case 1, 2 -> new Term.Add(a, b);
      case 3 -> new Term.Mul(a, b);
      case 4, 5 -> new Term.Let(name, a, b);
      case 6 -> new Term.Let(name, new Term.Const(random.nextInt(3)), b);
      case 7 -> new Term.Lambda(name, a);
      case 8 -> new Term.App(a, b);
      case 9 -> new Term.If(a, b, c);
      case 10 -> new Term.Block(List.of(b, new Term.Assign(name, a), b, c));
      case 11 ->
          new Term.Case(
              List.of(new When(a, b), new When(c, b)),
              random.nextBoolean() ? Optional.of(b) : Optional.empty());
      case 12 -> new Term.Try(a, random.nextBoolean() ? a : null);
      default -> new Term.App(new Term.Lambda(name, a), b);
    };
  }
}
