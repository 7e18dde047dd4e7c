package dev.regraft.integration.shapes;

import dev.regraft.annotations.Ir;
import java.util.List;

/** An IR that is generic in what its leaves hold. */
@Ir
sealed interface Regex<S> {
  record Symbol<S>(S symbol) implements Regex<S> {}

  record Star<S>(Regex<S> body) implements Regex<S> {}

  record Either<S>(List<? extends Regex<S>> choices) implements Regex<S> {}
}
