package dev.regraft.processor.resolve;

import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Span;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.ir.Field;
import dev.regraft.processor.ir.Op;
import dev.regraft.processor.parse.Name;
import java.util.List;

/** Which fields the parentheses after an operation list, in patterns and results alike. */
final class Positions {
  private Positions() {}

  static List<Field> all(Op op, boolean withOperator) {
    return op.owner().fields().stream()
        .filter(field -> withOperator || field.role() != Field.Role.OPERATOR)
        .toList();
  }

  static List<Field> usual(List<Field> all) {
    return all.stream().filter(field -> !field.isImplicit()).toList();
  }

  static Problem givenTwice(Name field) {
    return Problem.at(field.span(), Tag.DUPLICATE_NAME, "this field is given twice; remove one");
  }

  static Problem wrongArity(Op op, List<Field> fields, int given, Span span) {
    return wrongArity(op.name(), fields.stream().map(Field::name).toList(), given, span);
  }

  static Problem wrongArity(String what, List<String> names, int given, Span span) {
    return Problem.at(
        span,
        Tag.WRONG_ARITY,
        "%s takes %d argument%s, not %d; write %s(%s)"
            .formatted(
                what,
                names.size(),
                names.size() == 1 ? "" : "s",
                given,
                what,
                String.join(", ", names)));
  }
}
