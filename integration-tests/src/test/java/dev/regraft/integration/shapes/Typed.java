package dev.regraft.integration.shapes;

import dev.regraft.annotations.Ir;
import java.util.List;
import java.util.Optional;

/** A typed language in the style of a GADT. */
@Ir
sealed interface Typed<T> {
  record Num(int value) implements Typed<Integer> {}

  record Truth(boolean value) implements Typed<Boolean> {}

  record Sum(Typed<Integer> left, Typed<Integer> right) implements Typed<Integer> {}

  record Same<A>(Typed<A> left, Typed<A> right) implements Typed<Boolean> {}

  record If<T>(Typed<Boolean> test, Typed<T> then, Typed<T> otherwise) implements Typed<T> {}

  record Many<T>(List<Typed<T>> items, Optional<Typed<? extends T>> last)
      implements Typed<List<T>> {}

  record Ranked<T extends Comparable<T>>(T low, List<T> others) implements Typed<T> {}
}
