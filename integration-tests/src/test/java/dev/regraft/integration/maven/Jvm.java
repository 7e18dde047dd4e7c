package dev.regraft.integration.maven;

import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs an outside project in a JVM of its own. */
final class Jvm {
  private Jvm() {}

  /** Returns what {@code demo.Main} prints, and fails unless it ends well. */
  static String runDemo(String classPath, String... arguments) throws IOException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    List<String> command = new ArrayList<>(List.of(java, "-cp", classPath, "demo.Main"));
    command.addAll(List.of(arguments));
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertWithMessage("%s", output).that(process.onExit().join().exitValue()).isEqualTo(0);
    return output;
  }
}
