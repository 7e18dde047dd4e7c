package dev.regraft.engine.trace;

import static java.util.Objects.requireNonNull;

import dev.regraft.engine.FunctionSet;
import dev.regraft.engine.IrType;
import dev.regraft.engine.PatternMatcher;
import dev.regraft.engine.RuleInfo;
import dev.regraft.engine.internal.function.FunctionRun;
import dev.regraft.engine.internal.graph.PostOrder;
import dev.regraft.engine.internal.match.RuleList;
import dev.regraft.engine.internal.match.RuleNames;
import dev.regraft.engine.internal.pattern.FieldValues;
import dev.regraft.engine.internal.trace.Candidate;
import dev.regraft.engine.internal.trace.Explainer;
import dev.regraft.engine.internal.trace.FunctionCandidate;
import dev.regraft.engine.internal.trace.MatcherCandidate;
import dev.regraft.engine.spi.FunctionTable;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Why a rule does not fire on a node. {@link #toString} says it in words.
 *
 * <p>The node is taken as it is: its children are not rewritten first. Guards and bodies do run.
 */
public final class Explanation {
  /** How far the rule came, from the least to the most. */
  public enum Reason {
    PATTERN_MISMATCH,
    GUARD_FAILED,
    /** The body gave null or an empty {@code Optional}. */
    DECLINED,
    /** The result equals the node, which counts as declining. */
    UNCHANGED,
    /** The rule would fire, but one before it does. */
    EARLIER_RULE_WINS,
    FIRES
  }

  private final RuleInfo rule;
  private final Reason reason;
  private final String text;

  private Explanation(RuleInfo rule, Reason reason, String text) {
    this.rule = rule;
    this.reason = reason;
    this.text = text;
  }

  /**
   * Explains a rule that needs no context. Of several rules with this name, it takes the one that
   * comes furthest.
   *
   * @throws IllegalArgumentException if no rule has this name
   */
  public static <N> Explanation of(PatternMatcher<N, Object> matcher, String rule, N node) {
    return of(matcher, rule, node, new Object());
  }

  /** Explains a rule that has a context. */
  public static <N, C extends @Nullable Object> Explanation of(
      PatternMatcher<N, C> matcher, String rule, N node, C ctx) {
    return of(matcher, rule, node, ctx, node);
  }

  /** Explains a rule that counts uses, which it does in the graph below {@code root}. */
  public static <N, C extends @Nullable Object> Explanation of(
      PatternMatcher<N, C> matcher, String rule, N node, C ctx, N root) {
    RuleNames.require(matcher.rules(), rule);
    PostOrder.requireAcyclic(matcher.ir().access(), requireNonNull(node, "node"));
    return explain(
        matcher.ir(), MatcherCandidate.allOf(RuleList.of(matcher), node, ctx, root), rule, node);
  }

  /**
   * Explains a rule of a pattern function.
   *
   * @param functions an instance of the generated class, which answers what the rule asks
   * @param function the name of the method
   * @param arguments those after the node
   * @throws IllegalArgumentException if there is no such function or rule, or the function takes
   *     another number of arguments
   */
  public static <N> Explanation ofFunction(
      FunctionSet<N> functions,
      String function,
      String rule,
      N node,
      @Nullable Object... arguments) {
    FunctionRun<N> run = FunctionRun.of(functions);
    FunctionTable<N> table =
        run.tables().stream()
            .filter(each -> each.name().endsWith("." + function))
            .findFirst()
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        "no function is named %s; there are %s"
                            .formatted(
                                function,
                                run.tables().stream().map(FunctionTable::name).toList())));
    if (arguments.length != table.parameters().size()) {
      throw new IllegalArgumentException(
          "%s takes %d arguments after the node, not %d"
              .formatted(table.name(), table.parameters().size(), arguments.length));
    }
    List<RuleInfo> rules = table.rules();
    RuleNames.require(rules, rule);
    PostOrder.requireAcyclic(table.ir().access(), requireNonNull(node, "node"));
    return explain(
        table.ir(),
        IntStream.range(0, rules.size())
            .mapToObj(
                each -> new FunctionCandidate<>(run, table, each, node, Arrays.asList(arguments))),
        rule,
        node);
  }

  private static <N> Explanation explain(
      IrType<N> ir, Stream<Candidate<N>> rules, String rule, N node) {
    Explainer.Finding finding = new Explainer<>(new FieldValues<>(ir), node).explain(rules, rule);
    return new Explanation(finding.rule(), finding.reason(), finding.text());
  }

  /** Returns the rule. */
  public RuleInfo rule() {
    return rule;
  }

  /** Returns how far it came. */
  public Reason reason() {
    return reason;
  }

  @Override
  public String toString() {
    return text;
  }
}
