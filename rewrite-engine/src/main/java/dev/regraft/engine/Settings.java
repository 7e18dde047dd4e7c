package dev.regraft.engine;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a {@link Rewriter} was told. It is changed only on a copy that nobody else has seen yet. */
final class Settings<N> {
  static final long DEFAULT_LIMITS = -1;
  static final boolean MAY_LOG = LogSetup.exists();

  final IrType<N> ir;
  final @Nullable PatternMatcher<N, ?> pm;
  final @Nullable PatternMatcher<N, ?> bpm;

  /** For each operation, whether it is a leaf that neither matcher can match. */
  final boolean[] inert;

  @Nullable Predicate<? super N> gate;
  List<RewriteListener<N>> listeners = List.of();
  long maxRewrites = DEFAULT_LIMITS;
  boolean singlePass;
  boolean mergingEqual;

  /** How many nodes deep the walk recurses before it goes on with a stack of its own. */
  int recursionDepth = 200;

  Settings(@Nullable PatternMatcher<N, ?> pm, @Nullable PatternMatcher<N, ?> bpm) {
    this.pm = pm;
    this.bpm = bpm;
    PatternMatcher<N, ?> either = requireNonNull(pm == null ? bpm : pm, "matcher");
    ir = either.ir();
    if (pm == null || bpm == null) {
      inert = either.inert;
    } else {
      pm.requireSameIr(bpm);
      inert = pm.inert.clone();
      for (int op = 0; op < inert.length; op++) {
        inert[op] &= bpm.inert[op];
      }
    }
  }

  Settings<N> copy() {
    Settings<N> copy = new Settings<>(pm, bpm);
    copy.gate = gate;
    copy.listeners = listeners;
    copy.maxRewrites = maxRewrites;
    copy.singlePass = singlePass;
    copy.mergingEqual = mergingEqual;
    copy.recursionDepth = recursionDepth;
    return copy;
  }

  List<PatternMatcher<N, ?>> matchers() {
    return Stream.<PatternMatcher<N, ?>>concat(Stream.ofNullable(bpm), Stream.ofNullable(pm))
        .toList();
  }

  /** Returns false if it is certain, without loading a class, that nobody listens. */
  boolean mayBeHeard() {
    return MAY_LOG || !listeners.isEmpty();
  }

  int needs() {
    return (pm == null ? 0 : pm.needs) | (bpm == null ? 0 : bpm.needs);
  }

  boolean leavesRulesOut() {
    return (pm != null && pm.leavesRulesOut) || (bpm != null && bpm.leavesRulesOut);
  }

  int reach() {
    return PatternMatcher.deeper(pm == null ? 0 : pm.reach, bpm == null ? 0 : bpm.reach);
  }

  /** Packs a rule of either matcher into a number that is not zero. */
  static int tag(Stage stage, int rule) {
    return stage == Stage.AFTER_CHILDREN ? rule + 1 : ~rule;
  }

  RuleInfo rule(int tag) {
    return tag > 0 ? requireNonNull(pm).rule(tag - 1) : requireNonNull(bpm).rule(~tag);
  }
}
