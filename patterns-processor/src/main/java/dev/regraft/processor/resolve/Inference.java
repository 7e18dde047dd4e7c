package dev.regraft.processor.resolve;

import dev.regraft.processor.ir.IrModel;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;
import org.jspecify.annotations.Nullable;

/** Infers a method's type variables from its arguments, far enough to type what it returns. */
final class Inference {
  private final SetScope scope;
  private final Map<String, TypeMirror> known = new HashMap<>();

  Inference(SetScope scope) {
    this.scope = scope;
  }

  void learn(TypeMirror parameter, TypeMirror argument) {
    JavaTypes java = scope.java;
    if (argument.getKind() == TypeKind.NULL) {
      return;
    }
    if (parameter instanceof TypeVariable variable && parameter.getKind() == TypeKind.TYPEVAR) {
      known.merge(
          Names.of(variable.asElement()),
          java.boxed(java.denotable(argument)),
          (a, b) -> common(a, b, variable));
    } else if (parameter instanceof ArrayType wanted && argument instanceof ArrayType given) {
      learn(wanted.getComponentType(), given.getComponentType());
    } else if (parameter.getKind() == TypeKind.WILDCARD) {
      TypeMirror bound = ((WildcardType) parameter).getExtendsBound();
      if (bound != null) {
        learn(bound, argument);
      }
    } else if (parameter.getKind() == TypeKind.DECLARED
        && argument.getKind() == TypeKind.DECLARED) {
      List<? extends TypeMirror> wanted = ((DeclaredType) parameter).getTypeArguments();
      List<? extends TypeMirror> given = asSupertype(argument, parameter).getTypeArguments();
      for (int i = 0; i < wanted.size() && wanted.size() == given.size(); i++) {
        learn(wanted.get(i), given.get(i));
      }
    }
  }

  /** For calls such as {@code List.of()}. Where a node is wanted, a rule may give an Optional. */
  void learnFromPlace(TypeMirror returned, TypeMirror wanted) {
    learn(
        returned,
        JavaTypes.is(returned, Optional.class)
                && (scope.isNode(wanted) || isValueOfFunction(wanted))
            ? scope.java.declared(Optional.class, scope.java.boxed(wanted))
            : wanted);
  }

  private boolean isValueOfFunction(TypeMirror type) {
    return scope.function != null
        && JavaTypes.same(type, scope.function.value())
        && !JavaTypes.is(type, Optional.class);
  }

  /** Returns the type of the elements of an {@code Iterable}, or null for any other type. */
  @Nullable TypeMirror elementOf(TypeMirror type) {
    TypeMirror iterable = scope.java.declared(Iterable.class);
    TypeMirror ofList = scope.java.contentOf(type, List.class);
    return (ofList != null || !scope.java.isSubclass(type, iterable))
        ? ofList
        : scope.java.contentOf(asSupertype(type, iterable), Iterable.class);
  }

  private DeclaredType asSupertype(TypeMirror type, TypeMirror supertype) {
    if (!JavaTypes.element(type).equals(JavaTypes.element(supertype))) {
      for (TypeMirror direct : scope.java.types.directSupertypes(type)) {
        if (scope.java.isSubclass(direct, supertype)) {
          return asSupertype(direct, supertype);
        }
      }
    }
    return (DeclaredType) type;
  }

  private TypeMirror common(TypeMirror a, TypeMirror b, TypeVariable variable) {
    IrModel ir = scope.commonIr(a, b);
    if (ir != null) {
      return ir.commonType(a, b);
    }
    return JavaTypes.same(a, b) ? a : scope.java.denotable(variable);
  }

  /** Returns the type with what is known put in for its variables. */
  TypeMirror apply(TypeMirror type) {
    if (type.getKind() == TypeKind.TYPEVAR) {
      return known.getOrDefault(Names.of(((TypeVariable) type).asElement()), type);
    }
    if (type instanceof ArrayType array) {
      return scope.java.types.getArrayType(apply(array.getComponentType()));
    }
    if (type.getKind() != TypeKind.DECLARED) {
      return type;
    }
    return scope.isNode(type)
        ? scope.java.wildcarded(JavaTypes.element(type))
        : scope.java.types.getDeclaredType(
            JavaTypes.element(type),
            ((DeclaredType) type)
                .getTypeArguments().stream().map(this::apply).toArray(TypeMirror[]::new));
  }
}
