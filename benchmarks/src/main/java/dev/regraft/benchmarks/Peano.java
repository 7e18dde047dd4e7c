package dev.regraft.benchmarks;

import dev.regraft.annotations.Ir;

/** Unary numbers and lists of them, for runs that are nothing but rules firing on results. */
@Ir
sealed interface Peano {
  record Zero() implements Peano {}

  record Succ(Peano n) implements Peano {}

  record Plus(Peano left, Peano right) implements Peano {}

  record Fib(Peano n) implements Peano {}

  record True() implements Peano {}

  record False() implements Peano {}

  record Less(Peano left, Peano right) implements Peano {}

  record Nil() implements Peano {}

  record Cons(Peano head, Peano tail) implements Peano {}

  record Insert(Peano element, Peano list) implements Peano {}

  record Sort(Peano list) implements Peano {}
}
