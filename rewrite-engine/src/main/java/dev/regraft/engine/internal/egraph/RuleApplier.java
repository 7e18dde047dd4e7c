package dev.regraft.engine.internal.egraph;

import static java.util.Objects.requireNonNull;

import dev.regraft.engine.Attempt;
import dev.regraft.engine.RuleInfo;
import dev.regraft.engine.Stage;
import dev.regraft.engine.internal.cancel.Cancellation;
import dev.regraft.engine.internal.match.MatchContext;
import dev.regraft.engine.internal.match.Trial;
import dev.regraft.engine.internal.run.RunObserver;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Applies rules to the matches in a snapshot. */
final class RuleApplier<N> {
  /** The instances of functions and the index of chains hold on to every term that they see. */
  private static final long OFFERS_PER_STATE = 1 << 16;

  private static final int WORK_PER_POLL_OF_MATCHER = 16;

  /** What the matches of one iteration have in common. */
  @SuppressWarnings("ArrayRecordComponent")
  private record Iteration<N>(Snapshot snapshot, int[] termStamps, MatchedTerms<N> matched) {}

  private final Program<N> program;
  private final RealTerms<N> terms;
  private final EGraph<N> graph;
  private final Unions<N> unions;
  private final Scheduler scheduler;
  private final Budget budget;
  private final @Nullable Object ctx;
  private final @Nullable RunObserver<N> observer;

  /** Whether every union needs its real terms, for a log. */
  private final boolean keepsLog;

  private final Search search;
  private final IdentityHashMap<Template, Instantiator<N>> instantiators = new IdentityHashMap<>();

  /** The rules for which a constructor has refused a shortcut's result. */
  private final Set<Program.Rule<N>> refused = Collections.newSetFromMap(new IdentityHashMap<>());

  private @Nullable Iteration<N> iteration;
  private @Nullable AllResults<N> state;
  private long offersLeft;

  RuleApplier(
      Program<N> program,
      RealTerms<N> terms,
      Unions<N> unions,
      Scheduler scheduler,
      Budget budget,
      @Nullable Object ctx,
      @Nullable RunObserver<N> observer,
      boolean keepsLog) {
    this.program = program;
    this.terms = terms;
    this.unions = unions;
    this.scheduler = scheduler;
    this.budget = budget;
    this.ctx = ctx;
    this.observer = observer;
    this.keepsLog = keepsLog;
    graph = terms.graph;
    search = new Search(graph.symbols, budget, program.registers, program.scans);
  }

  private boolean takesShortcuts(Program.Rule<N> rule) {
    return !keepsLog && !rule.shortcuts().isEmpty() && !refused.contains(rule);
  }

  /** Returns whether an iteration needs the cheapest term of each class. */
  boolean needsCheapestTerms() {
    return observer != null
        || program.rules.stream()
            .anyMatch(rule -> !takesShortcuts(rule) && rule.query().hasHoles());
  }

  void begin(Snapshot snapshot, @Nullable Extractor<N> cheapest) {
    iteration =
        new Iteration<>(
            snapshot,
            cheapest == null ? snapshot.stamps : terms.stampsFor(snapshot),
            new MatchedTerms<>(terms, unions, search, snapshot, cheapest));
  }

  /** Lets go of the iteration's snapshot and terms, which makes room for those of the next. */
  void end() {
    iteration = null;
    search.end();
  }

  /** Applies a rule to each match that has changed at the time {@code since} or later. */
  void apply(Program.Rule<N> rule, int since) {
    Iteration<N> now = requireNonNull(iteration);
    if (!takesShortcuts(rule)) {
      int[] stamps = rule.query().hasHoles() ? now.termStamps : now.snapshot.stamps;
      search.run(
          rule.query(), new Search.Round(now.snapshot, stamps, since, new OnRealTerms(rule, now)));
      return;
    }
    for (Program.Shortcut shortcut : rule.shortcuts()) {
      OnClasses action = new OnClasses(rule.info(), shortcut, now);
      try {
        search.run(
            shortcut.query(), new Search.Round(now.snapshot, now.snapshot.stamps, since, action));
      } catch (Instantiator.Refusal refusal) {
        // A shortcut builds over any terms of the classes, and the cheapest ones may do. So the
        // rule's turn ends, and its own matcher takes these matches up in a later iteration.
        refused.add(rule);
        throw new Scheduler.Exhausted();
      }
    }
  }

  /** Applies a template. */
  private final class OnClasses implements Runnable {
    private final RuleInfo rule;
    private final Program.Shortcut shortcut;
    private final Iteration<N> now;
    private final Snapshot snapshot;
    private @Nullable Instantiator<N> instantiator;

    OnClasses(RuleInfo rule, Program.Shortcut shortcut, Iteration<N> now) {
      this.rule = rule;
      this.shortcut = shortcut;
      this.now = now;
      snapshot = now.snapshot;
    }

    @Override
    public void run() {
      scheduler.count();
      if (instantiator == null) {
        instantiator =
            instantiators.computeIfAbsent(
                shortcut.template(),
                template ->
                    new Instantiator<>(template, program.schema.access(), terms, unions, search));
      }
      long start = observer == null ? 0 : System.nanoTime();
      int root = snapshot.nodes[search.picks[Search.ROOT]];
      int result = instantiator.add(snapshot);
      if (program.schema.hasSeveralSorts()) {
        unions.requireSameSort(rule, graph.term(root), graph.term(result));
      }
      boolean isNews = graph.union(snapshot.classIds[search.values[Search.ROOT]], result);
      if (observer != null && (isNews || observer.hearsAttempts())) {
        report(observer, instantiator, root, result, isNews, System.nanoTime() - start);
      }
    }

    /** Builds real terms just for listeners, so that a run goes the same way with and without. */
    private void report(
        RunObserver<N> listeners,
        Instantiator<N> results,
        int root,
        int result,
        boolean isNews,
        long nanos) {
      N matched = now.matched.build(shortcut.query());
      N before = matched == null ? graph.term(root) : matched;
      if (listeners.hearsAttempts()) {
        listeners.tried(
            new Trial<>(
                rule,
                before,
                isNews ? Attempt.Outcome.FIRED : Attempt.Outcome.UNCHANGED,
                nanos,
                false));
      }
      if (isNews) {
        N after = matched == null ? null : results.realResult(now.matched::termOf, snapshot);
        listeners.fired(
            rule, Stage.AFTER_CHILDREN, before, after == null ? graph.term(result) : after);
      }
    }
  }

  /** Offers the term of each match to the rule's own matcher. */
  private final class OnRealTerms implements Runnable {
    private final Program.Rule<N> rule;
    private final Iteration<N> now;

    /** Many matches of one e-node may pick just cheapest terms, and so build the same one. */
    private @Nullable N offeredLast;

    OnRealTerms(Program.Rule<N> rule, Iteration<N> now) {
      this.rule = rule;
      this.now = now;
    }

    @Override
    public void run() {
      scheduler.count();
      int root = now.snapshot.nodes[search.picks[Search.ROOT]];
      N term = now.matched.build(rule.query());
      if (term == null || term == offeredLast) {
        unions.stopIfMet();
        return;
      } else if (term == graph.term(root)) {
        offeredLast = term;
      }
      stateFor(term)
          .offerAll(
              rule,
              term,
              new AllResults.Sink<>() {
                @Override
                public boolean take(N result) {
                  return unions.addResult(rule.info(), root, term, result, now.matched::nodeOfPart);
                }

                @Override
                public void taken() {
                  unions.stopIfMet();
                  scheduler.count();
                }
              });
    }
  }

  private AllResults<N> stateFor(N term) {
    if (state == null || --offersLeft < 0) {
      offersLeft = OFFERS_PER_STATE + graph.nodes();
      // The limits end the run by throwing, from inside whatever search polls this.
      BooleanSupplier poll =
          () -> {
            budget.spend(WORK_PER_POLL_OF_MATCHER);
            return false;
          };
      MatchContext<N> context =
          MatchContext.of(
              program.schema,
              List.of(term),
              ctx,
              0,
              new boolean[program.schema.operationCount()],
              new GreedyAnswers<>(program, terms.rebuilder, poll),
              observer == null ? null : observer.forFunctions(),
              new Cancellation(poll));
      state = new AllResults<>(context, budget, observer);
    }
    return state;
  }
}
