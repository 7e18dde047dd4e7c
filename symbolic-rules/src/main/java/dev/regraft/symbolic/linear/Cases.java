package dev.regraft.symbolic.linear;

import dev.regraft.symbolic.UOp;
import dev.regraft.symbolic.linear.Definitions.Case;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Proves a claim by refuting its opposite in every case of its atoms' {@link Definitions}.
 *
 * <p>It costs more than {@link Prover}, and finds what needs the case's own condition, such as the
 * distributive law. Atoms are defined from the outside in, and only until the claims conflict.
 */
final class Cases {
  private static final int MAX_ATOMS = 64;
  private static final int MAX_EXTREMES = 16;
  private static final int BUDGET = 300_000;

  private final Definitions definitions = new DefinitionsImpl();
  private final Solver solver;
  private final Predicate<UOp> opaque;
  private final List<UOp> atoms = new ArrayList<>();
  private final List<long[]> rows = new ArrayList<>();

  /** Of the opaque atoms only the bounds are used. All proofs of an instance share one budget. */
  Cases(Predicate<UOp> opaque, int budget) {
    this.solver = new Solver(budget);
    this.opaque = opaque;
  }

  /** Whether the cases of the form's minima and maxima, if it has a few, prove it. */
  static boolean neverNegative(Linear form) {
    int extremes = countExtremes(form, 0);
    return extremes > 0
        && extremes <= MAX_EXTREMES
        && new Cases(atom -> !Atoms.isExtreme(atom), BUDGET).counterexample(form) == null;
  }

  private static int countExtremes(Linear form, int before) {
    int count = before;
    for (int i = 0; i < form.size() && count <= MAX_EXTREMES; i++) {
      if (Atoms.isExtreme(form.atom(i))) {
        count = countExtremes(Linear.of(Atoms.left(form.atom(i))), count + 1);
        count = countExtremes(Linear.of(Atoms.right(form.atom(i))), count);
      }
    }
    return count;
  }

  boolean isExhausted() {
    return solver.isExhausted();
  }

  /**
   * Null if the form is proven never to be negative. Otherwise values of atoms at which it most
   * likely is.
   */
  @Nullable Map<UOp, Long> counterexample(Linear form) {
    return search(Definitions.when(Linear.constant(-1).minus(form)), 0);
  }

  /** Looks for a point in one case, where the atoms before {@code first} are defined. */
  private @Nullable Map<UOp, Long> search(Case assumed, int first) {
    int atomsBefore = atoms.size();
    int rowsBefore = rows.size();
    assume(assumed);
    int next = first;
    List<Case> choice = List.of();
    for (; choice.isEmpty() && next < Math.min(atoms.size(), MAX_ATOMS); next++) {
      UOp atom = atoms.get(next);
      List<Case> cases = opaque.test(atom) ? List.of() : definitions.cases(atom);
      if (cases.size() == 1) {
        assume(cases.get(0));
      } else {
        choice = cases;
      }
    }
    Map<UOp, Long> point = solve();
    if (point != null && !choice.isEmpty() && !isExhausted()) {
      point = null;
      for (int i = 0; i < choice.size() && point == null; i++) {
        point = search(choice.get(i), next);
      }
    }
    atoms.subList(atomsBefore, atoms.size()).clear();
    rows.subList(rowsBefore, rows.size()).clear();
    return point;
  }

  private void assume(Case assumed) {
    for (Linear claim : assumed.claims()) {
      // Leaving a claim out can only make refuting harder.
      if (claim.isValid()) {
        long[] row = new long[1 + atoms.size() + claim.size()];
        row[0] = claim.constant();
        for (int i = 0; i < claim.size(); i++) {
          row[column(claim.atom(i))] = claim.factor(i);
        }
        rows.add(row);
      }
    }
  }

  private int column(UOp atom) {
    int known = atoms.indexOf(atom);
    if (known >= 0) {
      return known + 1;
    }
    atoms.add(atom);
    Linear alone = Linear.atom(atom);
    if (alone.isBounded()) {
      Case bounds = Definitions.when(alone.plus(-atom.vmin()));
      assume(bounds.and(Linear.constant(atom.vmax()).minus(alone)));
    }
    return atoms.size();
  }

  private @Nullable Map<UOp, Long> solve() {
    int columns = 1 + atoms.size();
    List<long[]> padded = new ArrayList<>(rows.size());
    rows.forEach(row -> padded.add(Arrays.copyOf(row, columns)));
    long[] point = solver.solve(padded, columns);
    if (point == null) {
      return null;
    }
    Map<UOp, Long> values = new HashMap<>();
    for (int i = 0; i < atoms.size(); i++) {
      values.put(atoms.get(i), point[i + 1]);
    }
    return values;
  }
}
