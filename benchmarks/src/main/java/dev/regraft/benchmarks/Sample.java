package dev.regraft.benchmarks;

import java.util.Locale;
import org.openjdk.jmh.util.ListStatistics;

/** Summarises repeated measurements. */
final class Sample {
  private Sample() {}

  static double median(double... values) {
    return new ListStatistics(values).getPercentile(50);
  }

  /**
   * Returns the mean to about three digits, and for several values their standard deviation. That
   * is rounded up, so that only equal values show none.
   */
  static String format(double... values) {
    ListStatistics statistics = new ListStatistics(values);
    double mean = statistics.getMean();
    int decimals = mean >= 100 ? 0 : mean >= 10 ? 1 : 2;
    String number = "%,." + decimals + "f";
    if (values.length == 1) {
      return String.format(Locale.ROOT, number, mean);
    }
    double scale = Math.pow(10, decimals);
    double deviation = Math.ceil(statistics.getStandardDeviation() * scale - 1e-9) / scale;
    return String.format(Locale.ROOT, number + " ± " + number, mean, Math.abs(deviation));
  }
}
