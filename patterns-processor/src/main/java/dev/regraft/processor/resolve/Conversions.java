package dev.regraft.processor.resolve;

import com.palantir.javapoet.TypeName;
import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Span;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.java.Code;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import dev.regraft.processor.java.Viewpoint;
import dev.regraft.processor.rule.Result;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Turns a term into one of the type that its place needs. */
record Conversions(SetScope scope) {
  static Term literal(JavaTypes java, Object value) {
    Code code = Code.literal(value);
    boolean negative = value instanceof Number && value.toString().startsWith("-");
    return Term.of(
        new Result.Constant(value, negative ? Code.of("($L)", code) : code, java.typeOf(value)));
  }

  static Term cast(Term term, TypeMirror type) {
    if (JavaTypes.same(term.type(), type)) {
      return term;
    }
    // A constant stays free of holes, so that it can initialize a static field.
    return new Term(
        term.result() instanceof Result.Constant constant
            ? new Result.Constant(constant.value(), constant.spelling().cast(type), type)
            : new Result.Cast(term.result(), false, type),
        term.nullable());
  }

  /** Returns the term as a value of {@code type}, as Java would assign it, or null. */
  @Nullable Term assign(Term term, TypeMirror type) {
    JavaTypes java = scope.java;
    if (java.types.isAssignable(term.type(), type)
        && !(term.type().getKind() == TypeKind.NULL && type.getKind().isPrimitive())) {
      return term;
    }
    if (sameButForNodeArguments(term.type(), type)) {
      return new Term(new Result.Cast(term.result(), true, type), term.nullable());
    }
    return null;
  }

  /** Rules do not track the type arguments of a generic IR: {@code Expr<?>} is any {@code Expr}. */
  private boolean sameButForNodeArguments(TypeMirror from, TypeMirror to) {
    if (scope.isNode(to)) {
      return scope.java.isSubclass(from, to);
    }
    for (Class<?> container : List.of(List.class, Optional.class)) {
      TypeMirror fromContent = scope.java.contentOf(from, container);
      TypeMirror toContent = scope.java.contentOf(to, container);
      if (fromContent != null && toContent != null && scope.isNode(toContent)) {
        return scope.java.isSubclass(fromContent, toContent);
      }
    }
    return false;
  }

  /** Like {@link #assign}, but a number may also widen into a box, or go through a factory. */
  Term convert(Term term, Slot slot, Span span, String what) {
    TypeMirror type = slot.type();
    if (term.nullable()
        && !slot.nullable()
        && (scope.isNode(type) || type.getKind().isPrimitive())) {
      throw Problem.at(
          span,
          Tag.TYPE_MISMATCH,
          what
              + " cannot be absent, but this may be null; "
              + (term.form() instanceof Result.Bound
                  ? "match it with Some(...) first"
                  : term.form() instanceof Result.Local
                      ? "compare it with null in a guard first"
                      : "name it with let, and test that in a guard"));
    }
    Term converted = assign(term, type);
    if (converted == null) {
      converted = asPrimitive(term, JavaTypes.unboxed(type));
    }
    if (converted == null && !scope.isNode(type)) {
      converted = throughFactory(term, type, span);
    }
    if (converted != null) {
      return converted;
    }
    boolean nodes = scope.commonIr(type, term.type()) != null;
    TypeMirror content = scope.java.contentOf(type, Optional.class);
    throw Problem.at(
        span,
        nodes ? Tag.WRONG_SORT : Tag.TYPE_MISMATCH,
        "%s needs the type %s, but this has the type %s%s"
            .formatted(
                what,
                Names.ofType(type),
                Names.ofType(term.type()),
                content != null && assign(term, content) != null
                    ? "; write Some(...) around it"
                    : nodes
                        ? "; give such a node, or narrow the binding with name @ pattern"
                        : scope.isNode(type) && scope.isNode(term.type())
                            ? "; that is a node of another IR, so pass it to a function"
                            : scope.isNode(type)
                                ? "; put the operation that holds it around it"
                                : scope.isNode(term.type())
                                    ? "; bind the node's value in the pattern"
                                    : "; convert it"));
  }

  private @Nullable Term asPrimitive(Term term, TypeKind kind) {
    if (kind == TypeKind.NONE || !term.type().getKind().isPrimitive()) {
      return null;
    }
    Object exact =
        term.form() instanceof Result.Constant constant
            ? Literals.convert(constant.value(), kind)
            : null;
    TypeMirror primitive = scope.java.primitive(kind);
    if (exact != null) {
      // Generated code must name a constant, or an incremental build would miss a change to it.
      return term.code().parts().anyMatch(part -> part instanceof Code code && code.isStaticField())
          ? Term.of(new Result.Constant(exact, term.code().cast(primitive), primitive))
          : literal(scope.java, exact);
    }
    return scope.java.types.isAssignable(term.type(), primitive) ? cast(term, primitive) : null;
  }

  /** Passes a primitive or a string to the static {@code of} or {@code valueOf} of a class. */
  @Nullable Term throughFactory(Term term, TypeMirror type, Span span) {
    if (type.getKind() != TypeKind.DECLARED
        || JavaTypes.isEnum(type)
        || JavaTypes.is(type, String.class)
        || JavaTypes.unboxed(type) != TypeKind.NONE
        || !JavaTypes.element(type).getTypeParameters().isEmpty()
        || !(term.type().getKind().isPrimitive() || JavaTypes.is(term.type(), String.class))) {
      return null;
    }
    TypeElement owner = JavaTypes.element(type);
    List<ExecutableElement> factories =
        Stream.of("of", "valueOf")
            .flatMap(name -> ElementFilter.methodsIn(scope.viewpoint.members(owner, name)).stream())
            .filter(method -> Viewpoint.isStatic(method) && scope.viewpoint.sees(method))
            .filter(method -> method.getThrownTypes().isEmpty())
            .filter(method -> scope.java.isSubclass(method.getReturnType(), type))
            .toList();
    Calls calls = new Calls(scope);
    Calls.Receiver receiver = Calls.Receiver.ofClass(owner);
    List<ExecutableElement> best = calls.mostSpecific(receiver, factories, List.of(term));
    if (best.isEmpty()) {
      return null;
    }
    Term made = calls.invoke(receiver, best.get(0), List.of(term), null, span);
    return term.form() instanceof Result.Constant constant
        ? Term.of(
            Code.of(
                "$L",
                new Code.Hoisted(TypeName.get(type), made.code(), constant.value().toString())),
            type)
        : made;
  }
}
