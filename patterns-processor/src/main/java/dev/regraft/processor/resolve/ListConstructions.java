package dev.regraft.processor.resolve;

import dev.regraft.processor.diagnostic.Limits;
import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.ir.Op;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import dev.regraft.processor.parse.ExprSyntax;
import dev.regraft.processor.rule.Result;
import dev.regraft.processor.rule.Result.Item.Kind;
import java.util.ArrayList;
import java.util.List;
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
    return Term.of(
        new Result.ListOf(List.copyOf(parts), content, java.declared(List.class, content)));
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
    boolean copiesAttributes = Positions.all(op, false).size() != 2;
    if (copiesAttributes && !resolver.isVariable(Result.Chain.topOf(op))) {
      throw Problem.at(
          listed.span(),
          Tag.NOT_A_CHAIN,
          "%s has attributes, which a new chain copies from a matched one; match %s*[...] too"
              .formatted(op, op));
    }
    List<Result.Item> items = new ArrayList<>();
    boolean mayBeEmpty = true;
    for (ExprSyntax.Item item : listed.items()) {
      Term term = element(resolver.resolve(item.value(), null), item, termType);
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
    return new Term(
        new Result.Chain(op, List.copyOf(items), copiesAttributes, termType), mayBeEmpty);
  }
}
