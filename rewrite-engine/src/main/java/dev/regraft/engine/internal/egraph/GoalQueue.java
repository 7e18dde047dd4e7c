package dev.regraft.engine.internal.egraph;

/** A binary heap of goals, by their cost and then by their number. */
final class GoalQueue {
  private final double[] costs;
  private final int[] heap;

  /** By goal, its index in the heap plus one. */
  private final int[] places;

  private int size;

  GoalQueue(double[] costs) {
    this.costs = costs;
    heap = new int[costs.length];
    places = new int[costs.length];
  }

  boolean isEmpty() {
    return size == 0;
  }

  /** Adds a goal, or moves it up since its cost has fallen. */
  void offer(int goal) {
    int at = places[goal] == 0 ? size++ : places[goal] - 1;
    while (at > 0 && precedes(goal, heap[(at - 1) / 2])) {
      put(at, heap[(at - 1) / 2]);
      at = (at - 1) / 2;
    }
    put(at, goal);
  }

  int poll() {
    int first = heap[0];
    int last = heap[--size];
    int at = 0;
    for (int child = 1; child < size; child = 2 * at + 1) {
      if (child + 1 < size && precedes(heap[child + 1], heap[child])) {
        child++;
      }
      if (!precedes(heap[child], last)) {
        break;
      }
      put(at, heap[child]);
      at = child;
    }
    put(at, last);
    return first;
  }

  private boolean precedes(int a, int b) {
    return costs[a] < costs[b] || (costs[a] == costs[b] && a < b);
  }

  private void put(int at, int goal) {
    heap[at] = goal;
    places[goal] = at + 1;
  }
}
