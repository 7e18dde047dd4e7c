package dev.regraft.integration.maven;

import dev.regraft.integration.JdkTool;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Runs an outside project in a JVM of its own. */
final class Jvm {
  private Jvm() {}

  /** Returns what {@code demo.Main} prints, and fails unless it ends well. */
  static String runDemo(String classPath, String... arguments) throws IOException {
    List<String> command = new ArrayList<>(List.of("-cp", classPath, "demo.Main"));
    command.addAll(List.of(arguments));
    return JdkTool.run("java", command);
  }
}
