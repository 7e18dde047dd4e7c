package dev.regraft.integration;

import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs a tool of the JDK that runs the tests, such as {@code java} or {@code javac}. */
public final class JdkTool {
  private JdkTool() {}

  /** Returns all that the tool printed. It must end normally. */
  public static String run(String name, List<String> arguments) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", name).toString());
    command.addAll(arguments);
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertWithMessage("%s", output).that(process.onExit().join().exitValue()).isEqualTo(0);
    return output;
  }
}
