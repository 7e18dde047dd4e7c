package dev.regraft.processor.ir;

import com.palantir.javapoet.ClassName;
import dev.regraft.processor.java.Code;
import dev.regraft.processor.java.Engine;
import dev.regraft.processor.java.Names;
import dev.regraft.processor.java.Viewpoint;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeMirror;

/**
 * A constructor, factory or builder, with the property that each of its parameters takes.
 *
 * @param method the constructor, the factory, or the method that gives the builder
 * @param later what setters take, of the object or of the builder
 */
record Candidate(
    Rank rank,
    ExecutableElement method,
    TypeMirror made,
    List<Argument> arguments,
    List<Argument> later) {
  /** What it is, with the ones that a class most likely wants used first. */
  enum Rank {
    PUBLIC_CONSTRUCTOR,
    /** A static method with a name such as {@code of}, which may simplify what it is given. */
    FACTORY,
    OTHER_CONSTRUCTOR,
    BUILDER,
    /** A static method that may well make something else, so its result is checked. */
    OTHER_FACTORY,
    GENERATED_CONSTRUCTOR,
    /** It cannot be called, but shows which state is given from outside, and in what order. */
    HIDDEN
  }

  /**
   * One value.
   *
   * @param name that of the parameter if it is a spelling of the property, or that of the setter
   * @param parameter the erased type that takes it
   * @param isPlain whether the value has just that type already
   * @param isByName false if only its type pairs the parameter with the property
   */
  record Argument(
      Property property,
      String name,
      TypeMirror parameter,
      Conversion conversion,
      boolean isPlain,
      boolean isByName) {
    Code code(Code value) {
      Code converted = conversion.code().apply(value);
      // The cast also settles which of several overloads is meant.
      return isPlain ? converted : Code.of("($T) $L", parameter, converted);
    }
  }

  Stream<Argument> all() {
    return Stream.concat(arguments.stream(), later.stream());
  }

  boolean takes(Property property) {
    return all().anyMatch(argument -> argument.property.equals(property));
  }

  boolean isConstructor() {
    return method.getKind() == ElementKind.CONSTRUCTOR && rank != Rank.BUILDER;
  }

  /** Returns the options whose setter is not called for an empty one, since it refuses null. */
  List<Property> skipped() {
    return later.stream().filter(this::isSkipped).map(Argument::property).toList();
  }

  private boolean isSkipped(Argument setter) {
    return rank == Rank.BUILDER && setter.conversion.unwraps();
  }

  Recipe toRecipe(Function<Property, String> names, List<Property> needed, List<Property> checked) {
    return new Recipe(
        made,
        values -> call(names.andThen(values)),
        values -> rank == Rank.BUILDER ? List.of() : setters(names.andThen(values)),
        needed.stream().map(names).toList(),
        checked.stream().map(names).toList());
  }

  private Code call(Function<Property, Code> values) {
    ClassName owner = ClassName.get(Viewpoint.ownerOf(method));
    Code given =
        Code.join(", ", arguments.stream().map(a -> a.code(values.apply(a.property))).toList());
    Code call =
        method.getKind() == ElementKind.CONSTRUCTOR
            ? Code.of("new $T($L)", owner, given)
            : Code.of("$T.$L($L)", owner, Names.of(method), given);
    if (rank != Rank.BUILDER) {
      return call;
    }
    for (Argument setter : later) {
      Code value = values.apply(setter.property);
      call =
          isSkipped(setter)
              ? Code.of(
                  "$T.ifPresent($L, $L, (builder_, value_) -> builder_.$L(($T) value_))",
                  Engine.NODE_PARTS,
                  call,
                  value,
                  setter.name,
                  setter.parameter)
              : Code.of("$L.$L($L)", call, setter.name, setter.code(value));
    }
    return Code.of("$L.build()", call);
  }

  private List<Code> setters(Function<Property, Code> values) {
    return later.stream()
        .map(setter -> Code.of(".$L($L)", setter.name, setter.code(values.apply(setter.property))))
        .toList();
  }
}
