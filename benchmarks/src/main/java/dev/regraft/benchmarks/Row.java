package dev.regraft.benchmarks;

import java.util.Locale;
import java.util.function.DoublePredicate;
import java.util.function.DoubleSupplier;

/** One line of the table. Nothing is measured until it is printed. */
public record Row(
    String work,
    String against,
    String unit,
    DoubleSupplier ours,
    DoubleSupplier theirs,
    Target target) {
  /** What a row should reach, and how its figure is worked out from the two measurements. */
  public record Target(
      String text,
      String format,
      java.util.function.DoubleBinaryOperator figure,
      DoublePredicate isMet) {
    public static Target atMost(double ratio) {
      return new Target(
          "at most " + ratio,
          "%.2f times the time",
          (ours, theirs) -> ours / theirs,
          figure -> figure <= ratio);
    }

    public static Target faster(double ratio) {
      return new Target(
          "at least " + ratio,
          "%.1f times faster",
          (ours, theirs) -> theirs / ours,
          figure -> figure >= ratio);
    }

    static Target below(double limit, String unit) {
      return new Target(
          "at most " + limit, "%.1f " + unit, (ours, theirs) -> ours, figure -> figure <= limit);
    }

    static Target none() {
      return new Target("", "%.2f times the time", (ours, theirs) -> ours / theirs, figure -> true);
    }
  }

  /** Returns a row that measures one thing alone. */
  static Row alone(String work, String unit, DoubleSupplier ours, Target target) {
    return new Row(work, "", unit, ours, () -> Double.NaN, target);
  }

  String measure() {
    double mine = ours.getAsDouble();
    double other = theirs.getAsDouble();
    double figure = target.figure.applyAsDouble(mine, other);
    return String.format(
        Locale.ROOT,
        "| %s | %s | %s | %s | %s%s |",
        work,
        against,
        String.format(
            Locale.ROOT, against.isEmpty() ? "%.2f %3$s" : "%.1f and %.1f %s", mine, other, unit),
        Double.isNaN(figure) || against.isEmpty()
            ? ""
            : String.format(Locale.ROOT, target.format, figure),
        target.text,
        target.isMet.test(figure) ? "" : " **missed**");
  }
}
