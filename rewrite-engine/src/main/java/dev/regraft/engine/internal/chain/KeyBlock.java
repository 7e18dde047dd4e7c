package dev.regraft.engine.internal.chain;

import java.util.Arrays;

/**
 * What some terms offer under 64 consecutive keys of one group. A set of keys is a {@code long},
 * and a set of elements is an {@code int}, with a bit for each.
 */
final class KeyBlock {
  static final int SHIFT = 6;

  /** The elements that share these keys. */
  final int group;

  /**
   * Each entry stands for one term under each of its {@link #keys}, which matches these elements.
   */
  private final int[] roles;

  private final long[] keys;

  /** The keys under which each element of the group can have a term of its own. */
  final long complete;

  private KeyBlock(int group, int[] roles, long[] keys) {
    this.group = group;
    this.roles = roles;
    this.keys = keys;
    complete = assignable(group, -1L, keys.clone());
  }

  /** Returns the block of one term that could match {@code roles} under {@code key}. */
  static KeyBlock of(int key, int group, int roles) {
    return new KeyBlock(group, new int[] {roles}, new long[] {1L << key});
  }

  /** Returns the keys under which a term could match one of {@code elements}. */
  long keysFor(int elements) {
    long found = 0;
    for (int entry = 0; entry < roles.length; entry++) {
      found |= (roles[entry] & elements) == 0 ? 0 : keys[entry];
    }
    return found;
  }

  /** Returns whether this has terms that match, under each key, all that those of the other do. */
  boolean covers(KeyBlock other) {
    for (int entry = 0; entry < other.roles.length; entry++) {
      if ((other.keys[entry] & ~keysFor(other.roles[entry])) != 0) {
        return false;
      }
    }
    return true;
  }

  /** Adds the terms of another block, and returns this one if they are of no further use. */
  KeyBlock plus(KeyBlock other) {
    int[] allRoles = roles;
    long[] allKeys = keys.clone();
    for (int added = 0; added < other.roles.length; added++) {
      int role = other.roles[added];
      long surplus = other.keys[added];
      int alike = 0;
      for (int entry = 0; entry < allRoles.length; entry++) {
        if (allRoles[entry] == role) {
          long twice = allKeys[entry] & surplus;
          allKeys[entry] |= surplus;
          surplus = twice;
          alike++;
        }
      }
      // No match takes more such terms than there are elements for them.
      if (surplus != 0 && alike < Integer.bitCount(role)) {
        int entry = allRoles.length;
        allRoles = Arrays.copyOf(allRoles, entry + 1);
        allKeys = Arrays.copyOf(allKeys, entry + 1);
        allRoles[entry] = role;
        allKeys[entry] = surplus;
      }
    }
    return Arrays.equals(allKeys, keys) ? this : new KeyBlock(group, allRoles, allKeys);
  }

  /** Returns those of the {@code wanted} keys under which each element finds an unused entry. */
  private long assignable(int elements, long wanted, long[] unused) {
    if (elements == 0) {
      return wanted;
    }
    int element = Integer.lowestOneBit(elements);
    long found = 0;
    for (int entry = 0; entry < roles.length; entry++) {
      long offered = unused[entry] & wanted & ~found;
      if (offered != 0 && (roles[entry] & element) != 0) {
        unused[entry] ^= offered;
        found |= assignable(elements - element, offered, unused);
        unused[entry] ^= offered;
      }
    }
    return found;
  }
}
