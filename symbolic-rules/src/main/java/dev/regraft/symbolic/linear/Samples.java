package dev.regraft.symbolic.linear;

import static java.util.stream.Collectors.toMap;

import dev.regraft.symbolic.Binary;
import dev.regraft.symbolic.BinaryOp;
import dev.regraft.symbolic.Const;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.Unary;
import dev.regraft.symbolic.UnaryOp;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * The values of a window's nodes at a few points, which depend on nothing but the window. Where an
 * index overflows or a divisor is zero, a node has no value and gets an arbitrary one.
 */
final class Samples {
  /** A set of points is the bits of a {@code long}. */
  private static final int MAX_POINTS = Long.SIZE - 1;

  private static final int FIRST_POINTS = 28;
  private static final int MAX_OPERATIONS = 2 * Long.SIZE;
  private static final long FAR = 1 << 20;

  private final Window window;
  private final List<long[]> points = new ArrayList<>();
  private final SplittableRandom random = new SplittableRandom(0);

  Samples(Window window) {
    this.window = window;
    long[] landmarks = new long[window.root() + 1];
    int count = 1;
    for (int at = 0; at < window.root(); at++) {
      if (window.isConstant(at)) {
        landmarks[count++] = window.node(at).vmin();
      }
    }
    for (int i = 0; i < FIRST_POINTS; i++) {
      long[] point = new long[window.root() + 1];
      long center = random.nextInt(-8, 40);
      for (int at = 0; at < window.root(); at++) {
        if (!window.isOperation(at)) {
          long near = i % 4 == 0 ? center : landmarks[random.nextInt(count)];
          point[at] =
              pick(window.node(at), i % 4 == 1 ? 0 : i % 4 == 2 ? random.nextInt(4) : 3, near);
        }
      }
      points.add(complete(window, point));
    }
    for (int i = 0; i < 3; i++) {
      addBoundary(points.get(i));
    }
  }

  /** Any value, the least, the greatest, or one that is near to the given one. */
  private long pick(UOp leaf, int kind, long near) {
    long least = Math.max(leaf.vmin(), Math.min(leaf.vmax(), 0) - FAR);
    long greatest = Math.min(leaf.vmax(), Math.max(least, 0) + FAR);
    long value = kind == 1 ? least : kind == 2 ? greatest : near + random.nextInt(-2, 3);
    boolean any = kind == 0 || value < least || value > greatest;
    return any
        ? least + Math.floorMod(random.nextLong(), Math.max(1, greatest - least + 1))
        : value;
  }

  /** Whether the node is scalar arithmetic on integers or booleans that does not wrap. */
  static boolean canEvaluate(UOp node) {
    if (!node.dtype().isScalar() || node.dtype().isFloat()) {
      return false;
    }
    boolean exact = node.dtype().isIndex() || Products.isExact(node);
    if (node instanceof Binary b) {
      return switch (b.op()) {
        case ADD, SUB, MUL, IDIV, MOD -> exact;
        case MIN, MAX -> true;
        case AND, OR -> node.dtype().isBool();
        default -> b.op().isComparison() && !b.left().dtype().isFloat();
      };
    }
    return node instanceof Unary u
        ? node.dtype().isBool() || (u.op() == UnaryOp.NEG && exact)
        : Atoms.isWhere(node);
  }

  private static long apply(UOp node, long x, long y, long z) {
    if (!(node instanceof Binary b)) {
      return Atoms.isWhere(node) ? (x != 0 ? y : z) : node.dtype().isBool() ? 1 - x : -x;
    }
    BinaryOp op = b.op();
    return switch (op) {
      case ADD -> x + y;
      case SUB -> x - y;
      case MUL -> x * y;
      case IDIV -> y == 0 ? 0 : x / y;
      case MOD -> y == 0 ? x : x % y;
      case MIN, AND -> Math.min(x, y);
      case MAX, OR -> Math.max(x, y);
      case LT, GE -> (x < y) == (op == BinaryOp.LT) ? 1 : 0;
      case GT, LE -> (x > y) == (op == BinaryOp.GT) ? 1 : 0;
      default -> (x == y) == (op == BinaryOp.EQ) ? 1 : 0;
    };
  }

  private static void evaluate(Window window, int at, long[] point) {
    int[] from = window.operands(at);
    int last = from.length - 1;
    point[at] =
        apply(window.node(at), point[from[0]], point[from[Math.min(1, last)]], point[from[last]]);
  }

  private static long[] complete(Window window, long[] point) {
    for (int at = 0; at < point.length; at++) {
      if (window.isOperation(at)) {
        evaluate(window, at, point);
      }
    }
    return point;
  }

  /** Null if the root is true at every point of the domain, and else one where it is not. */
  static @Nullable Map<UOp, Long> tryAll(Window window) {
    long[] point = new long[window.root() + 1];
    Arrays.setAll(point, at -> window.node(at).vmin());
    while (complete(window, point)[window.root()] == 1) {
      int at = 0;
      for (; window.isOperation(at) || point[at] == window.node(at).vmax(); at++) {
        if (at == window.root()) {
          return null;
        }
        point[at] = window.node(at).vmin();
      }
      point[at]++;
    }
    return window.leaves().stream().collect(toMap(leaf -> leaf, leaf -> point[window.find(leaf)]));
  }

  List<long[]> points() {
    return points;
  }

  /** Adds the point at which the leaves have these values, and tells if a guess is wrong there. */
  boolean add(Map<UOp, Long> values, UOp guess) {
    long[] point = points.get(points.size() % FIRST_POINTS).clone();
    for (UOp leaf : window.leaves()) {
      int at = window.find(leaf);
      point[at] =
          Math.max(leaf.vmin(), Math.min(leaf.vmax(), values.getOrDefault(leaf, point[at])));
    }
    boolean refutes = complete(window, point)[window.root()] != value(guess, point);
    if (refutes && points.size() < MAX_POINTS) {
      points.add(point);
      addBoundary(point);
      addBoundary(point);
    }
    return refutes;
  }

  /** For a condition, adds neighbouring points where it differs. They show its exact threshold. */
  private void addBoundary(long[] start) {
    int root = window.root();
    List<long[]> others = points.stream().filter(point -> point[root] != start[root]).toList();
    if (!window.node(root).dtype().isBool() || others.isEmpty() || points.size() + 2 > MAX_POINTS) {
      return;
    }
    long[][] ends = {start, others.get(random.nextInt(others.size()))};
    for (int at = 0; at < root; at++) {
      // The first step goes all the way, which mostly settles a leaf.
      for (int step = 0; !window.isOperation(at) && ends[0][at] != ends[1][at]; step++) {
        long[] middle = ends[0].clone();
        middle[at] = step == 0 ? ends[1][at] : ends[0][at] + (ends[1][at] - ends[0][at]) / 2;
        if (middle[at] == ends[0][at] || step > Long.SIZE) {
          break;
        }
        ends[complete(window, middle)[root] == start[root] ? 0 : 1] = middle;
      }
    }
    points.addAll(List.of(ends));
  }

  /** Whether a few operations on the window's nodes have the root's value at each point. */
  boolean agreeWith(UOp guess) {
    // A guess that has taken a leaf apart may reach all of a large graph.
    return window.operationsOf(guess, MAX_OPERATIONS) != null
        && points.stream().allMatch(point -> value(guess, point) == point[window.root()]);
  }

  private long value(UOp guess, long[] point) {
    return value(guess, point, new HashMap<>());
  }

  private long value(UOp node, long[] point, Map<UOp, Long> known) {
    int at = node instanceof Const ? -1 : window.find(node);
    if (at >= 0 || !canEvaluate(node)) {
      return at >= 0 ? point[at] : node.vmin();
    }
    Long value = known.get(node);
    if (value == null) {
      long[] values = new long[3];
      List<UOp> sources = node.sources();
      for (int i = 0; i < sources.size(); i++) {
        values[i] = value(sources.get(i), point, known);
      }
      value = apply(node, values[0], values[1], values[2]);
      known.put(node, value);
    }
    return value;
  }

  /** Whether the root keeps its values if one node has another's, or if that is -1, a constant. */
  boolean allowReplacing(int part, int other, long constant) {
    for (long[] point : points) {
      long value = other < 0 ? constant : point[other];
      if (value != point[part]) {
        long[] changed = point.clone();
        changed[part] = value;
        for (int at = part + 1; at < changed.length; at++) {
          if (window.isPart(part, at)) {
            evaluate(window, at, changed);
          }
        }
        if (changed[window.root()] != point[window.root()]) {
          return false;
        }
      }
    }
    return true;
  }
}
