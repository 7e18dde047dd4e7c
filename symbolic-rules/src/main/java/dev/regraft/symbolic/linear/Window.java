package dev.regraft.symbolic.linear;

import dev.regraft.engine.RewriteLimitException;
import dev.regraft.engine.RewriteLoopException;
import dev.regraft.engine.Rewriter;
import dev.regraft.symbolic.BinaryOp;
import dev.regraft.symbolic.Const;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.UOpIr;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The top of a graph, which is all that a search looks at. Its leaves are the variables, whatever
 * is no exact integer or boolean arithmetic, and the nodes at which a large graph is cut off.
 */
final class Window {
  /** A set of nodes is the bits of a {@code long}. */
  private static final int MAX_NODES = Long.SIZE;

  /** The operations other than sums in a whole graph, and in the top of a larger one. */
  private static final int WHOLE = 24;

  private static final int TOP = 6;
  private static final int MAX_REWRITES = 500;
  private static final int MAX_VISITS = 2000;

  /** The nodes below the leaves that are known to be final. */
  private static final int MAX_BENEATH = 256;

  /** Operands come before their users, so the root is last. */
  private final List<UOp> nodes = new ArrayList<>();

  private final Map<UOp, Integer> positions = new HashMap<>();
  private final Set<UOp> leaves = new HashSet<>();
  private final int[][] operands = new int[MAX_NODES][];
  private final long[] below = new long[MAX_NODES];
  private long operations;
  private long constants;
  private @Nullable Set<UOp> beneath;

  private Window() {}

  /** Null if the root is a leaf, or if a sum or a chain at the top is too long. */
  static @Nullable Window of(UOp root) {
    Set<UOp> inner = operations(root, WHOLE, false);
    inner = inner != null ? inner : operations(root, TOP, true);
    if (inner == null || inner.isEmpty()) {
      return null;
    }
    Window window = new Window();
    window.add(root, inner);
    return window;
  }

  /** A cut is never made at a sum, since linear forms would look past it. */
  private static @Nullable Set<UOp> operations(UOp root, int limit, boolean mayCut) {
    Set<UOp> inner = new HashSet<>();
    Set<UOp> seen = new HashSet<>(List.of(root));
    List<UOp> queue = new ArrayList<>(seen);
    int room = limit;
    for (int i = 0; i < queue.size(); i++) {
      UOp node = queue.get(i);
      if (Samples.canEvaluate(node) && (Sums.isSum(node) || --room >= 0)) {
        inner.add(node);
        for (UOp source : node.sources()) {
          if (seen.add(source)) {
            queue.add(source);
          }
        }
      } else if (Atoms.isChain(node) && Atoms.terms(node, WHOLE).size() > WHOLE) {
        // Each run of the rules on an offer would walk all of it.
        return null;
      }
      if (queue.size() > MAX_NODES || (room < 0 && !mayCut)) {
        return null;
      }
    }
    return inner;
  }

  private int add(UOp node, Set<UOp> inner) {
    Integer known = positions.get(node);
    if (known != null) {
      return known;
    }
    List<UOp> sources = inner.contains(node) ? node.sources() : List.of();
    int[] children = new int[sources.size()];
    long reached = 0;
    for (int i = 0; i < children.length; i++) {
      children[i] = add(sources.get(i), inner);
      reached |= below[children[i]];
    }
    int at = nodes.size();
    nodes.add(node);
    positions.put(node, at);
    operands[at] = children;
    below[at] = reached | 1L << at;
    if (children.length > 0) {
      operations |= 1L << at;
    } else if (node instanceof Const && node.vmin() == node.vmax()) {
      constants |= 1L << at;
    } else {
      leaves.add(node);
    }
    return at;
  }

  int root() {
    return nodes.size() - 1;
  }

  UOp node(int at) {
    return nodes.get(at);
  }

  /** The node's position, or -1. */
  int find(UOp node) {
    return positions.getOrDefault(node, -1);
  }

  boolean contains(UOp node) {
    return positions.containsKey(node);
  }

  /** Whether each product and quotient has a constant operand. */
  boolean isLinear() {
    return nodes.stream()
        .noneMatch(
            node ->
                (Atoms.is(BinaryOp.MUL, node) || Atoms.isDivision(node))
                    && !(Atoms.right(node) instanceof Const));
  }

  /** The number of combinations of values that the leaves have. */
  double domain() {
    double count = 1;
    for (UOp leaf : leaves) {
      count *= Linear.atom(leaf).isBounded() ? leaf.vmax() - leaf.vmin() + 1 : Double.MAX_VALUE;
    }
    return count;
  }

  /** Whether this is only the top of a graph's arithmetic. */
  boolean isCutOff() {
    return leaves.stream().anyMatch(Samples::canEvaluate);
  }

  boolean hasChoice() {
    return nodes.stream().anyMatch(Atoms::isChoice);
  }

  int[] operands(int at) {
    return operands[at];
  }

  Set<UOp> leaves() {
    return leaves;
  }

  boolean isOperation(int at) {
    return (operations >>> at & 1) == 1;
  }

  boolean isConstant(int at) {
    return (constants >>> at & 1) == 1;
  }

  /** Whether {@code part} is the node at {@code whole}, or lies below it. */
  boolean isPart(int part, int whole) {
    return (below[whole] >>> part & 1) == 1;
  }

  /** Whether both nodes are in the window and depend on one leaf. */
  boolean areRelated(UOp a, UOp b) {
    return contains(a) && contains(b) && (below[find(a)] & below[find(b)] & ~constants) != 0;
  }

  /** Whether anything but a constant has two uses. */
  boolean hasSharing() {
    int uses = 0;
    for (int at = 0; at <= root(); at++) {
      for (int operand : operands[at]) {
        uses += isConstant(operand) ? 0 : 1;
      }
    }
    return uses > root() - Long.bitCount(constants);
  }

  boolean hasConstants() {
    return constants != 0;
  }

  int size() {
    return size(root());
  }

  /** The distinct operations from this node down. */
  int size(int at) {
    return Long.bitCount(below[at] & operations);
  }

  /** The distinct operations of another graph down to the leaves, or null if there are more. */
  @Nullable Set<UOp> operationsOf(UOp root, int limit) {
    Set<UOp> found = new HashSet<>();
    return collect(root, found, limit) ? found : null;
  }

  private boolean collect(UOp node, Set<UOp> found, int limit) {
    List<UOp> sources = leaves.contains(node) ? List.of() : node.sources();
    boolean isNew = !sources.isEmpty() && found.add(node);
    for (int i = 0; isNew && i < sources.size(); i++) {
      if (found.size() > limit || !collect(sources.get(i), found, limit)) {
        return false;
      }
    }
    return true;
  }

  /**
   * Whether the graph has fewer operations than {@code limit}, and is smaller than the root as a
   * tree too. What is shared depends on the nodes around, so only a tree is smaller everywhere.
   */
  boolean isSmaller(UOp graph, int limit) {
    Map<UOp, Double> known = new HashMap<>();
    return operationsOf(graph, limit - 1) != null
        && treeSize(graph, known) < treeSize(node(root()), known);
  }

  private double treeSize(UOp node, Map<UOp, Double> known) {
    List<UOp> sources = node.sources();
    if (sources.isEmpty() || leaves.contains(node)) {
      return sources.isEmpty() ? 0 : MAX_NODES;
    }
    Double size = known.get(node);
    if (size == null) {
      size = 1 + sources.stream().mapToDouble(source -> treeSize(source, known)).sum();
      known.put(node, size);
    }
    return size;
  }

  /** Whether the operation has a value wherever its operands and the root have one. */
  boolean allows(UOp node) {
    return Totality.hasValue(node)
        || contains(node)
        || (Atoms.isDivision(node)
            && Products.isExact(node)
            && nodes.stream()
                .anyMatch(
                    old -> Atoms.isDivision(old) && Atoms.right(old).equals(Atoms.right(node))));
  }

  /**
   * What the rules make of a graph on top of this window, whose nodes they take to be final. Null
   * if they do not end, or reach far below the window.
   */
  @Nullable UOp rewrite(Rewriter<UOp, Object> rules, UOp graph) {
    int[] visits = {0};
    Predicate<UOp> isFinal =
        node -> contains(node) || beneath().contains(node) || ++visits[0] > MAX_VISITS;
    try {
      UOp result = rules.gate(isFinal).maxRewrites(MAX_REWRITES).rewrite(graph);
      return visits[0] > MAX_VISITS ? null : result;
    } catch (RewriteLoopException | RewriteLimitException notFinal) {
      // Bottom-up, or with other rules missing, the nodes may not be final.
      return null;
    }
  }

  /**
   * The nearest nodes below the leaves. A rule that takes a leaf apart would otherwise have the
   * whole graph rewritten again.
   */
  private Set<UOp> beneath() {
    if (beneath == null) {
      beneath = new HashSet<>();
      List<UOp> queue = new ArrayList<>(nodes);
      queue.retainAll(leaves);
      for (int i = 0; i < queue.size() && beneath.size() < MAX_BENEATH; i++) {
        for (UOp source : queue.get(i).sources()) {
          if (beneath.add(source)) {
            queue.add(source);
          }
        }
      }
    }
    return beneath;
  }

  /** The root with {@code value} in place of one node. */
  UOp replace(int part, UOp value) {
    UOp[] copies = nodes.toArray(UOp[]::new);
    copies[part] = value;
    for (int at = part + 1; at <= root(); at++) {
      if (isPart(part, at)) {
        List<UOp> sources = new ArrayList<>(3);
        for (int operand : operands[at]) {
          sources.add(copies[operand]);
        }
        copies[at] = UOpIr.INSTANCE.withChildren(copies[at], sources);
      }
    }
    return copies[root()];
  }
}
