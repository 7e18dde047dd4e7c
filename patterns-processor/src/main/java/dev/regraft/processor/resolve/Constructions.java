package dev.regraft.processor.resolve;

import static java.util.Objects.requireNonNull;

import dev.regraft.processor.diagnostic.Faults;
import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Span;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.ir.Field;
import dev.regraft.processor.ir.NodeClass;
import dev.regraft.processor.ir.Op;
import dev.regraft.processor.java.Code;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import dev.regraft.processor.java.Viewpoint;
import dev.regraft.processor.parse.ExprSyntax;
import dev.regraft.processor.parse.Name;
import dev.regraft.processor.rule.Term;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Resolves the expressions that build nodes and options. */
record Constructions(ExprResolver resolver, SetScope scope) {
  Term byPosition(Op op, List<ExprSyntax> arguments, boolean withOperator, Span span) {
    List<Field> all = Positions.all(op, withOperator);
    List<Field> usual = Positions.usual(all);
    List<Field> fields = arguments.size() == all.size() ? all : usual;
    if (arguments.size() != fields.size()) {
      throw Positions.wrongArity(op, usual, arguments.size(), span);
    }
    Map<String, ExprSyntax> given = new HashMap<>();
    for (int i = 0; i < fields.size(); i++) {
      given.put(fields.get(i).name(), arguments.get(i));
    }
    return build(op, given, span);
  }

  Term byName(Op op, ExprSyntax.Struct struct, boolean withOperator) {
    Map<String, ExprSyntax> given = new HashMap<>();
    List<Field> fields = Positions.all(op, withOperator);
    for (ExprSyntax.Assignment assignment : struct.fields()) {
      Name name = assignment.field();
      if (fields.stream().noneMatch(field -> field.name().equals(name.text()))) {
        throw scope.unknownField(op, name);
      }
      if (given.put(name.text(), assignment.value()) != null) {
        throw Problem.at(name.span(), Tag.DUPLICATE_NAME, "this field is given twice; remove one");
      }
    }
    for (Field field : Positions.usual(fields)) {
      if (!given.containsKey(field.name())) {
        throw Problem.at(
            struct.span(),
            Tag.WRONG_ARITY,
            struct.name().text()
                + " lacks the field "
                + field.name()
                + "; a result gives every field");
      }
    }
    return build(op, given, struct.span());
  }

  private Term build(Op op, Map<String, ExprSyntax> given, Span span) {
    NodeClass owner = op.owner();
    scope.use(op, span);
    List<Term> values = new ArrayList<>();
    List<Code> gaps = new ArrayList<>();
    Faults faults = new Faults();
    boolean known = true;
    for (Field field : owner.fields()) {
      ExprSyntax syntax = given.get(field.name());
      if (syntax != null) {
        known &= field.role() != Field.Role.OPERATOR;
        faults.addTo(
            values,
            () ->
                argument(syntax, Slot.of(field), "the field " + field.name() + " of " + op, gaps));
      } else if (field.role() == Field.Role.OPERATOR) {
        Term.Form constant = new Term.Constant(requireNonNull(op.constant()));
        values.add(new Term(op.operatorValue(), field.type(), false, constant));
      } else {
        values.add(copied(op, field, span).withForm(new Term.Copied(field.name())));
      }
    }
    faults.throwIfAny();
    return unless(gaps, made(op, values, known));
  }

  /** An empty chain makes the whole result decline. */
  private static Term unless(List<Code> gaps, Term whole) {
    if (gaps.isEmpty()) {
      return whole;
    }
    Code isEmpty = Code.of("($L)", Code.join(" || ", gaps));
    Code code = Code.of("($L ? null : $L)", isEmpty, whole.code());
    return new Term(code, whole.type(), true, new Term.Partial(isEmpty, whole));
  }

  private Term made(Op op, List<Term> values, boolean known) {
    NodeClass owner = op.owner();
    Code code = create(owner, values);
    if (owner.kind() == NodeClass.Kind.FACTORY || owner.kind() == NodeClass.Kind.ADAPTED) {
      // A factory may simplify, so only its declared type is known.
      return Term.of(code, owner.createdType());
    }
    return new Term(
        owner.type().getTypeArguments().isEmpty() ? code : Code.of("(($T) $L)", owner.type(), code),
        owner.type(),
        false,
        known ? new Term.Built(op, values) : new Term.Opaque());
  }

  static Code create(NodeClass owner, List<Term> values) {
    List<Code> codes = new ArrayList<>();
    for (int i = 0; i < values.size(); i++) {
      Term value = values.get(i);
      codes.add(
          (owner.isOverloaded() ? Conversions.cast(value, owner.fields().get(i).type()) : value)
              .code());
    }
    return owner.create(codes);
  }

  /** Adds to {@code gaps} the condition under which the argument has no value. */
  private Term argument(ExprSyntax syntax, Slot slot, String what, List<Code> gaps) {
    Term given = resolver.resolve(syntax, slot);
    if (given.form() instanceof Term.Partial partial
        && !(slot.nullable() && syntax instanceof ExprSyntax.Listed)) {
      gaps.add(partial.isEmpty());
      given = partial.whole();
    }
    Term term = new Conversions(scope).convert(given, slot, syntax.span(), what);
    boolean unchecked =
        syntax instanceof ExprSyntax.Call call
            && !Names.isCapitalized(call.name().text())
            && term.form() instanceof Term.Opaque;
    if (slot.nullable() || !scope.ir.isNode(slot.type()) || !unchecked) {
      return term;
    }
    // A null child would otherwise surface later, in the engine, without the rule's name.
    return Term.of(
        Code.of("$T.requireNonNull($L, $S)", Objects.class, term.code(), what + " is null"),
        term.type());
  }

  /** Takes an implicit field from the matched node. */
  private Term copied(Op op, Field field, Span span) {
    Set<Op> roots = resolver.rootOps();
    List<NodeClass> owners =
        (roots == null ? scope.ir.ops() : roots).stream().map(Op::owner).distinct().toList();
    Field own = owners.size() == 1 ? owners.get(0).field(field.name()) : null;
    if (own != null && scope.java.types.isAssignable(own.type(), field.type())) {
      Code root = Code.of("(($T) $L)", owners.get(0).type(), Code.Given.ROOT);
      return Term.of(own.read(root), own.type());
    }
    TypeMirror rootType =
        roots == null ? scope.ir.nodeType() : scope.ir.typeOf(roots, scope.ir.nodeType());
    for (String getter : List.of(field.name(), "get" + Names.capitalized(field.name()))) {
      for (ExecutableElement method :
          ElementFilter.methodsIn(scope.viewpoint.members(JavaTypes.element(rootType), getter))) {
        if (method.getParameters().isEmpty()
            && !Viewpoint.isStatic(method)
            && scope.viewpoint.sees(method)
            && scope.java.types.isAssignable(method.getReturnType(), field.type())) {
          scope.use(method, span);
          scope.use(JavaTypes.element(rootType), span);
          return Term.of(
              Code.of("(($T) $L).$L()", rootType, Code.Given.ROOT, getter), field.type());
        }
      }
    }
    return copiedByClass(op, field, owners, span);
  }

  private Term copiedByClass(Op op, Field field, List<NodeClass> owners, Span span) {
    Code choice = null;
    for (NodeClass owner : owners) {
      Field own = owner.field(field.name());
      if (own == null
          || !owner.isRecognizedByClass()
          || !JavaTypes.same(own.type(), field.type())) {
        if (field.isNullable()) {
          return Term.of(Code.of("null"), scope.java.types.getNullType());
        }
        throw Problem.at(
            span,
            Tag.WRONG_ARITY,
            "the matched node has no %s to copy; give it, as in %s { %s: ..., ... }"
                .formatted(field.name(), op, field.name()));
      }
      scope.use(owner.declaration(), span);
      Code read = own.read(Code.of("(($T) $L)", owner.type(), Code.Given.ROOT));
      choice =
          choice == null
              ? read
              : Code.of(
                  "($L instanceof $T ? $L : $L)", Code.Given.ROOT, owner.type(), read, choice);
    }
    return Term.of(requireNonNull(choice), field.type());
  }

  /** Resolves {@code Some(value)}, or without a value {@code None}. */
  Term option(@Nullable ExprSyntax value, @Nullable Slot expected) {
    JavaTypes java = scope.java;
    TypeMirror content = expected == null ? null : java.contentOf(expected.type(), Optional.class);
    if (content == null && expected != null && expected.nullable()) {
      return value == null ? resolver.nothing() : resolver.resolve(value, Slot.of(expected.type()));
    }
    List<Code> gaps = new ArrayList<>();
    Term inner =
        value == null
            ? null
            : content == null
                ? resolver.resolve(value, null)
                : argument(value, Slot.of(content), "Some", gaps);
    if (content == null) {
      boolean typed = inner != null && inner.type().getKind() != TypeKind.NULL;
      content = inner != null && typed ? java.boxed(inner.type()) : scope.ir.nodeType();
    }
    Code code =
        inner == null
            ? Code.of("$T.<$T>empty()", Optional.class, content)
            : Code.of("$T.<$T>of($L)", Optional.class, content, inner.code());
    Term.Form form = new Term.Listed(inner == null ? List.of() : List.of(inner));
    return unless(gaps, Term.of(code, java.declared(Optional.class, content)).withForm(form));
  }
}
