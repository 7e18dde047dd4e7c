package dev.regraft.processor.check;

import java.util.BitSet;

/** A set of numbered values: those listed, or if {@code inverted} the endless others. */
record ValueSet(BitSet listed, boolean inverted) {
  static final ValueSet ALL = new ValueSet(new BitSet(), true);

  static ValueSet of(int value) {
    BitSet listed = new BitSet();
    listed.set(value);
    return new ValueSet(listed, false);
  }

  static ValueSet atLeast(int least) {
    BitSet below = new BitSet();
    below.set(0, least);
    return new ValueSet(below, true);
  }

  ValueSet complement() {
    return new ValueSet(listed, !inverted);
  }

  ValueSet intersection(ValueSet other) {
    if (inverted && !other.inverted) {
      return other.intersection(this);
    }
    BitSet both = (BitSet) listed.clone();
    if (inverted) {
      both.or(other.listed);
    } else if (other.inverted) {
      both.andNot(other.listed);
    } else {
      both.and(other.listed);
    }
    return new ValueSet(both, inverted);
  }

  boolean intersects(ValueSet other) {
    if (inverted) {
      return other.inverted || other.intersects(this);
    } else if (!other.inverted) {
      return listed.intersects(other.listed);
    }
    for (int value = listed.nextSetBit(0); value >= 0; value = listed.nextSetBit(value + 1)) {
      if (!other.listed.get(value)) {
        return true;
      }
    }
    return false;
  }

  boolean has(int value) {
    return listed.get(value) != inverted;
  }

  boolean isEmpty() {
    return !inverted && listed.isEmpty();
  }

  /** Returns the one value, or -1 if there are more or none. */
  int only() {
    return !inverted && listed.cardinality() == 1 ? listed.nextSetBit(0) : -1;
  }
}
