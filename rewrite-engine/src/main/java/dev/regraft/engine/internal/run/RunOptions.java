package dev.regraft.engine.internal.run;

import static java.util.Objects.requireNonNull;

import dev.regraft.engine.RuleInfo;
import dev.regraft.engine.Stage;
import dev.regraft.engine.internal.graph.Schema;
import dev.regraft.engine.internal.match.CompiledRule;
import dev.regraft.engine.internal.match.RuleList;
import dev.regraft.engine.spi.RuleTable;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rules of a pass and how to run them. Each option returns a changed copy. */
public final class RunOptions<N> {
  static final long DEFAULT_LIMITS = -1;

  final Schema<N> schema;
  final @Nullable RuleList<N> pm;
  final @Nullable RuleList<N> bpm;

  /** For each operation, whether it is a leaf that neither matcher can match. */
  final boolean[] inert;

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
    inert = new boolean[schema.operationCount()];
    for (int op = 0; op < inert.length; op++) {
      inert[op] =
          schema.isLeaf(op) && (pm == null || !pm.handles(op)) && (bpm == null || !bpm.handles(op));
    }
  }

  private RunOptions(RunOptions<N> model) {
    schema = model.schema;
    pm = model.pm;
    bpm = model.bpm;
    inert = model.inert;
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
    return (needs() & RuleTable.CONTEXT) != 0;
  }

  int needs() {
    return (pm == null ? 0 : pm.needs()) | (bpm == null ? 0 : bpm.needs());
  }

  boolean leavesRulesOut() {
    return (pm != null && pm.leavesRulesOut()) || (bpm != null && bpm.leavesRulesOut());
  }

  int reach() {
    return RuleList.deeper(pm == null ? 0 : pm.reach(), bpm == null ? 0 : bpm.reach());
  }

  /** Packs a rule of either matcher into a number that is not zero. */
  static int tag(Stage stage, int rule) {
    return stage == Stage.AFTER_CHILDREN ? rule + 1 : ~rule;
  }

  RuleInfo rule(int tag) {
    return tag > 0 ? requireNonNull(pm).info(tag - 1) : requireNonNull(bpm).info(~tag);
  }
}
