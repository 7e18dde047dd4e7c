package dev.regraft.processor.resolve;

import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Viewpoint;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.ElementFilter;

/** Finds the types whose own {@code equals} could call that of a node, and so cannot be a key. */
final class NodeHolders {
  private final SetScope scope;
  private final Set<TypeElement> seen = new HashSet<>();

  private NodeHolders(SetScope scope) {
    this.scope = scope;
  }

  /** Returns whether a value may be a node, or hold one in its elements or fields at any depth. */
  static boolean mayHoldNodes(SetScope scope, TypeMirror type) {
    return new NodeHolders(scope).holds(type);
  }

  private boolean holds(TypeMirror type) {
    return scope.mentionsNodes(type) || JavaTypes.mentions(type, this::isOrHasNode);
  }

  private boolean isOrHasNode(TypeMirror part) {
    if (part.getKind() == TypeKind.WILDCARD) {
      return ((WildcardType) part).getExtendsBound() == null;
    } else if (part.getKind() != TypeKind.DECLARED) {
      return false;
    }
    TypeElement type = JavaTypes.element(part);
    if (!seen.add(type)) {
      return false;
    } else if (scope.isSupertypeOfNode(part)) {
      return true;
    }
    // What a class of the JDK holds for its user shows in its type arguments.
    return !isOfJdk(type)
        && Stream.concat(
                type.getPermittedSubclasses().stream().map(scope.java.types::erasure),
                JavaTypes.hierarchy(type).stream()
                    .filter(each -> !isOfJdk(each))
                    .flatMap(each -> ElementFilter.fieldsIn(each.getEnclosedElements()).stream())
                    .filter(field -> !Viewpoint.isStatic(field))
                    .map(Element::asType))
            .anyMatch(this::holds);
  }

  private static boolean isOfJdk(TypeElement type) {
    return type.getQualifiedName().toString().startsWith("java.");
  }
}
