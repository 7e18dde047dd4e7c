package dev.regraft.processor.check;

/**
 * Bounds the work on a set. Each question has an allowance, and hard ones draw on a common reserve.
 * It counts steps, not time, so that every machine reports the same.
 */
final class Budget {
  private static final long RESERVE = 8_000_000;

  private long reserve = RESERVE;
  private long allowance;
  private long loan;

  /** Starts a question. It may borrow a quarter of the reserve, so that some is always left. */
  void allow(long steps) {
    reserve += loan;
    allowance = steps;
    loan = reserve / 4;
    reserve -= loan;
  }

  void spend() {
    if (allowance > 0) {
      allowance--;
    } else if (loan > 0) {
      loan--;
    } else {
      throw new Undecided();
    }
  }
}
