package dev.regraft.engine.internal.egraph;

import static java.util.Objects.requireNonNull;

import dev.regraft.engine.RuleInfo;
import dev.regraft.engine.egraph.Proof;
import dev.regraft.engine.egraph.StopReason;
import dev.regraft.engine.internal.graph.Schema;
import dev.regraft.engine.internal.run.RunObserver;
import dev.regraft.engine.spi.IrAccess;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One run of equality saturation. */
public final class Runner<N> {
  /** A factory may simplify what it has just made of a simplified child. */
  private static final int LAST_EXTRACTIONS = 8;

  /** Stands for the greedy pass, in the report of a contradiction. */
  private static final RuleInfo SEED = new RuleInfo("seed", "", "", "seed");

  /** How a search for a proof has ended. {@code steps} may be asked for if the terms have met. */
  public record Meeting<N>(StopReason stopReason, Supplier<List<Proof.Step<N>>> steps) {}

  private final Program<N> program;
  private final Settings<N> settings;
  private final @Nullable Object ctx;
  private final @Nullable RunObserver<N> observer;
  private final @Nullable UnionLog<N> log;
  private final @Nullable DistinctLeaves<N> distinct;
  private final EGraph<N> graph;
  private final Budget budget;
  private final RealTerms<N> terms;
  private final Unions<N> unions;
  private final Costs<N> costs;
  private @Nullable Snapshot latest;
  private int iterations;

  private Runner(
      Program<N> program,
      Settings<N> settings,
      @Nullable Object ctx,
      @Nullable RunObserver<N> observer,
      @Nullable UnionLog<N> log) {
    this.program = program;
    this.settings = settings;
    this.ctx = ctx;
    this.observer = observer;
    this.log = log;
    Schema<N> schema = program.schema;
    graph = new EGraph<>(new Symbols<>(schema.access()));
    budget = new Budget(settings, graph);
    terms = new RealTerms<>(schema.access(), graph);
    unions = new Unions<>(schema, terms, budget, log);
    costs = new Costs<>(schema, settings.cost(), budget);
    Predicate<? super N> leaves = settings.distinct();
    distinct =
        leaves == null ? null : new DistinctLeaves<>(schema, graph, requireNonNull(log), leaves);
  }

  /** Saturates from a term, and from what {@code seed} gives for it, and extracts the best. */
  public static <N> Outcome<N> optimize(
      Program<N> program,
      Settings<N> settings,
      @Nullable Object ctx,
      @Nullable RunObserver<N> observer,
      N root,
      @Nullable Supplier<N> seed) {
    Runner<N> runner =
        new Runner<>(
            program,
            settings,
            ctx,
            observer,
            settings.distinct() == null ? null : new UnionLog<>());
    TermLoader<N> input = runner.start(root);
    List<N> given = seed == null ? List.of(root) : List.of(root, seed.get());
    if (seed != null) {
      runner.unions.addResult(SEED, input.add(root), root, given.get(1), part -> EGraph.NONE);
    }
    StopReason reason = runner.saturate();
    Extractor<N> extractor = runner.lastExtraction(input.add(root));
    int rootClass = extractor.snapshot.classOf(input.add(root));
    N answer = Answer.of(extractor, input, root);
    Outcome<N> outcome =
        new Outcome<>(program.ir, extractor, rootClass, given, answer, reason, runner.iterations);
    runner.budget.end();
    return outcome;
  }

  /** Saturates from two terms until they meet. */
  public static <N> Meeting<N> prove(
      Program<N> program,
      Settings<N> settings,
      @Nullable Object ctx,
      @Nullable RunObserver<N> observer,
      N a,
      N b) {
    UnionLog<N> log = new UnionLog<>();
    Runner<N> runner = new Runner<>(program, settings, ctx, observer, log);
    TermLoader<N> input = runner.start(a);
    runner.unions.aimAt(input.add(a), input.add(b));
    IrAccess<N> ir = program.schema.access();
    Symbols<N> symbols = runner.graph.symbols;
    return new Meeting<>(
        runner.saturate(),
        () -> ProofSteps.of(program.schema, new ProofForest<>(ir, symbols, log, a, b)));
  }

  private TermLoader<N> start(N root) {
    if (observer != null) {
      observer.started(List.of(root));
    }
    TermLoader<N> input = new TermLoader<>(program.schema.access(), graph, budget);
    input.add(root);
    terms.endInput();
    return input;
  }

  private StopReason saturate() {
    budget.enforceLimits();
    StopReason reason;
    try {
      reason = iterate();
    } catch (Stop stop) {
      reason = stop.reason;
    }
    budget.stopClock();
    unions.forgetResults();
    checkDistinctLeaves();
    return unions.haveMet() ? StopReason.PROVED : reason;
  }

  private StopReason iterate() {
    Scheduler scheduler = new Scheduler(graph, program.rules.size(), settings.backsOff());
    RuleApplier<N> applier =
        new RuleApplier<>(program, terms, unions, scheduler, budget, ctx, observer, log != null);
    // By rule, the time of the latest snapshot whose matches it has all been through.
    int[] seenUntil = new int[program.rules.size()];
    while (iterations < settings.maxIterations()) {
      unions.stopIfMet();
      budget.poll();
      iterations++;
      Snapshot snapshot = snapshot();
      // A factory may simplify an e-node whenever one of its children gets cheaper.
      boolean extracts =
          applier.needsCheapestTerms() || !program.schema.access().constructsPlainly();
      Extractor<N> cheapest = extracts ? extractor(snapshot) : null;
      if (cheapest != null) {
        cheapest.settleAll();
      }
      applier.begin(snapshot, cheapest);
      unions.addAlterations();
      for (int rule = 0; rule < seenUntil.length; rule++) {
        try {
          if (scheduler.admits(rule, iterations)) {
            applier.apply(program.rules.get(rule), seenUntil[rule]);
            seenUntil[rule] = graph.time();
          }
        } catch (Scheduler.Exhausted exploded) {
          scheduler.ban(rule, iterations);
        }
      }
      applier.end();
      checkDistinctLeaves();
      if (graph.changes() == snapshot.changes && !scheduler.liftBans(iterations)) {
        return StopReason.SATURATED;
      }
    }
    return StopReason.ITERATION_LIMIT;
  }

  private void checkDistinctLeaves() {
    if (distinct != null) {
      distinct.check();
    }
  }

  private Snapshot snapshot() {
    int[] byAge = Snapshot.byAge(graph, latest);
    // A large e-graph has no room for two snapshots.
    latest = null;
    latest = new Snapshot(graph, program.schema.operationCount(), byAge);
    return latest;
  }

  private Extractor<N> extractor(Snapshot snapshot) {
    return new Extractor<>(
        terms, snapshot, new Goals(graph, snapshot, program.opsWithNarrowFields), costs, budget);
  }

  private Extractor<N> lastExtraction(int root) {
    for (int round = 1; ; round++) {
      Snapshot snapshot = latest != null && latest.changes == graph.changes() ? latest : snapshot();
      Extractor<N> extractor = extractor(snapshot);
      extractor.settleUpTo(snapshot.classOf(root));
      if (round == LAST_EXTRACTIONS) {
        return extractor;
      }
      try {
        unions.addAlterations();
      } catch (Stop full) {
        round = LAST_EXTRACTIONS - 1;
      }
      if (graph.changes() == snapshot.changes) {
        return extractor;
      }
      checkDistinctLeaves();
    }
  }
}
