package dev.regraft.benchmarks;

import dev.regraft.benchmarks.Peano.Cons;
import dev.regraft.benchmarks.Peano.Fib;
import dev.regraft.benchmarks.Peano.Nil;
import dev.regraft.benchmarks.Peano.Sort;
import dev.regraft.benchmarks.Peano.Succ;
import dev.regraft.benchmarks.Peano.Zero;
import dev.regraft.engine.PatternMatcher;
import dev.regraft.engine.Rewriter;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.UnaryOperator;

/** Long runs of {@link PeanoRules}, beside the same functions as plain recursive Java. */
public final class PeanoBenchmark {
  static final List<String> WORK = List.of("fib", "sort");
  static final List<String> SIDES = List.of("patterns", "joined", "methods", "java");

  private PeanoBenchmark() {}

  /** Takes the work and two sides, and prints each side's nanoseconds a firing. */
  public static void main(String[] args) {
    Peano input = input(args[0], args[0].equals("fib") ? 26 : 400);
    UnaryOperator<Peano> ours = side(args[1]);
    UnaryOperator<Peano> theirs = side(args[2]);
    if (!PeanoIr.INSTANCE.equal(ours.apply(input), theirs.apply(input))) {
      throw new AssertionError(args[1] + " and " + args[2] + " disagree");
    }
    // The count comes last, so that the JIT has not seen a listener while it matters.
    double[] nanos =
        Turns.costs(
            () -> Turns.time(ours, List.of(input)), () -> Turns.time(theirs, List.of(input)));
    AtomicLong firings = new AtomicLong();
    Rewriter.of(PeanoRules_WholeMatcher.INSTANCE)
        .listener(firing -> firings.incrementAndGet())
        .rewrite(input);
    for (double each : nanos) {
      System.out.println(each / firings.get());
    }
  }

  static Peano input(String work, int size) {
    if (work.equals("fib")) {
      return new Fib(number(size));
    }
    Random random = new Random(1);
    Peano list = new Nil();
    for (int i = 0; i < size; i++) {
      list = new Cons(number(random.nextInt(size / 2)), list);
    }
    return new Sort(list);
  }

  private static Peano number(int value) {
    Peano number = new Zero();
    for (int i = 0; i < value; i++) {
      number = new Succ(number);
    }
    return number;
  }

  static UnaryOperator<Peano> side(String name) {
    return switch (name) {
      case "patterns" -> by(PeanoRules_WholeMatcher.INSTANCE);
      case "joined" ->
          by(PeanoRules_BaseCasesMatcher.INSTANCE.plus(PeanoRules_StepsMatcher.INSTANCE));
      case "methods" -> by(PeanoRules_MethodsMatcher.INSTANCE);
      default -> root -> root instanceof Fib fib ? fib(fib.n()) : sort(((Sort) root).list());
    };
  }

  private static UnaryOperator<Peano> by(PatternMatcher<Peano, Object> rules) {
    return Rewriter.of(rules)::rewrite;
  }

  private static Peano plus(Peano m, Peano n) {
    return m instanceof Succ succ ? new Succ(plus(succ.n(), n)) : n;
  }

  private static Peano fib(Peano n) {
    return n instanceof Succ one && one.n() instanceof Succ two ? plus(fib(two), fib(two.n())) : n;
  }

  private static boolean less(Peano a, Peano b) {
    return b instanceof Succ right && (!(a instanceof Succ left) || less(left.n(), right.n()));
  }

  private static Peano sort(Peano list) {
    return list instanceof Cons cons ? insert(cons.head(), sort(cons.tail())) : list;
  }

  private static Peano insert(Peano x, Peano list) {
    return list instanceof Cons cons && less(cons.head(), x)
        ? new Cons(cons.head(), insert(x, cons.tail()))
        : new Cons(x, list);
  }
}
