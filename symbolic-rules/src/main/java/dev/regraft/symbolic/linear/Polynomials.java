package dev.regraft.symbolic.linear;

import dev.regraft.symbolic.Binary;
import dev.regraft.symbolic.UOp;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Forms whose atoms are monomials: products of factors that are no sums, in canonical order. A
 * result that is too large, or has a monomial that may overflow, is invalid.
 */
final class Polynomials {
  private static final int MAX_DEGREE = 6;
  private static final int MAX_STEPS = 128;
  private static final int MAX_ROOT = 64;
  private static final int MAX_ROOTS_TRIED = 16;

  private int steps;

  private Polynomials() {}

  /** The form with its products multiplied out. */
  static Linear expand(Linear form) {
    return new Polynomials().expandSum(form);
  }

  private Linear expandSum(Linear form) {
    Linear sum = form.isValid() ? Linear.constant(form.constant()) : form;
    for (int i = 0; i < form.size() && sum.isValid(); i++) {
      UOp atom = form.atom(i);
      sum =
          sum.plus(
              form.factor(i),
              Products.isProduct(atom) ? expandProduct((Binary) atom) : Linear.atom(atom));
    }
    return sum;
  }

  private Linear expandProduct(Binary product) {
    return ++steps > MAX_STEPS
        ? Linear.INVALID
        : times(expandSum(Linear.of(product.left())), expandSum(Linear.of(product.right())));
  }

  /** The product of two polynomials. */
  static Linear multiply(Linear a, Linear b) {
    return new Polynomials().times(a, b);
  }

  private Linear times(Linear a, Linear b) {
    Linear sum = a.isValid() ? b.times(a.constant()) : a;
    for (int i = 0; i < a.size() && sum.isValid(); i++) {
      sum = sum.plus(a.factor(i), times(Products.factors(a.atom(i)), b));
    }
    return sum;
  }

  private Linear times(List<UOp> factors, Linear b) {
    Linear sum = monomial(factors).times(b.constant());
    for (int i = 0; i < b.size() && sum.isValid(); i++) {
      List<UOp> both = Products.factors(b.atom(i));
      both.addAll(factors);
      sum = sum.plus(b.factor(i), monomial(both));
    }
    return sum;
  }

  private Linear monomial(List<UOp> factors) {
    if (factors.size() > MAX_DEGREE || ++steps > MAX_STEPS) {
      return Linear.INVALID;
    }
    List<UOp> sorted = new ArrayList<>(factors);
    sorted.sort(Order::compare);
    UOp product = null;
    for (UOp factor : sorted) {
      product = product == null ? factor : product.mul(factor);
      if (sorted.size() > 1 && !Products.isExact(product)) {
        return Linear.INVALID;
      }
    }
    return product == null ? Linear.constant(1) : Linear.atom(product);
  }

  /** Long division of a polynomial by one that is not constant. */
  static Split divide(Linear x, Linear d) {
    return new Polynomials().longDivision(x, d);
  }

  private Split longDivision(Linear x, Linear d) {
    int leading = 0;
    for (int i = 1; i < d.size(); i++) {
      leading = precedes(d.atom(i), d.atom(leading)) ? i : leading;
    }
    List<UOp> lead = Products.factors(d.atom(leading));
    Linear quotient = Linear.ZERO;
    Linear rest = x;
    for (int i = 0; i < rest.size(); i++) {
      List<UOp> others = Products.factors(rest.atom(i));
      if (rest.factor(i) % d.factor(leading) == 0 && lead.stream().allMatch(others::remove)) {
        long scale = rest.factor(i) / d.factor(leading);
        quotient = quotient.plus(scale, monomial(others));
        rest = rest.plus(-scale, times(others, d));
        i = -1;
      }
    }
    return new Split(quotient, quotient.isValid() ? rest : quotient);
  }

  /** A factor {@code variable + c} of the polynomial, for a small {@code c}, or null. */
  static @Nullable Linear linearFactor(Linear polynomial, UOp variable) {
    Linear x = Linear.atom(variable);
    // The constant of such a factor divides all that is free of the variable.
    Linear free = divide(polynomial, x).rest();
    long multiple = free.isValid() ? free.content() : 0;
    int tries = 0;
    for (long c = 1; c <= Math.min(multiple, MAX_ROOT) && tries < MAX_ROOTS_TRIED; c++) {
      for (int sign = 1; sign >= -1 && multiple % c == 0; sign -= 2, tries++) {
        if (divide(polynomial, x.plus(sign * c)).rest().isZero()) {
          return x.plus(sign * c);
        }
      }
    }
    return null;
  }

  /** The order of long division: by degree, and then by the first factor that differs. */
  private static boolean precedes(UOp a, UOp b) {
    List<UOp> these = Products.factors(a);
    List<UOp> those = Products.factors(b);
    int order = those.size() - these.size();
    for (int i = 0; order == 0 && i < these.size(); i++) {
      order = Order.compare(these.get(i), those.get(i));
    }
    return order < 0;
  }

  /** The distinct factors of the form's products. */
  static List<UOp> variables(Linear form) {
    List<UOp> all = new ArrayList<>();
    for (int i = 0; i < form.size(); i++) {
      if (Products.isProduct(form.atom(i))) {
        all.addAll(Products.factors(form.atom(i)));
      }
    }
    return all.isEmpty() ? all : all.stream().distinct().toList();
  }
}
