package dev.regraft.symbolic.linear;

import dev.regraft.symbolic.DType;
import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.Var;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A sum without a constant that is known to be in {@code min..max}. */
public record Narrowed(Linear terms, DType dtype, long min, long max) {
  /** What an equation with a constant says, or null. */
  public static @Nullable Narrowed byEquation(UOp equation) {
    UOp x = Atoms.left(equation);
    UOp k = Atoms.right(equation);
    Linear form = x.dtype().isInt() && k.vmin() == k.vmax() ? Linear.of(x) : Linear.INVALID;
    return form.isBounded() && form.size() > 0 && form.constant() == 0
        ? new Narrowed(form, x.dtype(), k.vmin(), k.vmin())
        : null;
  }

  /** What the bounds of a sum without a constant say, or null. */
  static @Nullable Narrowed of(Linear terms, DType dtype) {
    return terms.isBounded() && terms.size() > 0
        ? new Narrowed(terms, dtype, terms.min(), terms.max())
        : null;
  }

  /** Both facts as one if they are about the same sum, and else null. */
  public @Nullable Narrowed and(Narrowed other) {
    boolean same = terms.size() == other.terms.size() && scaleIn(other.terms) == 1;
    long least = Math.max(min, other.min);
    long greatest = Math.min(max, other.max);
    return same ? new Narrowed(terms, dtype, least, greatest) : null;
  }

  /** The factor with which all the terms stand in {@code form}, or 0. */
  private long scaleIn(Linear form) {
    long first = form.factorOf(terms.atom(0));
    long scale = first == 0 ? 0 : first / terms.factor(0);
    for (int i = 0; i < terms.size() && scale != 0; i++) {
      scale =
          form.factorOf(terms.atom(i)) == Linear.multiplyAdd(scale, terms.factor(i), 0) ? scale : 0;
    }
    return scale;
  }

  /**
   * {@code node} with a variable of the known bounds in place of each sum that it has, or null if
   * it has none. {@code standsFor} learns what each variable means.
   */
  public static @Nullable UOp substitute(UOp node, List<Narrowed> known, Map<UOp, UOp> standsFor) {
    Linear form = Linear.of(node);
    boolean changed = false;
    for (Narrowed fact : known) {
      long scale = fact.scaleIn(form);
      UOp sum = scale == 0 || fact.min > fact.max ? null : fact.terms.toNode(fact.dtype);
      if (sum != null && fact.min >= fact.terms.min() && fact.max <= fact.terms.max()) {
        // No name that a user writes starts with this character.
        UOp variable =
            Var.of(
                "\0".concat(Long.toHexString(sum.fingerprint())), fact.dtype, fact.min, fact.max);
        if (standsFor.getOrDefault(variable, sum).equals(sum)) {
          standsFor.put(variable, sum);
          form = form.plus(-scale, fact.terms).plus(scale, Linear.atom(variable));
          changed = true;
        }
      }
    }
    return changed ? form.toNode(node.dtype()) : null;
  }
}
