package dev.regraft.benchmarks;

import static java.util.Objects.requireNonNull;

import dev.regraft.engine.GraphRewrite;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.stream.IntStream;

/** Times a first rewrite, with the loading of its classes, in a JVM that has just started. */
public final class ColdStart {
  private static final int STARTS = 9;

  private ColdStart() {}

  /** Returns the median of several starts, in nanoseconds. */
  static double median(String work) {
    return IntStream.range(0, STARTS).mapToLong(i -> start(work)).sorted().toArray()[STARTS / 2];
  }

  private static long start(String work) {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    ProcessBuilder command =
        new ProcessBuilder(
            java, "-cp", System.getProperty("java.class.path"), Fresh.class.getName(), work);
    try (InputStream output =
        command.redirectError(ProcessBuilder.Redirect.INHERIT).start().getInputStream()) {
      return Long.parseLong(new String(output.readAllBytes(), StandardCharsets.UTF_8).strip());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Runs in the new JVM. It has no lambdas, which would pay part of the cost in advance. */
  public static final class Fresh {
    private Fresh() {}

    public static void main(String[] args) {
      long start = System.nanoTime();
      Object result = args[0].equals("symbolic") ? symbolic() : twelve(args[0].equals("hand"));
      long elapsed = System.nanoTime() - start;
      requireNonNull(result);
      System.out.println(elapsed);
    }

    private static Object twelve(boolean byHand) {
      Expr root = Blueprint.of("dag", 30, 0).build();
      return byHand
          ? HandWritten.simplify(root)
          : GraphRewrite.graphRewrite(TwelveMatcher.INSTANCE, root);
    }

    private static Object symbolic() {
      return dev.regraft.symbolic.Symbolic.simplify(
          dev.regraft.symbolic.text.Problem.parse(
                  "i in 0..63; j in 0..3; t = i*4 + j; t / 4 + t % 4")
              .result());
    }
  }
}
