package dev.regraft.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Times {@code java -jar uop-opt.jar simplify} on a million operations, from outside. */
final class WholeProcess {
  private static final String OWN_JAR = "examples/uop-opt/target/uop-opt.jar";
  private static final int OPERATIONS = 1_000_000;

  /** Java cannot ask for the CPU time of a process that has ended, but a POSIX shell can. */
  private static final String SCRIPT = "\"$0\" -jar \"$1\" simplify \"$2\" >\"$3\" && times";

  private static final Pattern TIME = Pattern.compile("(\\d+)m([\\d.,]+)s");

  private record Seconds(double wall, double cpu) {}

  private final String jar;
  private final String exprFile;
  private final Map<Integer, Seconds> rounds = new HashMap<>();

  private WholeProcess(String jar, String exprFile) {
    this.jar = jar;
    this.exprFile = exprFile;
  }

  /** Returns the rows, beside another build of the program unless {@code otherJar} is empty. */
  static List<Row> rows(String exprFile, String otherJar) {
    WholeProcess ours = new WholeProcess(OWN_JAR, exprFile);
    WholeProcess theirs = new WholeProcess(otherJar, exprFile);
    String work = "`uop-opt simplify`, a million operations";
    Row wall = Row.of("process/wall", work, "s", round -> ours.in(round).wall);
    Row cpu = Row.of("process/cpu", work, "s of CPU", round -> ours.in(round).cpu);
    return otherJar.isEmpty()
        ? List.of(wall, cpu)
        : List.of(
            wall.timeBeside("the other jar", round -> theirs.in(round).wall),
            cpu.timeBeside("the other jar", round -> theirs.in(round).cpu));
  }

  private Seconds in(int round) {
    return rounds.computeIfAbsent(round, unseen -> measure());
  }

  private Seconds measure() {
    List<String> problems = SymbolicBenchmark.problems(exprFile);
    int copies = (int) Math.ceil((double) OPERATIONS / SymbolicBenchmark.operations(exprFile));
    try {
      Path in = Files.createTempFile("problems", ".expr");
      Path out = Files.createTempFile("answers", ".expr");
      try {
        Files.write(in, Collections.nCopies(copies, String.join("\n", problems)));
        Seconds seconds = time(in, out);
        if (Files.readAllLines(out).size() != copies * problems.size()) {
          throw new IllegalStateException(jar + " has not answered every problem");
        }
        return seconds;
      } finally {
        Files.delete(in);
        Files.delete(out);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Seconds time(Path in, Path out) throws IOException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    long start = System.nanoTime();
    Process shell =
        new ProcessBuilder("sh", "-c", SCRIPT, java, jar, in.toString(), out.toString())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    String times = new String(shell.getInputStream().readAllBytes(), UTF_8);
    if (shell.onExit().join().exitValue() != 0) {
      throw new IllegalStateException(jar + " failed");
    }
    return new Seconds((System.nanoTime() - start) / 1e9, total(times));
  }

  /** Adds up the user and system times that {@code times} prints. */
  private static double total(String times) {
    return TIME.matcher(times)
        .results()
        .mapToDouble(
            time ->
                60 * Double.parseDouble(time.group(1))
                    + Double.parseDouble(time.group(2).replace(',', '.')))
        .sum();
  }
}
