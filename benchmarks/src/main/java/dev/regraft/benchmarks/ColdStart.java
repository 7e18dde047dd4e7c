package dev.regraft.benchmarks;

import static java.util.Objects.requireNonNull;

import dev.regraft.engine.GraphRewrite;
import java.util.List;
import java.util.stream.DoubleStream;

/** Times a first rewrite, with the loading of its classes, in a JVM that has just started. */
public final class ColdStart {
  private static final int STARTS = 5;

  private ColdStart() {}

  /** Returns the median of several starts, in nanoseconds. */
  static double median(String work) {
    return Sample.median(
        DoubleStream.generate(() -> Fork.run(List.of(), Fresh.class, work)[0])
            .limit(STARTS)
            .toArray());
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
