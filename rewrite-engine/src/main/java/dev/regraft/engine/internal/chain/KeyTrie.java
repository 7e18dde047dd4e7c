package dev.regraft.engine.internal.chain;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * An immutable map from a key to the roles that the terms with that key can play. Tries share their
 * parts, so each node of a chain can have its own.
 */
final class KeyTrie {
  private static final int[] NO_ROLES = {};

  private final int key;

  /** In a leaf: the elements that must all be played for the key to be complete. */
  private final int wanted;

  /** In a leaf: for enough terms to decide completeness, the elements that each could match. */
  private final int[] roles;

  private final @Nullable KeyTrie zero;
  private final @Nullable KeyTrie one;

  /** The elements of every group that has a complete key in this trie. */
  final int complete;

  /** The number of keys. */
  final int size;

  private KeyTrie(int key, int wanted, int[] roles) {
    this.key = key;
    this.wanted = wanted;
    this.roles = roles;
    zero = null;
    one = null;
    size = 1;
    complete = canCast(wanted, roles, 0L) ? wanted : 0;
  }

  private KeyTrie(@Nullable KeyTrie zero, @Nullable KeyTrie one) {
    key = 0;
    wanted = 0;
    roles = NO_ROLES;
    this.zero = zero;
    this.one = one;
    size = (zero == null ? 0 : zero.size) + (one == null ? 0 : one.size);
    complete = (zero == null ? 0 : zero.complete) | (one == null ? 0 : one.complete);
  }

  /** Returns the trie of one term that can play {@code roles} among the elements {@code wanted}. */
  static KeyTrie of(int key, int wanted, int roles) {
    return new KeyTrie(key, wanted, new int[] {roles});
  }

  static @Nullable KeyTrie union(@Nullable KeyTrie a, @Nullable KeyTrie b) {
    return union(a, b, 1);
  }

  private static @Nullable KeyTrie union(@Nullable KeyTrie a, @Nullable KeyTrie b, int bit) {
    if (a == null || b == null) {
      return a == null ? b : a;
    }
    if (a.isLeaf() && b.isLeaf() && a.key == b.key) {
      return a.plus(b);
    }
    KeyTrie zero = union(a.side(bit, false), b.side(bit, false), bit << 1);
    KeyTrie one = union(a.side(bit, true), b.side(bit, true), bit << 1);
    return zero == a.zero && one == a.one ? a : new KeyTrie(zero, one);
  }

  /** Returns whether {@code part} has one of the keys of {@code keys}, or of its complete ones. */
  static boolean meets(@Nullable KeyTrie part, @Nullable KeyTrie keys, boolean completeOnly) {
    return meets(part, keys, completeOnly, 1);
  }

  private static boolean meets(
      @Nullable KeyTrie part, @Nullable KeyTrie keys, boolean completeOnly, int bit) {
    if (part == null || keys == null || (completeOnly && keys.complete == 0)) {
      return false;
    }
    if (part.isLeaf() && keys.isLeaf()) {
      return part.key == keys.key;
    }
    return meets(part.side(bit, false), keys.side(bit, false), completeOnly, bit << 1)
        || meets(part.side(bit, true), keys.side(bit, true), completeOnly, bit << 1);
  }

  private boolean isLeaf() {
    return wanted != 0;
  }

  private @Nullable KeyTrie side(int bit, boolean set) {
    if (isLeaf()) {
      return ((key & bit) != 0) == set ? this : null;
    }
    return set ? one : zero;
  }

  /** Keeps a further term only if it serves an element that could still run out of terms. */
  private KeyTrie plus(KeyTrie other) {
    if (complete != 0) {
      return this;
    }
    int[] kept = roles;
    for (int role : other.roles) {
      if ((role & scarce(kept)) != 0) {
        kept = Arrays.copyOf(kept, kept.length + 1);
        kept[kept.length - 1] = role;
      }
    }
    return kept.length == roles.length ? this : new KeyTrie(key, wanted, kept);
  }

  private int scarce(int[] kept) {
    int scarce = 0;
    for (int rest = wanted; rest != 0; rest &= rest - 1) {
      int element = Integer.lowestOneBit(rest);
      int terms = 0;
      for (int role : kept) {
        terms += (role & element) == 0 ? 0 : 1;
      }
      scarce |= terms < Integer.bitCount(wanted) ? element : 0;
    }
    return scarce;
  }

  /** Returns whether each element can have a term of its own. Eight elements keep 64 at most. */
  private static boolean canCast(int elements, int[] roles, long taken) {
    if (elements == 0) {
      return true;
    }
    int element = Integer.lowestOneBit(elements);
    for (int term = 0; term < roles.length; term++) {
      if ((taken >>> term & 1) == 0
          && (roles[term] & element) != 0
          && canCast(elements - element, roles, taken | 1L << term)) {
        return true;
      }
    }
    return false;
  }
}
