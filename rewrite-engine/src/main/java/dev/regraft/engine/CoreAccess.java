package dev.regraft.engine;

import dev.regraft.engine.probe.CompiledRule;
import dev.regraft.engine.probe.Core;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Opens this package to tracing and the test kit. {@link Core} loads it by name. */
final class CoreAccess extends Core {
  static {
    register(new CoreAccess());
  }

  private CoreAccess() {}

  @Override
  public <N> List<CompiledRule<N>> rules(PatternMatcher<N, ?> matcher) {
    List<CompiledRule<N>> rules = new ArrayList<>();
    for (Part<N> part : matcher.parts) {
      for (int rule = 0; rule < part.table().size(); rule++) {
        int number = rule;
        if (!part.leftOut().get(rule)) {
          rules.add(new CompiledRule<>(part.table(), rule, () -> alone(part, number)));
        }
      }
    }
    return rules;
  }

  private static <N> PatternMatcher<N, ?> alone(Part<N> part, int rule) {
    BitSet others = new BitSet();
    others.set(0, part.table().size());
    others.clear(rule);
    return new PatternMatcher<>(part.table().ir(), List.of(new Part<>(part.table(), 0, others)));
  }

  @Override
  public <N> List<PatternMatcher<N, ?>> matchers(Rewriter<N, ?> rewriter) {
    return rewriter.settings.matchers();
  }

  @Override
  public boolean replacesEverywhere(Rewriter<?, ?> rewriter) {
    return rewriter.settings.gate == null && !rewriter.settings.singlePass;
  }

  @Override
  public <N> @Nullable N offer(
      PatternMatcher<N, ?> matcher,
      N node,
      @Nullable Object ctx,
      N root,
      Consumer<Attempt<N>> observer) {
    IrType<N> ir = matcher.ir();
    return ObservedMatching.of(ir, root, ctx, matcher.needs, observer)
        .offer(matcher, ir.access().op(node), node);
  }
}
