package dev.regraft.integration.matching;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.regraft.engine.Firing;
import dev.regraft.engine.IrType;
import dev.regraft.engine.RewriteException;
import dev.regraft.engine.RewriteLimitException;
import dev.regraft.engine.RewriteListener;
import dev.regraft.engine.RewriteLoopException;
import dev.regraft.engine.RewriteResult;
import dev.regraft.engine.Rewriter;
import dev.regraft.integration.matching.NaiveRun.Step;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/** Holds the engine to one naive run, with and without a listener. */
record RunComparison(Pass pass, Style style, Lang graph, NaiveRun.Outcome expected) {
  private static final IrType<Lang> IR = LangIr.INSTANCE;
  private static final int FIRINGS_TO_NOTICE_A_LOOP = 5_000;

  void check() {
    switch (expected.ending()) {
      case FINISHED -> finishes();
      case LOOPED -> loops();
      case STOPPED -> beginsAlike();
    }
    stopsHalfway();
  }

  private void stopsHalfway() {
    int fuel = expected.firings().size() / 2;
    NaiveRun.Outcome halfway = NaiveRun.of(pass, graph, fuel);
    if (halfway.ending() == NaiveRun.Ending.FINISHED) {
      assertThat(pass.rewriter().stopAfter(fuel).rewrite(graph, new Trail()))
          .isEqualTo(halfway.root());
    }
  }

  private void finishes() {
    Rewriter<Lang, Trail> rewriter = pass.rewriter();
    givesTheAnswer(rewriter);
    List<Step> heard = new ArrayList<>();
    givesTheAnswer(rewriter.listener(noting(heard)));
    assertThat(heard).isEqualTo(expected.firings());

    // The limit counts the firings of a run that nobody listens to.
    int firings = expected.firings().size();
    givesTheAnswer(rewriter.maxRewrites(firings));
    if (firings > 0) {
      assertThrows(
          RewriteLimitException.class,
          () -> rewriter.maxRewrites(firings - 1).rewrite(graph, new Trail()));
    }

    givesTheAnswer(rewriter.toleratingLoops());
    givesTheAnswer(rewriter.cancelIf(() -> false));
    givesTheAnswer(rewriter.stopAfter(firings + 1L));

    if (pass.option() != Pass.Option.MERGING_EQUAL) {
      RewriteResult<Lang> mapped = rewriter.rewriteWithMap(graph, new Trail());
      for (Lang node : IR.topologicalOrder(graph)) {
        assertThat(mapped.becomesMap().getOrDefault(node, node))
            .isEqualTo(expected.answers().getOrDefault(node, node));
      }
    }
  }

  private void givesTheAnswer(Rewriter<Lang, Trail> rewriter) {
    Trail trail = new Trail();
    Lang answer = rewriter.rewrite(graph, trail);
    assertThat(answer).isEqualTo(expected.root());
    if (style == Style.WITH_CONTEXT) {
      assertThat(trail.calls()).isEqualTo(expected.calls());
    }
    if (pass.option() != Pass.Option.MERGING_EQUAL) {
      assertThat(sharing(answer)).isEqualTo(sharing(expected.root()));
    }
    assertThat(IR.size(answer)).isEqualTo(IR.size(expected.root()));
  }

  /** Names each distinct node of an answer: by its place in the input, or else as a new one. */
  private List<Integer> sharing(Lang answer) {
    IdentityHashMap<Lang, Integer> places = new IdentityHashMap<>();
    IR.topologicalOrder(graph).forEach(node -> places.put(node, places.size()));
    return IR.topologicalOrder(answer).stream().map(node -> places.getOrDefault(node, -1)).toList();
  }

  /** The engine may go round a few times before it notices. */
  private void loops() {
    Rewriter<Lang, Trail> rewriter = pass.rewriter().maxRewrites(FIRINGS_TO_NOTICE_A_LOOP);
    List<Step> heard = new ArrayList<>();
    for (Rewriter<Lang, Trail> each : List.of(rewriter, rewriter.listener(noting(heard)))) {
      Class<?> thrown =
          assertThrows(RewriteException.class, () -> each.rewrite(graph, new Trail())).getClass();
      if (style == Style.WITH_CONTEXT) {
        // A context may change, so an equal node need not be taken as proof of a loop.
        assertThat(thrown).isAnyOf(RewriteLoopException.class, RewriteLimitException.class);
      } else {
        assertThat(thrown).isEqualTo(RewriteLoopException.class);
      }
    }
    assertThat(heard.stream().limit(expected.firings().size()).toList())
        .isEqualTo(expected.firings());
    if (style != Style.WITH_CONTEXT && pass.option() != Pass.Option.GATE) {
      toleratesTheLoop();
    }
  }

  /** The fuel is enough for a second round, and ends whatever grows after it. */
  private void toleratesTheLoop() {
    List<RewriteLoopException> loops = new ArrayList<>();
    RewriteListener<Lang> listener =
        new RewriteListener<>() {
          @Override
          public void fired(Firing<Lang> firing) {}

          @Override
          public void looped(RewriteLoopException loop) {
            loops.add(loop);
          }
        };
    pass.rewriter()
        .toleratingLoops()
        .stopAfter(2L * expected.firings().size() + 1)
        .listener(listener)
        .rewrite(graph, new Trail());
    assertThat(loops).isNotEmpty();
  }

  private void beginsAlike() {
    int limit = expected.firings().size() - 1;
    if (limit < 0) {
      return;
    }
    Rewriter<Lang, Trail> rewriter = pass.rewriter().maxRewrites(limit);
    RewriteException unheard =
        assertThrows(RewriteException.class, () -> rewriter.rewrite(graph, new Trail()));
    assertThat(unheard.getClass()).isAnyOf(RewriteLimitException.class, RewriteLoopException.class);
    List<Step> heard = new ArrayList<>();
    assertThrows(
        RewriteLimitException.class,
        () -> rewriter.listener(noting(heard)).rewrite(graph, new Trail()));
    assertThat(heard.stream().limit(limit).toList())
        .isEqualTo(expected.firings().subList(0, limit));
  }

  private static RewriteListener<Lang> noting(List<Step> heard) {
    return firing ->
        heard.add(new Step(firing.rule().name(), firing.stage(), firing.before(), firing.after()));
  }
}
