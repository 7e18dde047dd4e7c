package dev.regraft.engine.internal.run;

import static java.util.Objects.requireNonNull;

import dev.regraft.engine.internal.graph.Schema;
import dev.regraft.engine.internal.match.CompiledRule;
import dev.regraft.engine.internal.match.Evaluator;
import dev.regraft.engine.internal.match.MatchState;
import dev.regraft.engine.internal.match.RuleList;
import dev.regraft.engine.spi.RuleTable;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rules of a pass and how to run them. Each option returns a changed copy. */
public final class RunOptions<N> implements Evaluator<N> {
  static final long DEFAULT_LIMITS = -1;

  final Schema<N> schema;
  final @Nullable RuleList<N> pm;
  final @Nullable RuleList<N> bpm;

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

  final int ruleCount;

  @Nullable Predicate<? super N> gate;
  long maxRewrites = DEFAULT_LIMITS;
  boolean singlePass;
  boolean mergingEqual;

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
    ruleCount = firstBpmRule + before.size();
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
    ruleCount = model.ruleCount;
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

  public RunOptions<N> withRecursionDepth(int depth) {
    RunOptions<N> copy = new RunOptions<>(this);
    copy.recursionDepth = depth;
    return copy;
  }

  /** Returns the {@code bpm} and then the {@code pm}, as far as they exist. */
  public List<RuleList<N>> matchers() {
    return Stream.concat(Stream.ofNullable(bpm), Stream.ofNullable(pm)).toList();
  }

  /** Returns the rules of all the matchers. */
  public List<CompiledRule<N>> rules() {
    return matchers().stream().flatMap(list -> list.rules().stream()).toList();
  }

  /** Returns whether a replaced node is gone from the whole graph: no gate, no single pass. */
  public boolean replacesEverywhere() {
    return gate == null && !singlePass;
  }

  public boolean needsContext() {
    return (needs & RuleTable.CONTEXT) != 0;
  }

  /** Serves an offer that is made outside any run, with a run of its own. */
  @Override
  public N answer(MatchState<N> asker, N node) {
    return Run.finished(this, node, asker.context().ctx(), null).result();
  }

  /** Returns the rule with this number in a run. */
  CompiledRule<N> rule(int number) {
    return number < firstBpmRule
        ? requireNonNull(pm).rule(number)
        : requireNonNull(bpm).rule(number - firstBpmRule);
  }
}
