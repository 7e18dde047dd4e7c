package dev.regraft.processor.ir;

import static java.util.Objects.requireNonNull;

import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.ir.Candidate.Argument;
import dev.regraft.processor.ir.Candidate.Rank;
import dev.regraft.processor.ir.NodeClass.Kind;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/**
 * Derives the fields of one class, and how to make it, from its state.
 *
 * <p>State that something can give is a field. Any other is still compared where it can be read. If
 * it is final it is taken to be computed, and otherwise the class is never rebuilt.
 */
final class Derivation {
  private final IrScope scope;
  private final FieldReader reader;
  private final DeclaredType owner;
  private final TypeElement type;
  private final String name;
  private final List<Property> state;
  private final CandidateSearch search;
  private final Map<Property, Declared> declared = new HashMap<>();

  /** The state that a creator has to take for nothing to be lost. */
  private final List<Property> essential;

  /** The creators that generated code can call, with the best first. */
  private final List<Candidate> usable;

  /** {@code self} is the class with the type arguments that its members are to have. */
  Derivation(FieldReader reader, DeclaredType self, @Nullable TypeElement adapter, Subclasses all) {
    this.reader = reader;
    scope = reader.scope();
    owner = reader.owner();
    name = reader.ownerName();
    type = JavaTypes.element(owner);
    TypeElement generated = ValueTypes.isValueType(type) ? all.implementation(type) : null;
    StateReader members = new StateReader(scope, self, adapter);
    state = withNamedGetters(members, generated);
    search = new CandidateSearch(scope, self, generated, state);
    readDeclarations();
    essential = state.stream().filter(p -> !isMetadata(p) && search.asGiven(p) != null).toList();
    usable =
        search.candidates().stream()
            .filter(candidate -> candidate.rank() != Rank.HIDDEN)
            .filter(candidate -> omitted(candidate).stream().noneMatch(this::isFatalToOmit))
            .sorted(preference())
            .toList();
  }

  /** A class may keep its fields packed, or a jar may lack them. Then a constructor names them. */
  private List<Property> withNamedGetters(StateReader members, @Nullable TypeElement generated) {
    Map<String, Property> byName = new LinkedHashMap<>();
    members.read().forEach(property -> byName.putIfAbsent(property.name(), property));
    List<Property> found = List.copyOf(byName.values());
    if (new CandidateSearch(scope, owner, generated, found)
        .candidates().stream().anyMatch(candidate -> candidate.all().findAny().isPresent())) {
      return found;
    }
    for (ExecutableElement constructor : ElementFilter.constructorsIn(type.getEnclosedElements())) {
      for (Declared parameter : CandidateSearch.parameters(scope, constructor)) {
        Property named = members.byGetter(parameter.name());
        if (named != null && found.stream().noneMatch(p -> p.spellings().contains(named.name()))) {
          byName.putIfAbsent(named.name(), named);
        }
      }
    }
    return List.copyOf(byName.values());
  }

  private void readDeclarations() {
    Map<String, Declared> written =
        scope
            .layout
            .declared(type, "state", () -> state.stream().map(Derivation::declaration).toList())
            .stream()
            .collect(Collectors.toMap(Declared::name, each -> each));
    for (Property property : state) {
      Declared own = written.getOrDefault(property.name(), declaration(property));
      Declared given = search.asGiven(property);
      Declared both = given == null ? own : own.and(given);
      declared.put(property, both.as(property.name(), reader.role(both, property.spellings())));
    }
  }

  private static Declared declaration(Property property) {
    Element read = property.reader() == null ? property.member() : property.reader().member();
    Declared own = Declared.from(read, List.of(property.member()));
    boolean isUnwrapped =
        JavaTypes.is(property.type(), Optional.class)
            && !JavaTypes.is(Declared.typeOf(read), Optional.class);
    return (isUnwrapped ? own.withoutNulls() : own).as(property.name(), own.role());
  }

  private Declared declared(Property property) {
    return requireNonNull(declared.get(property));
  }

  private boolean isMetadata(Property property) {
    return declared(property).role() == Field.Role.METADATA;
  }

  private boolean holdsNodes(Property property) {
    return declared(property).role() == Field.Role.ATTRIBUTE
        && !reader.isKeptAttribute(property.spellings())
        && reader.search().reaches(property.type());
  }

  private List<Property> omitted(Candidate candidate) {
    return essential.stream().filter(property -> !candidate.takes(property)).toList();
  }

  /**
   * Returns the state that has to be read back from what a creator makes: that which it omits, and
   * in a class that is copied that which only its type links to a parameter or to a getter.
   */
  private List<Property> unsure(Candidate candidate) {
    Stream<Property> guessed =
        candidate.arguments().stream()
            .filter(
                argument ->
                    !requireNonNull(argument.property().reader()).isCertain()
                        || (!argument.isByName() && !holdsNodes(argument.property())))
            .map(Argument::property)
            .filter(property -> !isMetadata(property) && hasEquality(property));
    boolean isCopied =
        state.stream().anyMatch(this::holdsNodes) && candidate.rank() != Rank.FACTORY;
    return Stream.concat(omitted(candidate).stream(), isCopied ? guessed : Stream.empty()).toList();
  }

  /** Any other value may be copied by a constructor, and would then seem to have changed. */
  private boolean hasEquality(Property property) {
    TypeMirror held = property.type();
    return held.getKind().isPrimitive()
        || JavaTypes.isEnum(held)
        || JavaTypes.is(held, String.class)
        || scope.isNode(held);
  }

  /** A creator cannot come up with a child by itself, and what cannot be read cannot be checked. */
  private boolean isFatalToOmit(Property property) {
    return property.reader() == null
        || (scope.isNode(property.type()) && !declared(property).isNullable());
  }

  private Comparator<Candidate> preference() {
    return Comparator.<Candidate>comparingLong(
            candidate -> -candidate.all().filter(a -> isMetadata(a.property())).count())
        .thenComparing(candidate -> omitted(candidate).size())
        .thenComparing(Candidate::rank)
        .thenComparing(candidate -> candidate.later().size())
        .thenComparing(candidate -> candidate.all().filter(a -> a.conversion().unwraps()).count())
        .thenComparing(candidate -> CandidateSearch.signature(scope.java, candidate.method()));
  }

  /** Returns whether one creator takes all the state, so that nothing needs a warning. */
  boolean isComplete() {
    return !state.isEmpty()
        && usable.stream()
            .anyMatch(
                candidate -> state.stream().allMatch(p -> isMetadata(p) || candidate.takes(p)));
  }

  NodeClass.Parts read() {
    Map<Property, Field> fields = fields();
    boolean isLeaf = state.stream().noneMatch(this::holdsNodes);
    String obstacle = obstacle(isLeaf);
    warn(isLeaf, obstacle);
    List<Element> members = new ArrayList<>();
    fields.keySet().forEach(property -> members.add(requireNonNull(property.reader()).member()));
    NodeClass.Creator creator = creator(fields, obstacle, members);
    return new NodeClass.Parts(
        List.copyOf(fields.values()), creator, members, distinctions(isLeaf));
  }

  private Map<Property, Field> fields() {
    Map<Property, String> names = new LinkedHashMap<>();
    Stream.concat(usable.stream(), search.candidates().stream())
        .filter(candidate -> candidate.rank() != Rank.BUILDER && omitted(candidate).isEmpty())
        .findFirst()
        .ifPresent(first -> first.arguments().forEach(a -> names.put(a.property(), a.name())));
    state.forEach(property -> names.putIfAbsent(property, property.name()));
    Map<Property, Field> fields = new LinkedHashMap<>();
    names.forEach(
        (property, fieldName) -> {
          if (property.reader() != null && !(isComputed(property) && holdsNodes(property))) {
            fields.put(property, field(property, fieldName));
          }
        });
    return fields;
  }

  private Field field(Property property, String fieldName) {
    Property.Reader getter = requireNonNull(property.reader());
    Declared own = declared(property);
    boolean isGiven = usable.stream().anyMatch(candidate -> candidate.takes(property));
    boolean isLeftOut =
        isMetadata(property)
            ? !isGiven
            : !usable.isEmpty() && !essential.contains(property) && !holdsNodes(property);
    Field.Role role =
        isLeftOut && own.role() == Field.Role.ATTRIBUTE && !scope.isNode(property.type())
            ? Field.Role.IMPLICIT
            : own.role();
    Field field =
        reader.read(
            own.as(fieldName, role),
            new FieldReader.Origin(
                getter.type(), getter.code(), property.spellings(), property.member()));
    if (field.isChild() && field.arity() == Field.Arity.LIST && field.storage().holder() == null) {
      return field.hidingNull();
    }
    return isLeftOut && role != Field.Role.OPERATOR ? field.computed() : field;
  }

  /** A final collection of nodes that no constructor takes may well be filled afterwards. */
  private boolean isComputed(Property property) {
    ContainerType container = ContainerType.of(scope.java, property.type());
    boolean mayBeFilled = container != null && container.kind() != Container.Kind.OPTIONAL;
    return property.isFinal()
        && search.asGiven(property) == null
        && !usable.isEmpty()
        && !(holdsNodes(property)
            && (mayBeFilled || essential.stream().noneMatch(this::holdsNodes)));
  }

  private List<Property> uncovered() {
    return state.stream().filter(p -> !isMetadata(p) && !essential.contains(p)).toList();
  }

  /** Returns why no object of the class can be made without loss, or null. */
  private @Nullable String obstacle(boolean isLeaf) {
    List<Property> unread = essential.stream().filter(p -> p.reader() == null).toList();
    List<Property> lost = uncovered().stream().filter(p -> !isComputed(p)).toList();
    if (!unread.isEmpty()) {
      return "nothing reads " + list(unread) + "; add a getter, or " + adapterFix();
    } else if (usable.isEmpty()) {
      boolean lacksNames =
          ElementFilter.constructorsIn(type.getEnclosedElements()).stream()
              .flatMap(constructor -> CandidateSearch.parameters(scope, constructor).stream())
              .anyMatch(parameter -> parameter.name().equals("arg1"));
      boolean mayThrow =
          ElementFilter.constructorsIn(type.getEnclosedElements()).stream()
              .anyMatch(each -> scope.viewpoint.sees(each) && !scope.viewpoint.canCall(each));
      if (mayThrow) {
        return "its constructor throws a checked exception; " + adapterFix();
      }
      List<Property> wanted = state.stream().filter(p -> !isMetadata(p)).toList();
      return lacksNames
          ? "its class file has no names of parameters; compile it with -parameters or -g, or "
              + adapterFix()
          : "no visible constructor, factory or builder takes %s; add one, or %s"
              .formatted(wanted.isEmpty() ? "just its state" : list(wanted), adapterFix());
    }
    return lost.isEmpty() || isLeaf
        ? null
        : "a copy would lose " + list(lost) + "; " + UncoveredState.fix(lost.get(0));
  }

  private String adapterFix() {
    return "describe it with @Adapts(" + Names.of(type) + ".class)";
  }

  private static String list(List<Property> properties) {
    return properties.stream().map(Property::name).collect(Collectors.joining(", "));
  }

  private void warn(boolean isLeaf, @Nullable String obstacle) {
    for (Property property : uncovered()) {
      // A leaf is never rebuilt, so it is enough that its state is compared.
      boolean isCompared = property.reader() != null || Distinction.hasOwnEquals(type);
      boolean isHarmless = isLeaf && isCompared && (property.isFinal() || usable.isEmpty());
      if (!isHarmless && (isLeaf || obstacle == null)) {
        UncoveredState.warn(scope, type, property);
      }
    }
    state.stream().filter(p -> p.reader() == null).forEach(p -> warnOfUnread(p, isLeaf));
    boolean isPartial = usable.size() == 1 && !omitted(usable.get(0)).isEmpty();
    boolean hasChildren = state.stream().anyMatch(p -> p.reader() != null && holdsNodes(p));
    if (hasChildren && (obstacle != null || isPartial)) {
      scope.warn(
          type,
          Tag.CANNOT_REBUILD,
          obstacle != null
              ? name + " cannot be rebuilt, so a change below one is an exception: " + obstacle
              : "%s can be rebuilt only while %s has its default, since no visible constructor takes that; add one, or %s"
                  .formatted(name, list(omitted(usable.get(0))), adapterFix()));
    }
  }

  private void warnOfUnread(Property property, boolean isLeaf) {
    String message =
        "nothing reads %s.%s, so %%s; add a getter that gives its %s, or %s"
            .formatted(name, property.title(), Names.ofType(property.type()), adapterFix());
    // A class may pack its children into one array, and have a getter for each.
    boolean mayBePacked =
        essential.stream().anyMatch(p -> p.member() instanceof ExecutableElement && holdsNodes(p));
    if (holdsNodes(property) && !isComputed(property) && !mayBePacked) {
      scope.warn(type, Tag.HIDDEN_CHILDREN, message.formatted("its nodes are never rewritten"));
    } else if (isLeaf && essential.contains(property) && !Distinction.hasOwnEquals(type)) {
      scope.warn(type, Tag.UNCOVERED_STATE, message.formatted("such an object equals only itself"));
    }
  }

  private List<Distinction> distinctions(boolean isLeaf) {
    List<Property> compared = state.stream().filter(p -> !isMetadata(p)).toList();
    boolean hasUnread =
        compared.stream().anyMatch(p -> p.reader() == null && (isLeaf || !isComputed(p)));
    boolean hasDoubtful =
        compared.stream().anyMatch(p -> p.reader() != null && !p.reader().isCertain());
    boolean seemsEmpty = state.isEmpty() && usable.isEmpty() && singleton() == null;
    if (isLeaf && Distinction.hasOwnEquals(type) && (hasUnread || hasDoubtful || seemsEmpty)) {
      return List.of(Distinction.OWN_EQUALS);
    }
    return hasUnread || seemsEmpty ? List.of(Distinction.IDENTITY) : List.of();
  }

  private @Nullable VariableElement singleton() {
    boolean isOnlyChoice = usable.stream().noneMatch(Candidate::isConstructor);
    return state.isEmpty() && isOnlyChoice ? ClassReader.onlyInstance(scope, type) : null;
  }

  private NodeClass.Creator creator(
      Map<Property, Field> fields, @Nullable String obstacle, List<Element> members) {
    VariableElement instance = singleton();
    if (instance != null) {
      members.add(instance);
      return NodeClass.Creator.direct(Kind.SINGLETON, Names.of(instance), owner);
    }
    String maker = scope.partName("make " + owner + " " + name, "make" + name);
    if (obstacle != null) {
      String failure = name + " cannot be made: " + obstacle;
      return new NodeClass.Creator(Kind.CONSTRUCTOR, maker, owner, scope.parts, List.of(), failure);
    }
    Recipes plan = new Recipes(usable, this::unsure, this::isMetadata);
    List<Candidate> used = plan.used();
    if (used.size() == 1 && isPlain(used.get(0), List.copyOf(fields.keySet()))) {
      members.add(used.get(0).method());
      return NodeClass.Creator.direct(Kind.CONSTRUCTOR, "", owner);
    }
    return new NodeClass.Creator(
        used.stream().allMatch(Candidate::isConstructor) ? Kind.CONSTRUCTOR : Kind.FACTORY,
        maker,
        used.stream().allMatch(each -> scope.java.isSubclass(each.made(), owner))
            ? owner
            : widest(used),
        scope.parts,
        plan.write(property -> requireNonNull(fields.get(property)).name(), essential),
        "no constructor or factory of %s takes these values; %s".formatted(name, adapterFix()));
  }

  private TypeMirror widest(List<Candidate> used) {
    return used.stream()
        .map(Candidate::made)
        .filter(made -> used.stream().allMatch(each -> scope.java.isSubclass(each.made(), made)))
        .findFirst()
        .orElse(scope.nodeType);
  }

  /** Returns whether {@code new} with the fields in order is all that it takes. */
  private boolean isPlain(Candidate candidate, List<Property> fields) {
    return candidate.isConstructor()
        && candidate.rank() != Rank.GENERATED_CONSTRUCTOR
        && candidate.later().isEmpty()
        && unsure(candidate).isEmpty()
        && candidate.arguments().stream().map(Argument::property).toList().equals(fields)
        && candidate.arguments().stream().allMatch(Argument::isPlain);
  }
}
