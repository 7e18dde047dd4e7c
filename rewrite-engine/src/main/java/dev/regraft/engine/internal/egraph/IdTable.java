package dev.regraft.engine.internal.egraph;

/**
 * A hash table of numbers, with linear probing. It holds just their hashes, so the caller compares
 * the candidates that {@link #first} and {@link #next} find.
 */
final class IdTable {
  /** Each is a hash in the upper half and an id plus one in the lower, or zero. */
  private long[] slots = new long[64];

  private int size;

  /** Returns a hash of two numbers, of which a sum is also a good hash. */
  static int mix(int a, int b) {
    long bits = (((long) a << 32) + b + 1) * 0x9E3779B97F4A7C15L;
    return (int) (((bits ^ (bits >>> 32)) * 0xD6E8FEB86659FD93L) >>> 32);
  }

  /** Returns the first slot with this hash, or -1. */
  int first(int hash) {
    return from(hash, hash);
  }

  /** Returns the next slot with this hash, or -1. */
  int next(int slot, int hash) {
    return from(slot + 1, hash);
  }

  private int from(int start, int hash) {
    int mask = slots.length - 1;
    for (int slot = start & mask; slots[slot] != 0; slot = (slot + 1) & mask) {
      if (hash(slots[slot]) == hash) {
        return slot;
      }
    }
    return -1;
  }

  int id(int slot) {
    return (int) slots[slot] - 1;
  }

  void add(int hash, int id) {
    if (++size * 2 > slots.length) {
      long[] old = slots;
      slots = new long[old.length * 2];
      for (long entry : old) {
        if (entry != 0) {
          place(entry);
        }
      }
    }
    place((long) hash << 32 | (id + 1));
  }

  private void place(long entry) {
    int mask = slots.length - 1;
    int slot = hash(entry) & mask;
    while (slots[slot] != 0) {
      slot = (slot + 1) & mask;
    }
    slots[slot] = entry;
  }

  /** Removes an entry, and moves up those that have probed past it. */
  void remove(int hash, int id) {
    int mask = slots.length - 1;
    int gap = hash & mask;
    while (id(gap) != id) {
      gap = (gap + 1) & mask;
    }
    for (int slot = (gap + 1) & mask; slots[slot] != 0; slot = (slot + 1) & mask) {
      if (((slot - hash(slots[slot])) & mask) >= ((slot - gap) & mask)) {
        slots[gap] = slots[slot];
        gap = slot;
      }
    }
    slots[gap] = 0;
    size--;
  }

  private static int hash(long entry) {
    return (int) (entry >>> 32);
  }
}
