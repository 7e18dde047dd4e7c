package dev.regraft.engine.internal.trace;

import dev.regraft.engine.IrType;
import java.util.IdentityHashMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Follows the graph of one run as it changes, and draws each change. */
public final class GraphTracker<N> {
  static final int MAX_BOXES = 60;

  /** A larger input is not followed, as it is unlikely ever to fit a picture. */
  private static final int MAX_FOLLOWED = 2_000;

  /** How far below a picture a node is looked for, before it is marked as gone or as new. */
  private static final int MAX_SEARCHED = 240;

  /**
   * One side of a change.
   *
   * @param focus selects the boxes of the matched node, or of the result in its place
   * @param other the other side, as far as it was searched
   */
  public record Side<N>(Picture<N> picture, Predicate<Picture.Box<N>> focus, Picture<N> other) {}

  /** With {@code whole}, the pictures start at the root of the graph, and not at the focus. */
  public record Change<N>(Side<N> before, Side<N> after, boolean whole) {}

  public final IrType<N> ir;
  private final @Nullable N root;
  private final IdentityHashMap<N, N> replacements = new IdentityHashMap<>();

  /**
   * Starts at the input of a run.
   *
   * @param replacesEverywhere whether a firing replaces every use of the matched node; if not, only
   *     the nodes of each firing are drawn
   */
  public GraphTracker(IrType<N> ir, N root, boolean replacesEverywhere) {
    this.ir = ir;
    boolean followed = replacesEverywhere && plain(root, MAX_FOLLOWED).isComplete();
    this.root = followed ? root : null;
  }

  public void replace(N before, N after) {
    if (root != null) {
      replacements.remove(before);
      // Looping rules give an earlier node again. Its old entry would close a cycle in the map.
      if (current(after) == before) {
        replacements.remove(after);
      }
      if (before != after) {
        replacements.put(before, after);
      }
    }
  }

  /** Makes a replacement, and draws the whole graph around it if that is small. */
  public Change<N> fire(N before, N after) {
    Picture<N> was = whole(before);
    replace(before, after);
    Picture<N> is = was == null ? null : whole(current(after));
    if (was != null && is != null) {
      N result = current(after);
      return new Change<>(
          new Side<>(was, box -> box.node() == before, is),
          new Side<>(
              is,
              box ->
                  box.node() == result
                      && (box.childCount() > 0 || isReplacedVia(box.original(), before)),
              was),
          true);
    }
    return new Change<>(
        new Side<>(
            plain(before, MAX_BOXES), box -> box.node() == before, plain(after, MAX_SEARCHED)),
        new Side<>(
            plain(after, MAX_BOXES), box -> box.node() == after, plain(before, MAX_SEARCHED)),
        false);
  }

  /** Draws the current graph, or returns null if it is too large, is cyclic or lacks the focus. */
  private @Nullable Picture<N> whole(N focus) {
    if (root == null) {
      return null;
    }
    Picture<N> picture = new Picture<>(ir.access(), root, this::current, MAX_BOXES);
    return picture.isComplete() && picture.shows(focus) && !picture.hasCycle() ? picture : null;
  }

  /** Draws a subgraph as it is, with no replacement applied. */
  private Picture<N> plain(N top, int limit) {
    return new Picture<>(ir.access(), top, UnaryOperator.identity(), limit);
  }

  /** Returns whether {@code goal} is {@code from}, or one of its successive replacements. */
  private boolean isReplacedVia(N from, N goal) {
    N at = from;
    while (at != null && at != goal) {
      at = replacements.get(at);
    }
    return at != null;
  }

  /** Returns the latest replacement of a node, or else the node. */
  private N current(N node) {
    N current = node;
    for (N next = replacements.get(node); next != null; next = replacements.get(next)) {
      current = next;
    }
    return current;
  }
}
