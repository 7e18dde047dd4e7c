package dev.regraft.processor.ir;

import dev.regraft.processor.java.JavaTypes;
import java.util.List;
import java.util.Optional;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * A type of container that generated code can take apart and make again.
 *
 * @param name the qualified name of its class, or empty for an array
 * @param content the type of its elements, or of a map's values
 */
record ContainerType(Container.Kind kind, String name, TypeMirror content) {
  private static final String GUAVA = "com.google.common.collect.Immutable";

  private static final String COLLECTIONS =
      "java.lang.Iterable"
          + "|java.util.((Sequenced)?(Collection|Set)|(Array|Linked)?List|Queue|(Array)?Deque)"
          + "|java.util.(Hash|LinkedHash|Sorted|Navigable|Tree)Set"
          + ("|" + GUAVA + "(Collection|List|Set|SortedSet|Multiset)");

  private static final String MAPS =
      "java.util.(Sequenced|Hash|LinkedHash|IdentityHash|Sorted|Navigable|Tree)?Map"
          + ("|" + GUAVA + "(Sorted|Bi)?Map");

  static @Nullable ContainerType of(JavaTypes java, TypeMirror type) {
    if (type.getKind() == TypeKind.ARRAY) {
      TypeMirror element = java.denotable(((ArrayType) type).getComponentType());
      return element.getKind().isPrimitive()
          ? null
          : new ContainerType(Container.Kind.COLLECTION, "", element);
    } else if (type.getKind() != TypeKind.DECLARED) {
      return null;
    }
    List<? extends TypeMirror> arguments = ((DeclaredType) type).getTypeArguments();
    if (arguments.isEmpty()) {
      return null;
    }
    String name = JavaTypes.element(type).getQualifiedName().toString();
    TypeMirror content = java.denotable(arguments.get(arguments.size() - 1));
    if (JavaTypes.is(type, Optional.class)) {
      return new ContainerType(Container.Kind.OPTIONAL, name, content);
    } else if (name.matches(COLLECTIONS)) {
      return new ContainerType(Container.Kind.COLLECTION, name, content);
    }
    return name.matches(MAPS) ? new ContainerType(Container.Kind.MAP, name, content) : null;
  }

  boolean isGuava() {
    return name.startsWith(GUAVA);
  }

  boolean isSorted() {
    return name.contains("Sorted");
  }
}
