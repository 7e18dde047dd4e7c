package dev.regraft.processor.check;

import static com.google.common.truth.Truth.assertThat;

import dev.regraft.processor.diagnostic.Compilation;
import dev.regraft.processor.diagnostic.Compilation.Message;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Analyses many small rule sets over the fixtures' IR in one run of the compiler. */
final class Verdicts {
  /** The line of a file on which its first rule stands. */
  private static final int FIRST_LINE = 3;

  private Verdicts() {}

  static String source(String name, String annotations, List<String> rules) {
    return """
        package failing; import dev.regraft.annotations.*;
        %s @RuleSet(ir = Expr.class) @Patterns(\"""
        %s,
        \""") final class %s {}
        """
        .formatted(annotations, String.join(",\n", rules), name);
  }

  /** Returns for each set its messages with this tag, as the positions of the rules they quote. */
  static List<List<List<Integer>>> of(String tag, List<List<String>> sets) {
    Map<String, String> sources = new HashMap<>();
    sources.put("Expr.java", Compilation.resource("failing/Expr.java"));
    String other = tag.equals("loop") ? "dead-rule" : "loop";
    String quiet = "@SuppressWarnings({\"regraft:duplicate-rule\", \"regraft:" + other + "\"})";
    for (int i = 0; i < sets.size(); i++) {
      sources.put("Set" + i + ".java", source("Set" + i, quiet, sets.get(i)));
    }
    List<Message> messages = Compilation.of(sources, "-proc:only").messages();
    assertThat(messages.stream().filter(message -> !message.tag().equals(tag)).toList()).isEmpty();
    return IntStream.range(0, sets.size())
        .mapToObj(
            i ->
                messages.stream()
                    .filter(message -> message.file().equals("Set" + i + ".java"))
                    .map(m -> m.quotedLines().stream().map(line -> line - FIRST_LINE).toList())
                    .toList())
        .toList();
  }
}
