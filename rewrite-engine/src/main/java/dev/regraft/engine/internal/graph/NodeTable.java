package dev.regraft.engine.internal.graph;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Numbers objects densely by identity, and keeps a value and a tag for each.
 *
 * <p>An object's first identity hash is a call into the VM, which costs more than visiting a node.
 * So a small table is searched without hashes, and a large one keeps them in its index.
 */
public final class NodeTable<K, V> {
  private static final int FIRST_CAPACITY = 32;
  private static final int SCANNED = 48;
  private static final int[] NO_TAGS = {};

  private Object[] keys = new Object[FIRST_CAPACITY];
  private @Nullable Object[] values = new Object[FIRST_CAPACITY];
  private int[] tags = NO_TAGS;
  private int size;

  /** Each slot is a hash in the upper half and an entry plus one in the lower, or zero. */
  private long @Nullable [] index;

  /** Returns the number of entries. */
  public int size() {
    return size;
  }

  /** Returns the entry of {@code key}, or -1. */
  public int find(K key) {
    long[] slots = index;
    return slots == null ? scan(key) : (int) slots[probe(slots, key, hash(key))] - 1;
  }

  /** Returns a new entry for {@code key}, or the complement of the one that it has. */
  public int enter(K key) {
    if (size == keys.length) {
      grow();
    }
    long[] slots = index;
    if (slots == null) {
      int found = scan(key);
      if (found >= 0) {
        return ~found;
      }
    } else {
      int hash = hash(key);
      int slot = probe(slots, key, hash);
      if (slots[slot] != 0) {
        return -(int) slots[slot];
      }
      slots[slot] = (long) hash << 32 | (size + 1);
    }
    keys[size] = key;
    return size++;
  }

  /** Returns the key of an entry. */
  @SuppressWarnings("unchecked")
  public K key(int entry) {
    return (K) keys[entry];
  }

  /** Returns the value of an entry, which starts as null. */
  @SuppressWarnings("unchecked")
  public @Nullable V value(int entry) {
    return (V) values[entry];
  }

  /** Returns the value of {@code key}, or null. */
  public @Nullable V get(K key) {
    int entry = find(key);
    return entry < 0 ? null : value(entry);
  }

  /** Sets the value of {@code key}. */
  public void put(K key, V value) {
    int entry = enter(key);
    setValue(entry < 0 ? ~entry : entry, value);
  }

  /** Sets the value of an entry. */
  public void setValue(int entry, V value) {
    values[entry] = value;
  }

  /** Takes the value of an entry away. */
  public void clearValue(int entry) {
    values[entry] = null;
  }

  /** Returns the tag of an entry, which starts as zero. */
  public int tag(int entry) {
    return entry < tags.length ? tags[entry] : 0;
  }

  /** Sets the tag of an entry. */
  public void setTag(int entry, int tag) {
    if (entry >= tags.length) {
      tags = Arrays.copyOf(tags, keys.length);
    }
    tags[entry] = tag;
  }

  private int scan(Object key) {
    Object[] all = keys;
    for (int entry = size - 1; entry >= 0; entry--) {
      if (all[entry] == key) {
        return entry;
      }
    }
    return -1;
  }

  private int probe(long[] slots, Object key, int hash) {
    int mask = slots.length - 1;
    int slot = hash & mask;
    for (long held = slots[slot]; held != 0; held = slots[slot]) {
      if ((int) (held >>> 32) == hash && keys[(int) held - 1] == key) {
        break;
      }
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private static int hash(Object key) {
    return System.identityHashCode(key);
  }

  private void grow() {
    int capacity = size < SCANNED ? SCANNED : growIndex();
    keys = Arrays.copyOf(keys, capacity);
    values = Arrays.copyOf(values, capacity);
  }

  /** Returns how many entries the new index is good for. */
  private int growIndex() {
    long[] slots = index;
    if (slots == null) {
      slots = new long[512];
      for (int entry = 0; entry < size; entry++) {
        place(slots, (long) hash(keys[entry]) << 32 | (entry + 1));
      }
    } else {
      slots = rehash(slots, slots.length * (slots.length < 1 << 14 ? 4 : 2));
    }
    index = slots;
    return slots.length / 8 * 5;
  }

  /** Moves the slots of an index into a larger one. */
  static long[] rehash(long[] old, int capacity) {
    long[] slots = new long[capacity];
    for (long held : old) {
      if (held != 0) {
        place(slots, held);
      }
    }
    return slots;
  }

  private static void place(long[] slots, long held) {
    int mask = slots.length - 1;
    int slot = (int) (held >>> 32) & mask;
    while (slots[slot] != 0) {
      slot = (slot + 1) & mask;
    }
    slots[slot] = held;
  }
}
