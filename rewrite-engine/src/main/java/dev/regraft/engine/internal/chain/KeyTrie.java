package dev.regraft.engine.internal.chain;

import static java.util.Objects.requireNonNull;

import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * An immutable map from keys to what the terms with those keys could match. Tries share their
 * parts, so each link of a chain can have its own.
 *
 * <p>It is a big-endian Patricia trie, so a union only costs where the keys of its two sides
 * interleave. Keys are numbered as they are met, which gives adjacent terms adjacent keys.
 */
final class KeyTrie {
  /** Makes tries, and counts their nodes. */
  static final class Builder {
    private int made;

    /** Returns the trie of one term that could match {@code roles} of a group under a key. */
    KeyTrie of(int key, int group, int roles) {
      return leaf(key >>> KeyBlock.SHIFT, KeyBlock.of(key, group, roles));
    }

    KeyTrie union(KeyTrie a, KeyTrie b) {
      if (a.bit == b.bit && a.prefix == b.prefix) {
        if (a.block == null) {
          return branch(a, union(a.zero(), b.zero()), union(a.one(), b.one()));
        }
        KeyBlock both = a.block.plus(requireNonNull(b.block));
        return both == a.block ? a : leaf(a.prefix, both);
      }
      KeyTrie wide = a.bit > b.bit ? a : b;
      KeyTrie narrow = wide == a ? b : a;
      if (wide.spans(narrow.prefix)) {
        return (narrow.prefix & wide.bit) == 0
            ? branch(wide, union(wide.zero(), narrow), wide.one())
            : branch(wide, wide.zero(), union(wide.one(), narrow));
      }
      made++;
      return a.prefix < b.prefix ? new KeyTrie(a, b) : new KeyTrie(b, a);
    }

    /** Returns how many nodes were made since the last call. */
    int takeMade() {
      int count = made;
      made = 0;
      return count;
    }

    private KeyTrie leaf(int number, KeyBlock block) {
      made++;
      return new KeyTrie(number, block);
    }

    private KeyTrie branch(KeyTrie old, KeyTrie zero, KeyTrie one) {
      if (zero == old.zero && one == old.one) {
        return old;
      }
      made++;
      return new KeyTrie(zero, one);
    }
  }

  /** The number of a leaf's block, or the bits above {@link #bit} that those of a branch share. */
  private final int prefix;

  /** The bit in which the two sides differ, or zero in a leaf. */
  private final int bit;

  private final @Nullable KeyTrie zero;
  private final @Nullable KeyTrie one;
  private final @Nullable KeyBlock block;

  /** The elements of every group that has a complete key in this trie. */
  final int complete;

  private KeyTrie(int number, KeyBlock block) {
    this.block = block;
    prefix = number;
    bit = 0;
    zero = null;
    one = null;
    complete = block.complete == 0 ? 0 : block.group;
  }

  private KeyTrie(KeyTrie zero, KeyTrie one) {
    this.zero = zero;
    this.one = one;
    bit = Integer.highestOneBit(zero.prefix ^ one.prefix);
    prefix = zero.prefix & -(bit << 1);
    block = null;
    complete = zero.complete | one.complete;
  }

  /** Returns whether a term could match one of {@code elements} under {@code key}. */
  boolean has(int key, int elements) {
    KeyBlock found = blockAt(key >>> KeyBlock.SHIFT);
    return found != null && (found.keysFor(elements) & 1L << key) != 0;
  }

  /** Returns false if the terms of {@code other} are certainly not among those of this trie. */
  boolean covers(KeyTrie other) {
    if (other.block == null) {
      return covers(other.zero()) && covers(other.one());
    }
    KeyBlock found = blockAt(other.prefix);
    return found != null && found.covers(other.block);
  }

  /**
   * Returns whether a term of {@code part} could match one of {@code elements}, under a key that is
   * complete in this trie. This trie must hold the part's terms.
   */
  boolean completes(KeyTrie part, int elements) {
    if ((complete & elements) == 0) {
      return false;
    } else if (block != null) {
      return (requireNonNull(part.block).keysFor(elements) & block.complete) != 0;
    } else if (bit > part.bit) {
      return towards(part.prefix).completes(part, elements);
    }
    return zero().completes(part.zero(), elements) || one().completes(part.one(), elements);
  }

  /** Passes on each key for which {@link #completes} holds. */
  void forEachCompleted(KeyTrie part, int elements, IntConsumer action) {
    if (part.block == null) {
      forEachCompleted(part.zero(), elements, action);
      forEachCompleted(part.one(), elements, action);
      return;
    }
    long keys = part.block.keysFor(elements) & requireNonNull(blockAt(part.prefix)).complete;
    for (; keys != 0; keys &= keys - 1) {
      action.accept(part.prefix << KeyBlock.SHIFT | Long.numberOfTrailingZeros(keys));
    }
  }

  private @Nullable KeyBlock blockAt(int number) {
    KeyTrie trie = this;
    while (trie.spans(number)) {
      trie = trie.towards(number);
    }
    return trie.prefix == number ? trie.block : null;
  }

  private boolean spans(int number) {
    return bit != 0 && (number & -(bit << 1)) == prefix;
  }

  private KeyTrie towards(int number) {
    return (number & bit) == 0 ? zero() : one();
  }

  private KeyTrie zero() {
    return requireNonNull(zero);
  }

  private KeyTrie one() {
    return requireNonNull(one);
  }
}
