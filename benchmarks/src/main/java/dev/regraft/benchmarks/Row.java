package dev.regraft.benchmarks;

import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One line of the table. Nothing is measured until it is printed. */
public final class Row {
  static final String HEADER =
      """
      | row | work | cost | beside | its cost | ratio |
      | --- | --- | --- | --- | --- | --- |""";

  private record Baseline(
      String name, Measurement cost, DoubleBinaryOperator ratio, String ratioUnit) {}

  private final String name;
  private final String work;
  private final String unit;
  private final Measurement cost;
  private final @Nullable Baseline baseline;

  private Row(
      String name, String work, String unit, Measurement cost, @Nullable Baseline baseline) {
    this.name = name;
    this.work = work;
    this.unit = unit;
    this.cost = cost;
    this.baseline = baseline;
  }

  /** Returns a row that measures one thing alone. Its name has the form {@code group/case}. */
  public static Row of(String name, String work, String unit, Measurement cost) {
    return new Row(name, work, unit, cost, null);
  }

  /** Adds a baseline, and gives this row's time as a multiple of its time. */
  Row timeBeside(String other, Measurement otherCost) {
    return with(new Baseline(other, otherCost, (ours, theirs) -> ours / theirs, "times the time"));
  }

  /** Adds a baseline, and gives its time as a multiple of this row's time. */
  public Row speedUpOver(String other, Measurement otherCost) {
    return with(new Baseline(other, otherCost, (ours, theirs) -> theirs / ours, "times as fast"));
  }

  private Row with(Baseline other) {
    return new Row(name, work, unit, cost, other);
  }

  String name() {
    return name;
  }

  boolean isSelectedBy(String nameOrGroup) {
    return name.equals(nameOrGroup) || name.startsWith(nameOrGroup + "/");
  }

  /** The two sides take turns, so that a slow spell of the machine falls on both. */
  String measure(int rounds) {
    if (baseline == null) {
      return line(IntStream.range(0, rounds).mapToDouble(cost::in).toArray(), "", "", "");
    }
    double[] ours = new double[rounds];
    double[] theirs = new double[rounds];
    double[] ratios = new double[rounds];
    for (int round = 0; round < rounds; round++) {
      ours[round] = cost.in(round);
      theirs[round] = baseline.cost.in(round);
      ratios[round] = baseline.ratio.applyAsDouble(ours[round], theirs[round]);
    }
    return line(
        ours,
        baseline.name,
        Sample.format(theirs),
        Sample.format(ratios) + " " + baseline.ratioUnit);
  }

  private String line(double[] ours, String other, String otherCost, String ratio) {
    return "| `%s` | %s | %s %s | %s | %s | %s |"
        .formatted(name, work, Sample.format(ours), unit, other, otherCost, ratio);
  }
}
