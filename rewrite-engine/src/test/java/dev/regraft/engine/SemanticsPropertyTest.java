package dev.regraft.engine;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds both drivers, on results that are described and on others, to {@link NaiveEngine}. */
final class SemanticsPropertyTest {
  private static final String LOOP = "loop";
  private static final int CASES = 2500;

  @ParameterizedTest
  @CsvSource({"0,false", "2,false", "200,false", "0,true", "2,true", "200,true"})
  void agreesWithTheNaiveEngine(int recursionDepth, boolean described) {
    int loops = 0;
    int changed = 0;
    for (int seed = 0; seed < CASES; seed++) {
      Case example = new Case(seed);
      Set<String> expectedOffers = new TreeSet<>();
      String expected;
      try {
        expected = example.naive(expectedOffers).visit(example.graph).text();
      } catch (NaiveEngine.Loop e) {
        expected = LOOP;
        loops++;
      } catch (NaiveEngine.TooLong e) {
        continue;
      }
      Set<String> offers = new TreeSet<>();
      Rewriter<Term, Object> rewriter =
          example.rewriter(offers, described).recursionDepth(recursionDepth);
      if (example.gate != null && expected.equals(LOOP)) {
        // A gate may count, so the engine would go round many times before it gave up.
        assertThat(outcome(rewriter.maxRewrites(300), example.graph)).isEqualTo(LOOP);
        continue;
      }
      assertWithMessage("seed %s", seed).that(outcome(rewriter, example.graph)).isEqualTo(expected);
      if (!expected.equals(LOOP)) {
        assertWithMessage("offers, seed %s", seed).that(offers).isEqualTo(expectedOffers);
        changed += expected.equals(example.graph.text()) ? 0 : 1;
      }
      assertWithMessage("merging, seed %s", seed)
          .that(outcome(rewriter.mergingEqual(), example.graph))
          .isEqualTo(expected);
    }
    assertThat(loops).isGreaterThan(CASES / 50);
    assertThat(changed).isGreaterThan(CASES / 4);
  }

  private static String outcome(Rewriter<Term, Object> rewriter, Term graph) {
    try {
      return rewriter.rewrite(graph).text();
    } catch (RewriteLoopException e) {
      return LOOP;
    }
  }

  /** A shared graph, and rules that reuse parts of what they match. */
  private static final class Case {
    final Random random;
    final Term graph;
    final UnaryOperator<Term> pm;
    final UnaryOperator<Term> bpm;
    final Predicate<Term> gate;

    Case(int seed) {
      random = new Random(new SplittableRandom(seed).nextLong());
      List<Term> pool = new ArrayList<>(List.of(Term.of("a"), Term.of("b"), Term.of("c")));
      for (int i = random.nextInt(9); i >= 0; i--) {
        pool.add(node(() -> pool.get(random.nextInt(pool.size()))));
      }
      graph = pool.get(pool.size() - 1);
      int mode = random.nextInt(3);
      pm = mode == 0 ? null : rules();
      bpm = mode == 1 ? null : rules();
      String gated = shape(pool.get(random.nextInt(pool.size())));
      gate = random.nextInt(4) == 0 ? term -> shape(term).equals(gated) : null;
    }

    private Term node(Supplier<Term> child) {
      return random.nextInt(3) == 0
          ? Term.of(random.nextBoolean() ? "f" : "g", child.get())
          : Term.of(random.nextBoolean() ? "h" : "k", child.get(), child.get());
    }

    private static String shape(Term term) {
      return term.name() + term.children().stream().map(Term::name).toList();
    }

    /** A node's shape decides whether and how it is rewritten, so the rules are a function. */
    private UnaryOperator<Term> rules() {
      long salt = random.nextLong();
      return term -> {
        SplittableRandom choice = new SplittableRandom(salt + shape(term).hashCode());
        if (choice.nextInt(4) != 0) {
          return null;
        }
        List<Term> parts = new ArrayList<>(List.of(Term.of(choice.nextBoolean() ? "a" : "d")));
        for (Term child : term.children()) {
          parts.add(child);
          parts.addAll(child.children());
        }
        Supplier<Term> part = () -> parts.get(choice.nextInt(parts.size()));
        return switch (choice.nextInt(12)) {
          case 0 -> Term.of("g", term);
          case 1, 2 -> Term.of("f", part.get());
          case 3, 4 -> Term.of("h", part.get(), part.get());
          case 5 -> Term.of("k", Term.of("g", part.get()), part.get());
          default -> part.get();
        };
      };
    }

    NaiveEngine naive(Set<String> offers) {
      return new NaiveEngine(
          recording("pm", pm, offers),
          recording("bpm", bpm, offers),
          gate == null ? term -> false : gate);
    }

    Rewriter<Term, Object> rewriter(Set<String> offers, boolean described) {
      PatternMatcher<Term, Object> after = matcher(recording("pm", pm, offers), described);
      PatternMatcher<Term, Object> before = matcher(recording("bpm", bpm, offers), described);
      Rewriter<Term, Object> rewriter =
          pm == null
              ? Rewriter.bottomUp(before)
              : bpm == null ? Rewriter.of(after) : Rewriter.of(after, before);
      return gate == null ? rewriter : rewriter.gate(gate);
    }

    private static PatternMatcher<Term, Object> matcher(
        UnaryOperator<Term> rules, boolean described) {
      return rules == null
          ? null
          : described ? Term.describedRule("rule", rules) : Term.rule("rule", rules);
    }

    private static UnaryOperator<Term> recording(
        String stage, UnaryOperator<Term> rules, Set<String> offers) {
      if (rules == null) {
        return null;
      }
      return term -> {
        offers.add(stage + " " + Term.IR.print(term, 400));
        return rules.apply(term);
      };
    }
  }
}
