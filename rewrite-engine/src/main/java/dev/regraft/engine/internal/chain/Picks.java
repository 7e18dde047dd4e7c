package dev.regraft.engine.internal.chain;

/** The position that each element of a pattern has reached in a list of terms. */
final class Picks {
  final int[] positions;

  Picks(int elements) {
    positions = new int[elements];
  }

  /** Puts an element before the first position. */
  void restart(int element) {
    positions[element] = -1;
  }

  /** Moves an element on to the next position that no earlier element has, and returns it. */
  int advance(int element) {
    int position = positions[element] + 1;
    while (isTakenBefore(element, position)) {
      position++;
    }
    positions[element] = position;
    return position;
  }

  private boolean isTakenBefore(int element, int position) {
    for (int earlier = 0; earlier < element; earlier++) {
      if (positions[earlier] == position) {
        return true;
      }
    }
    return false;
  }
}
