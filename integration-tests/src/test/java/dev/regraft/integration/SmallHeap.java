package dev.regraft.integration;

import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs a program in a JVM of its own, whose heap it may fill. */
public final class SmallHeap {
  private SmallHeap() {}

  /** Returns the lines that the program printed. It must end normally. */
  public static List<String> run(Class<?> main, int megabytes, String... options) throws Exception {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.add("-Xmx" + megabytes + "m");
    command.addAll(List.of(options));
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
    Process child = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(child.getInputStream().readAllBytes(), UTF_8);
    assertWithMessage(output).that(child.waitFor()).isEqualTo(0);
    return output.lines().toList();
  }
}
