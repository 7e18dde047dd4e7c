package dev.regraft.processor.ir;

import static java.util.Objects.requireNonNull;

import dev.regraft.processor.ir.Property.Reader;
import dev.regraft.processor.java.Code;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import dev.regraft.processor.java.Viewpoint;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Finds the state of one class. */
final class StateReader {
  private final IrScope scope;
  private final JavaTypes java;
  private final DeclaredType owner;
  private final TypeElement type;
  private final Getters getters;

  /**
   * Starts on a class.
   *
   * @param owner its type, with the arguments that its members are to have
   * @param adapter one whose static methods come before the getters
   */
  StateReader(IrScope scope, DeclaredType owner, @Nullable TypeElement adapter) {
    this.scope = scope;
    this.owner = owner;
    java = scope.java;
    type = JavaTypes.element(owner);
    getters = new Getters(scope, owner, adapter);
  }

  /** Returns all state that is neither transient nor declared as derived. */
  List<Property> read() {
    List<Property> state = new ArrayList<>();
    if (!type.getRecordComponents().isEmpty()) {
      type.getRecordComponents().forEach(part -> state.add(ofGetter(part.getAccessor())));
    } else {
      List<VariableElement> fields = instanceFields();
      Map<VariableElement, Reader> readers = getters.readers(fields);
      for (VariableElement field : fields) {
        Property property = ofField(field, readers.get(field));
        if (!getters.isHidden(field)) {
          state.add(property);
        } else if (!getters.isOverridden(field, property)
            && !scope.header.derived().has(type, property.spellings())
            && !scope.header.metadata().has(type, property.spellings())) {
          state.add(property.hidden());
        }
      }
      inheritedElements().ifPresent(state::add);
    }
    if (ValueTypes.isValueType(type)) {
      getters.all().stream().filter(ValueTypes::isProperty).map(this::ofGetter).forEach(state::add);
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
    ExecutableElement getter = getters.named(name);
    return getter == null ? null : ofGetter(getter);
  }

  private int position(Property property) {
    Reader reader = property.reader();
    int position = reader == null ? -1 : getters.all().indexOf(reader.member());
    return position < 0 ? Integer.MAX_VALUE : position;
  }

  private List<VariableElement> instanceFields() {
    return JavaTypes.hierarchy(type).stream()
        .filter(each -> !each.getQualifiedName().toString().startsWith("java.lang."))
        .filter(each -> !isJdkContainer(each))
        .flatMap(each -> ElementFilter.fieldsIn(each.getEnclosedElements()).stream())
        .filter(field -> !Viewpoint.isStatic(field) && !Names.of(field).contains("$"))
        .toList();
  }

  /** Reads what a class holds by extending a collection or a map, whose fields are transient. */
  private Optional<Property> inheritedElements() {
    for (TypeElement parent : JavaTypes.hierarchy(type)) {
      if (isJdkContainer(parent)) {
        boolean isMap = java.isSubclass(parent.asType(), java.declared(Map.class));
        TypeMirror[] arguments =
            java.argumentsAs(owner, java.declared(isMap ? Map.class : Collection.class)).stream()
                .map(java::denotable)
                .toArray(TypeMirror[]::new);
        TypeMirror held = java.declared(isMap ? Map.class : List.class, arguments);
        Class<?> copy = isMap ? LinkedHashMap.class : ArrayList.class;
        Element member = requireNonNull(getters.named("size"));
        Reader reader = new Reader(member, held, node -> Code.of("new $T<>($L)", copy, node), true);
        return Optional.of(
            new Property("elements", Set.of("elements"), member, held, false, reader));
      }
    }
    return Optional.empty();
  }

  private boolean isJdkContainer(TypeElement parent) {
    return !Subclasses.isAbstract(parent)
        && parent.getQualifiedName().toString().startsWith("java.util.")
        && Stream.of(Collection.class, Map.class)
            .anyMatch(kind -> java.isSubclass(parent.asType(), java.declared(kind)));
  }

  private Property ofField(VariableElement field, @Nullable Reader reader) {
    List<String> own = Getters.spellings(Names.of(field));
    Set<String> spellings = new LinkedHashSet<>(own);
    String name = own.get(own.size() - 1);
    if (reader != null && reader.member() instanceof ExecutableElement getter) {
      spellings.add(Getters.propertyName(getter));
      name = own.contains(Names.of(getter)) ? Names.of(getter) : Getters.propertyName(getter);
    }
    boolean isFinal = field.getModifiers().contains(Modifier.FINAL);
    return new Property(name, spellings, field, getters.typeOf(field), isFinal, reader);
  }

  private Property ofGetter(ExecutableElement getter) {
    String method = Names.of(getter);
    TypeMirror given = getters.typeOf(getter);
    Reader reader =
        getters.isCallable(getter) && scope.viewpoint.sees(given)
            ? new Reader(getter, given, node -> Code.of("$L.$L()", node, method), true)
            : null;
    String name = Getters.propertyName(getter);
    return new Property(
        name, new LinkedHashSet<>(List.of(name, method)), getter, given, true, reader);
  }
}
