package dev.regraft.symbolic.linear;

import dev.regraft.symbolic.UOp;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Finds the form over a window's smallest atoms that has the root's value at the samples. It is
 * Gaussian elimination, modulo a prime so that nothing overflows or rounds.
 */
final class LinearFit {
  private static final long PRIME = Integer.MAX_VALUE;

  private LinearFit() {}

  /** The form, which is wrong or invalid if the factors are no small integers. */
  static Linear of(Window window, List<long[]> points) {
    int root = window.root();
    List<Integer> atoms = new ArrayList<>();
    for (int at = 0; at < root; at++) {
      UOp node = window.node(at);
      if (!window.isConstant(at)
          && node.dtype().equals(window.node(root).dtype())
          && Linear.of(node).factorOf(node) == 1) {
        atoms.add(at);
      }
    }
    atoms.sort(Comparator.comparingInt(window::size));
    atoms.add(root);
    // A row has the changes from the first point, and then how it is made up of the atoms.
    int count = points.size();
    List<long[]> basis = new ArrayList<>();
    for (int i = 0; i < atoms.size(); i++) {
      long[] row = new long[count + atoms.size()];
      for (int p = 0; p < count; p++) {
        row[p] = (points.get(p)[atoms.get(i)] - points.get(0)[atoms.get(i)]) % PRIME;
      }
      row[count + i] = 1;
      basis.forEach(earlier -> reduce(row, earlier));
      if (pivot(row) < count) {
        basis.add(row);
      } else if (i == atoms.size() - 1) {
        long scale =
            BigInteger.valueOf(-row[count + i]).modInverse(BigInteger.valueOf(PRIME)).longValue();
        Linear form = Linear.constant(points.get(0)[root]);
        for (int j = 0; j < i; j++) {
          long factor = Math.floorMod(row[count + j] * scale + PRIME / 2, PRIME) - PRIME / 2;
          int at = atoms.get(j);
          form = form.plus(factor, Linear.atom(window.node(at)).plus(-points.get(0)[at]));
        }
        return form;
      }
    }
    return Linear.INVALID;
  }

  private static int pivot(long[] row) {
    int at = 0;
    while (row[at] == 0) {
      at++;
    }
    return at;
  }

  private static void reduce(long[] row, long[] by) {
    int pivot = pivot(by);
    long scale = row[pivot];
    for (int i = 0; i < row.length && scale != 0; i++) {
      row[i] = (row[i] * by[pivot] - by[i] * scale) % PRIME;
    }
  }
}
