package failing;

import dev.regraft.annotations.*;

@RuleSet(ir = Sorts.Query.class)
@Patterns("""
    Filter(input, True) ~> True,
    Filter(True, _) ~> Scan,
    Filter(input, predicate) ~> Filter(predicate, input),
    """)
final class Sorts {
  @Ir
  sealed interface Query {}

  sealed interface Plan extends Query {}

  sealed interface Predicate extends Query {}

  record Scan() implements Plan {}

  record Filter(Plan input, Predicate predicate) implements Plan {}

  record True() implements Predicate {}
}
