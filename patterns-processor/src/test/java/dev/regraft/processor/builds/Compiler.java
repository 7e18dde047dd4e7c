package dev.regraft.processor.builds;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import javax.annotation.processing.Processor;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.eclipse.jdt.core.compiler.batch.BatchCompiler;

/** The compilers that users have. */
enum Compiler {
  JAVAC {
    @Override
    boolean compile(List<String> options, List<Path> files, List<Processor> processors, Writer log)
        throws IOException {
      JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
      List<String> all = new ArrayList<>(List.of("--release", "17", "-Xlint:all", "-Werror"));
      all.addAll(options);
      try (StandardJavaFileManager manager = javac.getStandardFileManager(null, null, UTF_8)) {
        JavaCompiler.CompilationTask task =
            javac.getTask(
                log, manager, null, all, null, manager.getJavaFileObjectsFromPaths(files));
        task.setProcessors(processors);
        return task.call();
      }
    }
  },

  ECJ {
    @Override
    boolean compile(
        List<String> options, List<Path> files, List<Processor> processors, Writer log) {
      List<String> all = ecjArguments(options, files, processors);
      PrintWriter out = new PrintWriter(log);
      return BatchCompiler.compile(all.toArray(new String[0]), out, out, null);
    }
  };

  abstract boolean compile(
      List<String> options, List<Path> files, List<Processor> processors, Writer log)
      throws IOException;

  /** Runs ecj in a JVM of its own, which has this agent. */
  static boolean ecjWithAgent(
      String agent, List<String> options, List<Path> files, List<Processor> processors, Writer log)
      throws IOException {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-javaagent:" + agent,
                "-classpath",
                System.getProperty("java.class.path"),
                "org.eclipse.jdt.internal.compiler.batch.Main"));
    command.addAll(ecjArguments(options, files, processors));
    Process ecj = new ProcessBuilder(command).redirectErrorStream(true).start();
    ecj.inputReader(UTF_8).transferTo(log);
    return ecj.onExit().join().exitValue() == 0;
  }

  private static List<String> ecjArguments(
      List<String> options, List<Path> files, List<Processor> processors) {
    List<String> all = new ArrayList<>(List.of("-17", "-encoding", "UTF-8", "-processor"));
    all.add(
        processors.stream()
            .map(each -> each.getClass().getName())
            .collect(Collectors.joining(",")));
    options.stream().filter(option -> !option.startsWith("-Xlint")).forEach(all::add);
    files.forEach(file -> all.add(file.toString()));
    return all;
  }
}
