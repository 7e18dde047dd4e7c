package dev.regraft.engine.internal.run;

import static java.util.Objects.requireNonNull;

import dev.regraft.engine.internal.graph.Schema;
import dev.regraft.engine.internal.match.CompiledRule;
import dev.regraft.engine.internal.match.Evaluator;
import dev.regraft.engine.internal.match.MatchState;
import dev.regraft.engine.internal.match.RuleList;
import dev.regraft.engine.spi.RuleTable;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rules of a pass and how to run them. Each option returns a changed copy. */
public final class RunOptions<N> implements Evaluator<N> {
  static final long DEFAULT_LIMITS = -1;
  private static final long NO_FUEL_GIVEN = -1;

  final Schema<N> schema;
  final @Nullable RuleList<N> pm;
  final @Nullable RuleList<N> bpm;

  /** The scope rules of the {@code bpm} and then those of the {@code pm}, or null for none. */
  final @Nullable RuleList<N> scopes;

  /** For each operation, whether either matcher can match it. */
  final boolean[] handled;

  /** For each operation, whether it is a leaf that neither matcher can match. */
  final boolean[] inert;

  /** What the rules need from a run, as the bits of {@link RuleTable#needs}. */
  final int needs;

  /** Whether the matchers and the IR say how each new node is made, with no factory at work. */
  final boolean describesNodes;

  final boolean leavesRulesOut;

  /** The rules of the {@code pm} have the first numbers of a run, and those of the bpm follow. */
  final int firstBpmRule;

  /** The scope rules have the last numbers. */
  final int firstScopeRule;

  final int ruleCount;

  @Nullable Predicate<? super N> gate;
  long maxRewrites = DEFAULT_LIMITS;
  boolean singlePass;
  boolean mergingEqual;
  boolean toleratesLoops;
  @Nullable BooleanSupplier cancelIf;

  /** After how many firings no rule fires, if {@link #hasFuel}. */
  long fuel = NO_FUEL_GIVEN;

  /** How many nodes deep a run recurses before it goes on with a stack of its own. */
  int recursionDepth = 200;

  /** Starts with the default options. At least one of the matchers must be given. */
  public RunOptions(@Nullable RuleList<N> pm, @Nullable RuleList<N> bpm) {
    this.pm = pm;
    this.bpm = bpm;
    schema = requireNonNull(pm == null ? bpm : pm).schema();
    RuleList<N> after = pm == null ? RuleList.empty(schema) : pm;
    RuleList<N> before = bpm == null ? RuleList.empty(schema) : bpm;
    handled = new boolean[schema.operationCount()];
    inert = new boolean[handled.length];
    for (int op = 0; op < inert.length; op++) {
      handled[op] = after.handles(op) || before.handles(op);
      inert[op] = schema.isLeaf(op) && !handled[op];
    }
    needs = after.needs() | before.needs();
    describesNodes =
        after.describesResults()
            && before.describesResults()
            && schema.access().describesRebuilds()
            && schema.access().constructsPlainly();
    leavesRulesOut = after.leavesRulesOut() || before.leavesRulesOut();
    firstBpmRule = after.size();
    scopes = RuleList.scopesOf(before, after);
    firstScopeRule = firstBpmRule + before.size();
    ruleCount = firstScopeRule + (scopes == null ? 0 : scopes.size());
  }

  private RunOptions(RunOptions<N> model) {
    schema = model.schema;
    pm = model.pm;
    bpm = model.bpm;
    handled = model.handled;
    inert = model.inert;
    needs = model.needs;
    describesNodes = model.describesNodes;
    leavesRulesOut = model.leavesRulesOut;
    firstBpmRule = model.firstBpmRule;
    scopes = model.scopes;
    firstScopeRule = model.firstScopeRule;
    ruleCount = model.ruleCount;
    toleratesLoops = model.toleratesLoops;
    cancelIf = model.cancelIf;
    fuel = model.fuel;
    gate = model.gate;
    maxRewrites = model.maxRewrites;
    singlePass = model.singlePass;
    mergingEqual = model.mergingEqual;
    recursionDepth = model.recursionDepth;
  }

  /** Returns the options of a {@code Rewriter}. */
  public static <N> RunOptions<N> of(RunOptionsHandle<N> rewriter) {
    return rewriter.runOptions;
  }

  /** Returns an observer for the listeners of a {@code Rewriter}, or null if nobody listens. */
  public static <N> @Nullable RunObserver<N> observerOf(RunOptionsHandle<N> rewriter) {
    return rewriter.observers.apply(rewriter);
  }

  public RunOptions<N> withGate(Predicate<? super N> added) {
    Predicate<? super N> earlier = gate;
    RunOptions<N> copy = new RunOptions<>(this);
    copy.gate = earlier == null ? added : (N node) -> earlier.test(node) || added.test(node);
    return copy;
  }

  public RunOptions<N> withMaxRewrites(long limit) {
    RunOptions<N> copy = new RunOptions<>(this);
    copy.maxRewrites = limit;
    return copy;
  }

  public RunOptions<N> withSinglePass() {
    RunOptions<N> copy = new RunOptions<>(this);
    copy.singlePass = true;
    return copy;
  }

  public RunOptions<N> withMergingEqual() {
    RunOptions<N> copy = new RunOptions<>(this);
    copy.mergingEqual = true;
    return copy;
  }

  public RunOptions<N> withFuel(long firings) {
    RunOptions<N> copy = new RunOptions<>(this);
    copy.fuel = firings;
    return copy;
  }

  public RunOptions<N> withToleratedLoops() {
    RunOptions<N> copy = new RunOptions<>(this);
    copy.toleratesLoops = true;
    return copy;
  }

  public RunOptions<N> withCancelIf(BooleanSupplier added) {
    BooleanSupplier earlier = cancelIf;
    RunOptions<N> copy = new RunOptions<>(this);
    copy.cancelIf = earlier == null ? added : () -> earlier.getAsBoolean() || added.getAsBoolean();
    return copy;
  }

  public RunOptions<N> withRecursionDepth(int depth) {
    RunOptions<N> copy = new RunOptions<>(this);
    copy.recursionDepth = depth;
    return copy;
  }

  /** Returns the {@code bpm} and then the {@code pm}, as far as they exist. */
  public List<RuleList<N>> matchers() {
    return Stream.concat(Stream.ofNullable(bpm), Stream.ofNullable(pm)).toList();
  }

  /** Returns the rules of all the matchers, but for the scope rules. */
  public List<CompiledRule<N>> rules() {
    return matchers().stream().flatMap(list -> list.rules().stream()).toList();
  }

  /** Returns the {@link #rules}, and then the scope rules. */
  public List<CompiledRule<N>> allRules() {
    return scopes == null
        ? rules()
        : Stream.concat(rules().stream(), scopes.rules().stream()).toList();
  }

  /** Returns the scope rules of all the matchers, or null if there are none. */
  public @Nullable RuleList<N> scopes() {
    return scopes;
  }

  /** Returns whether a replaced node is gone from the whole graph, and for good. */
  public boolean replacesEverywhere() {
    return gate == null && !singlePass && scopes == null && !toleratesLoops;
  }

  /** Returns whether the same rules must leave the result of a run as it is. */
  public boolean reachesFixedPoint() {
    return replacesEverywhere() && !hasFuel();
  }

  boolean hasFuel() {
    return fuel != NO_FUEL_GIVEN;
  }

  /** Returns whether a run is to go on when its rules are found to loop. */
  boolean outlastsLoops() {
    return toleratesLoops || hasFuel();
  }

  /** Returns whether a run may visit a node more than once, and so needs {@link ScopedFrames}. */
  boolean revisits() {
    return scopes != null || outlastsLoops();
  }

  /** Refuses rules that count uses in a run where a node may stand for two at once. */
  void requireCountableUses() {
    if ((needs & RuleTable.TOPOLOGY) == 0) {
      return;
    } else if (scopes != null) {
      throw uncountable("under scope rules, where a node may have several answers");
    } else if (toleratesLoops && (bpm != null || mergingEqual)) {
      throw uncountable(
          "under toleratingLoops with a bpm or mergingEqual, where a loop may keep nodes that are"
              + " replaced elsewhere");
    }
  }

  private static IllegalStateException uncountable(String where) {
    return new IllegalStateException(
        "uses and consumers cannot be counted "
            + where
            + "; run the rules that count them as a pass of their own, or count in the input with a"
            + " pattern function");
  }

  public boolean needsContext() {
    return (needs & RuleTable.CONTEXT) != 0;
  }

  /** Serves an offer that is made outside any run, with a run of its own. */
  @Override
  public N answer(MatchState<N> asker, N node) {
    RunOptions<N> greedy = hasEqualities() ? withoutEqualities() : this;
    return Run.finished(greedy, List.of(node), asker.context().ctx(), null).results().get(0);
  }

  private RunOptions<N> withoutEqualities() {
    return new RunOptions<>(
        pm == null ? null : pm.withoutEqualities(), bpm == null ? null : bpm.withoutEqualities());
  }

  /** Returns whether some of the rules can only saturate. */
  public boolean hasEqualities() {
    return (pm != null && pm.hasEqualities()) || (bpm != null && bpm.hasEqualities());
  }

  void requireNoEqualities() {
    if (!hasEqualities()) {
      return;
    }
    List<String> sets =
        rules().stream()
            .filter(rule -> rule.table().isEquality(rule.number()))
            .map(rule -> rule.info().ruleSet())
            .distinct()
            .toList();
    throw new IllegalArgumentException(
        "the rules of %s are equalities, which have no order and need not end; run them with a Saturator"
            .formatted(String.join(" and ", sets)));
  }

  /** Returns the rule with this number in a run. */
  CompiledRule<N> rule(int number) {
    if (number >= firstScopeRule) {
      return requireNonNull(scopes).rule(number - firstScopeRule);
    }
    return number < firstBpmRule
        ? requireNonNull(pm).rule(number)
        : requireNonNull(bpm).rule(number - firstBpmRule);
  }
}
