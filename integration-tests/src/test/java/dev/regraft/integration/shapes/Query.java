package dev.regraft.integration.shapes;

import dev.regraft.annotations.Ir;
import java.util.List;
import java.util.Optional;

/** Two sorts, and fields that take less than a whole sort. */
@Ir
sealed interface Query {
  sealed interface Plan extends Query {}

  sealed interface Scalar extends Query {}

  record Scan(String table) implements Plan {}

  record Filter(Plan input, Scalar predicate) implements Plan {}

  record Sort(Plan input, List<Column> keys, Optional<Column> tieBreak) implements Plan {}

  record Column(String name) implements Scalar {}

  record Bool(boolean value) implements Scalar {}

  record And(Scalar left, Scalar right) implements Scalar {}

  record Exists(Plan query) implements Scalar {}
}
