package dev.regraft.symbolic.internal;

import org.jspecify.annotations.Nullable;

/**
 * Caches an analysis on a node.
 *
 * <p>Threads race for the slot, as they do for a string's hash. So a note has final fields only,
 * and depends on nothing but the node's structure.
 */
public final class Notes {
  private Notes() {}

  /** The note on {@code node}, if it has one yet. */
  public static @Nullable Object get(Annotated node) {
    return node.note;
  }

  /** Leaves a note on {@code node}. */
  public static void set(Annotated node, Object note) {
    node.note = note;
  }
}
