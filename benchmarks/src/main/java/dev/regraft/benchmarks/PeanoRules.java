package dev.regraft.benchmarks;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.Rule;
import dev.regraft.annotations.RuleSet;
import dev.regraft.benchmarks.Peano.Cons;
import dev.regraft.benchmarks.Peano.False;
import dev.regraft.benchmarks.Peano.Fib;
import dev.regraft.benchmarks.Peano.Insert;
import dev.regraft.benchmarks.Peano.Less;
import dev.regraft.benchmarks.Peano.Nil;
import dev.regraft.benchmarks.Peano.Plus;
import dev.regraft.benchmarks.Peano.Sort;
import dev.regraft.benchmarks.Peano.Succ;
import dev.regraft.benchmarks.Peano.True;
import dev.regraft.benchmarks.Peano.Zero;

/** Fibonacci numbers and insertion sort: as one set, as two halves, and with Java bodies. */
final class PeanoRules {
  private PeanoRules() {}

  @RuleSet(ir = Peano.class)
  @Patterns(
      """
      Plus(Zero(), n) ~> n,
      Fib(Zero()) ~> Zero(),
      Fib(Succ(Zero())) ~> Succ(Zero()),
      Less(_, Zero()) ~> False(),
      Less(Zero(), Succ(_)) ~> True(),
      Sort(Nil()) ~> Nil(),
      Insert(x, Nil()) ~> Cons(x, Nil()),
      """)
  static final class BaseCases {}

  @RuleSet(ir = Peano.class)
  @Patterns(
      """
      Plus(Succ(m), n) ~> Succ(Plus(m, n)),
      Fib(Succ(m @ Succ(n))) ~> Plus(Fib(m), Fib(n)),
      Less(Succ(a), Succ(b)) ~> Less(a, b),
      Sort(Cons(x, xs)) ~> Insert(x, Sort(xs)),
      Insert(x, Cons(y, ys)) if rewritten(Less(y, x)) == True() ~> Cons(y, Insert(x, ys)),
      Insert(x, ys @ Cons(_, _)) ~> Cons(x, ys),
      """)
  static final class Steps {}

  @RuleSet(
      ir = Peano.class,
      include = {BaseCases.class, Steps.class})
  static final class Whole {}

  @RuleSet(ir = Peano.class)
  static final class Methods {
    private Methods() {}

    @Rule("Plus(Zero(), n)")
    static Peano plusZero(Peano n) {
      return n;
    }

    @Rule("Plus(Succ(m), n)")
    static Peano plus(Peano m, Peano n) {
      return new Succ(new Plus(m, n));
    }

    @Rule("Fib(Zero())")
    static Peano fibZero() {
      return new Zero();
    }

    @Rule("Fib(Succ(Zero()))")
    static Peano fibOne() {
      return new Succ(new Zero());
    }

    @Rule("Fib(Succ(m @ Succ(n)))")
    static Peano fib(Peano m, Peano n) {
      return new Plus(new Fib(m), new Fib(n));
    }

    @Rule("Less(_, Zero())")
    static Peano notLess() {
      return new False();
    }

    @Rule("Less(Zero(), Succ(_))")
    static Peano zeroIsLess() {
      return new True();
    }

    @Rule("Less(Succ(a), Succ(b))")
    static Peano less(Peano a, Peano b) {
      return new Less(a, b);
    }

    @Rule("Sort(Nil())")
    static Peano sortNil() {
      return new Nil();
    }

    @Rule("Sort(Cons(x, xs))")
    static Peano sort(Peano x, Peano xs) {
      return new Insert(x, new Sort(xs));
    }

    @Rule("Insert(x, Nil())")
    static Peano insertLast(Peano x) {
      return new Cons(x, new Nil());
    }

    @Rule("Insert(x, Cons(y, ys)) if rewritten(Less(y, x)) == True()")
    static Peano insertLater(Peano x, Peano y, Peano ys) {
      return new Cons(y, new Insert(x, ys));
    }

    @Rule("Insert(x, ys @ Cons(_, _))")
    static Peano insertHere(Peano x, Peano ys) {
      return new Cons(x, ys);
    }
  }
}
