package dev.regraft.symbolic.linear;

import dev.regraft.symbolic.Binary;
import dev.regraft.symbolic.BinaryOp;
import dev.regraft.symbolic.UOp;
import java.util.ArrayList;
import java.util.List;

/**
 * Proves an inequality over minima and maxima by refuting its opposite in every case.
 *
 * <p>Each extreme is one operand or the other. That leaves linear constraints, which
 * Fourier-Motzkin elimination decides. It costs more than {@link Prover}, and finds what needs the
 * case's own condition, such as the distributive law.
 */
final class Cases {
  private static final int MAX_EXTREMES = 16;
  private static final int MAX_ROWS = 100;
  private static final int MAX_STEPS = 50_000;

  private int steps;

  private Cases() {}

  static boolean neverNegative(Linear form) {
    int extremes = countExtremes(form, 0);
    return extremes > 0
        && extremes <= MAX_EXTREMES
        && new Cases().refute(List.of(Linear.constant(-1).minus(form)));
  }

  private static boolean isExtreme(UOp atom) {
    return atom instanceof Binary b && (b.op() == BinaryOp.MIN || b.op() == BinaryOp.MAX);
  }

  private static int countExtremes(Linear form, int before) {
    int count = before;
    for (int i = 0; i < form.size() && count <= MAX_EXTREMES; i++) {
      if (isExtreme(form.atom(i))) {
        Binary extreme = (Binary) form.atom(i);
        count =
            countExtremes(
                Linear.of(extreme.right()), countExtremes(Linear.of(extreme.left()), count + 1));
      }
    }
    return count;
  }

  /** Whether no point makes all the forms zero or more. */
  private boolean refute(List<Linear> forms) {
    List<Linear> rows = new ArrayList<>();
    Binary extreme = null;
    for (Linear form : forms) {
      if (form.max() < 0) {
        return true;
      }
      // Leaving a constraint out can only make refuting harder.
      if (form.min() < 0 && form.size() > 0) {
        Linear row = tightened(form);
        rows.add(row.isValid() ? row : form);
      }
      for (int i = 0; i < form.size() && extreme == null && form.min() < 0; i++) {
        extreme = isExtreme(form.atom(i)) ? (Binary) form.atom(i) : null;
      }
    }
    steps += forms.size();
    if (rows.isEmpty() || rows.size() > MAX_ROWS || steps > MAX_STEPS) {
      return false;
    }
    if (extreme == null) {
      return refute(eliminate(rows, cheapestAtom(rows)));
    }
    Linear left = Linear.of(extreme.left());
    Linear right = Linear.of(extreme.right());
    Linear leftWins = extreme.op() == BinaryOp.MAX ? left.minus(right) : right.minus(left);
    return refute(assume(rows, extreme, left, leftWins))
        && refute(assume(rows, extreme, right, Linear.constant(-1).minus(leftWins)));
  }

  /** Over the integers, {@code 2x - 1 >= 0} is {@code x - 1 >= 0}. */
  private static Linear tightened(Linear row) {
    long common = row.commonFactor();
    return common == 1 ? row : row.plus(-Math.floorMod(row.constant(), common)).dividedBy(common);
  }

  private static List<Linear> assume(List<Linear> rows, UOp atom, Linear value, Linear condition) {
    List<Linear> result = new ArrayList<>();
    Linear change = value.minus(Linear.atom(atom));
    for (Linear row : rows) {
      result.add(row.plus(row.factorOf(atom), change));
    }
    result.add(condition);
    return result;
  }

  /** The atom whose elimination makes the fewest rows. */
  private static UOp cheapestAtom(List<Linear> rows) {
    UOp best = rows.get(0).atom(0);
    int fewest = Integer.MAX_VALUE;
    for (Linear row : rows) {
      for (int i = 0; i < row.size(); i++) {
        int[] bySign = {1, 0, 1};
        for (Linear other : rows) {
          bySign[1 + Long.signum(other.factorOf(row.atom(i)))]++;
        }
        if (bySign[0] * bySign[2] < fewest) {
          fewest = bySign[0] * bySign[2];
          best = row.atom(i);
        }
      }
    }
    return best;
  }

  /** What follows from the rows, and from the atom's own bounds, without the atom. */
  private static List<Linear> eliminate(List<Linear> rows, UOp atom) {
    List<Linear> result = new ArrayList<>();
    List<Linear> lower = new ArrayList<>();
    List<Linear> upper = new ArrayList<>();
    Linear alone = Linear.atom(atom);
    if (alone.isBounded()) {
      lower.add(alone.plus(-atom.vmin()));
      upper.add(Linear.constant(atom.vmax()).minus(alone));
    }
    for (Linear row : rows) {
      long factor = row.factorOf(atom);
      (factor > 0 ? lower : factor < 0 ? upper : result).add(row);
    }
    for (Linear low : lower) {
      for (Linear high : upper) {
        result.add(low.times(-high.factorOf(atom)).plus(low.factorOf(atom), high));
      }
    }
    return result;
  }
}
