package dev.regraft.engine.internal.graph;

import java.util.Arrays;

/** A stack of unboxed integers. */
public final class IntStack {
  private int[] items = new int[16];
  private int size;

  /** Returns whether nothing is on the stack. */
  public boolean isEmpty() {
    return size == 0;
  }

  /** Returns the number of items. */
  public int size() {
    return size;
  }

  /** Returns an item, counted from the bottom. */
  public int get(int index) {
    return items[index];
  }

  /** Adds an item. */
  public void push(int item) {
    if (size == items.length) {
      items = Arrays.copyOf(items, size * 2);
    }
    items[size++] = item;
  }

  /** Removes the last item and returns it. */
  public int pop() {
    return items[--size];
  }
}
