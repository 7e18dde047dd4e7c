package dev.regraft.processor.resolve;

import static java.util.Objects.requireNonNull;

import dev.regraft.processor.diagnostic.Faults;
import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Span;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.ir.Field;
import dev.regraft.processor.ir.NodeClass;
import dev.regraft.processor.ir.Op;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import dev.regraft.processor.java.Viewpoint;
import dev.regraft.processor.parse.ExprSyntax;
import dev.regraft.processor.parse.Name;
import dev.regraft.processor.rule.Result;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
    List<Result.Chain> gaps = new ArrayList<>();
    Faults faults = new Faults();
    boolean computedOperator = false;
    for (Field field : owner.fields()) {
      ExprSyntax syntax = given.get(field.name());
      if (syntax != null) {
        computedOperator |= field.role() == Field.Role.OPERATOR;
        faults.addTo(values, () -> argument(syntax, op, field, gaps));
      } else if (field.role() == Field.Role.OPERATOR) {
        values.add(operator(op, field));
      } else {
        values.add(Term.of(copied(op, field, span)));
      }
    }
    faults.throwIfAny();
    return unless(
        gaps, new Result.Build(op, values.stream().map(Term::result).toList(), computedOperator));
  }

  static Term operator(Op op, Field field) {
    return Term.of(
        new Result.Constant(requireNonNull(op.constant()), op.operatorValue(), field.type()));
  }

  /** An empty chain makes the whole result decline. */
  private static Term unless(List<Result.Chain> gaps, Result whole) {
    return gaps.isEmpty()
        ? Term.of(whole)
        : new Term(new Result.UnlessEmpty(List.copyOf(gaps), whole), true);
  }

  private Term argument(ExprSyntax syntax, Op op, Field field, List<Result.Chain> gaps) {
    String prefix = "the field " + field.name() + " of ";
    Term term = argument(syntax, Slot.of(field), prefix + op, gaps);
    // The copies of a for-block share their code if they give the same message.
    return term.result() instanceof Result.Required required && resolver.isLoopOp(op)
        ? Term.of(new Result.Required(required.child(), prefix + op.owner().name()))
        : term;
  }

  /** Adds to {@code gaps} the chains that leave the argument without a value if they are empty. */
  private Term argument(ExprSyntax syntax, Slot slot, String what, List<Result.Chain> gaps) {
    Term given = resolver.resolve(syntax, slot);
    if (given.nullable() && !(slot.nullable() && syntax instanceof ExprSyntax.Listed)) {
      if (given.result() instanceof Result.UnlessEmpty partial) {
        gaps.addAll(partial.chains());
        given = Term.of(partial.whole());
      } else if (given.result() instanceof Result.Chain chain && splicesBindingsAlone(chain)) {
        gaps.add(chain);
        given = Term.of(chain);
      }
    }
    Term term = new Conversions(scope).convert(given, slot, syntax.span(), what);
    boolean unchecked =
        syntax instanceof ExprSyntax.Call call
            && !Names.isCapitalized(call.name().text())
            && !(term.form() instanceof Result.Build || term.form() instanceof Result.Rewritten);
    if (slot.nullable() || !scope.builtIr.isNode(slot.type()) || !unchecked) {
      return term;
    }
    // A null child would otherwise surface later, in the engine, without the rule's name.
    return Term.of(new Result.Required(term.result(), what));
  }

  /** The test for an empty chain would compute anything but a binding twice. */
  private static boolean splicesBindingsAlone(Result.Chain chain) {
    return chain.inside().stream().allMatch(run -> run.uncast() instanceof Result.Bound);
  }

  /** Takes an implicit field from the matched node. */
  private Result copied(Op op, Field field, Span span) {
    Set<Op> roots = resolver.rootOps();
    List<NodeClass> owners =
        (roots == null ? scope.ir.ops() : roots).stream().map(Op::owner).distinct().toList();
    Field own = owners.size() == 1 ? owners.get(0).field(field.name()) : null;
    if (own != null && scope.java.types.isAssignable(own.type(), field.type())) {
      return new Result.Copied(field.name(), null, owners, own.type());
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
          return new Result.Copied(
              field.name(), new Result.Copied.Getter(rootType, getter), List.of(), field.type());
        }
      }
    }
    return copiedByClass(op, field, owners, span);
  }

  private Result copiedByClass(Op op, Field field, List<NodeClass> owners, Span span) {
    for (NodeClass owner : owners) {
      Field own = owner.field(field.name());
      if (own == null
          || !owner.isRecognizedByClass()
          || !JavaTypes.same(own.type(), field.type())) {
        if (field.isNullable()) {
          return new Result.Copied(field.name(), null, List.of(), scope.java.types.getNullType());
        }
        throw Problem.at(
            span,
            Tag.WRONG_ARITY,
            "the matched node has no %s to copy; give it, as in %s { %s: ..., ... }"
                .formatted(field.name(), op, field.name()));
      }
      scope.use(owner.declaration(), span);
    }
    return new Result.Copied(field.name(), null, owners, field.type());
  }

  /** Resolves {@code Some(value)}, or without a value {@code None}. */
  Term option(@Nullable ExprSyntax value, @Nullable Slot expected) {
    JavaTypes java = scope.java;
    TypeMirror content = expected == null ? null : java.contentOf(expected.type(), Optional.class);
    if (content == null && expected != null && expected.nullable()) {
      return value == null ? resolver.nothing() : resolver.resolve(value, Slot.of(expected.type()));
    }
    List<Result.Chain> gaps = new ArrayList<>();
    Term inner =
        value == null
            ? null
            : content == null
                ? resolver.resolve(value, null)
                : argument(value, Slot.of(content), "Some", gaps);
    if (content == null) {
      boolean typed = inner != null && inner.type().getKind() != TypeKind.NULL;
      content = inner != null && typed ? java.boxed(inner.type()) : scope.builtIr.nodeType();
    }
    Result present = inner == null ? null : inner.result();
    return unless(
        gaps, new Result.Option(present, content, java.declared(Optional.class, content)));
  }
}
