package dev.regraft.symbolic.linear;

import dev.regraft.symbolic.Const;
import dev.regraft.symbolic.DType;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.Var;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A constant plus multiples of distinct atoms, over the mathematical integers.
 *
 * <p>An atom is any node that is not taken apart. Arithmetic that does not fit a {@code long} gives
 * an invalid form, which spreads like a NaN and never becomes a node.
 */
public final class Linear {
  /** Bounds beyond this are not tracked, which leaves room to add two of them. */
  private static final long HUGE = 1L << 62;

  private static final UOp[] NO_ATOMS = {};
  private static final long[] NO_FACTORS = {};

  static final Linear INVALID = new Linear(NO_ATOMS, NO_FACTORS, -1, 0);
  static final Linear ZERO = constant(0);

  private final UOp[] atoms;
  private final long[] factors;
  private final int size;
  private final long constant;
  private final long min;
  private final long max;

  /** A bound on every partial sum, in any order, or {@link #HUGE}. */
  private final long magnitude;

  /** Set once {@link Prospects} has found so. A thread that misses it only looks again. */
  boolean isPlain;

  /** The atoms are in canonical order, and no factor is zero. */
  Linear(UOp[] atoms, long[] factors, int size, long constant) {
    this.atoms = atoms;
    this.factors = factors;
    this.size = size;
    this.constant = constant;
    long low = constant;
    long high = constant;
    // A double cannot overflow, and the room above HUGE absorbs its rounding.
    double total = size < 0 ? HUGE : Math.abs((double) constant);
    for (int i = 0; i < size; i++) {
      long factor = factors[i];
      long lo = atoms[i].vmin();
      long hi = atoms[i].vmax();
      low += factor * (factor > 0 ? lo : hi);
      high += factor * (factor > 0 ? hi : lo);
      total +=
          Math.abs((double) factor)
              * (double) Math.max(1, Math.max(hi, lo == Long.MIN_VALUE ? HUGE : -lo));
    }
    boolean bounded = total < 0x1p62;
    this.magnitude = bounded ? (long) total : HUGE;
    this.min = bounded ? low : -HUGE;
    this.max = bounded ? high : HUGE;
  }

  static Linear constant(long value) {
    return new Linear(NO_ATOMS, NO_FACTORS, 0, value);
  }

  static Linear atom(UOp atom) {
    return new Linear(new UOp[] {atom}, new long[] {1}, 1, 0);
  }

  /**
   * A form with the very value of an integer node. Where its arithmetic may wrap, it is an atom.
   */
  public static Linear of(UOp node) {
    Linear known = Notes.on(node).canonicalForm;
    if (known != null) {
      return known;
    }
    if (node instanceof Var) {
      Linear form = atom(node);
      Notes.on(node).canonicalForm = form;
      return form;
    }
    if (!Sums.isSum(node)) {
      UOp opposite = Terms.oppositeQuotient(node);
      return opposite != null
          ? atom(opposite).times(-1)
          : node instanceof Const c && c.vmin() == c.vmax() ? constant(c.vmin()) : atom(node);
    }
    Linear form = new Terms().flatten(node);
    // An index never wraps: where it would, it has no value.
    return (node.dtype().isIndex() ? form.isValid() : form.fits(node.dtype())) ? form : atom(node);
  }

  boolean isValid() {
    return size >= 0;
  }

  /** Whether {@link #min} and {@link #max} are true bounds. Else they only have the right signs. */
  public boolean isBounded() {
    return magnitude < HUGE;
  }

  /** Whether every value is one of {@code dtype}. */
  boolean fits(DType dtype) {
    return isBounded() && min >= (dtype.isUnsigned() ? 0 : dtype.min()) && max <= dtype.max();
  }

  int size() {
    return size;
  }

  UOp atom(int i) {
    return atoms[i];
  }

  long factor(int i) {
    return factors[i];
  }

  long constant() {
    return constant;
  }

  long min() {
    return min;
  }

  long max() {
    return max;
  }

  long factorOf(UOp atom) {
    for (int i = 0; i < size; i++) {
      if (atoms[i].equals(atom)) {
        return factors[i];
      }
    }
    return 0;
  }

  /** Whether the two have an atom in common. */
  boolean overlaps(Linear other) {
    for (int i = 0; i < size; i++) {
      if (other.factorOf(atoms[i]) != 0) {
        return true;
      }
    }
    return false;
  }

  boolean isZero() {
    return size == 0 && constant == 0;
  }

  /** Whether this is one atom, alone and unscaled. */
  boolean isAtom() {
    return size == 1 && factors[0] == 1 && constant == 0;
  }

  /** Whether no part is positive, so that the negation is simpler. */
  boolean isNegated() {
    boolean negated = size > 0 && constant <= 0;
    for (int i = 0; i < size; i++) {
      negated &= factors[i] < 0;
    }
    return negated;
  }

  /** The greatest common divisor of the factors, without the constant. */
  long commonFactor() {
    long common = 0;
    for (int i = 0; i < size && common != 1; i++) {
      common = gcd(factors[i], common);
    }
    return common;
  }

  /** The greatest number that divides every part. */
  long content() {
    return gcd(constant, commonFactor());
  }

  static long gcd(long a, long b) {
    while (b != 0) {
      long rest = a % b;
      a = b;
      b = rest;
    }
    return Math.abs(a);
  }

  /** {@code a * b + c}, or {@code Long.MIN_VALUE} if that overflows. */
  static long multiplyAdd(long a, long b, long c) {
    long product = a * b;
    long sum = product + c;
    boolean overflows =
        Math.multiplyHigh(a, b) != product >> 63 || ((product ^ sum) & (c ^ sum)) < 0;
    return overflows ? Long.MIN_VALUE : sum;
  }

  Linear plus(long value) {
    long sum = multiplyAdd(1, value, constant);
    return value == 0
        ? this
        : sum == Long.MIN_VALUE ? INVALID : new Linear(atoms, factors, size, sum);
  }

  Linear plus(Linear other) {
    return plus(1, other);
  }

  /** {@code this + scale * other}. */
  Linear plus(long scale, Linear other) {
    long sum = multiplyAdd(scale, other.constant, constant);
    if (!isValid() || !other.isValid() || sum == Long.MIN_VALUE || scale == Long.MIN_VALUE) {
      return INVALID;
    }
    if (other.size == 0) {
      return sum == constant ? this : new Linear(atoms, factors, size, sum);
    }
    UOp[] merged = new UOp[size + other.size];
    long[] sums = new long[merged.length];
    int count = 0;
    for (int i = 0, j = 0; i < size || j < other.size; ) {
      int order = i == size ? 1 : j == other.size ? -1 : Order.compare(atoms[i], other.atoms[j]);
      if (order == 0 && !atoms[i].equals(other.atoms[j])) {
        return INVALID;
      }
      merged[count] = order <= 0 ? atoms[i] : other.atoms[j];
      long mine = order <= 0 ? factors[i++] : 0;
      sums[count] = order >= 0 ? multiplyAdd(scale, other.factors[j++], mine) : mine;
      if (sums[count] == Long.MIN_VALUE) {
        return INVALID;
      }
      count += sums[count] == 0 ? 0 : 1;
    }
    return new Linear(merged, sums, count, sum);
  }

  Linear minus(Linear other) {
    return plus(-1, other);
  }

  Linear times(long scale) {
    return scale == 1 ? this : ZERO.plus(scale, this);
  }

  /** The same atoms with other factors, of which some may be zero. Takes over the array. */
  Linear with(long[] newFactors, long newConstant) {
    if (!isValid()) {
      return INVALID;
    }
    UOp[] kept = new UOp[size];
    int count = 0;
    for (int i = 0; i < size; i++) {
      kept[count] = atoms[i];
      newFactors[count] = newFactors[i];
      count += newFactors[count] == 0 ? 0 : 1;
    }
    return new Linear(kept, newFactors, count, newConstant);
  }

  /** Each factor and the constant divided by {@code divisor}. */
  Linear dividedBy(long divisor) {
    if (divisor == 1 || !isValid()) {
      return this;
    }
    long[] divided = new long[size];
    for (int i = 0; i < size; i++) {
      divided[i] = factors[i] / divisor;
    }
    return with(divided, constant / divisor);
  }

  Linear without(int term) {
    long[] others = Arrays.copyOf(factors, size);
    others[term] = 0;
    return with(others, constant);
  }

  /** This form with {@code value} in place of one atom. */
  Linear replace(int term, Linear value) {
    return without(term).plus(factors[term], value);
  }

  /** The terms whose factors have the given sign. */
  Linear termsOfSign(int sign) {
    long[] chosen = new long[Math.max(size, 0)];
    for (int i = 0; i < size; i++) {
      chosen[i] = Long.signum(factors[i]) == sign ? factors[i] : 0;
    }
    return with(chosen, 0);
  }

  /** The operations that the form's node has, outside its atoms. */
  int cost() {
    int cost = size - (constant == 0 ? 1 : 0);
    for (int i = 0; i < size; i++) {
      boolean shared = Math.abs(factors[i]) == 1;
      for (int j = 0; j < i && !shared; j++) {
        shared = Math.abs(factors[j]) == Math.abs(factors[i]);
      }
      cost += shared ? 0 : 1;
    }
    return Math.max(0, cost);
  }

  /** The canonical node with this very value, or null if {@code dtype} cannot hold it. */
  @Nullable UOp toNode(DType dtype) {
    return isAtom()
        ? atoms[0]
        : fits(dtype) ? Sums.noteCanonical(new SumWriter(dtype, null).write(this), this) : null;
  }
}
