package dev.regraft.processor.java;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.TypeName;
import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Tag;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.IntersectionType;
import javax.lang.model.type.PrimitiveType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** Questions about types, in the terms that the other phases ask them. */
public final class JavaTypes {
  public final Types types;
  public final Elements elements;
  public final SourceNotes notes;
  private final Map<String, Optional<TypeElement>> byName = new HashMap<>();

  public JavaTypes(Types types, Elements elements, SourceNotes notes) {
    this.types = types;
    this.elements = elements;
    this.notes = notes;
  }

  /** Returns the class of this canonical name, or null. */
  public @Nullable TypeElement find(String name) {
    return byName
        .computeIfAbsent(name, key -> Optional.ofNullable(elements.getTypeElement(key)))
        .orElse(null);
  }

  /** Returns whether a field, or what a method returns, is marked {@code Nullable}. */
  public boolean isNullable(Element member) {
    TypeMirror type =
        member instanceof ExecutableElement method ? method.getReturnType() : member.asType();
    Set<String> hidden = notes.hiddenNullables(Viewpoint.ownerOf(member));
    return Annotations.isNullable(member, type)
        || (!hidden.isEmpty() && hidden.contains(signature(member)));
  }

  /** Returns the name of a member, and for a method its parameters as a class file has them. */
  String signature(Element member) {
    return member instanceof ExecutableElement method
        ? method.getParameters().stream()
            .map(each -> descriptor(types.erasure(each.asType())))
            .collect(Collectors.joining("", Names.of(method) + "(", ")"))
        : Names.of(member);
  }

  private String descriptor(TypeMirror erased) {
    return switch (erased.getKind()) {
      case ARRAY -> "[" + descriptor(((ArrayType) erased).getComponentType());
      case DECLARED ->
          "L" + elements.getBinaryName(element(erased)).toString().replace('.', '/') + ";";
      case BOOLEAN -> "Z";
      case LONG -> "J";
      default -> erased.getKind().name().substring(0, 1);
    };
  }

  /** Returns whether a class lies within one that the compiler has declared implicitly. */
  public boolean isInCompactSourceFile(TypeElement type) {
    return type.getEnclosingElement() instanceof TypeElement outer
        ? isInCompactSourceFile(outer)
        : elements.getOrigin(type) == Elements.Origin.MANDATED
            || find(type.getQualifiedName().toString()) == null;
  }

  public DeclaredType declared(Class<?> type, TypeMirror... arguments) {
    return types.getDeclaredType(requireNonNull(find(type.getName())), arguments);
  }

  public TypeMirror primitive(TypeKind kind) {
    return types.getPrimitiveType(kind);
  }

  /** Returns the type of a class, with a wildcard for each of its parameters. */
  public DeclaredType wildcarded(TypeElement type) {
    TypeMirror[] arguments = new TypeMirror[type.getTypeParameters().size()];
    Arrays.setAll(arguments, i -> types.getWildcardType(null, null));
    return types.getDeclaredType(type, arguments);
  }

  /** Returns a type that can be written anywhere, and that holds every value of {@code type}. */
  public TypeMirror denotable(TypeMirror type) {
    return switch (type.getKind()) {
      case TYPEVAR -> boundOf(((TypeVariable) type).getUpperBound());
      case INTERSECTION -> denotable(((IntersectionType) type).getBounds().get(0));
      case WILDCARD -> {
        TypeMirror bound = ((WildcardType) type).getExtendsBound();
        yield bound == null ? declared(Object.class) : denotable(bound);
      }
      case ARRAY -> types.getArrayType(denotable(((ArrayType) type).getComponentType()));
      case DECLARED ->
          types.getDeclaredType(
              element(type),
              ((DeclaredType) type)
                  .getTypeArguments().stream().map(this::argument).toArray(TypeMirror[]::new));
      default -> type.getKind().isPrimitive() ? primitive(type.getKind()) : type;
    };
  }

  /** A bound may mention its own variable, so its arguments are dropped. */
  private TypeMirror boundOf(TypeMirror bound) {
    if (mentionsVariable(bound) || bound.getKind() == TypeKind.INTERSECTION) {
      TypeMirror erased = types.erasure(bound);
      return erased.getKind() == TypeKind.DECLARED ? wildcarded(element(erased)) : erased;
    }
    return denotable(bound);
  }

  private TypeMirror argument(TypeMirror argument) {
    if (!mentionsVariable(argument)) {
      return argument;
    }
    TypeMirror bound = denotable(argument);
    return types.getWildcardType(is(bound, Object.class) ? null : bound, null);
  }

  public static boolean mentionsVariable(TypeMirror type) {
    return mentions(type, part -> part.getKind() == TypeKind.TYPEVAR);
  }

  /** Returns whether the type, or any type that it is written with, passes the test. */
  public static boolean mentions(TypeMirror type, Predicate<TypeMirror> test) {
    Stream<? extends @Nullable TypeMirror> parts =
        switch (type.getKind()) {
          case DECLARED -> ((DeclaredType) type).getTypeArguments().stream();
          case ARRAY -> Stream.of(((ArrayType) type).getComponentType());
          case WILDCARD ->
              Stream.of(
                  ((WildcardType) type).getExtendsBound(), ((WildcardType) type).getSuperBound());
          default -> Stream.empty();
        };
    return test.test(type) || parts.anyMatch(part -> part != null && mentions(part, test));
  }

  /** Refuses a type that the compiler has not found, or not yet. */
  public static void requireResolved(TypeMirror type, Element user) {
    if (mentions(type, part -> part.getKind() == TypeKind.ERROR)) {
      throw Problem.on(
          user,
          Tag.UNRESOLVED_TYPE,
          "cannot find the type " + type + "; check its name and import");
    }
  }

  public static TypeElement element(TypeMirror type) {
    return (TypeElement) ((DeclaredType) type).asElement();
  }

  /** Returns a class, then its superclasses from the nearest on, and then all its interfaces. */
  public static List<TypeElement> hierarchy(TypeElement type) {
    List<TypeElement> all = new ArrayList<>(List.of(type));
    for (TypeMirror parent = type.getSuperclass();
        parent.getKind() == TypeKind.DECLARED;
        parent = element(parent).getSuperclass()) {
      all.add(element(parent));
    }
    for (int i = 0; i < all.size(); i++) {
      for (TypeMirror parent : all.get(i).getInterfaces()) {
        if (parent.getKind() == TypeKind.DECLARED && !all.contains(element(parent))) {
          all.add(element(parent));
        }
      }
    }
    return all;
  }

  public static boolean is(TypeMirror type, Class<?> expected) {
    return is(type, expected.getName());
  }

  public static boolean is(TypeMirror type, String qualifiedName) {
    return type.getKind() == TypeKind.DECLARED
        && element(type).getQualifiedName().contentEquals(qualifiedName);
  }

  public static boolean isEnum(TypeMirror type) {
    return type.getKind() == TypeKind.DECLARED && element(type).getKind() == ElementKind.ENUM;
  }

  /** Returns the element type of a {@code List} or {@code Optional}, or null for any other type. */
  public @Nullable TypeMirror contentOf(TypeMirror type, Class<?> container) {
    if (!is(type, container)) {
      return null;
    }
    List<? extends TypeMirror> arguments = ((DeclaredType) type).getTypeArguments();
    return arguments.isEmpty() ? declared(Object.class) : denotable(arguments.get(0));
  }

  /** Returns the type arguments that a type passes to one of its supertypes. */
  public List<? extends TypeMirror> argumentsAs(TypeMirror subtype, TypeMirror parent) {
    if (element(subtype).equals(element(parent))) {
      return ((DeclaredType) subtype).getTypeArguments();
    }
    return types.directSupertypes(subtype).stream()
        .filter(above -> isSubclass(above, parent))
        .findFirst()
        .<List<? extends TypeMirror>>map(above -> argumentsAs(above, parent))
        .orElse(List.of());
  }

  /** Returns what an {@code Optional} or one of its primitive kinds holds, or else null. */
  public @Nullable TypeMirror optionalContent(TypeMirror type) {
    if (is(type, OptionalInt.class)) {
      return primitive(TypeKind.INT);
    } else if (is(type, OptionalLong.class)) {
      return primitive(TypeKind.LONG);
    } else if (is(type, OptionalDouble.class)) {
      return primitive(TypeKind.DOUBLE);
    }
    return contentOf(type, Optional.class);
  }

  /** Returns whether the erasure of one reference type is a subtype of that of another. */
  public boolean isSubclass(TypeMirror type, TypeMirror parent) {
    return (type.getKind() == TypeKind.DECLARED || type.getKind() == TypeKind.ARRAY)
        && types.isSubtype(erased(type), erased(parent));
  }

  /**
   * javac keeps a class's erasure, with its supertype, from round to round. If that supertype is
   * yet to be generated, casts to the class then fail to compile. So no needless erasure is made.
   */
  private TypeMirror erased(TypeMirror type) {
    boolean isPlain =
        type.getKind() == TypeKind.DECLARED
            && element(type).getTypeParameters().isEmpty()
            && ((DeclaredType) type).getEnclosingType().getKind() == TypeKind.NONE;
    return isPlain ? type : types.erasure(type);
  }

  /** Returns whether one object could have both reference types. */
  public boolean overlap(TypeMirror a, TypeMirror b) {
    if (isSubclass(a, b) || isSubclass(b, a)) {
      return true;
    }
    return isOpen(a)
        && isOpen(b)
        && (element(a).getKind().isInterface() || element(b).getKind().isInterface());
  }

  private static boolean isOpen(TypeMirror type) {
    return type.getKind() == TypeKind.DECLARED
        && !isEnum(type)
        && element(type).getKind() != ElementKind.RECORD
        && !element(type).getModifiers().contains(Modifier.FINAL)
        && !element(type).getModifiers().contains(Modifier.SEALED);
  }

  public static boolean same(TypeMirror a, TypeMirror b) {
    return a.getKind() == b.getKind()
        && (a.getKind() == TypeKind.NULL || TypeName.get(a).equals(TypeName.get(b)));
  }

  /** Returns the primitive kind of a primitive or boxed type, or {@code NONE}. */
  public static TypeKind unboxed(TypeMirror type) {
    if (type.getKind().isPrimitive()) {
      return type.getKind();
    }
    if (type.getKind() != TypeKind.DECLARED) {
      return TypeKind.NONE;
    }
    return switch (element(type).getQualifiedName().toString()) {
      case "java.lang.Boolean" -> TypeKind.BOOLEAN;
      case "java.lang.Byte" -> TypeKind.BYTE;
      case "java.lang.Short" -> TypeKind.SHORT;
      case "java.lang.Character" -> TypeKind.CHAR;
      case "java.lang.Integer" -> TypeKind.INT;
      case "java.lang.Long" -> TypeKind.LONG;
      case "java.lang.Float" -> TypeKind.FLOAT;
      case "java.lang.Double" -> TypeKind.DOUBLE;
      default -> TypeKind.NONE;
    };
  }

  public static boolean isFloating(TypeKind kind) {
    return kind == TypeKind.FLOAT || kind == TypeKind.DOUBLE;
  }

  public static boolean isNumeric(TypeKind kind) {
    return kind.isPrimitive() && kind != TypeKind.BOOLEAN;
  }

  public static boolean isIntegral(TypeKind kind) {
    return isNumeric(kind) && !isFloating(kind);
  }

  public TypeMirror boxed(TypeMirror type) {
    return type.getKind().isPrimitive() ? types.boxedClass((PrimitiveType) type).asType() : type;
  }

  /** Returns the type of a literal. */
  public TypeMirror typeOf(Object literal) {
    TypeMirror boxed = declared(literal.getClass());
    return literal instanceof String ? boxed : primitive(unboxed(boxed));
  }
}
