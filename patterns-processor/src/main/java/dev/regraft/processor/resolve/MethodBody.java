package dev.regraft.processor.resolve;

import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Report;
import dev.regraft.processor.diagnostic.Span;
import dev.regraft.processor.diagnostic.Suggestions;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.java.Engine;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import dev.regraft.processor.java.Viewpoint;
import dev.regraft.processor.rule.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** The body of a {@code @Rule} method: a call that passes bindings by the parameters' names. */
record MethodBody(SetScope scope, ExecutableElement method) {
  /** Refuses a method that cannot be the body of any rule. */
  void checkDeclaration() {
    String obstacle = scope.viewpoint.obstacle(method);
    if (!Viewpoint.isStatic(method) || obstacle != null) {
      throw Problem.on(
          method,
          Tag.BAD_RULE_METHOD,
          "a rule must be static and callable from its package, but "
              + (obstacle == null ? "it is not static" : obstacle));
    }
    TypeMirror returned = method.getReturnType();
    JavaTypes.requireResolved(returned, method);
    TypeMirror type = scope.java.denotable(returned);
    if (!scope.ir.isNode(type) && !scope.ir.holdsNodes(type, Optional.class)) {
      String node = Names.ofType(scope.ir.nodeType());
      throw Problem.on(
          method,
          Tag.BAD_RULE_METHOD,
          "a rule returns %s or Optional<%s>, not %s"
              .formatted(node, node, Names.ofType(returned)));
    }
  }

  /** Returns the call, or null once every parameter that is at fault has been reported. */
  @Nullable Term call(ExprResolver resolver, Span span, Report report) {
    List<Term> arguments = new ArrayList<>();
    for (VariableElement parameter : method.getParameters()) {
      report.attempt(() -> arguments.add(argument(resolver, parameter, span)));
    }
    return arguments.size() < method.getParameters().size()
        ? null
        : new Calls(scope).invoke(Calls.Receiver.ofClass(scope.owner), method, arguments, span);
  }

  private Term argument(ExprResolver resolver, VariableElement parameter, Span span) {
    JavaTypes.requireResolved(parameter.asType(), parameter);
    String name = Names.of(parameter);
    TypeMirror type = scope.java.denotable(parameter.asType());
    Term argument =
        JavaTypes.is(type, Engine.TOPOLOGY.canonicalName())
            ? Term.of(
                resolver.topology(),
                scope.java.types.getDeclaredType(JavaTypes.element(type), scope.ir.nodeType()))
            : resolver.variable(name, Slot.of(type), span);
    if (argument == null) {
      throw Problem.at(
          span,
          Tag.UNBOUND_PARAMETER,
          "the pattern does not bind the parameter "
              + name
              + Suggestions.among(name, resolver.variableNames()));
    }
    if (!new Calls(scope).accepts(method, parameter.asType(), argument)) {
      throw Problem.at(
          span,
          Tag.PARAMETER_TYPE,
          "the parameter %s has the type %s, but is given %s; declare it as that%s"
              .formatted(
                  name,
                  Names.ofType(parameter.asType()),
                  Names.ofType(argument.type()),
                  scope.java.isSubclass(type, argument.type()) && scope.ir.isNode(type)
                      ? ", or narrow it with " + name + " @ ..."
                      : ""));
    }
    return argument;
  }
}
