package dev.regraft.engine.internal.match;

import dev.regraft.engine.RuleInfo;
import java.util.List;

/** Refuses a misspelt rule name, which would otherwise make a test pass or explain nothing. */
public final class RuleNames {
  private static final int SHOWN = 40;

  private RuleNames() {}

  /** Throws {@link IllegalArgumentException} unless one of the rules has this name. */
  public static void require(List<RuleInfo> rules, String name) {
    List<String> names = rules.stream().map(RuleInfo::name).distinct().toList();
    if (!names.contains(name)) {
      int shown = Math.min(names.size(), SHOWN);
      throw new IllegalArgumentException(
          "no rule is named %s; there are %s%s"
              .formatted(
                  name,
                  names.subList(0, shown),
                  shown < names.size() ? " and " + (names.size() - shown) + " more" : ""));
    }
  }
}
