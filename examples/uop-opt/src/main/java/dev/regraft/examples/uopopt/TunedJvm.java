package dev.regraft.examples.uopopt;

import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/**
 * Runs {@code simplify} on a long input in a second JVM, since a jar cannot carry JVM options.
 *
 * <p>By default HotSpot inlines the simplifier's many small loops into each of their callers. That
 * keeps its compiler busy for longer than the work itself takes, and makes no faster code.
 */
final class TunedJvm {
  private static final List<String> OPTIONS =
      List.of("-XX:+IgnoreUnrecognizedVMOptions", "-XX:FreqInlineSize=50", "-XX:+UseSerialGC");

  /** Just under what a pipe holds, so that a long input is known by a full pipe. */
  private static final int LONG_STREAM = 60_000;

  private static final int LONG_FILE = 500_000;

  private TunedJvm() {}

  /** The second JVM's entry. It does not outlive the first, even if that one is killed. */
  @SuppressWarnings("FutureReturnValueIgnored") // Halting cannot fail.
  public static void main(String[] args) {
    ProcessHandle.current()
        .parent()
        .ifPresent(first -> first.onExit().thenRun(() -> Runtime.getRuntime().halt(1)));
    UopOpt.runHere(args);
  }

  /** Returns the exit status, or nothing if the work is to be done in this JVM. */
  static OptionalInt run(String[] args) {
    try {
      if (!simplifiesLongInput(args)) {
        return OptionalInt.empty();
      }
      List<String> own = ManagementFactory.getRuntimeMXBean().getInputArguments();
      for (String option : own) {
        // Whoever tunes this JVM, or attaches a tool to it, wants the work done here.
        if (!option.matches("(?s)-(Xm[sx]|Xss|D(?!com.sun.management)).*")) {
          return OptionalInt.empty();
        }
      }
      Process second = command(own, args).start();
      Runtime.getRuntime().addShutdownHook(new Thread(second::destroy));
      return OptionalInt.of(second.onExit().join().exitValue());
    } catch (IOException | NoClassDefFoundError cannotStart) {
      return OptionalInt.empty();
    }
  }

  /** Looks at the arguments before picocli does, which takes longer to start than a JVM. */
  private static boolean simplifiesLongInput(String[] args) throws IOException {
    boolean isLong = false;
    for (String arg : args) {
      if (arg.contains("/dev/") || arg.contains("/proc/")) {
        // A descriptor that the shell has opened is not passed on.
        return false;
      }
      isLong |=
          arg.equals("-")
              ? System.in.available() >= LONG_STREAM
              : new File(arg).length() >= LONG_FILE;
    }
    return isLong && args[0].equals("simplify");
  }

  private static ProcessBuilder command(List<String> ownOptions, String[] args) {
    List<String> command = new ArrayList<>();
    command.add(new File(System.getProperty("java.home"), "bin/java").getPath());
    command.addAll(ownOptions);
    command.addAll(OPTIONS);
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), TunedJvm.class.getName()));
    command.addAll(List.of(args));
    ProcessBuilder builder = new ProcessBuilder(command).inheritIO();
    // What these hold is among this JVM's options already.
    builder
        .environment()
        .keySet()
        .removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
    return builder;
  }
}
