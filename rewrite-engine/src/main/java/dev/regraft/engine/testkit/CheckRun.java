package dev.regraft.engine.testkit;

import dev.regraft.engine.RuleInfo;
import dev.regraft.engine.internal.graph.Equality;
import dev.regraft.engine.internal.match.CompiledRule;
import dev.regraft.engine.internal.pattern.FieldValues;
import dev.regraft.engine.internal.run.RunOptions;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** One run of a {@link RuleChecker}. */
final class CheckRun<N> {
  /** How many graphs a rule is offered for each instance that is wanted, at most. */
  private static final int TRIES_PER_INSTANCE = 25;

  private static final int MIN_TRIES = 5_000;

  private final Options<N> options;
  private final List<CompiledRule<N>> rules;
  private final Judge<N> judge;
  private final Vocabulary<N> vocabulary;
  private final List<Counterexample<N>> counterexamples = new ArrayList<>();

  CheckRun(Options<N> options) {
    this.options = options;
    rules = RunOptions.of(options.rewriter).rules().stream().toList();
    if (options.context == null && rules.stream().anyMatch(CompiledRule::needsContext)) {
      throw new IllegalStateException(
          "these rules need a context: give one to RuleChecker.context");
    }
    FieldValues<N> values = new FieldValues<>(options.rewriter.ir());
    judge = new Judge<>(options, values, rules);
    Random random = random("");
    vocabulary =
        new Vocabulary<>(
            values,
            new Attributes(options.attributes),
            distinct(options.leaves.apply(random)),
            rules.stream().map(CompiledRule::shape).toList(),
            judge::canEvaluate,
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

  CheckReport<N> run() {
    List<CheckReport.Tally> tallies = new ArrayList<>();
    Set<RuleInfo> checked = new HashSet<>();
    for (CompiledRule<N> rule : rules) {
      RuleInfo info = rule.info();
      if ((options.only.isEmpty() || options.only.contains(info.name())) && checked.add(info)) {
        tallies.add(check(rule, info));
      }
    }
    return new CheckReport<>(options.seed, tallies, counterexamples);
  }

  private CheckReport.Tally check(CompiledRule<N> rule, RuleInfo info) {
    Random random = random(info.name());
    Instances<N> instances = new Instances<>(vocabulary, rule, random);
    judge.evaluatorFailure = null;
    int fired = 0;
    int compared = 0;
    boolean ends = true;
    long tries = Math.max(MIN_TRIES, (long) options.instances * TRIES_PER_INSTANCE);
    // Instances without a value are checked for all else, but do not use up the number wanted.
    while (tries-- > 0 && compared < options.instances && fired < 5L * options.instances) {
      N input = instances.next();
      if (input == null) {
        continue;
      }
      List<Environment> environments = environments(random.nextLong());
      Judge.Verdict<N> verdict = judge.once(info, input, environments);
      N result = verdict.result();
      if (result != null) {
        fired++;
        compared += verdict.compared() ? 1 : 0;
        instances.fired(input);
        options.onInstance.accept(new Instance<>(info, input, result));
      }
      Fault<N> fault = verdict.fault();
      if (fault == null && result != null && ends) {
        fault = judge.toTheEnd(input, environments);
        ends = fault == null || fault.kind() != Counterexample.Kind.DOES_NOT_END;
      }
      if (fault != null) {
        report(fault, info);
        if (fault.alone() && fault.rule().equals(info)) {
          break;
        }
      }
    }
    return new CheckReport.Tally(info, fired, compared, judge.evaluatorFailure);
  }

  /** Most graphs are never evaluated, so their environments are only made when they are read. */
  private List<Environment> environments(long seed) {
    Random seeds = new Random(seed);
    List<Environment> made = new ArrayList<>();
    return new AbstractList<>() {
      @Override
      public Environment get(int index) {
        while (made.size() <= index) {
          made.add(new Environment(seeds.nextLong()));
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
    if (counterexamples.stream().noneMatch(known -> known.fault().isLike(fault))) {
      RuleInfo rule = judge.knows(fault.rule()) ? fault.rule() : offered;
      Fault<N> small =
          Shrinker.shrink(
              vocabulary, fault, (input, environments) -> retry(fault, rule, input, environments));
      counterexamples.add(new Counterexample<>(small, options.seed));
    }
  }

  private @Nullable Fault<N> retry(
      Fault<N> fault, RuleInfo rule, N input, List<Environment> environments) {
    return fault.alone()
        ? judge.once(rule, input, environments).fault()
        : judge.toTheEnd(input, environments);
  }
}
