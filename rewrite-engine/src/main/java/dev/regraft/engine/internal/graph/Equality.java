package dev.regraft.engine.internal.graph;

import dev.regraft.engine.spi.IrAccess;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Structural equality. Identity or a short comparison settles almost every question. The rest go to
 * a {@link Canonicalizer}, so all questions together take time linear in the graph.
 */
public final class Equality<N> {
  private static final int SHORT_COMPARISON = 32;
  private static final int EDGES_PER_NODE = 16;
  private static final int DIFFERENT = -1;
  private static final int UNDECIDED = -2;

  private final IrAccess<N> ir;
  private final boolean comparesClasses;
  private @Nullable Canonicalizer<N> classes;

  /** Apart from {@link #classes}, whose numbers must last, so that it can be dropped. */
  private @Nullable Canonicalizer<N> compared;

  /** Starts with nothing remembered. */
  public Equality(IrAccess<N> ir) {
    this(ir, false);
  }

  /** Starts with nothing remembered, and is quicker where it can compare classes. */
  public Equality(Schema<N> schema) {
    this(schema.access(), schema.hasOneClassPerOperation());
  }

  private Equality(IrAccess<N> ir, boolean comparesClasses) {
    this.ir = ir;
    this.comparesClasses = comparesClasses;
  }

  /** Returns whether two graphs have the same operations and attributes throughout. */
  public boolean equal(N a, N b) {
    return equal(a, b, false);
  }

  /** Like {@link #equal}, where no later question would repay a visit to what the two share. */
  public boolean equalOnce(N a, N b) {
    int outcome = compare(a, b, SHORT_COMPARISON, false);
    return outcome == UNDECIDED ? new PairWalk<>(ir).equal(a, b) : outcome != DIFFERENT;
  }

  /** Like {@link #equal}, for the elements of two lists. */
  public boolean equalLists(List<? extends N> a, List<? extends N> b) {
    boolean equal = a.size() == b.size();
    for (int i = 0; equal && i < a.size(); i++) {
      equal = equal(a.get(i), b.get(i));
    }
    return equal;
  }

  /**
   * Like {@link #equal}, for a rule's result and the matched node. It reads long lists at once: the
   * rule has paid for that by building them, and would ask about a new one each time.
   */
  public boolean isUnchanged(N result, N node) {
    return equal(result, node, true);
  }

  /** Like {@link #equal}, but gives false wherever a short comparison does not settle it. */
  public boolean isPlainlyEqual(N a, N b) {
    return compare(a, b, SHORT_COMPARISON, false) >= 0;
  }

  private boolean equal(N a, N b, boolean readsLists) {
    int outcome = compare(a, b, SHORT_COMPARISON, readsLists);
    if (outcome != UNDECIDED) {
      return outcome != DIFFERENT;
    }
    if (compared == null) {
      compared = new Canonicalizer<>(ir, false);
    }
    return compared.classOf(a) == compared.classOf(b);
  }

  /** Returns how much {@link #equal} holds on to, in nodes of an ordinary size. */
  public long remembered() {
    return compared == null ? 0 : compared.size() + compared.edges() / EDGES_PER_NODE;
  }

  /** Lets go of those nodes. */
  public void forget() {
    compared = null;
  }

  /** Returns a number from zero up, which just the equal nodes share. */
  public int classOf(N node) {
    if (classes == null) {
      classes = new Canonicalizer<>(ir, false);
    }
    return classes.classOf(node);
  }

  /** Returns the fuel that is left if the nodes are equal. */
  private int compare(N a, N b, int fuel, boolean readsLists) {
    if (a == b) {
      return fuel;
    }
    int op = ir.op(a);
    boolean isSameOperation = (comparesClasses && a.getClass() == b.getClass()) || op == ir.op(b);
    if (!isSameOperation || !ir.sameAttributes(op, a, b)) {
      return DIFFERENT;
    }
    int count = ir.childCount(op, a);
    int cost = readsLists ? Math.min(count, 2) : count;
    if (cost > fuel) {
      return UNDECIDED;
    }
    int left = fuel - cost;
    // Chains lean left, so the last child is the quickest to differ.
    for (int i = count - 1; i >= 0 && left >= 0; i--) {
      N childOfA = ir.child(op, a, i);
      N childOfB = ir.child(op, b, i);
      // No node equals its own child, however long a run of one operation follows.
      left =
          childOfA == b || childOfB == a
              ? DIFFERENT
              : compare(childOfA, childOfB, left, readsLists);
    }
    return left;
  }
}
