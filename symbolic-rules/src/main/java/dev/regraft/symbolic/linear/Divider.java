package dev.regraft.symbolic.linear;

import dev.regraft.symbolic.Binary;
import dev.regraft.symbolic.BinaryOp;
import dev.regraft.symbolic.Const;
import dev.regraft.symbolic.DType;
import dev.regraft.symbolic.UOp;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Division and remainder of a form by a positive constant, truncating toward zero.
 *
 * <p>A {@link Step} solves the smaller division that it leaves with all steps, so a rule builds no
 * nodes that the next rule would throw away.
 */
public final class Divider {
  /** One way to make a division smaller. */
  public enum Step {
    /** {@code (a*8 + b) / 4} is {@code a*2} if {@code b} is in 0..3. */
    BUCKET,
    /** {@code (a*6 + 4) / 8} is {@code (a*3 + 2) / 4}, and {@code -a / 8} is {@code -(a / 8)}. */
    COMMON_FACTOR,
    /** {@code (a*8 + b) / 4} is {@code a*2 + b/4} if no sign changes. */
    MULTIPLES,
    /** {@code (a*4 + b) / 8} is {@code a / 2} if {@code b} is in 0..3. */
    LOW_TERMS,
    /**
     * {@code a/4/2} is {@code a/8}, {@code a%8/4} is {@code a/4%2}, and {@code a%8%4} is {@code
     * a%4}.
     */
    NESTED,
    /** {@code (a*3 + 3) / 4} is {@code a} if {@code a} is in 0..3. */
    FEW_VALUES
  }

  private static final Step[] STEPS = Step.values();
  private static final int MAX_DEPTH = 24;
  private static final int FEW = 16;

  private final DType dtype;
  private int depth;

  Divider(DType dtype) {
    this.dtype = dtype;
  }

  /** {@code x / divisor} or {@code x % divisor} after one step, or null if it does not apply. */
  public static @Nullable UOp apply(Step step, BinaryOp op, UOp x, long divisor) {
    Linear form = divisor > 1 ? Linear.of(x) : Linear.INVALID;
    if (!form.isBounded()) {
      return null;
    }
    Linear result = new Divider(x.dtype()).step(step, op == BinaryOp.MOD, form, divisor);
    boolean takesOutFactor = step == Step.COMMON_FACTOR || step == Step.LOW_TERMS;
    return result == null || (takesOutFactor && isLongerRemainder(result, form))
        ? null
        : result.toNode(x.dtype());
  }

  /** A factor or a sign that leaves a remainder may cost more outside than it saves inside. */
  private static boolean isLongerRemainder(Linear result, Linear x) {
    return result.size() == 1
        && Atoms.is(BinaryOp.MOD, result.atom(0))
        && SumWriter.cost(result) + SumWriter.cost(dividendOf(result.atom(0))) > SumWriter.cost(x);
  }

  /** {@code x / -divisor} as the canonical sum of one term, or of more if the quotient splits. */
  public static @Nullable UOp negatedQuotient(UOp x, long divisor) {
    return new Divider(x.dtype()).divide(false, Linear.of(x), divisor).times(-1).toNode(x.dtype());
  }

  /** The divisor of {@code node} if it is {@code op} by a constant above 1, and else 0. */
  static long divisorOf(BinaryOp op, UOp node) {
    return node instanceof Binary b && b.op() == op && b.right() instanceof Const c && c.vmin() > 1
        ? c.vmin()
        : 0;
  }

  static Linear dividendOf(UOp node) {
    return Linear.of(((Binary) node).left());
  }

  /** The simplest form of {@code x % d} if {@code mod}, and else of {@code x / d}. */
  Linear divide(boolean mod, Linear x, long d) {
    if (d < 1 || d > dtype.max() || !x.isBounded()) {
      return Linear.INVALID;
    }
    if (d == 1) {
      return mod ? Linear.ZERO : x;
    }
    Linear result = null;
    depth++;
    for (int i = 0;
        i < STEPS.length && depth <= MAX_DEPTH && (result == null || !result.isBounded());
        i++) {
      result = step(STEPS[i], mod, x, d);
    }
    depth--;
    if (result != null && result.isBounded()) {
      return result;
    }
    UOp dividend = x.toNode(dtype);
    return dividend == null ? Linear.INVALID : Linear.atom(mod ? dividend.mod(d) : dividend.div(d));
  }

  private @Nullable Linear step(Step step, boolean mod, Linear x, long d) {
    // Truncation is symmetric, so a dividend that is never positive is worked on negated.
    int sign = x.min() >= 0 ? 1 : x.max() <= 0 ? -1 : 0;
    return switch (step) {
      case BUCKET -> bucket(mod, x, d, sign);
      case COMMON_FACTOR -> commonFactor(mod, x, d);
      case MULTIPLES -> sign == 0 ? null : multiples(mod, x.times(sign), d, sign);
      case LOW_TERMS -> sign == 0 ? null : lowTerms(mod, x.times(sign), d, sign);
      case NESTED -> mod ? Nested.remainder(this, x, d, sign) : Nested.quotient(this, x, d, sign);
      case FEW_VALUES -> fewValues(mod, x, d);
    };
  }

  private static @Nullable Linear bucket(boolean mod, Linear x, long d, int sign) {
    if (sign == 0) {
      return x.min() <= -d || x.max() >= d ? null : mod ? x : Linear.ZERO;
    }
    Split split = Split.exact(x.times(sign), d);
    return split == null ? null : (mod ? split.rest() : split.quotient()).times(sign);
  }

  private @Nullable Linear commonFactor(boolean mod, Linear x, long d) {
    long common = Linear.gcd(x.content(), d);
    int sign = x.isNegated() ? -1 : 1;
    if (common == 1 && sign == 1) {
      return null;
    }
    return divide(mod, x.dividedBy(common * sign), d / common).times(mod ? common * sign : sign);
  }

  /** Takes multiples of {@code d} out of {@code x}, where that saves or costs no operation. */
  private @Nullable Linear multiples(boolean mod, Linear x, long d, int sign) {
    long[] kept = null;
    for (int i = 0; i < x.size(); i++) {
      long factor = x.factor(i);
      long residue = Math.abs(factor) < d ? factor : factor % d;
      residue = mod && sign > 0 && residue == 1 - d ? 1 : residue;
      if (residue == 0 || (mod && residue == 1 && factor != 1)) {
        kept = kept == null ? factors(x) : kept;
        kept[i] = residue;
      }
    }
    long constant = x.constant();
    if (kept == null
        && (constant == 0 || (Math.abs(constant) < d || (!mod && constant % d != 0)))) {
      return null;
    }
    Linear rest = kept == null ? x : x.with(kept, constant);
    rest = mod || constant % d == 0 || rest.min() < 0 ? leastConstant(rest, d) : rest;
    if (kept == null && rest.constant() == constant) {
      return null;
    }
    if (!rest.isBounded() || (!mod && rest.constant() != 0 && (constant == 0 || kept == null))) {
      return null;
    }
    Linear inner = divide(mod, rest.times(sign), d);
    return mod ? inner : inner.plus(sign, x.minus(rest).dividedBy(d));
  }

  private static long[] factors(Linear x) {
    long[] factors = new long[x.size()];
    Arrays.setAll(factors, x::factor);
    return factors;
  }

  /** A form congruent to {@code x} and never negative, with as small a constant as that allows. */
  static Linear leastConstant(Linear x, long d) {
    Linear reduced = x.plus(Math.floorMod(x.constant(), d) - x.constant());
    return reduced.min() >= 0
        ? reduced
        : reduced.plus(-Math.floorDiv(reduced.min(), d), Linear.constant(d));
  }

  private @Nullable Linear lowTerms(boolean mod, Linear x, long d, int sign) {
    long step = Split.coarsestStep(x, d);
    Split split = step == 1 ? null : Split.exact(x, step);
    if (split == null) {
      return null;
    }
    Linear inner = divide(mod, split.quotient().times(sign), d / step);
    return mod ? inner.times(step).plus(sign, split.rest()) : inner;
  }

  private static @Nullable Linear fewValues(boolean mod, Linear x, long d) {
    if (x.size() != 1 || x.atom(0).vmax() - x.atom(0).vmin() >= FEW) {
      return null;
    }
    UOp atom = x.atom(0);
    long first = 0;
    long slope = 0;
    for (long k = 0; k <= atom.vmax() - atom.vmin(); k++) {
      long dividend = x.factor(0) * (atom.vmin() + k) + x.constant();
      long value = mod ? dividend % d : dividend / d;
      first = k == 0 ? value : first;
      slope = k == 1 ? value - first : slope;
      if (value != Linear.multiplyAdd(slope, k, first)) {
        return null;
      }
    }
    return Linear.constant(first).plus(slope, Linear.atom(atom).plus(-atom.vmin()));
  }
}
