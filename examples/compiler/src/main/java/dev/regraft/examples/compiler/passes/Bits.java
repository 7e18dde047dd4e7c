package dev.regraft.examples.compiler.passes;

/** What is known of a value: which bits must be one, and which may be. */
record Bits(long must, long may) {
  static final Bits UNKNOWN = new Bits(0, -1);
  static final Bits BOOLEAN = new Bits(0, 1);

  static Bits of(long value) {
    return new Bits(value, value);
  }

  long unknown() {
    return may & ~must;
  }

  long min() {
    return must | (unknown() & Long.MIN_VALUE);
  }

  long max() {
    return may & ~(unknown() & Long.MIN_VALUE);
  }

  boolean admits(long value) {
    return (value & ~unknown()) == must;
  }

  boolean isIndexOf(int size) {
    return min() >= 0 && max() < size;
  }

  Bits and(Bits other) {
    return new Bits(must & other.must, may & other.may);
  }

  Bits or(Bits other) {
    return new Bits(must | other.must, may | other.may);
  }

  Bits xor(Bits other) {
    return of(must ^ other.must).except(unknown() | other.unknown());
  }

  /** A carry is known where it is the same with all unknown bits clear and with all of them set. */
  Bits plus(Bits other) {
    long least = must + other.must;
    return of(least).except(unknown() | other.unknown() | (least ^ (may + other.may)));
  }

  /** A product ends in as many zeros as its factors together. */
  Bits times(Bits other) {
    return new Bits(0, -(Long.lowestOneBit(may) * Long.lowestOneBit(other.may)));
  }

  Bits shiftLeft(long count) {
    return new Bits(must << count, may << count);
  }

  Bits shiftRight(long count) {
    return new Bits(must >> count, may >> count);
  }

  private Bits except(long unknown) {
    return new Bits(must & ~unknown, may | unknown);
  }
}
