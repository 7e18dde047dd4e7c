package dev.regraft.symbolic.linear;

import dev.regraft.symbolic.BinaryOp;
import dev.regraft.symbolic.DType;
import dev.regraft.symbolic.UOp;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Small expressions over a window's nodes that have its root's value at every sample. Logic
 * synthesis calls this resubstitution. Their constants are read off the samples.
 */
final class Guesses {
  private static final int MAX_SHIFTS = 32;
  private static final int MAX_DIVISORS = 3;

  /** An integer expression, which is built only if its values fit. */
  private record Term(ToLongFunction<long[]> value, Supplier<UOp> node) {}

  /** A form that bounds the root at some points, and the set of those where it is the root. */
  private record Bound(int at, int sign, long offset, long tight) {}

  private final Search search;
  private final Window window;
  private final Samples samples;
  private final List<long[]> points;
  private final int root;
  private final DType dtype;

  Guesses(Search search, Window window, Samples samples) {
    this.search = search;
    this.window = window;
    this.samples = samples;
    this.points = samples.points();
    this.root = window.root();
    this.dtype = window.node(root).dtype();
  }

  /** Offers the guesses to the search, the smaller kinds first. */
  void offer() {
    replace(root);
    if (dtype.isBool()) {
      terms().forEach(this::compare);
      connect();
    } else {
      terms().forEach(this::scale);
      offer(LinearFit.of(window, points));
      // An extreme would only stand in the way of the rules for plain indices.
      if (window.hasChoice()) {
        clamp(BinaryOp.MIN);
        clamp(BinaryOp.MAX);
        select();
      }
    }
    // This copies the nodes above the one replaced. In a large graph they tend to have other users.
    for (int at = window.isCutOff() ? -1 : root - 1; at >= 0; at--) {
      if (window.isOperation(at)) {
        replace(at);
      }
    }
  }

  private void offer(Linear form) {
    offer(form.toNode(dtype));
  }

  private void offer(@Nullable UOp guess) {
    if (guess != null && samples.agreeWith(guess)) {
      search.offerGuess(guess);
    }
  }

  /** A constant or one of its own parts in place of a node: they differ only where it is unused. */
  private void replace(int at) {
    UOp node = window.node(at);
    for (long value = 0; value <= 1; value++) {
      if (value >= node.vmin() && value <= node.vmax() && samples.allowReplacing(at, -1, value)) {
        UOp constant = node.dtype().isBool() ? UOp.bool(value == 1) : node.constLike(value);
        search.offerGuess(window.replace(at, constant));
      }
    }
    for (int part = 0; part < at; part++) {
      if (window.isPart(part, at)
          && window.node(part).dtype().equals(node.dtype())
          && samples.allowReplacing(at, part, 0)) {
        search.offerGuess(window.replace(at, window.node(part)));
      }
    }
  }

  /** Whether the node is an integer that can stand in a guess, beside so many more operations. */
  private boolean isOperand(int at, int more) {
    DType type = window.node(at).dtype();
    return !window.isConstant(at)
        && (dtype.isBool() ? type.isInt() : type.equals(dtype))
        && search.hasRoomFor(window.size(at) + more);
  }

  private List<Term> terms() {
    List<Term> terms = new ArrayList<>();
    List<Long> divisors = divisors();
    for (int at = 0; at < root; at++) {
      int i = at;
      UOp x = window.node(i);
      if (dtype.isBool() && isOperand(i, 1)) {
        terms.add(new Term(point -> point[i], () -> x));
        for (int other = 0; other < i; other++) {
          int j = other;
          UOp y = window.node(j);
          if (isOperand(j, 1) && y.dtype().equals(x.dtype())) {
            terms.add(new Term(point -> point[i] - point[j], () -> x.sub(y)));
          }
        }
      }
      for (long d : isOperand(i, 1) ? divisors : List.<Long>of()) {
        for (long shift = 0; shift < (dtype.isBool() ? 1 : d) && d <= x.dtype().max(); shift++) {
          long c = shift;
          terms.add(new Term(point -> (point[i] + c) % d, () -> x.add(c).mod(d)));
          terms.add(new Term(point -> (point[i] + c) / d, () -> x.add(c).div(d)));
          shift = shift == MAX_SHIFTS ? Math.max(shift, d - 2) : shift;
        }
      }
    }
    return terms;
  }

  /** The first constant divisors, their halves, and the period and ratio of each two. */
  private List<Long> divisors() {
    List<Long> given = new ArrayList<>();
    Set<Long> all = new LinkedHashSet<>();
    for (int at = 0; at <= root && given.size() < MAX_DIVISORS; at++) {
      boolean isDivision = window.isOperation(at) && Atoms.isDivision(window.node(at));
      int divisor = isDivision ? window.operands(at)[1] : root;
      long d = window.isConstant(divisor) ? Math.abs(window.node(divisor).vmin()) : 0;
      if (d > 1 && !given.contains(d)) {
        all.addAll(List.of(d, d % 2 == 0 ? d / 2 : d));
        for (long other : given) {
          long common = Linear.gcd(d, other);
          all.addAll(
              List.of(Linear.multiplyAdd(d / common, other, 0), Math.max(d, other) / common));
        }
        given.add(d);
      }
    }
    return all.stream().filter(d -> d > 1).toList();
  }

  /** {@code term*k + c}. */
  private void scale(Term term) {
    long x = term.value.applyAsLong(points.get(0));
    long y = points.get(0)[root];
    long slope = 0;
    for (long[] point : points) {
      long run = term.value.applyAsLong(point) - x;
      slope = slope == 0 && run != 0 ? (point[root] - y) / run : slope;
      if (point[root] - y != slope * run || (slope == 0 && run != 0)) {
        return;
      }
    }
    offer(Linear.of(term.node.get()).times(slope).plus(y - slope * x));
  }

  /** {@code term < c} and the like, or that the term is in a range, or outside it. */
  private void compare(Term term) {
    long[] least = {Long.MAX_VALUE, Long.MAX_VALUE};
    long[] greatest = {Long.MIN_VALUE, Long.MIN_VALUE};
    for (long[] point : points) {
      int truth = (int) point[root];
      long value = term.value.applyAsLong(point);
      least[truth] = Math.min(least[truth], value);
      greatest[truth] = Math.max(greatest[truth], value);
    }
    for (int truth = 0; truth <= 1; truth++) {
      long low = least[truth];
      long high = greatest[truth];
      boolean apart = low <= high && least[1 - truth] <= greatest[1 - truth];
      for (int i = 0; apart && i < points.size(); i++) {
        long value = term.value.applyAsLong(points.get(i));
        apart = points.get(i)[root] == truth || value < low || value > high;
      }
      if (apart) {
        UOp x = term.node.get();
        UOp inside =
            least[1 - truth] > high
                ? x.le(high)
                : greatest[1 - truth] < low
                    ? x.ge(low)
                    : low == high ? x.eq(low) : x.ge(low).and(x.le(high));
        offer(truth == 1 ? inside : inside.not());
      }
    }
  }

  /** {@code !p}, {@code p && q} or {@code p || q}, of conditions or their opposites. */
  private void connect() {
    long target = pointsWhere(root, 1);
    List<UOp> conditions = new ArrayList<>();
    List<Long> sets = new ArrayList<>();
    for (int at = 0; at < root; at++) {
      UOp node = window.node(at);
      for (int truth = 0; truth <= 1 && node.dtype().isBool(); truth++) {
        UOp p = truth == 1 ? node : node.not();
        long set = pointsWhere(at, truth);
        offer(set == target ? p : null);
        for (int i = 0; i < sets.size() && set != target; i++) {
          long other = sets.get(i);
          if (other != target && ((other & set) == target || (other | set) == target)) {
            offer(conditions.get(i).apply((other & set) == target ? BinaryOp.AND : BinaryOp.OR, p));
          }
        }
        conditions.add(p);
        sets.add(set);
      }
    }
  }

  private long pointsWhere(int at, long value) {
    long set = 0;
    for (int i = 0; i < points.size(); i++) {
      set |= points.get(i)[at] == value ? 1L << i : 0;
    }
    return set;
  }

  /** {@code min(x + j, y + k)}, and {@code min(x + j, max(y + k, z + l))}, or the reverse. */
  private void clamp(BinaryOp op) {
    BinaryOp opposite = op == BinaryOp.MIN ? BinaryOp.MAX : BinaryOp.MIN;
    long all = (1L << points.size()) - 1;
    List<Bound> bounds = bounds(op, all);
    pairs(op, bounds, all).forEach(this::offer);
    for (Bound bound : bounds) {
      long others = all & ~bound.tight;
      UOp limit = Long.bitCount(bound.tight) > 3 && others != 0 ? node(bound) : null;
      if (limit != null && search.hasRoomFor(2)) {
        pairs(opposite, bounds(opposite, others), others).forEach(x -> offer(x.apply(op, limit)));
      }
    }
  }

  /** {@code p ? x + j : y + k}. */
  private void select() {
    for (int at = 0; at < root; at++) {
      if (window.node(at).dtype().isBool() && search.hasRoomFor(window.size(at) + 1)) {
        UOp then = valueAt(pointsWhere(at, 1));
        UOp otherwise = then == null ? null : valueAt(pointsWhere(at, 0));
        offer(then == null || otherwise == null ? null : window.node(at).where(then, otherwise));
      }
    }
  }

  private @Nullable UOp valueAt(long set) {
    return bounds(BinaryOp.MIN, set).stream()
        .filter(bound -> bound.tight == set)
        .findFirst()
        .map(this::node)
        .orElse(null);
  }

  /** What could be an operand of {@code op}, if that gave the root at the points of the set. */
  private List<Bound> bounds(BinaryOp op, long set) {
    List<Bound> bounds = new ArrayList<>(List.of(bound(op, set, root, 0)));
    for (int at = 0; at < root; at++) {
      if (isOperand(at, 1)) {
        bounds.add(bound(op, set, at, 1));
        bounds.add(bound(op, set, at, -1));
      }
    }
    return bounds;
  }

  private Bound bound(BinaryOp op, long set, int at, int sign) {
    long offset = 0;
    long tight = 0;
    for (long left = set; left != 0; left &= left - 1) {
      long[] point = points.get(Long.numberOfTrailingZeros(left));
      long gap = point[root] - sign * point[at];
      if (tight == 0 || (op == BinaryOp.MIN ? gap > offset : gap < offset)) {
        offset = gap;
        tight = 0;
      }
      tight |= gap == offset ? Long.lowestOneBit(left) : 0;
    }
    return new Bound(at, sign, offset, tight);
  }

  private List<UOp> pairs(BinaryOp op, List<Bound> bounds, long set) {
    List<UOp> pairs = new ArrayList<>();
    for (int i = 0; i < bounds.size(); i++) {
      for (int j = 0; j < i && bounds.get(i).tight != set; j++) {
        long tight = bounds.get(j).tight;
        UOp x = tight != set && (tight | bounds.get(i).tight) == set ? node(bounds.get(i)) : null;
        UOp y = x == null ? null : node(bounds.get(j));
        if (x != null && y != null) {
          pairs.add(x.apply(op, y));
        }
      }
    }
    return pairs;
  }

  private @Nullable UOp node(Bound bound) {
    return Linear.of(window.node(bound.at)).times(bound.sign).plus(bound.offset).toNode(dtype);
  }
}
