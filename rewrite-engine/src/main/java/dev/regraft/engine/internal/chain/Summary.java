package dev.regraft.engine.internal.chain;

import org.jspecify.annotations.Nullable;

/**
 * The terms of a chain that could match an element of one pattern, as a tree. It leaves out the
 * other terms, and the links that only add those.
 */
final class Summary<N> {
  final N node;
  final KeyTrie keys;

  /** Null in a term, as is {@link #right}. */
  final @Nullable Summary<N> left;

  final @Nullable Summary<N> right;

  /** The last listing that came by, and how often it did. */
  long listing;

  int visits;

  Summary(N node, KeyTrie keys, @Nullable Summary<N> left, @Nullable Summary<N> right) {
    this.node = node;
    this.keys = keys;
    this.left = left;
    this.right = right;
  }
}
