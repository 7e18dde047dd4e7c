package dev.regraft.processor.ir;

import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Tag;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Element;

/** Beyond these sizes the descriptor of an IR might not fit in a class file. */
final class Sizes {
  private Sizes() {}

  static void check(Element declaration, List<Op> ops, Collection<NodeClass> helpers) {
    List<NodeClass> classes = ops.stream().map(Op::owner).distinct().toList();
    List<NodeClass> all = Stream.concat(classes.stream(), helpers.stream()).toList();
    List<Field> fields = all.stream().flatMap(owner -> owner.fields().stream()).toList();
    limit(declaration, ops.size(), 2_500, "operations in one IR");
    limit(declaration, classes.size(), 1_000, "classes in one IR");
    limit(declaration, fields.size(), 6_000, "fields in one IR");
    limit(
        declaration,
        fields.stream().filter(field -> field.storage().holder() != null).count(),
        1_000,
        "fields with children in containers in one IR");
    for (NodeClass owner : all) {
      long optional = owner.children().stream().filter(f -> f.arity() != Field.Arity.ONE).count();
      limit(owner.declaration(), optional, 24, "lists and options of children in one class");
    }
  }

  static void limit(Element where, long count, int limit, String what) {
    if (count > limit) {
      throw Problem.on(
          where,
          Tag.LIMIT,
          "more than " + limit + " " + what + "; hold some of them in a list or an attribute");
    }
  }
}
