package dev.regraft.processor.ir;

import com.palantir.javapoet.TypeName;
import dev.regraft.processor.ir.Candidate.Argument;
import dev.regraft.processor.ir.Candidate.Rank;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import dev.regraft.processor.java.Viewpoint;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Pairs the parameters of one class's constructors, factories and builders with its properties. */
final class CandidateSearch {
  private static final Set<String> FACTORY_NAMES =
      Set.of("of", "create", "make", "valueOf", "get", "getInstance", "newInstance");

  private final IrScope scope;
  private final JavaTypes java;
  private final DeclaredType owner;
  private final TypeElement type;
  private final List<Property> state;
  private final List<Candidate> candidates = new ArrayList<>();

  /** What the parameters that take a property say about it. It has all that any may take. */
  private final Map<Property, Declared> given = new HashMap<>();

  /** Whether each parameter of each constructor has found its property. */
  private boolean constructorsAreKnown = true;

  /** {@code generated} is the class that a processor has written for it, if there is one. */
  CandidateSearch(
      IrScope scope, DeclaredType owner, @Nullable TypeElement generated, List<Property> state) {
    this.scope = scope;
    this.owner = owner;
    this.state = state;
    java = scope.java;
    type = JavaTypes.element(owner);
    search(type);
    if (generated != null) {
      search(generated);
    }
    if (candidates.stream().noneMatch(candidate -> candidate.rank() == Rank.BUILDER)) {
      addNestedBuilder();
    }
  }

  List<Candidate> candidates() {
    return candidates;
  }

  /** Returns what parameters say about a property, or null if it cannot come from outside. */
  @Nullable Declared asGiven(Property property) {
    return given.get(property);
  }

  private void search(TypeElement home) {
    boolean canConstruct =
        !Subclasses.isAbstract(home)
            && (!home.getNestingKind().isNested() || Viewpoint.isStatic(home));
    // Constructors come first. The rest of the order only has to be that of every compiler.
    List<ExecutableElement> all =
        Stream.concat(
                ElementFilter.constructorsIn(home.getEnclosedElements()).stream(),
                ElementFilter.methodsIn(home.getEnclosedElements()).stream()
                    .filter(Viewpoint::isStatic))
            .sorted(
                Comparator.<ExecutableElement, Boolean>comparing(Viewpoint::isStatic)
                    .thenComparing(method -> signature(java, method)))
            .toList();
    for (ExecutableElement method : all) {
      boolean isCallable =
          scope.viewpoint.sees(home)
              && scope.viewpoint.canCall(method)
              && method.getParameters().stream().allMatch(p -> scope.viewpoint.sees(p.asType()));
      if (method.getKind() == ElementKind.CONSTRUCTOR) {
        add(isCallable && canConstruct ? constructorRank(method) : Rank.HIDDEN, method, owner);
      } else if (isCallable) {
        addStatic(method);
      }
    }
  }

  private Rank constructorRank(ExecutableElement constructor) {
    if (!Viewpoint.ownerOf(constructor).equals(type)) {
      return Rank.GENERATED_CONSTRUCTOR;
    }
    return constructor.getModifiers().contains(Modifier.PUBLIC)
        ? Rank.PUBLIC_CONSTRUCTOR
        : Rank.OTHER_CONSTRUCTOR;
  }

  private void addStatic(ExecutableElement method) {
    TypeMirror made = java.denotable(method.getReturnType());
    boolean isOwn = java.isSubclass(made, owner);
    if (FACTORY_NAMES.contains(Names.of(method))
        && (isOwn || (scope.isNode(owner) && scope.isNode(made)))) {
      add(Rank.FACTORY, method, isOwn ? owner : made);
    } else if (isOwn) {
      add(Rank.OTHER_FACTORY, method, owner);
    } else if (method.getParameters().isEmpty()) {
      addBuilder(method, made);
    }
  }

  /** Adds {@code new Builder()}, if the class has one. */
  private void addNestedBuilder() {
    for (TypeElement nested : ElementFilter.typesIn(type.getEnclosedElements())) {
      if (!Subclasses.isAbstract(nested)
          && Viewpoint.isStatic(nested)
          && Names.of(nested).equals("Builder")) {
        ElementFilter.constructorsIn(nested.getEnclosedElements()).stream()
            .filter(each -> each.getParameters().isEmpty() && scope.viewpoint.canCall(each))
            .forEach(each -> addBuilder(each, nested.asType()));
      }
    }
  }

  /** Follows the setters from what a method gives. Those of a staged builder lead to new types. */
  private void addBuilder(ExecutableElement start, TypeMirror first) {
    List<Property> unset = new ArrayList<>(state);
    List<Argument> setters = new ArrayList<>();
    TypeMirror stage = first;
    while (stage.getKind() == TypeKind.DECLARED && scope.viewpoint.sees(stage)) {
      TypeMirror current = stage;
      Optional<Setter> next =
          unset.stream()
              .flatMap(
                  property ->
                      setter(
                          JavaTypes.element(current),
                          property,
                          builderNames(property),
                          method -> leadsOn(current, method))
                          .stream())
              .findFirst();
      if (next.isEmpty()) {
        break;
      }
      setters.add(next.get().argument);
      unset.remove(next.get().argument.property());
      stage = after(current, next.get().method);
    }
    if (isBuilder(stage)) {
      setters.forEach(setter -> note(setter.property(), plain(setter.property())));
      candidates.add(new Candidate(Rank.BUILDER, start, owner, List.of(), setters));
    }
  }

  private static Stream<String> builderNames(Property property) {
    return property.spellings().stream()
        .flatMap(
            name ->
                Stream.of(name, "set" + Names.capitalized(name), "with" + Names.capitalized(name)));
  }

  private boolean leadsOn(TypeMirror stage, ExecutableElement setter) {
    TypeMirror next = after(stage, setter);
    return isBuilder(stage) ? isBuilder(next) : next.getKind() == TypeKind.DECLARED;
  }

  /** An inherited setter gives a type variable, which stands for the builder's own type. */
  private static TypeMirror after(TypeMirror stage, ExecutableElement setter) {
    return setter.getReturnType().getKind() == TypeKind.TYPEVAR ? stage : setter.getReturnType();
  }

  private boolean isBuilder(TypeMirror builder) {
    return builder.getKind() == TypeKind.DECLARED
        && scope.viewpoint.sees(builder)
        && methods(JavaTypes.element(builder), "build")
            .anyMatch(
                build ->
                    build.getParameters().isEmpty()
                        && java.isSubclass(java.denotable(build.getReturnType()), owner));
  }

  private void add(Rank rank, ExecutableElement method, TypeMirror made) {
    List<Declared> declared = parameters(scope, method);
    List<TypeMirror> types = parameterTypes(method);
    List<@Nullable Property> taken = pair(declared, types);
    if (method.getKind() == ElementKind.METHOD && taken.stream().anyMatch(this::isComputed)) {
      return;
    }
    List<Argument> arguments = new ArrayList<>();
    for (int i = 0; i < types.size(); i++) {
      Property property = taken.get(i);
      Argument argument =
          property == null ? null : argument(property, declared.get(i).name(), types.get(i));
      if (argument != null) {
        arguments.add(argument);
        boolean sameForm = argument.conversion().isTrivial();
        note(argument.property(), sameForm ? declared.get(i) : declared.get(i).withoutNulls());
      } else if (method.getKind() == ElementKind.CONSTRUCTOR) {
        constructorsAreKnown = false;
        noteUnpaired(property, types.get(i), taken);
      }
    }
    if (arguments.size() == types.size()) {
      List<Property> rest = state.stream().filter(p -> !p.isFinal() && !taken.contains(p)).toList();
      List<Argument> later =
          method.getKind() == ElementKind.CONSTRUCTOR ? setters(rest) : List.of();
      later.forEach(setter -> note(setter.property(), plain(setter.property())));
      candidates.add(new Candidate(rank, method, made, arguments, later));
    }
  }

  /** A factory has to go through a constructor, so it cannot give final state that none takes. */
  private boolean isComputed(@Nullable Property property) {
    return constructorsAreKnown
        && property != null
        && property.member().getKind() == ElementKind.FIELD
        && property.isFinal()
        && !given.containsKey(property);
  }

  /**
   * A parameter that is paired with nothing may still be where any state of its type comes from.
   */
  private void noteUnpaired(
      @Nullable Property named, TypeMirror parameter, List<@Nullable Property> taken) {
    for (Property property : state) {
      boolean isFree = named == null && !taken.contains(property);
      if (property.equals(named)
          || (isFree && Conversion.areAlike(java, property.type(), parameter))) {
        note(property, plain(property));
      }
    }
  }

  private void note(Property property, Declared declared) {
    given.merge(property, declared, Declared::and);
  }

  private static Declared plain(Property property) {
    return Declared.plain(property.name(), Field.Role.ATTRIBUTE);
  }

  /** Pairs by name, and what is left by type where that leaves no choice on either side. */
  private List<@Nullable Property> pair(List<Declared> parameters, List<TypeMirror> types) {
    List<@Nullable Property> taken = new ArrayList<>();
    List<Property> free = new ArrayList<>(state);
    List<TypeMirror> open = new ArrayList<>();
    for (Declared parameter : parameters) {
      Property named =
          free.stream()
              .filter(property -> property.spellings().contains(parameter.name()))
              .min(
                  Comparator.comparing(
                      property -> !Names.of(property.member()).equals(parameter.name())))
              .orElse(null);
      free.remove(named);
      if (named == null) {
        open.add(types.get(taken.size()));
      }
      taken.add(named);
    }
    for (int i = 0; i < types.size(); i++) {
      TypeMirror wanted = types.get(i);
      List<Property> alike =
          free.stream().filter(p -> Conversion.areAlike(java, p.type(), wanted)).toList();
      long rivals = open.stream().filter(other -> Conversion.areAlike(java, other, wanted)).count();
      if (taken.get(i) == null && alike.size() == 1 && rivals == 1) {
        taken.set(i, alike.get(0));
      }
    }
    return taken;
  }

  private @Nullable Argument argument(Property property, String name, TypeMirror parameter) {
    Conversion conversion =
        property.reader() == null
            ? null
            : Conversion.between(java, java.denotable(property.type()), java.denotable(parameter));
    return conversion == null
        ? null
        : new Argument(
            property,
            property.spellings().contains(name) ? name : property.name(),
            java.types.erasure(parameter),
            conversion,
            conversion.isTrivial()
                && JavaTypes.same(
                    java.types.erasure(property.type()), java.types.erasure(parameter)),
            property.spellings().contains(name));
  }

  /** Returns a call for each of these properties that a method of the class itself sets. */
  private List<Argument> setters(List<Property> properties) {
    List<Argument> setters = new ArrayList<>();
    for (Property property : properties) {
      Stream<String> names =
          property.spellings().stream().map(name -> "set" + Names.capitalized(name));
      setter(type, property, names, method -> true).ifPresent(found -> setters.add(found.argument));
    }
    return setters;
  }

  private record Setter(ExecutableElement method, Argument argument) {}

  /** Of several overloads, prefers one that takes the value as it is. */
  private Optional<Setter> setter(
      TypeElement target,
      Property property,
      Stream<String> names,
      Predicate<ExecutableElement> fits) {
    return names
        .flatMap(name -> methods(target, name))
        .filter(method -> method.getParameters().size() == 1 && fits.test(method))
        .sorted(Comparator.comparing(method -> signature(java, method)))
        .flatMap(method -> setter(property, method).stream())
        .min(Comparator.comparing(setter -> !setter.argument.conversion().isTrivial()));
  }

  private Optional<Setter> setter(Property property, ExecutableElement method) {
    return Optional.ofNullable(argument(property, "", method.getParameters().get(0).asType()))
        .map(
            a ->
                new Argument(
                    property, Names.of(method), a.parameter(), a.conversion(), a.isPlain(), true))
        .map(argument -> new Setter(method, argument));
  }

  private Stream<ExecutableElement> methods(TypeElement home, String name) {
    return ElementFilter.methodsIn(scope.viewpoint.members(home, name)).stream()
        .filter(method -> !Viewpoint.isStatic(method) && scope.viewpoint.canCall(method));
  }

  private List<TypeMirror> parameterTypes(ExecutableElement method) {
    method.getParameters().forEach(each -> JavaTypes.requireResolved(each.asType(), method));
    TypeMirror seen =
        method.getKind() == ElementKind.CONSTRUCTOR && Viewpoint.ownerOf(method).equals(type)
            ? java.types.asMemberOf(owner, method)
            : method.asType();
    return List.copyOf(((ExecutableType) seen).getParameterTypes());
  }

  static List<Declared> parameters(IrScope scope, ExecutableElement method) {
    return method.getParameters().isEmpty()
        ? List.of()
        : scope.layout.declared(
            Viewpoint.ownerOf(method),
            signature(scope.java, method),
            () -> method.getParameters().stream().map(p -> Declared.from(p, List.of())).toList());
  }

  /** Returns text that tells overloads apart, and is the same from source and from a class file. */
  static String signature(JavaTypes java, ExecutableElement method) {
    return method.getParameters().stream()
        .map(parameter -> erasedName(java.types.erasure(parameter.asType())))
        .collect(Collectors.joining(",", Names.of(method) + "(", ")"));
  }

  private static String erasedName(TypeMirror erased) {
    return TypeName.get(erased).toString();
  }
}
