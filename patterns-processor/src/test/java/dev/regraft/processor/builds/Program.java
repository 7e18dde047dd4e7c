package dev.regraft.processor.builds;

import com.google.common.collect.ImmutableList;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** A class {@code p.Main} with an IR and its rules, in which expressions are evaluated. */
record Program(Build build) {
  private static final String IMPORTS =
      """
      import com.google.common.collect.*;
      import dev.regraft.engine.*;
      import java.util.*;
      import org.jspecify.annotations.Nullable;
      """;

  static Program in(Path temp, Compiler compiler) throws IOException {
    return new Program(
        new Build(temp, compiler)
            .against(Build.homeOf(ImmutableList.class))
            .options("-Xlint:-classfile,-auxiliaryclass"));
  }

  Program with(String name, String source) throws IOException {
    build.source("p." + name, IMPORTS + source);
    return this;
  }

  /**
   * Returns the value of each expression, or the messages of what it throws. They may call {@code
   * rewrite} and {@code show}, which rewrites and prints.
   */
  List<String> evaluate(String nodeType, String ir, String rules, String... expressions)
      throws Exception {
    String calls =
        List.of(expressions).stream()
            .map(expression -> "attempt(() -> " + expression + ")")
            .collect(Collectors.joining(",\n"));
    with(
        "Main",
        """
        import p.%2$s.*;
        @RuleSet(ir = %2$s.class) @Patterns(\"""
        %3$s\""")
        public interface Main {
          static %1$s rewrite(%1$s root) { return GraphRewrite.graphRewrite(MainMatcher.INSTANCE, root); }
          static String show(%1$s root) { return %2$sIr.INSTANCE.print(rewrite(root)); }
          static String attempt(java.util.concurrent.Callable<Object> work) {
            try {
              return String.valueOf(work.call());
            } catch (Exception e) {
              return "throws " + e.getMessage() + (e.getCause() == null ? "" : " " + e.getCause());
            }
          }
          static String run() { return String.join("\\0", %4$s); }
        }
        """
            .formatted(nodeType, ir, rules, calls));
    return List.of(build.succeed().run("p.Main").split("\0", -1));
  }
}
