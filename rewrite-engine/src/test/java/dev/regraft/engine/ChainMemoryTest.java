package dev.regraft.engine;

import static com.google.common.truth.Truth.assertThat;

import dev.regraft.engine.internal.chain.ChainSearches;
import dev.regraft.engine.spi.ChainSite;
import dev.regraft.engine.spi.Match;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The index of long chains must let dead nodes go, and yet keep a large live graph. */
final class ChainMemoryTest {
  private final ChainSearches<Term> searches = new ChainSearches<>(Term.IR.access(), null);
  private int classified;

  /** Stands for the pattern of two equal terms. */
  private final ChainSite<Term> twins =
      new ChainSite<>(true, 0, 0) {
        @Override
        public void classify(Term term, Match<Term> match, Roles roles) {
          classified++;
          roles.add(0, searches.hash(term));
          roles.add(1, searches.hash(term));
        }
      };

  private static Term sum(String prefix, int terms) {
    return IntStream.range(0, terms)
        .mapToObj(i -> Term.of("f", Term.of(prefix + i)))
        .reduce((left, right) -> Term.of("+", left, right))
        .orElseThrow();
  }

  @Test
  void deadChainsAreLetGo() {
    List<WeakReference<Term>> leaves = new ArrayList<>();
    for (int round = 0; round < 2_000; round++) {
      Term sum = sum(round + ".", 100);
      leaves.add(new WeakReference<>(sum.child(1).child(0)));
      assertThat(searches.search(twins, sum)).isNull();
    }
    System.gc();
    assertThat(leaves.stream().filter(leaf -> leaf.get() != null).count()).isLessThan(200);
    assertThat(searches.search(twins, Term.of("+", sum("x", 20), sum("x", 1)))).isNotNull();
  }

  @Test
  void manyLiveChainsThatTakeTurnsAreNotIndexedOverAndOver() {
    List<Term> sums = IntStream.range(0, 100).mapToObj(i -> sum(i + ".", 500)).toList();
    for (int round = 0; round < 50; round++) {
      sums.forEach(sum -> assertThat(searches.search(twins, sum)).isNull());
    }
    assertThat(classified).isLessThan(4 * 100 * 500);
  }
}
