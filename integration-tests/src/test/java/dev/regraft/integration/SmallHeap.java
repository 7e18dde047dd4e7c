package dev.regraft.integration;

import java.util.ArrayList;
import java.util.List;

/** Runs a program in a JVM of its own, whose heap it may fill. */
public final class SmallHeap {
  private SmallHeap() {}

  /** Returns the lines that the program printed. It must end normally. */
  public static List<String> run(Class<?> main, int megabytes, String... options) throws Exception {
    List<String> arguments = new ArrayList<>(List.of(options));
    arguments.add("-Xmx" + megabytes + "m");
    arguments.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
    return JdkTool.run("java", arguments).lines().toList();
  }
}
