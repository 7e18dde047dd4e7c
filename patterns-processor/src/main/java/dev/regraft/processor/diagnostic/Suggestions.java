package dev.regraft.processor.diagnostic;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Words the end of a message about an unknown name. */
public final class Suggestions {
  private static final int LISTED = 12;
  private static final int NEAREST = 4;

  private Suggestions() {}

  /** Returns "; did you mean ...?", or else some known names, or if there are none the advice. */
  public static String among(String name, Collection<String> known, String advice) {
    return among(name, known, List.of(), advice);
  }

  /** Also considers {@code others}, but names one of those only if it looks like a misspelling. */
  public static String among(
      String name, Collection<String> known, Collection<String> others, String advice) {
    int tolerance = Math.max(1, Math.min(3, name.length() / 3));
    for (String near :
        nearestFirst(name, Stream.concat(known.stream(), others.stream()).toList())) {
      int distance = distance(name, near);
      // One edit turns any letter into another, so short names must have more in common.
      if (distance <= tolerance && distance < Math.min(name.length(), near.length())) {
        return "; did you mean " + near + "?";
      }
    }
    return known.isEmpty() ? "; " + advice : choices(name, known);
  }

  /** Lists the known names, or of many those that are most like the one given. */
  public static String choices(String name, Collection<String> known) {
    Set<String> sorted = new TreeSet<>(known);
    return sorted.size() <= LISTED
        ? "; choose from " + String.join(", ", sorted)
        : "; choose from %s and %d more"
            .formatted(
                String.join(", ", nearestFirst(name, known).subList(0, NEAREST)),
                sorted.size() - NEAREST);
  }

  private static List<String> nearestFirst(String name, Collection<String> known) {
    Map<String, Integer> distances = new TreeMap<>();
    known.forEach(other -> distances.put(other, distance(name, other)));
    return distances.entrySet().stream()

        // A letter is more often left out than mistyped, so of two as near the longer comes first.
        .sorted(
            Map.Entry.<String, Integer>comparingByValue()
                .thenComparing(entry -> entry.getKey().length() <= name.length()))
        .map(Map.Entry::getKey)
        .toList();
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
