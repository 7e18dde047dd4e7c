package dev.regraft.processor.resolve;

import dev.regraft.processor.diagnostic.Limits;
import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Span;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.ir.Op;
import dev.regraft.processor.java.Code;
import dev.regraft.processor.java.Engine;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import dev.regraft.processor.parse.ExprSyntax;
import dev.regraft.processor.rule.Term;
import java.util.ArrayList;
import java.util.Iterator;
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
        wanted != null ? wanted : found == null ? scope.ir.nodeType() : java.boxed(found);
    List<Code> parts = new ArrayList<>();
    boolean splices = listed.items().stream().anyMatch(ExprSyntax.Item::spliced);
    for (int i = 0; i < items.size(); i++) {
      ExprSyntax.Item item = listed.items().get(i);
      Code code = element(items.get(i), item, content).code();
      parts.add(
          splices && !item.spliced() ? Code.of("$T.<$T>of($L)", List.class, content, code) : code);
    }
    return Term.of(
            Code.of(
                "$T.<$T>$L($L)",
                splices ? Engine.VALUES : List.class,
                content,
                splices ? "concat" : "of",
                Code.join(", ", parts)),
            java.declared(List.class, content))
        .withForm(splices ? new Term.Opaque() : new Term.Listed(items));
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
    Code join = joiner(op, termType, listed.span());
    Code chain = null;
    List<Term> runs = new ArrayList<>();
    for (ExprSyntax.Item item : listed.items()) {
      Term term = element(resolver.resolve(item.value(), null), item, termType);
      Code part = term.code();
      if (item.spliced()) {
        runs.add(term);
        part =
            op.equals(resolver.restOf(term))
                ? Code.of("($T) (($T<?>) $L).tree()", termType, Engine.TERMS, part)
                : Code.of("$T.<$T>chainOf($L, $L)", Engine.VALUES, termType, join, part);
      }
      chain =
          chain == null
              ? part
              : Code.of("$T.<$T>link($L, $L, $L)", Engine.VALUES, termType, join, chain, part);
    }
    if (chain == null) {
      throw Problem.at(
          listed.span(),
          Tag.WRONG_ARITY,
          "a chain needs at least one term; write " + op + "*[a, rest..]");
    }
    Term whole = Term.of(Code.of("($L)", chain), termType);
    if (runs.size() < listed.items().size() || runs.stream().anyMatch(resolver::isNeverEmpty)) {
      return whole;
    }
    Code isEmpty =
        Code.join(" && ", runs.stream().map(run -> Code.of("$L.isEmpty()", run.code())).toList());
    // Anything but a binding would be computed twice.
    boolean bound = runs.stream().allMatch(run -> run.form() instanceof Term.Variable);
    return whole
        .orNull(true)
        .withForm(bound ? new Term.Partial(isEmpty, whole) : new Term.Opaque());
  }

  private Code joiner(Op op, TypeMirror termType, Span span) {
    if (Positions.all(op, false).size() == 2) {
      Iterator<String> operands = List.of("lhs", "rhs").iterator();
      List<Term> values =
          op.owner().fields().stream()
              .map(
                  f ->
                      Term.of(
                          f.isChild() ? Code.of(operands.next()) : op.operatorValue(), f.type()))
              .toList();
      return Code.of("(lhs, rhs) -> ($T) $L", termType, Constructions.create(op.owner(), values));
    }
    Term.ChainTop top = new Term.ChainTop(op);
    if (!resolver.isVariable(top.name())) {
      throw Problem.at(
          span,
          Tag.NOT_A_CHAIN,
          "%s has attributes, which a new chain copies from a matched one; match %s*[...] too"
              .formatted(op, op));
    }
    return Code.of("(lhs, rhs) -> ($T) $L.join($L, lhs, rhs)", termType, Code.Given.MATCH, top);
  }
}
