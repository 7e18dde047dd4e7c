package dev.regraft.processor.resolve;

import dev.regraft.processor.diagnostic.Faults;
import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Span;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.java.Engine;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import dev.regraft.processor.java.Viewpoint;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** The body of a {@code @Rule} method: a call that passes bindings by the parameters' names. */
record MethodBody(SetScope scope, ExecutableElement method) {
  /** Refuses a method that cannot be the body of any rule. */
  void checkDeclaration(boolean mayGiveContext) {
    String obstacle = scope.viewpoint.obstacle(method);
    if (!(Viewpoint.isStatic(method) || scope.function != null) || obstacle != null) {
      throw Problem.on(
          method,
          Tag.BAD_RULE_METHOD,
          "the generated matcher cannot call "
              + Names.of(method)
              + ": "
              + (obstacle == null ? "it is not static; make it static" : obstacle));
    }
    TypeMirror returned = method.getReturnType();
    JavaTypes.requireResolved(returned, method);
    TypeMirror type = scope.java.denotable(returned);
    if (scope.function == null
        && !mayGiveContext
        && !scope.builtIr.isNode(type)
        && !scope.builtIr.holdsNodes(type, Optional.class)) {
      String node = Names.ofType(scope.builtIr.nodeType());
      throw Problem.on(
          method,
          Tag.BAD_RULE_METHOD,
          "a rule gives a node, not %s; return %s or Optional<%s>"
              .formatted(Names.ofType(returned), node, node));
    }
  }

  /** Returns whether it gives a primitive, which leaves it no way to decline. */
  boolean cannotDecline() {
    return method.getReturnType().getKind().isPrimitive();
  }

  Term call(ExprResolver resolver, Span span) {
    Faults faults = new Faults();
    List<Term> arguments = new ArrayList<>();
    for (VariableElement parameter : method.getParameters()) {
      faults.addTo(arguments, () -> argument(resolver, parameter, span));
    }
    faults.throwIfAny();
    Calls calls = new Calls(scope);
    return Viewpoint.isStatic(method)
        ? calls.invokeRule(method, arguments, span)
        : calls.invoke(scope.receiver(scope.owner, span), method, arguments, null, span);
  }

  private Term argument(ExprResolver resolver, VariableElement parameter, Span span) {
    JavaTypes.requireResolved(parameter.asType(), parameter);
    String name = scope.java.notes.nameOf(method, parameter);
    TypeMirror type = scope.java.denotable(parameter.asType());
    Term argument =
        JavaTypes.is(type, Engine.TOPOLOGY.canonicalName())
            ? Term.of(
                resolver.topology(),
                scope.java.types.getDeclaredType(JavaTypes.element(type), scope.ir.nodeType()))
            : type.getKind() == TypeKind.DECLARED
                    && scope.functionSets.contains(JavaTypes.element(type))
                    && !resolver.isVariable(name)
                ? scope.receiver(JavaTypes.element(type), span).value()
                : resolver.variable(name, Slot.of(type), span);
    if (argument == null) {
      throw Problem.on(
              parameter,
              Tag.UNBOUND_PARAMETER,
              "the pattern does not bind the parameter "
                  + name
                  + new UnknownNames(resolver, scope)
                      .adviceOnUnbound(name, List.of(), "bind it, or remove it"))
          .quoting("in the rule", span);
    }
    if (!new Calls(scope).accepts(method, parameter.asType(), argument)) {
      throw Problem.on(
              parameter,
              Tag.PARAMETER_TYPE,
              "the parameter %s has the type %s, but its binding has the type %s; declare it as that%s"
                  .formatted(
                      name,
                      Names.ofType(parameter.asType()),
                      Names.ofType(argument.type()),
                      scope.java.isSubclass(type, argument.type()) && scope.ir.isNode(type)
                          ? ", or narrow it with " + name + " @ ..."
                          : ""))
          .quoting("in the rule", span);
    }
    return argument;
  }
}
