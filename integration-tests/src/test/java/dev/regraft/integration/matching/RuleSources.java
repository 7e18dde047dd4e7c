package dev.regraft.integration.matching;

import dev.regraft.processor.diagnostic.Compilation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Rule sets as source files, for one run of the compiler. */
final class RuleSources {
  static final String PACKAGE = Lang.class.getPackageName();
  static final String NO_DEAD_RULES = "\"regraft:dead-rule\"";
  static final String NO_LOOPS = "\"regraft:loop\"";

  /** The line of a file on which its first rule stands. */
  static final int FIRST_LINE = 4;

  private final Map<String, String> files = new HashMap<>();

  /** Adds a class, with the messages that {@code suppressed} names switched off. */
  void add(String name, Style style, List<RandomRule> rules, String... suppressed) {
    files.put(
        name + ".java",
        """
        package %s; import dev.regraft.annotations.*;
        @SuppressWarnings({"regraft:duplicate-rule", %s}) @RuleSet(ir = Lang.class%s)
        @Patterns(\"""
        %s
        \""") public class %s {}
        """
            .formatted(
                PACKAGE,
                String.join(", ", suppressed),
                style == Style.WITH_CONTEXT ? ", context = Trail.class" : "",
                text(rules),
                name));
  }

  Compilation compile(String... options) {
    return Compilation.of(files, options);
  }

  static String text(List<RandomRule> rules) {
    return rules.stream().map(RandomRule::text).collect(Collectors.joining("\n"));
  }
}
