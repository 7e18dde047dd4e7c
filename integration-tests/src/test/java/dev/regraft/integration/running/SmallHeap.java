package dev.regraft.integration.running;

import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;

/** Runs a program in a JVM of its own, whose heap it may fill. */
final class SmallHeap {
  private SmallHeap() {}

  /** Returns the lines that the program printed. It must end normally. */
  static List<String> run(Class<?> main, int megabytes) throws Exception {
    Process child =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + megabytes + "m",
                "-cp",
                System.getProperty("java.class.path"),
                main.getName())
            .redirectErrorStream(true)
            .start();
    String output = new String(child.getInputStream().readAllBytes(), UTF_8);
    assertWithMessage(output).that(child.waitFor()).isEqualTo(0);
    return output.lines().toList();
  }
}
