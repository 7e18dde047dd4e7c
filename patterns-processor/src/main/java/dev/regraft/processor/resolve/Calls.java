package dev.regraft.processor.resolve;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Span;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.java.Code;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import dev.regraft.processor.java.Viewpoint;
import dev.regraft.processor.rule.Result;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/**
 * Chooses among overloads and writes calls. Arguments are cast wherever the compiler could choose
 * or infer differently, so that what is accepted here also compiles.
 */
record Calls(SetScope scope) {
  /** A class, or with {@code value} an object. */
  record Receiver(TypeElement type, @Nullable Term value) {
    static Receiver ofClass(TypeElement type) {
      return new Receiver(type, null);
    }
  }

  private enum Phase {
    STRICT,
    BOXING,
    VARARGS
  }

  /** Returns the one best method, several if they tie, or none if none takes the arguments. */
  List<ExecutableElement> mostSpecific(
      Receiver receiver, List<ExecutableElement> candidates, List<Term> arguments) {
    for (Phase phase : Phase.values()) {
      List<ExecutableElement> usable =
          candidates.stream().filter(m -> isApplicable(receiver, m, arguments, phase)).toList();
      List<ExecutableElement> best =
          usable.stream()
              .filter(
                  a ->
                      usable.stream().allMatch(b -> isAsSpecific(receiver, a, b, arguments, phase)))
              .toList();
      if (!best.isEmpty()) {
        // These have one signature, so they override each other.
        return List.of(best.stream().reduce(best.get(0), this::narrowerResult));
      }
      if (!usable.isEmpty()) {
        return usable;
      }
    }
    return List.of();
  }

  private ExecutableElement narrowerResult(ExecutableElement a, ExecutableElement b) {
    JavaTypes java = scope.java;
    boolean narrower =
        java.isSubclass(b.getReturnType(), a.getReturnType())
            && !java.isSubclass(a.getReturnType(), b.getReturnType());
    return narrower || java.isSubclass(Viewpoint.ownerOf(b).asType(), Viewpoint.ownerOf(a).asType())
        ? b
        : a;
  }

  ExecutableType signature(Receiver receiver, ExecutableElement method) {
    if (receiver.value == null
        || Viewpoint.isStatic(method)
        || receiver.value.type().getKind() != TypeKind.DECLARED
        || JavaTypes.is(Viewpoint.ownerOf(method).asType(), Object.class)) {
      return (ExecutableType) method.asType();
    }
    Types types = scope.java.types;
    TypeMirror owner = receiver.value.type();
    try {
      owner = types.capture(owner);
    } catch (UnsupportedOperationException expected) {
      // ecj cannot capture, so its signatures keep their wildcards.
    }
    return (ExecutableType) types.asMemberOf((DeclaredType) owner, method);
  }

  private List<TypeMirror> parameters(
      Receiver receiver, ExecutableElement method, int count, Phase phase) {
    List<TypeMirror> types = new ArrayList<>(signature(receiver, method).getParameterTypes());
    if (phase == Phase.VARARGS && method.isVarArgs()) {
      TypeMirror repeated = ((ArrayType) types.remove(types.size() - 1)).getComponentType();
      while (types.size() < count) {
        types.add(repeated);
      }
    }
    return types;
  }

  private boolean isApplicable(
      Receiver receiver, ExecutableElement method, List<Term> arguments, Phase phase) {
    List<TypeMirror> parameters = parameters(receiver, method, arguments.size(), phase);
    return parameters.size() == arguments.size()
        && IntStream.range(0, arguments.size())
            .allMatch(
                i ->
                    accepts(method, parameters.get(i), arguments.get(i))
                        && (phase != Phase.STRICT
                            || parameters.get(i).getKind().isPrimitive()
                                == arguments.get(i).type().getKind().isPrimitive()));
  }

  boolean accepts(ExecutableElement method, TypeMirror parameter, Term argument) {
    JavaTypes java = scope.java;
    if (!isInferred(method, parameter)) {
      return !JavaTypes.mentionsVariable(parameter)
          && parameter.getKind() != TypeKind.WILDCARD
          && new Conversions(scope).assign(argument, parameter) != null;
    }
    if (parameter instanceof TypeVariable variable
        && variable.getUpperBound().getKind() == TypeKind.INTERSECTION) {
      return false;
    }
    return java.types.isAssignable(argument.type(), java.types.erasure(parameter));
  }

  private static boolean isInferred(ExecutableElement method, TypeMirror type) {
    return !method.getTypeParameters().isEmpty() && JavaTypes.mentionsVariable(type);
  }

  private boolean isAsSpecific(
      Receiver receiver,
      ExecutableElement a,
      ExecutableElement b,
      List<Term> arguments,
      Phase phase) {
    Types types = scope.java.types;
    // The repeated parameters are compared even if no argument is left for them.
    int count =
        Math.max(arguments.size(), Math.max(a.getParameters().size(), b.getParameters().size()));
    List<TypeMirror> first = parameters(receiver, a, count, phase);
    List<TypeMirror> second = parameters(receiver, b, count, phase);
    return IntStream.range(0, first.size())
        .allMatch(i -> types.isSubtype(types.erasure(first.get(i)), types.erasure(second.get(i))));
  }

  /** Returns the call of a method that takes these arguments. */
  Term invoke(
      Receiver receiver,
      ExecutableElement method,
      List<Term> arguments,
      @Nullable Slot expected,
      Span span) {
    return invoke(
        receiver,
        method,
        arguments,
        expected,
        span,
        (passed, type) ->
            new Result.Java(
                Code.of(
                    "$L.$L($L)",
                    target(receiver, method, span),
                    Names.of(method),
                    Code.join(", ", passed.stream().map(each -> each.asOperand().bare()).toList())),
                type));
  }

  /** {@code call} makes the result from the converted arguments and its type. */
  private Term invoke(
      Receiver receiver,
      ExecutableElement method,
      List<Term> arguments,
      @Nullable Slot expected,
      Span span,
      BiFunction<List<Result>, TypeMirror, Result> call) {
    JavaTypes java = scope.java;
    scope.use(method, span);
    ExecutableType signature = signature(receiver, method);
    if (signature.getReturnType().getKind() == TypeKind.VOID) {
      throw Problem.at(
          span,
          Tag.TYPE_MISMATCH,
          Names.of(method) + " returns nothing; call it from the body of a @Rule method");
    }
    JavaTypes.requireResolved(method.getReturnType(), span.source().element());
    Phase phase =
        isApplicable(receiver, method, arguments, Phase.BOXING) ? Phase.BOXING : Phase.VARARGS;
    List<TypeMirror> parameters = parameters(receiver, method, arguments.size(), phase);
    boolean overloaded =
        method.isVarArgs() || scope.viewpoint.members(receiver.type, Names.of(method)).size() > 1;
    Inference inference = new Inference(scope);
    List<Result> passed = new ArrayList<>();
    for (int i = 0; i < arguments.size(); i++) {
      TypeMirror parameter = parameters.get(i);
      Term argument = arguments.get(i);
      if (isInferred(method, parameter)) {
        inference.learn(parameter, argument.type());
        passed.add(Conversions.cast(argument, java.types.erasure(parameter)).result());
      } else {
        Term assigned = requireNonNull(new Conversions(scope).assign(argument, parameter));
        passed.add((overloaded ? Conversions.cast(assigned, parameter) : assigned).result());
      }
    }
    TypeMirror returned = signature.getReturnType();
    if (arguments.isEmpty() && expected != null && isInferred(method, returned)) {
      inference.learnFromPlace(returned, expected.type());
    }
    TypeMirror type =
        java.denotable(isInferred(method, returned) ? inference.apply(returned) : returned);
    Result result = call.apply(passed, type);
    if (!method.getTypeParameters().isEmpty() && !type.getKind().isPrimitive()) {
      result =
          new Result.Cast(new Result.Cast(result, false, java.declared(Object.class)), true, type);
    }
    return new Term(result, scope.java.isNullable(method));
  }

  /** Returns the call of a {@code @Rule} method of the set. */
  Term invokeRule(ExecutableElement method, List<Term> arguments, Span span) {
    Term call =
        invoke(
            Receiver.ofClass(scope.owner),
            method,
            arguments,
            null,
            span,
            (passed, type) -> new Result.MethodCall(method, List.copyOf(passed), type));
    scope.use(scope.owner, span);
    return call;
  }

  private Code target(Receiver receiver, ExecutableElement method, Span span) {
    if (receiver.value != null && !Viewpoint.isStatic(method)) {
      return receiver.value.code();
    }
    TypeElement declaring = Viewpoint.ownerOf(method);
    TypeElement named = declaring.getKind().isInterface() ? declaring : receiver.type;
    scope.use(named, span);
    return Code.of("$T", ClassName.get(named));
  }
}
