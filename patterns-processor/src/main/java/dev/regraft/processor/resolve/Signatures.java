package dev.regraft.processor.resolve;

import dev.regraft.annotations.Rule;
import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Report;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.ir.IrModel;
import dev.regraft.processor.java.Annotations;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import dev.regraft.processor.java.Viewpoint;
import dev.regraft.processor.rule.Signature;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Reads the declarations of pattern functions. */
final class Signatures {
  private Signatures() {}

  /** Returns the abstract methods that an interface declares, by name. */
  static List<ExecutableElement> functionsOf(JavaTypes java, TypeElement declaration) {
    return ElementFilter.methodsIn(declaration.getEnclosedElements()).stream()
        .filter(method -> needsBody(java, method))
        .sorted(Comparator.comparing(Names::of))
        .toList();
  }

  /** An interface may declare a public method of {@code Object} again. */
  private static boolean needsBody(JavaTypes java, ExecutableElement method) {
    return method.getModifiers().contains(Modifier.ABSTRACT)
        && ElementFilter.methodsIn(java.declared(Object.class).asElement().getEnclosedElements())
            .stream()
            .noneMatch(
                other ->
                    other.getModifiers().contains(Modifier.PUBLIC)
                        && Names.of(other).equals(Names.of(method))
                        && java.types.isSubsignature(
                            (ExecutableType) method.asType(), (ExecutableType) other.asType()));
  }

  /** Returns the functions of an interface, and reports every method that cannot be one. */
  static List<Signature> read(JavaTypes java, TypeElement declaration, IrModel ir, Report report) {
    List<ExecutableElement> functions = functionsOf(java, declaration);
    List<ExecutableElement> members =
        ElementFilter.methodsIn(java.elements.getAllMembers(declaration));
    for (ExecutableElement method : members) {
      if (!Viewpoint.ownerOf(method).equals(declaration)
          && needsBody(java, method)
          && members.stream()
              .noneMatch(other -> java.elements.overrides(other, method, declaration))) {
        report.error(
            Problem.on(
                declaration,
                Tag.BAD_FUNCTION,
                "the inherited %s has no rules here; declare it again, with @Patterns"
                    .formatted(Names.of(method))));
      }
    }
    if (functions.isEmpty() && !report.hasErrors()) {
      report.error(
          Problem.on(
              declaration,
              Tag.BAD_FUNCTION,
              "this interface has no function; declare an abstract method with @Patterns"));
    }
    Set<String> names = new HashSet<>();
    List<Signature> signatures = new ArrayList<>();
    for (ExecutableElement method : functions) {
      if (names.add(Names.of(method))) {
        report.attempt(() -> signatures.add(read(java, method, ir)));
      } else {
        report.error(
            Problem.on(
                method,
                Tag.DUPLICATE_NAME,
                "two functions are named %s; rename one, so that rules and patterns can tell them apart"
                    .formatted(Names.of(method))));
      }
    }
    return signatures;
  }

  private static Signature read(JavaTypes java, ExecutableElement method, IrModel ir) {
    TypeMirror returned = method.getReturnType();
    JavaTypes.requireResolved(returned, method);
    method.getParameters().forEach(each -> JavaTypes.requireResolved(each.asType(), each));
    String fault = faultOf(java, method, ir);
    if (fault != null) {
      throw Problem.on(method, Tag.BAD_FUNCTION, "the function " + Names.of(method) + " " + fault);
    }
    List<Signature.Parameter> parameters =
        method.getParameters().stream()
            .map(
                each ->
                    new Signature.Parameter(
                        java.notes.nameOf(method, each),
                        java.denotable(each.asType()),
                        Annotations.isNullable(each, each.asType())))
            .toList();
    TypeMirror content = java.optionalContent(returned);
    return new Signature(
        method, parameters, content == null ? java.denotable(returned) : content, content != null);
  }

  private static @Nullable String faultOf(JavaTypes java, ExecutableElement method, IrModel ir) {
    String obstacle = new Viewpoint(java, method).obstacle(method);
    if (!method.getTypeParameters().isEmpty()) {
      return "is generic; write wildcards in place of its type parameters";
    } else if (method.getParameters().isEmpty()
        || !ir.isNode(method.getParameters().get(0).asType())) {
      return "matches its first parameter, which must be a node of %s; put one first"
          .formatted(Names.of(ir.declaration()));
    } else if (method.getReturnType().getKind() == TypeKind.VOID) {
      return "returns nothing; return the value that its rules give";
    } else if (java.isNullable(method)) {
      return "cannot give null, with which a rule declines; return an Optional";
    } else if (Annotations.has(method, Rule.class)) {
      return "has no body to be that of a @Rule; write @Patterns, or make it a default method";
    }
    return obstacle == null ? null : "cannot be implemented, since " + obstacle;
  }
}
