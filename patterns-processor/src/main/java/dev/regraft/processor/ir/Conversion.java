package dev.regraft.processor.ir;

import dev.regraft.processor.java.Code;
import dev.regraft.processor.java.JavaTypes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * Turns what a getter gives into what a parameter takes.
 *
 * @param unwraps whether it takes the content out of an {@code Optional}, and gives null for none
 * @param isTrivial whether the value can be passed just as it is
 */
record Conversion(boolean unwraps, boolean isTrivial, UnaryOperator<Code> code) {
  /** Returns null if there is no conversion that keeps the value. */
  static @Nullable Conversion between(JavaTypes java, TypeMirror from, TypeMirror to) {
    if (java.types.isAssignable(from, to)) {
      return new Conversion(false, true, value -> value);
    } else if (fits(java, from, to)) {
      return new Conversion(false, false, value -> value);
    }
    TypeMirror held = java.contentOf(from, Optional.class);
    TypeMirror wanted = java.contentOf(to, Optional.class);
    if (held != null && wanted == null) {
      return fits(java, held, to)
          ? new Conversion(true, false, value -> Code.of("$L.orElse(null)", value))
          : null;
    } else if (held == null && wanted != null) {
      return fits(java, from, wanted)
          ? new Conversion(false, false, v -> Code.of("$T.ofNullable($L)", Optional.class, v))
          : null;
    }
    return recollecting(java, from, to);
  }

  /** Like assignment, where a container of a subtype is also one of its supertype. */
  private static boolean fits(JavaTypes java, TypeMirror from, TypeMirror to) {
    if (!java.types.isAssignable(java.types.erasure(from), java.types.erasure(to))) {
      return false;
    }
    List<TypeMirror> given = arguments(java, from);
    List<TypeMirror> wanted = arguments(java, to);
    for (int i = 0; i < wanted.size() && given.size() == wanted.size(); i++) {
      if (!fits(java, given.get(i), wanted.get(i))) {
        return false;
      }
    }
    return true;
  }

  private static List<TypeMirror> arguments(JavaTypes java, TypeMirror type) {
    return type.getKind() == TypeKind.DECLARED
        ? ((DeclaredType) type).getTypeArguments().stream().map(java::denotable).toList()
        : List.of();
  }

  private static @Nullable Conversion recollecting(JavaTypes java, TypeMirror from, TypeMirror to) {
    ContainerType source = ContainerType.of(java, from);
    ContainerType target = ContainerType.of(java, to);
    if (source == null
        || target == null
        || source.kind() != target.kind()
        || !fits(java, source.content(), target.content())) {
      return null;
    }
    TypeMirror raw = java.types.erasure(to);
    boolean fromArray = from.getKind() == TypeKind.ARRAY;
    if (!fromArray
        && source.kind() == Container.Kind.COLLECTION
        && !java.isSubclass(from, java.declared(Collection.class))) {
      return null;
    }
    UnaryOperator<Code> items =
        value -> fromArray ? Code.of("$T.asList($L)", Arrays.class, value) : value;
    if (target.isGuava()) {
      return target.isSorted() ? null : copy(v -> Code.of("$T.copyOf($L)", raw, items.apply(v)));
    } else if (to.getKind() == TypeKind.ARRAY) {
      TypeMirror element = java.types.erasure(target.content());
      return element.getKind() == TypeKind.ARRAY
          ? null
          : copy(v -> Code.of("$L.toArray(new $T[0])", items.apply(v), element));
    }
    for (Class<?> type : List.of(ArrayList.class, LinkedHashSet.class)) {
      if (java.isSubclass(java.declared(type), to)) {
        return copy(value -> Code.of("new $T($L)", type, items.apply(value)));
      }
    }
    return null;
  }

  private static Conversion copy(UnaryOperator<Code> code) {
    return new Conversion(false, false, code);
  }

  /** Returns whether two types are the same but for boxes, options and the kinds of containers. */
  static boolean areAlike(JavaTypes java, TypeMirror first, TypeMirror second) {
    TypeMirror a = essence(java, first);
    TypeMirror b = essence(java, second);
    ContainerType left = ContainerType.of(java, a);
    ContainerType right = ContainerType.of(java, b);
    return (left != null && right != null)
        ? left.kind() == right.kind() && areAlike(java, left.content(), right.content())
        : JavaTypes.same(java.types.erasure(a), java.types.erasure(b));
  }

  private static TypeMirror essence(JavaTypes java, TypeMirror type) {
    TypeMirror plain = java.boxed(java.denotable(type));
    TypeMirror content = java.contentOf(plain, Optional.class);
    return content == null ? plain : content;
  }
}
