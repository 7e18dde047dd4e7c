package dev.regraft.symbolic.linear;

import static com.google.common.truth.Truth.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class SolverTest {
  /** No factor is 1, so each equation takes several steps of Euclid's algorithm. */
  @Test
  void solvesSystemsOfEquationsInFewSteps() {
    SplittableRandom random = new SplittableRandom(1);
    for (int i = 0; i < 2000; i++) {
      long[] solution = random.longs(5, -9, 10).toArray();
      solution[0] = 1;
      List<long[]> rows = new ArrayList<>();
      for (int j = 0; j < 2; j++) {
        long[] row = random.longs(5, 2, 30).map(k -> random.nextBoolean() ? k : -k).toArray();
        row[0] -= product(row, solution);
        rows.add(row);
        rows.add(Arrays.stream(row).map(k -> -k).toArray());
      }

      Solver solver = new Solver(30);
      long[] point = solver.solve(rows, 5);

      assertThat(solver.isExhausted()).isFalse();
      rows.forEach(row -> assertThat(product(row, point)).isEqualTo(0));
    }
  }

  private static long product(long[] row, long[] point) {
    long sum = 0;
    for (int i = 0; i < row.length; i++) {
      sum += row[i] * point[i];
    }
    return sum;
  }
}
