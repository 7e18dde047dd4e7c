package dev.regraft.examples.uopopt;

import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.locks.LockSupport;

/**
 * Runs {@code simplify} on a long input in a second JVM, since a jar cannot carry JVM options.
 *
 * <p>By default HotSpot inlines the simplifier's many small loops into each of their callers. That
 * keeps its compiler busy for longer than the work itself takes, and makes no faster code.
 */
final class TunedJvm {
  private static final List<String> OPTIONS =
      List.of("-XX:+IgnoreUnrecognizedVMOptions", "-XX:+UseSerialGC");

  /** The system property that tells the second JVM the process id of the first. */
  static final String FIRST_PID = "uop-opt.parent";

  private static final long WATCH_NANOS = 200_000_000;

  /** What a pipe holds. */
  private static final int PIPE = 1 << 16;

  private static final int LONG_FILE = 500_000;

  /** From about two million operations, the optimising compiler repays its time. */
  private static final int VERY_LONG_FILE = 16_000_000;

  private TunedJvm() {}

  /** The second JVM's entry. It does not outlive the first, even if that one is killed. */
  public static void main(String[] args) {
    Thread watch = new Thread(() -> haltWithout(Long.getLong(FIRST_PID, -1)));
    watch.setDaemon(true);
    watch.start();
    UopOpt.runHere(args);
  }

  /**
   * The first JVM may be gone before this one is up, and {@code onExit} misses its end until its
   * own parent has waited for it. In both cases this process has another parent by then.
   */
  private static void haltWithout(long first) {
    while (isChildOf(first)) {
      LockSupport.parkNanos(WATCH_NANOS);
    }
    Runtime.getRuntime().halt(1);
  }

  private static boolean isChildOf(long pid) {
    try {
      return ProcessHandle.current().parent().filter(parent -> parent.pid() == pid).isPresent();
    } catch (OutOfMemoryError e) {
      // A line has filled the heap, and will be reported. The next look may succeed.
      return true;
    }
  }

  /** Returns the exit status, or nothing if the work is to be done in this JVM. */
  static OptionalInt run(String[] args) {
    try {
      long bytes = bytesToSimplify(args);
      // Under a launcher with a class loader of its own, the class path does not hold this program.
      if (bytes < LONG_FILE
          || !ClassLoader.getSystemClassLoader().equals(TunedJvm.class.getClassLoader())) {
        return OptionalInt.empty();
      }
      List<String> own = ManagementFactory.getRuntimeMXBean().getInputArguments();
      for (String option : own) {
        // Whoever tunes this JVM, or attaches a tool to it, wants the work done here.
        if (!option.matches("(?s)-(Xm[sx]|Xss|D(?!com.sun.management)).*")) {
          return OptionalInt.empty();
        }
      }
      Process second = command(own, bytes, args).start();
      Runtime.getRuntime().addShutdownHook(new Thread(second::destroy));
      return OptionalInt.of(second.onExit().join().exitValue());
    } catch (IOException | NoClassDefFoundError cannotStart) {
      return OptionalInt.empty();
    }
  }

  /** Looks at the arguments before picocli does, which takes longer to start than a JVM. */
  private static long bytesToSimplify(String[] args) throws IOException {
    long bytes = 0;
    for (String arg : args) {
      if (!args[0].equals("simplify") || arg.contains("/dev/") || arg.contains("/proc/")) {
        // A descriptor that the shell has opened is not passed on.
        return 0;
      }
      bytes = Math.max(bytes, arg.equals("-") ? bytesOfStandardInput() : new File(arg).length());
    }
    return bytes;
  }

  /** A redirected file tells its length. A full pipe may go on for any time. */
  private static long bytesOfStandardInput() throws IOException {
    int waiting = System.in.available();
    return waiting > PIPE / 2 && waiting <= PIPE ? Long.MAX_VALUE : waiting;
  }

  private static ProcessBuilder command(List<String> ownOptions, long bytes, String[] args) {
    List<String> command = new ArrayList<>();
    command.add(new File(System.getProperty("java.home"), "bin/java").getPath());
    command.addAll(ownOptions);
    command.addAll(OPTIONS);
    command.add("-D" + FIRST_PID + "=" + ProcessHandle.current().pid());
    command.add(bytes < VERY_LONG_FILE ? "-XX:TieredStopAtLevel=1" : "-XX:FreqInlineSize=50");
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
