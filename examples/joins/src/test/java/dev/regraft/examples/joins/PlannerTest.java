package dev.regraft.examples.joins;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.regraft.engine.egraph.Saturation;
import dev.regraft.engine.egraph.StopReason;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

final class PlannerTest {
  private static final int TABLES = 7;

  private record Query(List<Table> tables, List<Predicate> predicates) {
    /** A random tree of joins with further edges, filters, and now and then a missing edge. */
    static Query of(int seed) {
      SplittableRandom random = new SplittableRandom(seed);
      List<Table> tables = new ArrayList<>();
      List<Predicate> predicates = new ArrayList<>();
      for (int i = 0; i < TABLES; i++) {
        Table table = new Table(i, "t" + i, Math.rint(Math.pow(10, random.nextDouble(1, 6))));
        for (int edges = i == 0 || random.nextInt(20) == 0 ? 0 : 1 + random.nextInt(4) / 3;
            edges > 0;
            edges--) {
          Table other = tables.get(random.nextInt(i));
          double selectivity = random.nextDouble(0.5, 2) / Math.max(table.rows(), other.rows());
          predicates.add(Predicate.of("p" + predicates.size(), selectivity, table, other));
        }
        if (random.nextInt(3) == 0) {
          predicates.add(Predicate.of("p" + predicates.size(), random.nextDouble(0.001, 1), table));
        }
        tables.add(table);
      }
      if (random.nextInt(4) == 0) {
        predicates.add(Predicate.of("three", 0.3, tables.get(0), tables.get(3), tables.get(6)));
      }
      Collections.shuffle(tables, new Random(seed));
      return new Query(tables, predicates);
    }

    double rows(long set) {
      double rows = 1;
      for (Table table : tables) {
        rows *= (set & 1L << table.number()) != 0 ? table.rows() : 1;
      }
      for (Predicate predicate : predicates) {
        rows *= (predicate.tables() & set) == predicate.tables() ? predicate.selectivity() : 1;
      }
      return rows;
    }

    /** Dynamic programming over the subsets of the tables, with cross products. */
    double optimum() {
      double[] rows = IntStream.range(0, 1 << TABLES).mapToDouble(this::rows).toArray();
      double[] best = new double[1 << TABLES];
      Arrays.fill(best, Double.POSITIVE_INFINITY);
      for (Table table : tables) {
        int set = 1 << table.number();
        boolean isFiltered = predicates.stream().anyMatch(predicate -> predicate.tables() == set);
        best[set] = table.rows() * (isFiltered ? 2 : 1);
      }
      for (int set = 1; set < best.length; set++) {
        for (int build = (set - 1) & set; build > 0; build = (build - 1) & set) {
          int probe = set ^ build;
          best[set] =
              Math.min(
                  best[set], best[build] + best[probe] + 2 * rows[build] + rows[probe] + rows[set]);
        }
      }
      return best[best.length - 1];
    }
  }

  @Test
  void findsTheOptimumOfDynamicProgramming() {
    IntStream.range(0, 200).parallel().forEach(PlannerTest::check);
  }

  private static void check(int seed) {
    Query query = Query.of(seed);
    Saturation<Plan> run = Planner.plan(Planner.query(query.tables, query.predicates));
    double optimum = query.optimum();
    assertWithMessage("seed %s", seed).that(run.stopReason()).isEqualTo(StopReason.SATURATED);
    assertWithMessage("seed %s", seed).that(run.cost()).isWithin(optimum * 1e-9).of(optimum);

    Estimates estimates = new EstimatesImpl();
    List<Table> scanned = new ArrayList<>();
    List<Predicate> applied = new ArrayList<>();
    double cost = 0;
    for (Plan plan : PlanIr.INSTANCE.topologicalOrder(run.best())) {
      cost += estimates.work(plan);
      if (plan instanceof Plan.Scan scan) {
        scanned.add(scan.table());
      } else {
        Condition condition =
            plan instanceof Plan.Join join ? join.on() : ((Plan.Filter) plan).condition();
        assertThat(condition.beyond(estimates.tables(plan))).isEqualTo(Condition.TRUE);
        applied.addAll(condition.terms());
      }
    }
    assertThat(cost).isWithin(optimum * 1e-9).of(optimum);
    assertThat(scanned).containsExactlyElementsIn(query.tables);
    assertThat(applied).containsExactlyElementsIn(query.predicates);
  }

  @Test
  void theReadmeShowsWhatTheDemoPrints() throws IOException {
    assertThat(Files.readString(Path.of("README.md")).replace("\r\n", "\n"))
        .contains("```text\n" + JoinsDemo.report() + "```");
  }
}
