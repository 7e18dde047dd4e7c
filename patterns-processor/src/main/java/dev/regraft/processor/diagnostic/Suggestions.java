package dev.regraft.processor.diagnostic;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Words the end of a message about an unknown name. */
public final class Suggestions {
  private static final int LISTED = 12;

  private Suggestions() {}

  /** Returns "; did you mean ...?" if a known name is close, or else lists a few known names. */
  public static String among(String name, Collection<String> known) {
    Set<String> sorted = new TreeSet<>(known);
    int tolerance = Math.max(1, Math.min(3, name.length() / 3));
    Optional<String> closest =
        sorted.stream()
            .filter(other -> Math.abs(other.length() - name.length()) <= tolerance)
            .filter(other -> distance(name, other) <= tolerance)
            .min(Comparator.comparingInt(other -> distance(name, other)));
    if (closest.isPresent()) {
      return "; did you mean " + closest.get() + "?";
    }
    return sorted.isEmpty() || sorted.size() > LISTED
        ? ""
        : "; choose from " + String.join(", ", sorted);
  }

  /** Counts edits, where a swap of neighbours is one and a change of case is none. */
  private static int distance(String first, String second) {
    String a = first.toLowerCase(Locale.ROOT);
    String b = second.toLowerCase(Locale.ROOT);
    int[][] cost = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int replaced = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(replaced, 1 + Math.min(cost[i - 1][j], cost[i][j - 1]));
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[a.length()][b.length()];
  }
}
