package dev.regraft.processor.ir;

import com.palantir.javapoet.ClassName;
import dev.regraft.processor.ir.Property.Reader;
import dev.regraft.processor.java.Code;
import dev.regraft.processor.java.Engine;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import dev.regraft.processor.java.Viewpoint;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** The getters of one class, and which of them reads each of its fields. */
final class Getters {
  private static final String NEVER_A_GETTER = "toString|hashCode|getClass|clone|component\\d+";

  private final IrScope scope;
  private final JavaTypes java;
  private final DeclaredType owner;
  private final TypeElement type;
  private final @Nullable TypeElement adapter;

  /** By name, those of supertypes first. Every compiler keeps the order of methods. */
  private final Map<String, ExecutableElement> getters = new LinkedHashMap<>();

  /**
   * Starts on a class.
   *
   * @param owner its type, with the arguments that its members are to have
   * @param adapter one whose static methods come before the getters
   */
  Getters(IrScope scope, DeclaredType owner, @Nullable TypeElement adapter) {
    this.scope = scope;
    this.owner = owner;
    this.adapter = adapter;
    java = scope.java;
    type = JavaTypes.element(owner);
    List<TypeElement> hierarchy = JavaTypes.hierarchy(type);
    for (int i = hierarchy.size() - 1; i >= 0; i--) {
      ValueTypes.awaitLombok(java, hierarchy.get(i));
      for (ExecutableElement method :
          ElementFilter.methodsIn(hierarchy.get(i).getEnclosedElements())) {
        if (method.getParameters().isEmpty()
            && !Viewpoint.isStatic(method)
            && method.getReturnType().getKind() != TypeKind.VOID
            && !Names.of(method).matches(NEVER_A_GETTER)) {
          getters.remove(Names.of(method));
          getters.put(Names.of(method), method);
        }
      }
    }
  }

  /** Returns them all, also those that generated code cannot call. */
  List<ExecutableElement> all() {
    return List.copyOf(getters.values());
  }

  /** Returns the type of a field or of what a method gives, in this class. */
  TypeMirror typeOf(Element member) {
    JavaTypes.requireResolved(Declared.typeOf(member), member);
    TypeMirror seen = java.types.asMemberOf(owner, member);
    return member instanceof ExecutableElement ? ((ExecutableType) seen).getReturnType() : seen;
  }

  Map<VariableElement, Reader> readers(List<VariableElement> fields) {
    Map<VariableElement, Reader> readers = new LinkedHashMap<>();
    for (VariableElement field : fields) {
      readers.computeIfAbsent(field, this::byName);
    }
    List<ExecutableElement> free = new ArrayList<>(getters.values());
    free.removeIf(getter -> !isCallable(getter));
    readers.values().forEach(reader -> free.remove(reader.member()));
    List<VariableElement> unread = fields.stream().filter(f -> !readers.containsKey(f)).toList();
    for (VariableElement field : unread) {
      readers.computeIfAbsent(field, key -> byType(field, unread, free));
    }
    return readers;
  }

  private @Nullable Reader byName(VariableElement field) {
    for (String name : spellings(Names.of(field))) {
      ExecutableElement inAdapter =
          adapter == null || isHidden(field)
              ? null
              : new Adapter(scope, adapter, type).reader(name);
      if (inAdapter != null && adapter != null) {
        ClassName home = ClassName.get(adapter);
        return new Reader(
            inAdapter,
            inAdapter.getReturnType(),
            node -> Code.of("$T.$L($L)", home, name, node),
            true);
      }
      ExecutableElement getter = named(name);
      Reader reader =
          getter != null && belongsTo(getter, field) ? through(getter, field, true) : null;
      if (reader != null) {
        return reader;
      }
    }
    if (!scope.viewpoint.sees(field) || !scope.viewpoint.sees(typeOf(field))) {
      return null;
    }
    TypeElement home = Viewpoint.ownerOf(field);
    if (!isHidden(field)) {
      return new Reader(
          field, typeOf(field), node -> Code.of("$L.$L", node, Names.of(field)), true);
    }
    return scope.viewpoint.sees(home) && home.getTypeParameters().isEmpty()
        ? new Reader(
            field,
            typeOf(field),
            node -> Code.of("$L.$L", node.cast(home.asType()), Names.of(field)),
            true)
        : null;
  }

  /** Returns the instance fields of the class and its superclasses. */
  private Stream<VariableElement> fields() {
    return JavaTypes.hierarchy(type).stream()
        .flatMap(each -> ElementFilter.fieldsIn(each.getEnclosedElements()).stream())
        .filter(field -> !Viewpoint.isStatic(field));
  }

  private Stream<VariableElement> namesakes(VariableElement field) {
    return JavaTypes.hierarchy(type).stream()
        .filter(each -> !each.getKind().isInterface())
        .flatMap(each -> ElementFilter.fieldsIn(each.getEnclosedElements()).stream())
        .filter(other -> !other.equals(field) && Names.of(other).equals(Names.of(field)));
  }

  boolean isHidden(VariableElement field) {
    return namesakes(field).anyMatch(other -> isBelow(other, field));
  }

  /** Kotlin's {@code override val} leaves a private field behind whose getter is overridden. */
  boolean isOverridden(VariableElement hidden, Property property) {
    return property.reader() == null
        && ElementFilter.methodsIn(Viewpoint.ownerOf(hidden).getEnclosedElements()).stream()
            .filter(method -> method.getParameters().isEmpty())
            .filter(
                method ->
                    Stream.of(Names.of(method), propertyName(method))
                        .anyMatch(property.spellings()::contains))
            .map(method -> getters.get(Names.of(method)))
            .anyMatch(getter -> getter != null && !belongsTo(getter, hidden));
  }

  /** Of several fields with one name, a getter reads the one that is in its scope. */
  private boolean belongsTo(ExecutableElement getter, VariableElement field) {
    if (!isInScope(field, getter)) {
      return namesakes(field).findAny().isEmpty();
    }
    return namesakes(field).noneMatch(other -> isBelow(other, field) && isInScope(other, getter));
  }

  private boolean isInScope(VariableElement field, ExecutableElement method) {
    return java.isSubclass(Viewpoint.ownerOf(method).asType(), Viewpoint.ownerOf(field).asType());
  }

  /**
   * Returns whether a supertype declares the method too, for a purpose of its own such as {@code
   * precedence()}. One that gives nodes is still a getter, unless all nodes have it. Even then,
   * {@code children()} reads a list that has all the children.
   */
  private boolean servesSupertype(ExecutableElement getter, VariableElement field) {
    boolean givesNodes = holdsNodes(field);
    if (givesNodes
        && java.isSubclass(typeOf(field), java.declared(Iterable.class))
        && fields().filter(this::holdsNodes).count() == 1) {
      return false;
    }
    return JavaTypes.hierarchy(Viewpoint.ownerOf(field)).stream()
        .skip(1)
        .filter(each -> !givesNodes || java.isSubclass(scope.nodeType, each.asType()))
        .flatMap(each -> ElementFilter.methodsIn(each.getEnclosedElements()).stream())
        .anyMatch(
            each -> each.getParameters().isEmpty() && Names.of(each).equals(Names.of(getter)));
  }

  private boolean holdsNodes(VariableElement field) {
    return scope.isNode(innermost(typeOf(field)));
  }

  private boolean isBelow(Element member, Element other) {
    return !member.equals(other)
        && java.isSubclass(Viewpoint.ownerOf(member).asType(), Viewpoint.ownerOf(other).asType());
  }

  /** Takes a getter that alone has the type, among those with a like name or else among all. */
  private @Nullable Reader byType(
      VariableElement field, List<VariableElement> unread, List<ExecutableElement> free) {
    TypeMirror wanted = typeOf(field);
    List<ExecutableElement> typed =
        free.stream()
            .filter(getter -> Conversion.areAlike(java, typeOf(getter), wanted))
            .filter(getter -> isInScope(field, getter) && belongsTo(getter, field))
            .toList();
    String name = Names.of(field).toLowerCase(Locale.ROOT);
    Predicate<String> isLike = other -> other.contains(name) || name.contains(other);
    List<ExecutableElement> named =
        typed.stream()
            .filter(getter -> isLike.test(propertyName(getter).toLowerCase(Locale.ROOT)))
            .filter(getter -> name.length() > 2 && propertyName(getter).length() > 2)
            .toList();
    long rivals = unread.stream().filter(f -> Conversion.areAlike(java, typeOf(f), wanted)).count();
    if (named.size() == 1) {
      return through(named.get(0), field, rivals == 1);
    }
    boolean isPlausible = rivals == 1 && typed.size() == 1 && !servesSupertype(typed.get(0), field);
    return isPlausible ? through(typed.get(0), field, false) : null;
  }

  /** Returns null if the getter cannot give all that the field holds. */
  private @Nullable Reader through(ExecutableElement getter, Element field, boolean isCertain) {
    TypeMirror given = typeOf(getter);
    TypeMirror held = java.denotable(typeOf(field));
    String name = Names.of(getter);
    if (!scope.viewpoint.sees(given)) {
      return null;
    } else if (JavaTypes.is(held, Optional.class) && !JavaTypes.is(given, Optional.class)) {
      TypeMirror option = java.declared(Optional.class, java.boxed(java.denotable(given)));
      return Conversion.areAlike(java, held, given)
          ? new Reader(
              getter,
              option,
              node ->
                  Code.of(
                      "$T.unwrapped($L, $T::$L)",
                      Engine.NODE_PARTS,
                      node,
                      ClassName.get(type),
                      name),
              isCertain)
          : null;
    } else if (scope.isNode(held) && scope.viewpoint.sees(held) && isStrictlyBelow(held, given)) {
      return new Reader(getter, held, node -> Code.of("$L.$L()", node, name).cast(held), isCertain);
    } else if (forgetsContent(held, given)) {
      TypeMirror raw = java.types.erasure(held);
      return scope.viewpoint.sees(held) && JavaTypes.same(raw, java.types.erasure(given))
          ? new Reader(
              getter, held, node -> Code.of("$L.$L()", node, name).uncheckedCast(held), isCertain)
          : null;
    }
    return Conversion.areAlike(java, held, given)
            || Conversion.between(java, held, java.denotable(given)) != null
        ? new Reader(getter, given, node -> Code.of("$L.$L()", node, name), isCertain)
        : null;
  }

  /** Through {@code List<?>} or {@code Object}, the nodes of a list would pass for an attribute. */
  private boolean forgetsContent(TypeMirror held, TypeMirror given) {
    return ContainerType.of(java, held) != null
        && !JavaTypes.is(innermost(held), Object.class)
        && (JavaTypes.is(innermost(given), Object.class)
            || java.isSubclass(innermost(given), java.declared(Iterable.class)))
        && !Conversion.areAlike(java, held, given);
  }

  private TypeMirror innermost(TypeMirror outer) {
    ContainerType container = ContainerType.of(java, java.denotable(outer));
    return container == null ? java.denotable(outer) : innermost(container.content());
  }

  private boolean isStrictlyBelow(TypeMirror type, TypeMirror other) {
    return java.isSubclass(type, other) && !java.isSubclass(java.denotable(other), type);
  }

  @Nullable ExecutableElement named(String name) {
    for (String prefix : List.of("", "get", "is")) {
      ExecutableElement getter =
          getters.get(prefix.isEmpty() ? name : prefix + Names.capitalized(name));
      if (getter != null && isCallable(getter)) {
        return getter;
      }
    }
    return null;
  }

  boolean isCallable(ExecutableElement method) {
    return scope.viewpoint.canCall(method);
  }

  /** Returns a field's name, and then the same without the marks of some styles, as in mLeft. */
  static List<String> spellings(String field) {
    String bare = Names.uncapitalized(field.replaceAll("^(_+|m_|m(?=\\p{Lu}\\p{Ll}))|_+$", ""));
    return bare.isEmpty() || bare.equals(Names.uncapitalized(field))
        ? List.of(field)
        : List.of(field, bare);
  }

  static String propertyName(ExecutableElement getter) {
    return Names.uncapitalized(Names.of(getter).replaceFirst("^(get|is)(?=\\p{Lu})", ""));
  }
}
