package dev.regraft.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Starts a JVM for a measurement that does not go through JMH. */
final class Fork {
  private Fork() {}

  /** Returns the numbers that a main class prints, one a line. */
  static double[] run(List<String> jvmOptions, Class<?> main, Object... arguments) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(jvmOptions);
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
    Stream.of(arguments).map(String::valueOf).forEach(command::add);
    try {
      Process jvm =
          new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
      Stream<String> lines = new String(jvm.getInputStream().readAllBytes(), UTF_8).lines();
      if (jvm.onExit().join().exitValue() != 0) {
        throw new IllegalStateException(main.getName() + " failed");
      }
      return lines.mapToDouble(Double::parseDouble).toArray();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
