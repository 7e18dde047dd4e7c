package dev.regraft.engine.internal.check;

import static java.util.Objects.requireNonNull;

import dev.regraft.engine.Firing;
import dev.regraft.engine.IrType;
import dev.regraft.engine.RewriteException;
import dev.regraft.engine.RewriteLimitException;
import dev.regraft.engine.RewriteLoopException;
import dev.regraft.engine.Rewriter;
import dev.regraft.engine.RuleException;
import dev.regraft.engine.RuleInfo;
import dev.regraft.engine.internal.graph.Printer;
import dev.regraft.engine.internal.match.CompiledRule;
import dev.regraft.engine.internal.match.RuleList;
import dev.regraft.engine.internal.pattern.FieldValues;
import dev.regraft.engine.internal.run.RunOptions;
import dev.regraft.engine.testkit.Counterexample.Kind;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The test oracle: it runs rules on one graph, and finds what is wrong with the outcome. */
final class Oracle<N> {
  /**
   * What one rule alone did with a graph.
   *
   * @param result null if it did not fire
   * @param compared whether the graph had a value in any environment
   */
  record Verdict<N>(@Nullable N result, boolean compared, @Nullable Fault<N> fault) {}

  /** What the evaluator threw on a graph that it does not know. */
  private record Unknown(RuntimeException thrown) {}

  private final CheckOptions<N> options;
  private final Rewriter<N, ?> limited;
  private final Function<? super N, String> printer;
  private final @Nullable RuleList<N> scopes;
  private final Map<RuleInfo, RuleList<N>> alone = new LinkedHashMap<>();

  /** The latest thing that the evaluator threw, which may explain why nothing was compared. */
  @Nullable RuntimeException evaluatorFailure;

  Oracle(CheckOptions<N> options, FieldValues<N> values, List<CompiledRule<N>> rules) {
    this.options = options;
    limited = options.rewriter.maxRewrites(options.maxRewrites);
    scopes = RunOptions.of(limited).scopes();
    printer = options.printer == null ? values::print : options.printer;
    rules.forEach(rule -> alone.putIfAbsent(rule.info(), rule.alone()));
  }

  /** Returns false for a rule that is left out, whose extractors may still run and throw. */
  boolean knows(RuleInfo rule) {
    return alone.containsKey(rule);
  }

  boolean canEvaluate(N node) {
    return !(evaluate(node, new Variables(0)) instanceof Unknown);
  }

  boolean readsEnvironment(N node) {
    Variables variables = new Variables(0);
    evaluate(node, variables);
    return !variables.isEmpty();
  }

  private @Nullable Object evaluate(N node, Variables variables) {
    try {
      Object value = options.evaluator.apply(node, variables);
      return value instanceof Optional<?> optional ? optional.orElse(null) : value;
    } catch (ArithmeticException noValue) {
      return null;
    } catch (RuntimeException thrown) {
      evaluatorFailure = thrown;
      return new Unknown(thrown);
    }
  }

  private static boolean isValue(@Nullable Object outcome) {
    return outcome != null && !(outcome instanceof Unknown);
  }

  /**
   * Offers the root of a graph to one rule. Where the graph has scopes, the rule may need one to
   * fire, or count on what other rules have done in one, so a whole run has the last word.
   */
  Verdict<N> checkFiring(RuleInfo rule, N input, Iterable<Variables> environments) {
    Verdict<N> byItself = checkAlone(rule, input, environments);
    if ((byItself.result != null && byItself.fault == null) || !hasScope(input)) {
      return byItself;
    }
    FiringLog<N> log = new FiringLog<>(limited);
    N result;
    try {
      result = rewrite(input, log);
    } catch (RewriteException e) {
      return new Verdict<>(null, false, failureOfRun(input, e));
    }
    if (!log.rules.contains(rule.name())) {
      return new Verdict<>(null, false, null);
    }
    Verdict<N> whole = compare(rule, input, result, false, environments);
    return whole.fault == null || log.isEmpty()
        ? whole
        : new Verdict<>(result, true, wrongStep(input, result, log, environments));
  }

  private boolean hasScope(N graph) {
    IrType<N> ir = limited.ir();
    return scopes != null
        && ir.topologicalOrder(graph).stream()
            .anyMatch(node -> scopes.handles(ir.access().op(node)));
  }

  private Verdict<N> checkAlone(RuleInfo rule, N input, Iterable<Variables> environments) {
    N result;
    try {
      result =
          requireNonNull(alone.get(rule))
              .offer(input, options.nextContext(), RunOptions.of(limited));
    } catch (RuleException e) {
      // The rules of a set share one decision tree, so another rule's extractor may have thrown.
      RuleInfo responsible = rule.name().equals(e.ruleName()) ? rule : named(List.of(e.ruleName()));
      return new Verdict<>(null, false, failure(Kind.THROWS, responsible, input, true, e));
    }
    return result == null
        ? new Verdict<>(null, false, null)
        : compare(rule, input, result, true, environments);
  }

  private Verdict<N> compare(
      RuleInfo rule, N input, N result, boolean singleFiring, Iterable<Variables> environments) {
    boolean compared = false;
    for (Variables variables : environments) {
      Object before = evaluate(input, variables);
      if (before == null || !isValue(before)) {
        continue;
      }
      compared = true;
      Object after = evaluate(result, variables);
      if (after == null || !isValue(after) || !options.sameValue.test(before, after)) {
        Throwable cause = after instanceof Unknown unknown ? unknown.thrown : null;
        Fault<N> fault =
            new Fault<>(
                Kind.WRONG_VALUE,
                rule,
                input,
                singleFiring,
                variables,
                cause,
                () -> details(input, before, result, after, variables));
        return new Verdict<>(result, true, fault);
      }
    }
    return new Verdict<>(result, compared, null);
  }

  private String details(
      N input, Object before, N result, @Nullable Object after, Variables variables) {
    String outcome =
        after instanceof Unknown unknown
            ? "makes the evaluator throw " + unknown.thrown
            : after == null ? "has no value" : "= " + Printer.attribute(after);
    boolean lookAlike = after != null && Printer.attribute(before).equals(Printer.attribute(after));
    String where = variables.toString();
    return "before: %s = %s\nafter:  %s %s%s%s"
        .formatted(
            printer.apply(input),
            Printer.attribute(before),
            printer.apply(result),
            outcome,
            lookAlike ? classes(before, requireNonNull(after)) : "",
            where.isEmpty() ? "" : "\nwhere:  " + where);
  }

  private static String classes(Object before, Object after) {
    return " (a %s before, a %s after, and they are not equal)"
        .formatted(before.getClass().getSimpleName(), after.getClass().getSimpleName());
  }

  /** Rewrites a graph with all the rules, and checks that a second run leaves the result alone. */
  @Nullable Fault<N> checkRun(N input, Iterable<Variables> environments) {
    if (RunOptions.of(limited).hasEqualities()) {
      // Such rules have no greedy run, and saturation rests on single firings alone.
      return null;
    }
    FiringLog<N> log = new FiringLog<>(limited);
    FiringLog<N> secondLog = new FiringLog<>(limited);
    try {
      N result = rewrite(input, log);
      Fault<N> wrong = log.first.isEmpty() ? null : wrongStep(input, result, log, environments);
      if (wrong != null || !RunOptions.of(limited).reachesFixedPoint()) {
        return wrong;
      }
      if (limited.ir().equal(result, rewrite(result, secondLog))) {
        return null;
      }
      return new Fault<>(
          Kind.NOT_IDEMPOTENT,
          secondLog.first.get(0).rule(),
          input,
          false,
          null,
          null,
          () ->
              "input:  %s\nresult: %s\nthen, in a second run, %s"
                  .formatted(
                      printer.apply(input), printer.apply(result), secondLog.describe(printer)));
    } catch (RewriteException e) {
      return failureOfRun(input, e);
    }
  }

  private Fault<N> failureOfRun(N input, RewriteException e) {
    if (e instanceof RewriteLoopException loop) {
      return failure(Kind.DOES_NOT_END, named(loop.rules()), input, false, e);
    } else if (e instanceof RewriteLimitException limit) {
      List<String> busiest = limit.busiestRules().keySet().stream().limit(1).toList();
      return failure(Kind.DOES_NOT_END, named(busiest), input, false, e);
    } else if (e instanceof RuleException thrown) {
      return failure(Kind.THROWS, named(List.of(thrown.ruleName())), input, false, e);
    }
    throw e;
  }

  private N rewrite(N input, FiringLog<N> log) {
    return options.rewrite(limited.listener(log), input);
  }

  /** If a run changed the value, finds the step that did. */
  private @Nullable Fault<N> wrongStep(
      N input, N result, FiringLog<N> log, Iterable<Variables> environments) {
    Fault<N> whole = compare(log.first.get(0).rule(), input, result, false, environments).fault;
    if (whole == null) {
      return null;
    }
    List<Variables> showing = List.of(requireNonNull(whole.variables()));
    RuleInfo responsible = whole.rule();
    for (int i = 0; i < log.first.size(); i++) {
      Firing<N> step = log.first.get(i);
      // Within a scope the two sides of a step may well differ, so the whole graph is compared.
      N before = scopes == null ? step.before() : input;
      N after = scopes == null ? step.after() : options.rewrite(limited.stopAfter(i + 1L), input);
      if (compare(step.rule(), before, after, false, showing).fault != null) {
        Fault<N> byItself =
            hasScope(step.before()) ? null : checkAlone(step.rule(), step.before(), showing).fault;
        if (byItself != null) {
          return byItself;
        }
        responsible = step.rule();
        break;
      }
    }
    return new Fault<>(
        Kind.WRONG_VALUE,
        responsible,
        input,
        false,
        whole.variables(),
        whole.cause(),
        () -> whole.details().get() + "\n" + log.describe(printer));
  }

  private Fault<N> failure(
      Kind kind, RuleInfo rule, N input, boolean singleFiring, RewriteException e) {
    return new Fault<>(
        kind,
        rule,
        input,
        singleFiring,
        null,
        e,
        () -> "input: " + printer.apply(input) + "\n" + e.getMessage());
  }

  /** Returns the first rule that has one of these names. */
  private RuleInfo named(List<String> names) {
    return alone.keySet().stream()
        .filter(rule -> names.isEmpty() || names.contains(rule.name()))
        .findFirst()
        .orElseGet(() -> new RuleInfo(names.get(0), "", "", ""));
  }
}
