package dev.regraft.engine.internal.check;

import dev.regraft.engine.RuleInfo;
import dev.regraft.engine.internal.graph.Equality;
import dev.regraft.engine.internal.match.CompiledRule;
import dev.regraft.engine.internal.pattern.FieldValues;
import dev.regraft.engine.internal.run.RunOptions;
import dev.regraft.engine.testkit.Counterexample;
import dev.regraft.engine.testkit.Instance;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** One run of a {@code RuleChecker}. */
public final class CheckRun<N> {
  /** How many graphs a rule is offered for each instance that is wanted, at most. */
  private static final int TRIES_PER_INSTANCE = 25;

  private static final int MIN_TRIES = 5_000;

  private final CheckOptions<N> options;
  private final List<CompiledRule<N>> rules;
  private final Oracle<N> oracle;
  private final SamplePool<N> pool;
  private final List<Fault<N>> faults = new ArrayList<>();

  public CheckRun(CheckOptions<N> options) {
    this.options = options;
    rules = RunOptions.of(options.rewriter).rules().stream().toList();
    if (options.context == null && rules.stream().anyMatch(CompiledRule::needsContext)) {
      throw new IllegalStateException(
          "these rules need a context: give one to RuleChecker.context");
    }
    FieldValues<N> values = new FieldValues<>(options.rewriter.ir());
    oracle = new Oracle<>(options, values, rules);
    Random random = random("");
    pool =
        new SamplePool<>(
            values,
            options.attributes,
            distinct(options.leaves.apply(random)),
            rules.stream().map(CompiledRule::shape).toList(),
            oracle::canEvaluate,
            random);
  }

  private Random random(String name) {
    // The first numbers of a Random hardly depend on the low bits of its seed.
    return new Random(new SplittableRandom(options.seed * 1_000_003 + name.hashCode()).nextLong());
  }

  private List<N> distinct(List<? extends N> leaves) {
    Equality<N> equality = new Equality<>(options.rewriter.ir().access());
    BitSet seen = new BitSet();
    List<N> distinct = new ArrayList<>();
    for (N leaf : leaves) {
      if (!seen.get(equality.classOf(leaf))) {
        seen.set(equality.classOf(leaf));
        distinct.add(leaf);
      }
    }
    return distinct;
  }

  public CheckResult<N> run() {
    List<CheckResult.Coverage> coverage = new ArrayList<>();
    Set<RuleInfo> checked = new HashSet<>();
    for (CompiledRule<N> rule : rules) {
      RuleInfo info = rule.info();
      if ((options.only.isEmpty() || options.only.contains(info.name())) && checked.add(info)) {
        coverage.add(check(rule, info));
      }
    }
    return new CheckResult<>(options.seed, coverage, faults);
  }

  private CheckResult.Coverage check(CompiledRule<N> rule, RuleInfo info) {
    Random random = random(info.name());
    InstanceGenerator<N> instances = new InstanceGenerator<>(pool, rule, random);
    oracle.evaluatorFailure = null;
    int fired = 0;
    int compared = 0;
    boolean terminates = true;
    long tries = Math.max(MIN_TRIES, (long) options.instances * TRIES_PER_INSTANCE);
    // An instance without a value gets the other checks, but does not count as one of those wanted.
    while (tries-- > 0 && compared < options.instances && fired < 5L * options.instances) {
      N input = instances.next();
      if (input == null) {
        continue;
      }
      List<Variables> environments = environments(random.nextLong());
      Oracle.Verdict<N> verdict = oracle.checkFiring(info, input, environments);
      N result = verdict.result();
      if (result != null) {
        fired++;
        compared += verdict.compared() ? 1 : 0;
        instances.fired(input);
        options.onInstance.accept(new Instance<>(info, input, result));
      }
      Fault<N> fault = verdict.fault();
      if (fault == null && result != null && terminates) {
        fault = oracle.checkRun(input, environments);
        terminates = fault == null || fault.kind() != Counterexample.Kind.DOES_NOT_END;
      }
      if (fault != null) {
        report(fault, info);
        if (fault.singleFiring() && fault.rule().equals(info)) {
          break;
        }
      }
    }
    return new CheckResult.Coverage(info, fired, compared, oracle.evaluatorFailure);
  }

  /** Most graphs are never evaluated, so their environments are only made when they are read. */
  private List<Variables> environments(long seed) {
    Random seeds = new Random(seed);
    List<Variables> made = new ArrayList<>();
    return new AbstractList<>() {
      @Override
      public Variables get(int index) {
        while (made.size() <= index) {
          made.add(new Variables(seeds.nextLong()));
        }
        return made.get(index);
      }

      @Override
      public int size() {
        return options.environments;
      }
    };
  }

  /** Keeps one counterexample for each rule and kind. */
  private void report(Fault<N> fault, RuleInfo offered) {
    if (faults.stream().noneMatch(fault::hasSameCause)) {
      RuleInfo rule = oracle.knows(fault.rule()) ? fault.rule() : offered;
      Fault<N> small =
          Shrinker.shrink(
              pool, fault, (input, environments) -> retry(fault, rule, input, environments));
      faults.add(small);
    }
  }

  private @Nullable Fault<N> retry(
      Fault<N> fault, RuleInfo rule, N input, List<Variables> environments) {
    return fault.singleFiring()
        ? oracle.checkFiring(rule, input, environments).fault()
        : oracle.checkRun(input, environments);
  }
}
