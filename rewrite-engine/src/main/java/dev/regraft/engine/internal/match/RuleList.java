package dev.regraft.engine.internal.match;

import dev.regraft.engine.internal.graph.ChildPath;
import dev.regraft.engine.internal.graph.Schema;
import dev.regraft.engine.spi.RuleTable;
import dev.regraft.engine.spi.ScopeTable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rules of a matcher: one or more tables, in the order in which they are tried. */
public final class RuleList<N> {
  private final Schema<N> schema;
  private final List<Part<N>> parts;

  /** The scope rules of the same sets, or null if there are none, or if these are they. */
  private final @Nullable RuleList<N> scopes;

  /** For each operation, the parts that have a rule for it. */
  private final Part<N>[][] partsByOp;

  private final @Nullable RuleSetIndex<N> @Nullable [] indexes;

  /** How many numbers the rules take, those that are left out included. */
  private final int size;

  private final boolean[] handled;
  private final boolean describesResults;
  private final int needs;
  private final boolean leavesRulesOut;
  private final boolean hasEqualities;

  /** The answers of {@link #seesOnlyAttributesOf} so far. Threads that race find the same ones. */
  private final @Nullable Boolean[] onlyAttributes;

  @SuppressWarnings("unchecked")
  private RuleList(Schema<N> schema, List<Part<N>> parts, @Nullable RuleList<N> scopes) {
    this.scopes = scopes == null || scopes.isEmpty() ? null : scopes;
    this.schema = schema;
    this.parts = List.copyOf(parts);
    partsByOp = (Part<N>[][]) new Part<?>[schema.operationCount()][];
    handled = new boolean[partsByOp.length];
    onlyAttributes = new Boolean[partsByOp.length];
    for (int op = 0; op < partsByOp.length; op++) {
      List<Part<N>> handling = new ArrayList<>();
      for (Part<N> part : parts) {
        if (part.table().handles(op)) {
          handling.add(part);
        }
      }
      partsByOp[op] = (Part<N>[]) handling.toArray(new Part<?>[0]);
      handled[op] = !handling.isEmpty();
    }
    indexes = parts.size() < RuleSetIndex.MIN_PARTS ? null : indexes(schema, partsByOp);
    int count = 0;
    boolean described = true;
    // An included set that has nothing but scope rules has no part here.
    int needed = this.scopes == null ? 0 : this.scopes.needs;
    boolean leftOut = false;
    boolean equalities = false;
    for (Part<N> part : parts) {
      count += part.table().size();
      described &= part.table().describesResults();
      needed |= part.table().needs();
      leftOut |= !part.leftOut().isEmpty();
      equalities |= part.hasEqualities();
    }
    size = count;
    describesResults = described;
    needs = needed;
    leavesRulesOut = leftOut;
    hasEqualities = equalities;
  }

  @SuppressWarnings("unchecked")
  private static <N> @Nullable RuleSetIndex<N>[] indexes(Schema<N> schema, Part<N>[][] partsByOp) {
    @Nullable RuleSetIndex<N>[] all = (RuleSetIndex<N>[]) new RuleSetIndex<?>[partsByOp.length];
    for (int op = 0; op < all.length; op++) {
      all[op] =
          partsByOp[op].length < RuleSetIndex.MIN_PARTS
              ? null
              : RuleSetIndex.of(schema.access(), op, partsByOp[op]);
    }
    return all;
  }

  /** Returns the rules of a {@code PatternMatcher}. */
  public static <N> RuleList<N> of(RuleListHandle<N> matcher) {
    return matcher.ruleList;
  }

  public static <N> RuleList<N> empty(Schema<N> schema) {
    return new RuleList<>(schema, List.of(), null);
  }

  /** Returns the rules of a table, after those that it includes. */
  public static <N> RuleList<N> including(
      Schema<N> schema, List<RuleList<N>> included, RuleTable<N, ?> table) {
    List<RuleList<N>> scopes = new ArrayList<>();
    for (RuleList<N> list : included) {
      if (list.scopes != null) {
        scopes.add(list.scopes);
      }
    }
    return new RuleList<>(
        schema,
        joined(included, table),
        scopes.isEmpty() && table.scopes() == null
            ? null
            : new RuleList<>(schema, joined(scopes, table.scopes()), null));
  }

  private static <N> List<Part<N>> joined(
      List<RuleList<N>> included, @Nullable RuleTable<N, ?> table) {
    List<Part<N>> parts = new ArrayList<>();
    Set<String> declaring = new HashSet<>();
    int rules = 0;
    for (RuleList<N> list : included) {
      Set<String> earlier = Set.copyOf(declaring);
      for (Part<N> part : list.parts) {
        // A set that is included along two paths takes part once, as it does in a merged tree.
        BitSet leftOut = (BitSet) part.leftOut().clone();
        for (int rule = 0; included.size() > 1 && rule < part.table().size(); rule++) {
          String ruleSet = part.table().info(rule).ruleSet();
          declaring.add(ruleSet);
          leftOut.set(rule, leftOut.get(rule) || earlier.contains(ruleSet));
        }
        if (leftOut.cardinality() < part.table().size()) {
          parts.add(new Part<>(part.table(), rules, leftOut));
          rules += part.table().size();
        }
      }
    }
    if (table != null) {
      parts.add(new Part<>(table, rules, new BitSet()));
    }
    return parts;
  }

  /** Returns these rules, and then those of {@code other}. */
  public RuleList<N> plus(RuleList<N> other) {
    List<Part<N>> joined = new ArrayList<>(parts);
    for (Part<N> part : other.parts) {
      joined.add(part.movedBy(size));
    }
    return new RuleList<>(schema, joined, scopesOf(this, other));
  }

  /** Returns the scope rules of one list and then those of another, or null if there are none. */
  public static <N> @Nullable RuleList<N> scopesOf(RuleList<N> first, RuleList<N> second) {
    if (first.scopes == null || second.scopes == null) {
      return first.scopes == null ? second.scopes : first.scopes;
    }
    return first.scopes.plus(second.scopes);
  }

  /** Returns these rules less those with one of the names, which it removes from {@code unseen}. */
  public RuleList<N> without(Set<String> names, Set<String> unseen) {
    List<Part<N>> kept = new ArrayList<>();
    for (Part<N> part : parts) {
      BitSet leftOut = (BitSet) part.leftOut().clone();
      for (int rule = 0; rule < part.table().size(); rule++) {
        String name = part.table().info(rule).name();
        if (names.contains(name)) {
          leftOut.set(rule);
          unseen.remove(name);
        }
      }
      kept.add(new Part<>(part.table(), part.firstRule(), leftOut));
    }
    return new RuleList<>(schema, kept, scopes == null ? null : scopes.without(names, unseen));
  }

  /** Returns the rules that a greedy run can take. */
  public RuleList<N> withoutEqualities() {
    List<Part<N>> kept = new ArrayList<>();
    for (Part<N> part : parts) {
      BitSet leftOut = (BitSet) part.leftOut().clone();
      for (int rule = 0; rule < part.table().size(); rule++) {
        leftOut.set(rule, leftOut.get(rule) || part.table().isEquality(rule));
      }
      kept.add(new Part<>(part.table(), part.firstRule(), leftOut));
    }
    return new RuleList<>(schema, kept, scopes);
  }

  /** Returns whether a rule that is switched on is of a set of equalities. */
  public boolean hasEqualities() {
    return hasEqualities;
  }

  /** Returns a list of just one rule of a table. */
  static <N> RuleList<N> single(Schema<N> schema, RuleTable<N, ?> table, int rule) {
    BitSet others = new BitSet();
    others.set(0, table.size());
    others.clear(rule);
    return new RuleList<>(schema, List.of(new Part<>(table, 0, others)), null);
  }

  /** Returns the rules that are switched on, in the order in which they are tried. */
  public List<CompiledRule<N>> rules() {
    List<CompiledRule<N>> rules = new ArrayList<>();
    for (Part<N> part : parts) {
      for (int rule = 0; rule < part.table().size(); rule++) {
        if (!part.leftOut().get(rule)) {
          rules.add(new CompiledRule<>(schema, part.table(), rule));
        }
      }
    }
    return rules;
  }

  /** Returns the scope rules, which {@link #rules} leaves out, or null if there are none. */
  public @Nullable RuleList<N> scopes() {
    return scopes;
  }

  /** Returns the {@link #rules}, and then the scope rules. */
  public List<CompiledRule<N>> allRules() {
    return scopes == null
        ? rules()
        : Stream.concat(rules().stream(), scopes.rules().stream()).toList();
  }

  private boolean isEmpty() {
    return parts.stream().allMatch(part -> part.leftOut().cardinality() == part.table().size());
  }

  /** For a list of scope rules: returns false if none could give such a child a context. */
  public boolean marks(int op, ChildPath child) {
    for (Part<N> part : partsByOp[op]) {
      if (((ScopeTable<N, ?>) part.table()).marks(child.fields())) {
        return true;
      }
    }
    return false;
  }

  /** Returns how many numbers the rules take, those that are left out included. */
  public int size() {
    return size;
  }

  /** Returns the rule with this number in the whole list. */
  public CompiledRule<N> rule(int number) {
    for (Part<N> part : parts) {
      if (number < part.firstRule() + part.table().size()) {
        return new CompiledRule<>(schema, part.table(), number - part.firstRule());
      }
    }
    throw new IndexOutOfBoundsException(number);
  }

  /** Offers one node, as the root of its graph, and returns the first result or null. */
  public @Nullable N offer(N node, @Nullable Object ctx, Evaluator<N> evaluator) {
    int op = schema.access().op(node);
    return leavesRulesOut || schema.hasSeveralSorts()
        ? newMatchState(node, ctx, evaluator).offer(this, op, node)
        : new SingleOffer<>(this, schema, node, ctx, evaluator).offer(op);
  }

  /** Offers one node of the graph below {@code root}, and reports each attempt. */
  public @Nullable N offer(
      N node, @Nullable Object ctx, Evaluator<N> evaluator, N root, Consumer<Trial<N>> observer) {
    return ObservedMatchState.of(newContext(root, ctx, evaluator), observer)
        .offer(this, schema.access().op(node), node);
  }

  /** For a list of scope rules: returns the context of one child, and reports each attempt. */
  public @Nullable Object offerChild(
      N node,
      ChildPath child,
      @Nullable Object ctx,
      Evaluator<N> evaluator,
      Consumer<Trial<N>> observer) {
    return ObservedMatchState.of(newContext(node, ctx, evaluator), observer)
        .offerChild(this, schema.access().op(node), node, ctx, child);
  }

  MatchState<N> newMatchState(N root, @Nullable Object ctx, Evaluator<N> evaluator) {
    return new MatchState<>(newContext(root, ctx, evaluator), leavesRulesOut);
  }

  private MatchContext<N> newContext(N root, @Nullable Object ctx, Evaluator<N> evaluator) {
    return MatchContext.of(schema, List.of(root), ctx, needs, handled, evaluator, null, null);
  }

  /** Returns the part if there is just one, or else null. */
  @Nullable Part<N> onlyPart() {
    return parts.size() == 1 ? parts.get(0) : null;
  }

  /** Returns the parts that have a rule which could match the node. */
  Part<N>[] partsFor(int op, N node) {
    RuleSetIndex<N> index = indexes == null ? null : indexes[op];
    return index == null ? partsByOp[op] : index.partsFor(op, node);
  }

  /** Returns whether any rule can match a node of this operation. */
  public boolean handles(int op) {
    return handled[op];
  }

  /** Returns whether no rule can get hold of a matched leaf of this operation, or its metadata. */
  public boolean seesOnlyAttributesOf(int op) {
    Boolean known = onlyAttributes[op];
    if (known == null) {
      LeafPatterns patterns = new LeafPatterns(schema.access().operations().get(op));
      known =
          rules().stream()
              .filter(rule -> rule.table().handles(op))
              .allMatch(rule -> patterns.showsOnlyAttributes(rule.shape()));
      onlyAttributes[op] = known;
    }
    return known;
  }

  public Schema<N> schema() {
    return schema;
  }

  /** Returns whether every table says how its results are made. */
  public boolean describesResults() {
    return describesResults;
  }

  /** Returns what the rules need from a run, as the bits of {@link RuleTable#needs}. */
  public int needs() {
    return needs;
  }

  /** Returns whether a table has rules that are switched off. */
  public boolean leavesRulesOut() {
    return leavesRulesOut;
  }
}
