package dev.regraft.engine.internal.check;

import dev.regraft.engine.RuleInfo;
import dev.regraft.engine.internal.match.CompiledRule;
import dev.regraft.engine.internal.match.RuleList;
import dev.regraft.engine.internal.pattern.FieldValues;
import dev.regraft.engine.internal.pattern.Shapes;
import dev.regraft.engine.internal.run.RunOptions;
import dev.regraft.engine.spi.Shape;
import dev.regraft.engine.testkit.Counterexample;
import dev.regraft.engine.testkit.Instance;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One run of a {@code RuleChecker}. */
public final class CheckRun<N> {
  /** How many graphs a rule is offered for each instance that is wanted, at most. */
  private static final int TRIES_PER_INSTANCE = 25;

  private static final int MIN_TRIES = 5_000;

  /** How many instances with special values there are for each random one, at most. */
  private static final int SPECIAL_PER_INSTANCE = 5;

  private final CheckOptions<N> options;
  private final List<CompiledRule<N>> rules;
  private final Oracle<N> oracle;
  private final SamplePool<N> pool;
  private final Environments<N> environments;
  private final List<Fault<N>> faults = new ArrayList<>();

  public CheckRun(CheckOptions<N> options) {
    this.options = options;
    rules = options.rules("RuleChecker");
    FieldValues<N> values = new FieldValues<>(options.rewriter.ir());
    oracle = new Oracle<>(options, values, rules);
    pool = options.pool(values, rules, oracle::canEvaluate, oracle::readsEnvironment);
    environments = new Environments<>(values);
  }

  public CheckResult<N> run() {
    List<CheckResult.Coverage> coverage = new ArrayList<>();
    for (CompiledRule<N> rule : rules) {
      if (options.only.isEmpty() || options.only.contains(rule.info().name())) {
        coverage.add(new RuleCheck(rule).run());
      }
    }
    return new CheckResult<>(options.seed, coverage, faults);
  }

  /** The check of one rule: special values, then its own numbers, and then random ones. */
  private final class RuleCheck {
    private final CompiledRule<N> rule;
    private final RuleInfo info;
    private final Random random;
    private final InstanceGenerator<N> instances;
    private int fired;
    private int compared;
    private boolean terminates = true;
    private boolean isWrong;

    RuleCheck(CompiledRule<N> rule) {
      this.rule = rule;
      info = rule.info();
      random = options.random(info.name());
      instances = new InstanceGenerator<>(pool, rule, random);
    }

    CheckResult.Coverage run() {
      oracle.evaluatorFailure = null;
      if (!rule.isScopeRule()) {
        checkOwnInstances();
      }
      RuleList<N> scopes = RunOptions.of(options.rewriter).scopes();
      if (scopes != null && (rule.isScopeRule() || rule.readsState())) {
        checkRandom(new NestedInstances<>(pool, rule, rules, scopes, random)::next);
      }
      return new CheckResult.Coverage(info, fired, compared, oracle.evaluatorFailure);
    }

    private void checkOwnInstances() {
      long wanted = (long) options.instances * SPECIAL_PER_INSTANCE;
      int draws = options.instances;
      if (hasArrangements(rule.shape())) {
        // Lists and chains have so many skeletons that each gets only its first values.
        checkSpecial(List.of(), /* onlyVariables= */ true, pool.usableKinds().size(), wanted);
      }
      checkSpecial(List.of(), /* onlyVariables= */ true, draws, wanted);
      List<Number> own = Numerals.in(info.text());
      if (!Numerals.uncommon(own).isEmpty()) {
        checkSpecial(own, /* onlyVariables= */ true, draws, options.instances);
      }
      if (fired == 0) {
        checkSpecial(own, /* onlyVariables= */ false, draws, wanted);
      }
      checkRandom(instances::next);
    }

    private void checkSpecial(
        List<Number> foremost, boolean onlyVariables, int draws, long wanted) {
      if (isWrong) {
        return;
      }
      SpecialValues<N> values = pool.special.startingAround(foremost);
      SpecialInstances<N> special =
          new SpecialInstances<>(
              pool, rule.shape(), part -> rule.table(), values, onlyVariables, draws, random);
      long tries = (long) options.instances * TRIES_PER_INSTANCE;
      long enough = fired + wanted;
      while (special.hasNext() && tries-- > 0 && fired < enough && !isWrong) {
        N input = special.next();
        if (input != null) {
          long count =
              Math.max(options.environments, special.shareOf(wanted * options.environments));
          if (check(input, environments.special(input, random.nextLong(), count), 1) != null) {
            special.fired();
          }
        }
      }
    }

    private void checkRandom(Supplier<@Nullable N> source) {
      long tries = Math.max(MIN_TRIES, (long) options.instances * TRIES_PER_INSTANCE);
      // An instance without a value gets the other checks, but is not one of those wanted.
      long enoughCompared = (long) compared + options.instances;
      long enoughFired = fired + 5L * options.instances;
      while (tries-- > 0 && compared < enoughCompared && fired < enoughFired && !isWrong) {
        N input = source.get();
        if (input != null) {
          int count = options.environments;
          N result = check(input, environments.random(input, random.nextLong(), count), count);
          if (result != null) {
            options.onInstance.accept(new Instance<>(info, input, result));
          }
        }
      }
    }

    /** Checks the rule alone, then a run of all the rules, and returns the rule's result if any. */
    private @Nullable N check(N input, Iterable<Variables> forFiring, int environmentsForRun) {
      Oracle.Verdict<N> verdict = oracle.checkFiring(info, input, forFiring);
      N result = verdict.result();
      if (result != null) {
        fired++;
        compared += verdict.compared() ? 1 : 0;
        instances.fired(input);
      }
      Fault<N> fault = verdict.fault();
      if (fault == null && result != null && terminates) {
        fault =
            oracle.checkRun(
                input, environments.random(input, random.nextLong(), environmentsForRun));
        terminates = fault == null || fault.kind() != Counterexample.Kind.DOES_NOT_END;
      }
      if (fault != null) {
        report(fault, info);
        isWrong = fault.singleFiring() && fault.rule().equals(info);
      }
      return result;
    }
  }

  private static boolean hasArrangements(Shape pattern) {
    return Shapes.within(pattern)
        .anyMatch(
            part ->
                part instanceof Shape.Chained
                    || part instanceof Shape.Unordered
                    || part instanceof Shape.Run);
  }

  /** Keeps one counterexample for each rule and kind. */
  private void report(Fault<N> fault, RuleInfo offered) {
    if (faults.stream().noneMatch(fault::hasSameCause)) {
      RuleInfo rule = oracle.knows(fault.rule()) ? fault.rule() : offered;
      faults.add(
          Shrinker.shrink(pool, fault, (input, values) -> retry(fault, rule, input, values)));
    }
  }

  private @Nullable Fault<N> retry(Fault<N> fault, RuleInfo rule, N input, List<Variables> values) {
    return fault.singleFiring()
        ? oracle.checkFiring(rule, input, values).fault()
        : oracle.checkRun(input, values);
  }
}
