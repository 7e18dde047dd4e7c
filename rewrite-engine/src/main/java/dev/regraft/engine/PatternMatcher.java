package dev.regraft.engine;

import static java.util.Objects.requireNonNull;

import dev.regraft.engine.spi.RuleTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * An ordered list of rules over the IR {@code N}. It is immutable and thread-safe.
 *
 * @param <C> the context that the rules need; {@code Object} if they need none
 */
public final class PatternMatcher<N, C extends @Nullable Object> {
  /** A rule that is written by hand. */
  @FunctionalInterface
  public interface Body<N, C extends @Nullable Object> {
    /** Returns the replacement of {@code node}, or null to decline. */
    @Nullable N apply(N node, C ctx) throws Exception;
  }

  private final IrType<N> ir;
  final List<Part<N>> parts;

  /** For each operation, the parts that have a rule for it. */
  private final Part<N>[][] partsByOp;

  private final @Nullable Shortlist<N> @Nullable [] shortlists;

  /** For each operation, whether it is a leaf that no rule matches. */
  final boolean[] inert;

  /** How many numbers the rules take, those that are left out included. */
  final int ruleCount;

  final int reach;
  final int needs;
  final boolean leavesRulesOut;

  /** Spares small runs making one. Threads may race to set it, since it is immutable. */
  @Nullable Rewriter<N, C> plainRewriter;

  @SuppressWarnings("unchecked")
  PatternMatcher(IrType<N> ir, List<Part<N>> parts) {
    this.ir = ir;
    this.parts = List.copyOf(parts);
    partsByOp = (Part<N>[][]) new Part<?>[ir.isLeaf.length][];
    inert = new boolean[partsByOp.length];
    for (int op = 0; op < partsByOp.length; op++) {
      List<Part<N>> handling = new ArrayList<>();
      for (Part<N> part : parts) {
        if (part.table().handles(op)) {
          handling.add(part);
        }
      }
      partsByOp[op] = (Part<N>[]) handling.toArray(new Part<?>[0]);
      inert[op] = ir.isLeaf[op] && handling.isEmpty();
    }
    shortlists = parts.size() < Shortlist.MIN_PARTS ? null : shortlists(ir, partsByOp);
    int count = 0;
    int deepest = 0;
    int needed = 0;
    boolean leftOut = false;
    for (Part<N> part : parts) {
      count += part.table().size();
      deepest = deeper(deepest, part.table().reach());
      needed |= part.table().needs();
      leftOut |= !part.leftOut().isEmpty();
    }
    ruleCount = count;
    reach = deepest;
    needs = needed;
    leavesRulesOut = leftOut;
  }

  @SuppressWarnings("unchecked")
  private static <N> @Nullable Shortlist<N>[] shortlists(IrType<N> ir, Part<N>[][] partsByOp) {
    @Nullable Shortlist<N>[] all = (Shortlist<N>[]) new Shortlist<?>[partsByOp.length];
    for (int op = 0; op < all.length; op++) {
      all[op] =
          partsByOp[op].length < Shortlist.MIN_PARTS
              ? null
              : Shortlist.of(ir.access(), op, partsByOp[op]);
    }
    return all;
  }

  /** Returns the parts that have a rule which could match the node. */
  Part<N>[] partsFor(int op, N node) {
    Shortlist<N> shortlist = shortlists == null ? null : shortlists[op];
    return shortlist == null ? partsByOp[op] : shortlist.partsFor(op, node);
  }

  static int deeper(int a, int b) {
    return a == RuleTable.UNBOUNDED || b == RuleTable.UNBOUNDED
        ? RuleTable.UNBOUNDED
        : Math.max(a, b);
  }

  /** For generated code: the rules of a table, after those that each included set declares. */
  @SafeVarargs
  public static <N, C extends @Nullable Object> PatternMatcher<N, C> of(
      RuleTable<N, C> table, PatternMatcher<N, ? super C>... included) {
    List<Part<N>> parts = new ArrayList<>();
    Set<String> declaring = new HashSet<>();
    int rules = 0;
    for (PatternMatcher<N, ? super C> matcher : included) {
      Set<String> earlier = Set.copyOf(declaring);
      for (Part<N> part : matcher.parts) {
        // A set that is included along two paths takes part once, as it does in a merged tree.
        BitSet repeated = new BitSet();
        for (int rule = 0; included.length > 1 && rule < part.table().size(); rule++) {
          String ruleSet = part.table().info(rule).ruleSet();
          declaring.add(ruleSet);
          repeated.set(rule, earlier.contains(ruleSet) || part.leftOut().get(rule));
        }
        Part<N> kept =
            new Part<>(part.table(), rules, included.length > 1 ? repeated : part.leftOut());
        if (kept.leftOut().cardinality() < part.table().size()) {
          parts.add(kept);
          rules += part.table().size();
        }
      }
    }
    parts.add(new Part<>(table, rules, new BitSet()));
    return new PatternMatcher<>(table.ir(), parts);
  }

  /** Returns a matcher of one hand-written rule, which declines with null. */
  public static <N> PatternMatcher<N, Object> of(
      IrType<N> ir, String name, Function<N, ? extends @Nullable N> rule) {
    requireNonNull(rule, "rule");
    return of(HandWrittenRule.<N, Object>of(ir, name, (node, ctx) -> rule.apply(node), 0));
  }

  /** Returns a matcher of one hand-written rule that takes a context. */
  public static <N, C extends @Nullable Object> PatternMatcher<N, C> of(
      IrType<N> ir, String name, Body<N, C> rule) {
    return of(HandWrittenRule.of(ir, name, rule, RuleTable.CONTEXT));
  }

  /** Returns a matcher without rules. */
  public static <N> PatternMatcher<N, Object> empty(IrType<N> ir) {
    return new PatternMatcher<>(ir, List.of());
  }

  /** Returns all the rules of this matcher, and then all those of {@code other}. */
  public <D extends C> PatternMatcher<N, D> plus(PatternMatcher<N, ? super D> other) {
    requireSameIr(other);
    List<Part<N>> joined = new ArrayList<>(parts);
    for (Part<N> part : other.parts) {
      joined.add(part.movedBy(ruleCount));
    }
    return new PatternMatcher<>(ir, joined);
  }

  /**
   * Returns this matcher less every rule that has one of these names.
   *
   * @throws IllegalArgumentException if it has no rule of such a name
   */
  public PatternMatcher<N, C> without(String... names) {
    Set<String> unwanted = new HashSet<>(Arrays.asList(names));
    Set<String> unknown = new TreeSet<>(unwanted);
    List<Part<N>> kept = new ArrayList<>();
    for (Part<N> part : parts) {
      BitSet leftOut = (BitSet) part.leftOut().clone();
      for (int rule = 0; rule < part.table().size(); rule++) {
        String name = part.table().info(rule).name();
        if (unwanted.contains(name)) {
          leftOut.set(rule);
          unknown.remove(name);
        }
      }
      kept.add(new Part<>(part.table(), part.firstRule(), leftOut));
    }
    if (!unknown.isEmpty()) {
      throw new IllegalArgumentException("no rule is named " + unknown + " in " + this);
    }
    return new PatternMatcher<>(ir, kept);
  }

  /** Returns the rules, in the order in which they are tried. */
  public List<RuleInfo> rules() {
    List<RuleInfo> rules = new ArrayList<>();
    for (Part<N> part : parts) {
      for (int rule = 0; rule < part.table().size(); rule++) {
        if (!part.leftOut().get(rule)) {
          rules.add(part.table().info(rule));
        }
      }
    }
    return Collections.unmodifiableList(rules);
  }

  /** Returns the IR of the rules. */
  public IrType<N> ir() {
    return ir;
  }

  /**
   * Offers just this node to the rules, and returns the first result, or null if all decline.
   *
   * @param ctx the context; anything, if the rules need none
   */
  public @Nullable N apply(N node, C ctx) {
    Matching<N> matching = new Matching<>(ir, node, ctx, leavesRulesOut, needs);
    return matching.offer(this, ir.access().op(node), node);
  }

  RuleInfo rule(int number) {
    for (Part<N> part : parts) {
      if (number < part.firstRule() + part.table().size()) {
        return part.table().info(number - part.firstRule());
      }
    }
    throw new IndexOutOfBoundsException(number);
  }

  void requireSameIr(PatternMatcher<N, ?> other) {
    if (other.ir != ir) {
      throw new IllegalArgumentException(
          "the matchers describe their nodes with different IRs: " + this + " and " + other);
    }
  }

  @Override
  public String toString() {
    List<String> names = rules().stream().map(RuleInfo::name).toList();
    int shown = Math.min(names.size(), 40);
    return "PatternMatcher"
        + names.subList(0, shown)
        + (shown < names.size() ? " and " + (names.size() - shown) + " more" : "");
  }
}
