package dev.regraft.processor.ir;

import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** What Regraft knows of the tools that write the bodies of value classes. */
final class ValueTypes {
  private static final List<String> ABSTRACT_WITH_GENERATED_CLASS =
      List.of("com.google.auto.value.AutoValue", "org.immutables.value.Value.Immutable");

  private static final String DEFAULT_VALUE = "org.immutables.value.Value.Default";

  private ValueTypes() {}

  /** Returns whether the type is abstract, and has one subclass that a processor writes. */
  static boolean isValueType(TypeElement type) {
    return Subclasses.isAbstract(type)
        && annotations(type).anyMatch(ABSTRACT_WITH_GENERATED_CLASS::contains);
  }

  static boolean isImplementation(TypeElement type) {
    return !isValueType(type)
        && JavaTypes.hierarchy(type).stream().anyMatch(ValueTypes::isValueType);
  }

  /** Returns whether a getter of a value type stands for a field of the generated class. */
  static boolean isProperty(ExecutableElement getter) {
    return (getter.getModifiers().contains(Modifier.ABSTRACT)
            && !Names.of(getter).equals("toBuilder"))
        || annotations(getter).anyMatch(DEFAULT_VALUE::equals);
  }

  /**
   * Puts off a class that Lombok may have yet to change. Under javac it does so during the first
   * round, in its place on the processor path, and then asks for another round. Under ecj it has
   * done so while parsing, and has marked what it added.
   */
  static void awaitLombok(JavaTypes java, TypeElement type) {
    if (java.notes.isNewThisRound(type)
        && Stream.concat(Stream.of(type), type.getEnclosedElements().stream())
            .anyMatch(ValueTypes::asksLombokForMembers)
        && type.getEnclosedElements().stream().noneMatch(ValueTypes::isFromLombok)) {
      throw Problem.on(
          type, Tag.UNRESOLVED_TYPE, Names.of(type) + " waits for Lombok, which has not run");
    }
  }

  private static boolean asksLombokForMembers(Element element) {
    return annotations(element)
        .anyMatch(
            name ->
                name.matches(
                    "lombok\\.(\\w+\\.)?(Value|Data|[GS]etter|\\w*Builder|\\w+Constructor|FieldDefaults)"));
  }

  private static boolean isFromLombok(Element member) {
    return member instanceof ExecutableElement
        && annotations(member).anyMatch("lombok.Generated"::equals);
  }

  /** These annotations are seldom on the class path of a jar's user. Then ecj has binary names. */
  private static Stream<String> annotations(Element element) {
    return element.getAnnotationMirrors().stream()
        .map(mirror -> JavaTypes.element(mirror.getAnnotationType()).getQualifiedName())
        .map(name -> name.toString().replace('$', '.'));
  }
}
