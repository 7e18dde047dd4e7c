package dev.regraft.processor.resolve;

import static java.util.Objects.requireNonNull;

import dev.regraft.processor.diagnostic.Limits;
import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Span;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.ir.Field;
import dev.regraft.processor.ir.NodeClass;
import dev.regraft.processor.ir.Op;
import dev.regraft.processor.java.Code;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import dev.regraft.processor.parse.ExprSyntax;
import dev.regraft.processor.rule.Origin;
import dev.regraft.processor.rule.Result;
import dev.regraft.processor.rule.Result.Item.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Resolves the expressions that build lists and chains. */
record ListConstructions(ExprResolver resolver, SetScope scope) {
  Term list(ExprSyntax.Listed listed, @Nullable Slot expected) {
    JavaTypes java = scope.java;
    TypeMirror wanted = expected == null ? null : java.contentOf(expected.type(), List.class);
    List<Term> items = new ArrayList<>();
    TypeMirror found = null;
    for (ExprSyntax.Item item : listed.items()) {
      Slot slot =
          wanted == null
              ? null
              : Slot.of(item.spliced() ? java.declared(List.class, wanted) : wanted);
      Term term = resolver.resolve(item.value(), slot);
      TypeMirror own = item.spliced() ? splicedContent(term, item) : term.type();
      found = found == null ? own : new Operators(scope).common(found, own);
      found =
          found == null || found.getKind() == TypeKind.NULL ? java.declared(Object.class) : found;
      items.add(term);
    }
    TypeMirror content =
        wanted != null ? wanted : found == null ? scope.builtIr.nodeType() : java.boxed(found);
    List<Result.Item> parts = new ArrayList<>();
    for (int i = 0; i < items.size(); i++) {
      ExprSyntax.Item item = listed.items().get(i);
      parts.add(
          new Result.Item(
              element(items.get(i), item, content).result(),
              item.spliced() ? Kind.SPLICE : Kind.ONE));
    }
    if (parts.size() == 1 && parts.get(0).value() instanceof Result.Comprehension whole) {
      return Term.of(whole);
    }
    return Term.of(
        new Result.ListOf(List.copyOf(parts), content, java.declared(List.class, content)));
  }

  Term comprehension(ExprSyntax.Comprehension syntax, @Nullable Slot expected) {
    Term source = resolver.resolve(syntax.source(), null);
    TypeMirror each = new Inference(scope).elementOf(source.type());
    if (each == null || source.nullable()) {
      throw Problem.at(
          syntax.source().span(),
          Tag.TYPE_MISMATCH,
          each == null
              ? "for needs a List or another Iterable, but this has the type %s; give one"
                  .formatted(Names.ofType(source.type()))
              : "for needs a list, but this may be null; match it with Some(...) first");
    }
    scope.use(each, syntax.source().span());
    resolver.requireNew(syntax.variable());
    Locals locals = resolver.locals;
    String name = syntax.variable().text();
    // A node or a helper that is Iterable may yield nodes which are not in the graph.
    Result.Local variable =
        JavaTypes.is(source.type(), List.class)
            ? locals.create(name, source.result(), each)
            : locals.createForJava(name, each);
    locals.declare(variable, false);
    try {
      ExprSyntax test = syntax.filter();
      Term filter =
          test == null ? null : resolver.condition(test, Tag.GUARD_NOT_BOOLEAN, "a filter");
      TypeMirror wanted =
          expected == null ? null : scope.java.contentOf(expected.type(), List.class);
      Term element = locals.assuming(test, true, () -> elementOf(syntax, wanted));
      TypeMirror content = wanted == null ? scope.java.boxed(element.type()) : wanted;
      return Term.of(
          new Result.Comprehension(
              variable,
              source.result(),
              filter == null ? null : filter.result(),
              element.result(),
              content,
              scope.java.declared(List.class, content)));
    } finally {
      locals.release(variable.name());
    }
  }

  private Term elementOf(ExprSyntax.Comprehension syntax, @Nullable TypeMirror wanted) {
    ExprSyntax element = syntax.element();
    Term term = resolver.resolve(element, wanted == null ? null : Slot.of(wanted));
    if (term.type().getKind() == TypeKind.NULL) {
      throw Problem.at(
          element.span(), Tag.TYPE_MISMATCH, "a list holds no null; leave elements out with if");
    }
    Slot slot = Slot.of(wanted == null ? term.type() : wanted);
    // The usual advice is a let, which cannot see the variable.
    if (term.nullable() && !term.isName() && scope.ir.isNode(slot.type())) {
      throw Problem.at(
          element.span(),
          Tag.TYPE_MISMATCH,
          "a list holds no null, but this may be null; call a method that always gives a node, and leave elements out with if");
    }
    Term converted = new Conversions(scope).convert(term, slot, element.span(), "an item");
    return new Constructions(resolver, scope)
        .required(element, converted, slot, "an item of a list");
  }

  private TypeMirror splicedContent(Term term, ExprSyntax.Item item) {
    TypeMirror content = scope.java.contentOf(term.type(), List.class);
    if (content == null) {
      throw Problem.at(
          item.value().span(),
          Tag.TYPE_MISMATCH,
          "only a List can be spliced, but this has the type "
              + Names.ofType(term.type())
              + "; leave out the dots");
    }
    return content;
  }

  private Term element(Term term, ExprSyntax.Item item, TypeMirror content) {
    JavaTypes java = scope.java;
    TypeMirror type =
        item.spliced()
            ? java.declared(List.class, java.types.getWildcardType(content, null))
            : content;
    Term converted =
        new Conversions(scope).convert(term, Slot.of(type), item.value().span(), "an item");
    // Either could be taken for the whole array of a varargs call.
    TypeKind kind = converted.type().getKind();
    return kind == TypeKind.NULL || kind == TypeKind.ARRAY
        ? Conversions.cast(converted, type)
        : converted;
  }

  Term chain(Op op, ExprSyntax.Listed listed) {
    scope.use(op, listed.span());
    // Each term nests the code one level deeper.
    Limits.check(listed.span(), listed.items().size(), Limits.NESTING, "terms in a chain");
    TypeMirror termType = scope.termType(op, listed.span());
    List<Field> attributes =
        Positions.all(op, false).stream().filter(field -> !field.isChild()).toList();
    boolean copies = attributes.stream().anyMatch(field -> field.source() == null);
    if (copies && (scope.builtIr != scope.ir || !resolver.isVariable(Result.Chain.topOf(op)))) {
      throw Problem.at(
          listed.span(),
          Tag.NOT_A_CHAIN,
          "%s has attributes, which a new chain copies from a matched one; match %s*[...] too"
              .formatted(op, op));
    }
    List<Result.Item> items = new ArrayList<>();
    boolean mayBeEmpty = true;
    for (ExprSyntax.Item item : listed.items()) {
      Slot slot =
          item.value() instanceof ExprSyntax.Comprehension
              ? Slot.of(scope.java.declared(List.class, termType))
              : null;
      Term term = element(resolver.resolve(item.value(), slot), item, termType);
      Kind kind =
          !item.spliced() ? Kind.ONE : op.equals(resolver.restOf(term)) ? Kind.REST : Kind.SPLICE;
      items.add(new Result.Item(term.result(), kind));
      mayBeEmpty &= item.spliced() && !resolver.isNeverEmpty(term);
    }
    if (items.isEmpty()) {
      throw Problem.at(
          listed.span(),
          Tag.WRONG_ARITY,
          "a chain needs at least one term; write " + op + "*[a, rest..]");
    }
    boolean derives = attributes.stream().anyMatch(field -> field.source() != null);
    Result.Build link = (copies && !derives) ? null : link(op, termType, listed.span());
    return new Term(new Result.Chain(op, List.copyOf(items), link, termType), mayBeEmpty);
  }

  /** Returns the node that joins {@code lhs} and {@code rhs}. */
  private Result.Build link(Op op, TypeMirror termType, Span span) {
    NodeClass owner = op.owner();
    Map<String, Term> operands =
        Map.of(
            owner.children().get(0).name(), Term.of(Code.of("lhs"), termType),
            owner.children().get(1).name(), Term.of(Code.of("rhs"), termType));
    Result top = new Result.Bound(Result.Chain.topOf(op), Origin.MIXED, scope.ir.nodeType());
    List<Result> values = new ArrayList<>();
    for (Field field : owner.fields()) {
      if (field.isChild()) {
        values.add(requireNonNull(operands.get(field.name())).result());
      } else if (field.role() == Field.Role.OPERATOR) {
        values.add(Constructions.operator(op, field).result());
      } else if (field.source() != null) {
        Term child = requireNonNull(operands.get(field.source()));
        values.add(new CopiedFields(resolver, scope).fromChild(op, field, child, span).result());
      } else {
        values.add(new Result.Copied(top, field.name(), null, List.of(owner), field.type()));
      }
    }
    return new Result.Build(op, List.copyOf(values), false);
  }
}
