package dev.regraft.processor.resolve;

import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Suggestions;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.ir.Field;
import dev.regraft.processor.ir.Op;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import dev.regraft.processor.parse.Name;
import dev.regraft.processor.rule.Pattern;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Words the message about a name that an expression cannot find. */
record UnknownNames(ExprResolver resolver, SetScope scope) {
  Problem at(Name name, @Nullable Slot expected, boolean wantsNode) {
    String text = name.text();
    String misuse = misuse(name);
    if (misuse != null) {
      return Problem.at(name.span(), Tag.UNKNOWN_NAME, misuse);
    }
    Members members = new Members(resolver, scope);
    List<String> others = new ArrayList<>(members.constantNames(name, expected, type -> true));
    if (!Names.isCapitalized(text)) {
      return Problem.at(
          name.span(),
          Tag.UNKNOWN_NAME,
          "the pattern does not bind " + text + adviceOnUnbound(text, others, "bind it there"));
    }
    TypeElement holder = expected == null ? enumWith(text) : null;
    if (holder != null) {
      return Problem.at(
          name.span(),
          Tag.UNKNOWN_NAME,
          "nothing here says which type %s belongs to; write %s.%s"
              .formatted(text, Names.of(holder), text));
    }
    others.addAll(resolver.variableNames());
    List<String> fitting = new ArrayList<>();
    if (expected != null) {
      fitting.addAll(
          members.constantNames(
              name, expected, type -> scope.java.types.isAssignable(type, expected.type())));
      fitting.addAll(wantsNode ? scope.builtIr.opNames() : List.of());
    }
    return Problem.at(
        name.span(),
        Tag.UNKNOWN_NAME,
        "no operation, constant or class is named "
            + text
            + Suggestions.among(text, fitting, others, "declare it, or write its full name"));
  }

  /** Returns the message for a name that exists but cannot stand here, or else null. */
  private @Nullable String misuse(Name name) {
    String text = name.text();
    if (resolver.locals.isAnnounced(text)) {
      return text + " has no value yet; use it after its let";
    } else if (scope.definitions.containsKey(text)) {
      return text + " is a named pattern; write @" + text;
    } else if (!Names.isCapitalized(text)) {
      return null;
    } else if (scope.type(text, name.span().source().element()) != null) {
      return text + " is a class, and no value; name one of its constants or methods";
    }
    return null;
  }

  /** Returns an enum that the IR's fields use and that has this constant, or null. */
  private @Nullable TypeElement enumWith(String constant) {
    return scope.builtIr.ops().stream()
        .flatMap(op -> op.owner().fields().stream())
        .map(Field::type)
        .filter(JavaTypes::isEnum)
        .map(JavaTypes::element)
        .filter(
            type ->
                scope.viewpoint.members(type, constant).stream()
                    .anyMatch(member -> member.getKind() == ElementKind.ENUM_CONSTANT))
        .findFirst()
        .orElse(null);
  }

  /** Ends the message about a name that the pattern does not bind. */
  String adviceOnUnbound(String name, List<String> others, String otherwise) {
    Op op = leavingOut(resolver.pattern, name);
    return op == null
        ? Suggestions.among(name, resolver.variableNames(), others, otherwise)
        : "; it is a field of %s, so bind it by name, as in %s { %s, .. }".formatted(op, op, name);
  }

  /** Returns the first operation in a pattern that has this field and does not look at it. */
  private static @Nullable Op leavingOut(Pattern pattern, String field) {
    if (pattern instanceof Pattern.Node node
        && node.ops().get(0).owner().field(field) != null
        && node.parts().stream().noneMatch(part -> part.field().equals(field))) {
      return node.ops().get(0);
    }
    return pattern.inside().stream()
        .flatMap(inner -> Stream.ofNullable(leavingOut(inner, field)))
        .findFirst()
        .orElse(null);
  }
}
