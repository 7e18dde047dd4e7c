package dev.regraft.processor.ir;

import com.palantir.javapoet.ClassName;
import dev.regraft.processor.ir.Property.Reader;
import dev.regraft.processor.java.Code;
import dev.regraft.processor.java.Engine;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import dev.regraft.processor.java.Viewpoint;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Finds the state of one class, and pairs each piece with its getter. */
final class StateReader {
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
  StateReader(IrScope scope, DeclaredType owner, @Nullable TypeElement adapter) {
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

  /** Returns all state that is neither transient nor declared as derived. */
  List<Property> read() {
    List<Property> state = new ArrayList<>();
    if (!type.getRecordComponents().isEmpty()) {
      type.getRecordComponents().forEach(part -> state.add(ofGetter(part.getAccessor())));
    } else {
      List<VariableElement> fields = instanceFields();
      Map<VariableElement, Reader> readers = readers(fields);
      fields.forEach(field -> state.add(ofField(field, readers.get(field))));
    }
    if (ValueTypes.isValueType(type)) {
      getters.values().stream()
          .filter(ValueTypes::isProperty)
          .map(this::ofGetter)
          .forEach(state::add);
    }
    state.removeIf(
        property ->
            scope.header.derived().has(type, property.spellings())
                || property.member().getModifiers().contains(Modifier.TRANSIENT));
    state.sort(Comparator.comparingInt(this::position).thenComparing(Property::name));
    return state;
  }

  /** Returns the property that a getter of this name gives, whatever field is behind it. */
  @Nullable Property byGetter(String name) {
    ExecutableElement getter = getterNamed(name);
    return getter == null ? null : ofGetter(getter);
  }

  /** Returns the type of a field or of what a method gives, in this class. */
  TypeMirror typeOf(Element member) {
    JavaTypes.requireResolved(Declared.typeOf(member), member);
    TypeMirror seen = java.types.asMemberOf(owner, member);
    return member instanceof ExecutableElement ? ((ExecutableType) seen).getReturnType() : seen;
  }

  private int position(Property property) {
    Reader reader = property.reader();
    int position = reader == null ? -1 : List.copyOf(getters.values()).indexOf(reader.member());
    return position < 0 ? getters.size() : position;
  }

  private List<VariableElement> instanceFields() {
    return JavaTypes.hierarchy(type).stream()
        .filter(each -> !each.getQualifiedName().toString().startsWith("java.lang."))
        .flatMap(each -> ElementFilter.fieldsIn(each.getEnclosedElements()).stream())
        .filter(field -> !Viewpoint.isStatic(field) && !Names.of(field).contains("$"))
        .toList();
  }

  private Map<VariableElement, Reader> readers(List<VariableElement> fields) {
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
          adapter == null ? null : new Adapter(scope, adapter, type).reader(name);
      if (inAdapter != null && adapter != null) {
        ClassName home = ClassName.get(adapter);
        return new Reader(
            inAdapter,
            inAdapter.getReturnType(),
            node -> Code.of("$T.$L($L)", home, name, node),
            true);
      }
      ExecutableElement getter = getterNamed(name);
      Reader reader = getter == null ? null : through(getter, field, true);
      if (reader != null) {
        return reader;
      }
    }
    boolean isHidden =
        scope.viewpoint.members(type, Names.of(field)).stream()
            .anyMatch(other -> other instanceof VariableElement && isBelow(other, field));
    return scope.viewpoint.sees(field) && scope.viewpoint.sees(typeOf(field)) && !isHidden
        ? new Reader(field, typeOf(field), node -> Code.of("$L.$L", node, Names.of(field)), true)
        : null;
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
        free.stream().filter(getter -> Conversion.areAlike(java, typeOf(getter), wanted)).toList();
    String name = Names.of(field).toLowerCase(Locale.ROOT);
    Predicate<String> isLike = other -> other.contains(name) || name.contains(other);
    List<ExecutableElement> named =
        typed.stream()
            .filter(getter -> isLike.test(propertyName(getter).toLowerCase(Locale.ROOT)))
            .filter(getter -> name.length() > 2 && propertyName(getter).length() > 2)
            .toList();
    long rivals = unread.stream().filter(f -> Conversion.areAlike(java, typeOf(f), wanted)).count();
    if (rivals > 1 && named.size() == 1) {
      return through(named.get(0), field, false);
    } else if (rivals > 1 || (named.size() != 1 && typed.size() != 1)) {
      return null;
    }
    return through(named.size() == 1 ? named.get(0) : typed.get(0), field, named.size() == 1);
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
    }
    return Conversion.areAlike(java, held, given)
            || Conversion.between(java, held, java.denotable(given)) != null
        ? new Reader(getter, given, node -> Code.of("$L.$L()", node, name), isCertain)
        : null;
  }

  private boolean isStrictlyBelow(TypeMirror type, TypeMirror other) {
    return java.isSubclass(type, other) && !java.isSubclass(java.denotable(other), type);
  }

  private @Nullable ExecutableElement getterNamed(String name) {
    for (String prefix : List.of("", "get", "is")) {
      ExecutableElement getter =
          getters.get(prefix.isEmpty() ? name : prefix + Names.capitalized(name));
      if (getter != null && isCallable(getter)) {
        return getter;
      }
    }
    return null;
  }

  private boolean isCallable(ExecutableElement method) {
    return scope.viewpoint.canCall(method);
  }

  private Property ofField(VariableElement field, @Nullable Reader reader) {
    List<String> own = spellings(Names.of(field));
    Set<String> spellings = new LinkedHashSet<>(own);
    String name = own.get(own.size() - 1);
    if (reader != null && reader.member() instanceof ExecutableElement getter) {
      spellings.add(propertyName(getter));
      name = own.contains(Names.of(getter)) ? Names.of(getter) : propertyName(getter);
    }
    boolean isFinal = field.getModifiers().contains(Modifier.FINAL);
    return new Property(name, spellings, field, typeOf(field), isFinal, reader);
  }

  private Property ofGetter(ExecutableElement getter) {
    String method = Names.of(getter);
    TypeMirror given = typeOf(getter);
    Reader reader =
        isCallable(getter) && scope.viewpoint.sees(given)
            ? new Reader(getter, given, node -> Code.of("$L.$L()", node, method), true)
            : null;
    String name = propertyName(getter);
    return new Property(
        name, new LinkedHashSet<>(List.of(name, method)), getter, given, true, reader);
  }

  /** Returns a field's name, and then the same without the marks of some styles, as in mLeft. */
  private static List<String> spellings(String field) {
    String bare = Names.uncapitalized(field.replaceAll("^(_+|m_|m(?=\\p{Lu}\\p{Ll}))|_+$", ""));
    return bare.isEmpty() || bare.equals(Names.uncapitalized(field))
        ? List.of(field)
        : List.of(field, bare);
  }

  private static String propertyName(ExecutableElement getter) {
    return Names.uncapitalized(Names.of(getter).replaceFirst("^(get|is)(?=\\p{Lu})", ""));
  }
}
