package dev.regraft.engine.internal.check;

import dev.regraft.engine.RuleInfo;
import dev.regraft.engine.internal.check.OverlapRule.Place;
import dev.regraft.engine.internal.check.Unifier.Side;
import dev.regraft.engine.internal.check.Unifier.Unified;
import dev.regraft.engine.internal.match.CompiledRule;
import dev.regraft.engine.internal.pattern.FieldValues;
import dev.regraft.engine.internal.pattern.Shapes;
import dev.regraft.engine.spi.RuleTable;
import dev.regraft.engine.spi.Shape;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One run of an {@code OverlapChecker}: a search for critical pairs that do not join. */
public final class OverlapSearch<N> {
  /** Lists and chains have so many variants that only a sample of their pairs is unified. */
  private static final int MAX_UNIFICATIONS = 2_000;

  private static final int TRIES_PER_INSTANCE = 10;
  private static final int MIN_SPECIAL_TRIES = 40;

  /**
   * What the search found.
   *
   * @param pairs how many pairs of rules were seen to fire on one graph
   * @param divergences at most one for a pair of rules, already shrunk
   */
  public record Result<N>(
      long seed,
      int rules,
      int pairs,
      List<Divergence<N>> divergences,
      List<RuleInfo> neverFired) {}

  /** A place of the outer rule, and the root of a variant of the inner one. */
  private record Meeting<N>(OverlapRule<N> outer, Place place, OverlapRule<N> inner, Place root) {}

  private record Candidate<N>(Meeting<N> meeting, Unified<N> unified) {
    /** Returns the rule set of the extractor in a part. Any will do for a part that has none. */
    RuleTable<N, ?> tableFor(Shape part) {
      RuleTable<N, ?> table =
          Shapes.unbound(part) instanceof Shape.Extract call ? unified.tables().get(call) : null;
      return table == null ? meeting.outer.compiled.table() : table;
    }
  }

  /** Variables show the general case, where constants would fold a difference away. */
  private static final class LeafChoices<N> extends Choices<N> {
    LeafChoices(SamplePool<N> pool, NumberGenerator numbers) {
      super(pool, numbers, pool.anyKind(numbers));
    }

    @Override
    @Nullable Object open(Hole hole) {
      N variable = hole.isOfOneNode() && numbers.chance(80) ? subterms.freshVariable(hole) : null;
      return variable == null ? subterms.fill(hole, 0) : variable;
    }
  }

  private final CheckOptions<N> options;
  private final SamplePool<N> pool;
  private final List<OverlapRule<N>> rules;
  private final Joiner<N> joiner;
  private final List<Divergence<N>> divergences = new ArrayList<>();

  public OverlapSearch(CheckOptions<N> options) {
    this.options = options;
    List<CompiledRule<N>> compiled =
        options.rules("OverlapChecker").stream().filter(rule -> !rule.isScopeRule()).toList();
    pool =
        options.pool(
            new FieldValues<>(options.rewriter.ir()), compiled, node -> true, leaf -> false);
    rules = compiled.stream().map(rule -> new OverlapRule<>(rule, options, pool)).toList();
    joiner = new Joiner<>(options, pool);
    List<N> nodes =
        rules.stream()
            .flatMap(rule -> rule.examples.stream())
            .flatMap(example -> pool.values.ir().topologicalOrder(example).stream())
            .toList();
    rules.forEach(rule -> rule.findPlaces(nodes));
  }

  public Result<N> run() {
    int pairs = 0;
    for (int i = 0; i < rules.size(); i++) {
      for (OverlapRule<N> second : rules.subList(i, rules.size())) {
        Set<String> names = Set.copyOf(List.of(rules.get(i).info.name(), second.info.name()));
        if (!options.allowedPairs.contains(names) && search(rules.get(i), second)) {
          pairs++;
        }
      }
    }
    List<RuleInfo> neverFired =
        rules.stream().filter(rule -> rule.examples.isEmpty()).map(rule -> rule.info).toList();
    return new Result<>(options.seed, rules.size(), pairs, List.copyOf(divergences), neverFired);
  }

  /** Looks for one divergence of two rules, and returns whether they ever fired on one graph. */
  private boolean search(OverlapRule<N> first, OverlapRule<N> second) {
    Random random = options.random(first.info.name() + " " + second.info.name());
    List<Candidate<N>> candidates = candidates(first, second, random);
    if (candidates.isEmpty()) {
      return false;
    }
    List<Number> hints = Numerals.in(first.info.text() + " " + second.info.text());
    SpecialValues<N> special = pool.special.startingAround(Numerals.uncommon(hints));
    // Each pattern has its own count, so that one with a rare guard is not crowded out.
    long wanted = Math.max(1, options.instances / candidates.size());
    boolean overlapped = false;
    for (Candidate<N> candidate : candidates) {
      List<Joiner.Fork<N>> forks = randomForks(candidate, wanted, hints, random);
      if (forks.size() < wanted) {
        // Guards that chance seldom satisfies together tend to meet at a special value.
        forks.addAll(specialForks(candidate, wanted, special, random));
      }
      for (Joiner.Fork<N> fork : forks) {
        overlapped = true;
        Divergence<N> divergence = joiner.divergence(fork);
        if (divergence != null) {
          divergences.add(divergence);
          return true;
        }
      }
    }
    return overlapped;
  }

  private List<Joiner.Fork<N>> randomForks(
      Candidate<N> candidate, long wanted, List<Number> hints, Random random) {
    List<Joiner.Fork<N>> forks = new ArrayList<>();
    for (long i = 0; i < wanted * TRIES_PER_INSTANCE && forks.size() < wanted; i++) {
      Joiner.Fork<N> fork =
          fork(candidate, new LeafChoices<>(pool, new NumberGenerator(random, hints)));
      if (fork != null) {
        forks.add(fork);
      }
    }
    return forks;
  }

  private List<Joiner.Fork<N>> specialForks(
      Candidate<N> candidate, long wanted, SpecialValues<N> values, Random random) {
    int draws = pool.usableKinds().size();
    SpecialInstances<N> special =
        new SpecialInstances<>(
            pool, candidate.unified.pattern(), candidate::tableFor, values, true, draws, random);
    List<Joiner.Fork<N>> forks = new ArrayList<>();
    long tries = Math.max(MIN_SPECIAL_TRIES, wanted * TRIES_PER_INSTANCE);
    for (long i = 0; i < tries && forks.size() < wanted && special.hasNext(); i++) {
      Joiner.Fork<N> fork = special.next(choices -> fork(candidate, choices));
      if (fork != null) {
        forks.add(fork);
      }
    }
    return forks;
  }

  private List<Candidate<N>> candidates(
      OverlapRule<N> first, OverlapRule<N> second, Random random) {
    // Two rules meet at the root in only one way, and a rule does not meet itself there.
    List<Meeting<N>> meetings = meetings(first, second, /* atRootToo= */ first != second);
    if (first != second) {
      meetings.addAll(meetings(second, first, /* atRootToo= */ false));
    }
    Collections.shuffle(meetings, random);
    List<Candidate<N>> candidates = new ArrayList<>();
    for (Meeting<N> meeting : meetings.subList(0, Math.min(meetings.size(), MAX_UNIFICATIONS))) {
      Side<N> outer = new Side<>(meeting.place.variant(), meeting.outer.compiled.table());
      Side<N> inner = new Side<>(meeting.root.variant(), meeting.inner.compiled.table());
      for (Unified<N> unified : Unifier.unify(pool.values, outer, meeting.place.part(), inner)) {
        candidates.add(new Candidate<>(meeting, unified));
      }
    }
    return candidates;
  }

  private List<Meeting<N>> meetings(OverlapRule<N> outer, OverlapRule<N> inner, boolean atRootToo) {
    List<Meeting<N>> meetings = new ArrayList<>();
    for (Place root : inner.places) {
      for (Place place : root.isRoot() ? outer.places : List.<Place>of()) {
        if (place.operations().intersects(root.operations()) && (atRootToo || !place.isRoot())) {
          meetings.add(new Meeting<>(outer, place, inner, root));
        }
      }
    }
    return meetings;
  }

  private Joiner.@Nullable Fork<N> fork(Candidate<N> candidate, Choices<N> choices) {
    Unified<N> unified = candidate.unified;
    Meeting<N> meeting = candidate.meeting;
    InstanceBuilder<N> builder = new InstanceBuilder<>(choices, candidate::tableFor);
    N graph = builder.build(unified.pattern());
    N node = meeting.place.isRoot() ? graph : builder.bound(unified.place());
    return graph == null || node == null
        ? null
        : joiner.fork(meeting.outer, graph, meeting.inner, node);
  }
}
