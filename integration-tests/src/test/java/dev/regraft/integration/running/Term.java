package dev.regraft.integration.running;

import dev.regraft.annotations.Ir;
import java.util.List;

/** An IR for runs in which rules fire on each other's results. */
@Ir
sealed interface Term {
  record Zero() implements Term {}

  record Succ(Term n) implements Term {}

  record Plus(Term left, Term right) implements Term {}

  record Times(Term left, Term right) implements Term {}

  record Less(Term left, Term right) implements Term {}

  record Even(Term n) implements Term {}

  record True() implements Term {}

  record False() implements Term {}

  record Nil() implements Term {}

  record Cons(Term head, Term tail) implements Term {}

  record Insert(Term element, Term list) implements Term {}

  record Sort(Term list) implements Term {}

  record Const(long value) implements Term {}

  record Real(double value) implements Term {}

  record Var(String name) implements Term {}

  record Neg(Term operand) implements Term {}

  record Share(Term operand) implements Term {}

  record ToReal(Term operand) implements Term {}

  record Loop(long n, long sum) implements Term {}

  record Sum(List<Term> terms) implements Term {}

  /** Its constructor adds a node, as an implicit conversion does. */
  record RealAdd(Term left, Term right) implements Term {
    public RealAdd {
      left = left instanceof Const ? new ToReal(left) : left;
      right = right instanceof Const ? new ToReal(right) : right;
    }
  }

  /** Its constructor refuses a negative constant. */
  record Naturals(List<Term> terms) implements Term {
    public Naturals {
      if (terms.stream().anyMatch(term -> term instanceof Const c && c.value() < 0)) {
        throw new IllegalArgumentException("negative");
      }
    }
  }

  static Term number(int value) {
    Term number = new Zero();
    for (int i = 0; i < value; i++) {
      number = new Succ(number);
    }
    return number;
  }

  static int value(Term number) {
    int value = 0;
    Term rest = number;
    for (; rest instanceof Succ succ; rest = succ.n()) {
      value++;
    }
    if (!(rest instanceof Zero)) {
      throw new AssertionError("no number: " + print(rest));
    }
    return value;
  }

  static String print(Term term) {
    return TermIr.INSTANCE.print(term, 1000);
  }
}
