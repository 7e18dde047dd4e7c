package dev.regraft.processor.ir;

import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import dev.regraft.processor.java.Suppressions;
import dev.regraft.processor.java.Viewpoint;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.util.ElementFilter;

/** Reports the state of a class that none of its fields covers. */
final class UncoveredState {
  private UncoveredState() {}

  /**
   * Checks a class whose fields are the parameters of its widest constructor.
   *
   * @return comparisons of the uncovered state that can be read
   */
  static List<Distinction> check(FieldReader reader, List<Field> fields) {
    IrScope scope = reader.scope();
    TypeElement type = JavaTypes.element(reader.owner());
    List<Property> left = new StateReader(scope, (DeclaredType) type.asType(), null).read();
    List<Field> unnamed = new ArrayList<>();
    for (Field field : fields) {
      if (!left.removeIf(property -> property.spellings().contains(field.name()))) {
        unnamed.add(field);
      }
    }
    boolean isPacked = false;
    for (Field field : unnamed) {
      isPacked |=
          left.stream()
              .filter(p -> Conversion.areAlike(scope.java, p.fieldType(), field.storage().type()))
              .findFirst()
              .map(found -> !left.remove(found))
              .orElse(true);
    }
    List<Distinction> distinctions = new ArrayList<>();
    for (Property property : left) {
      // A field without state of its own lies in some other, and there is no telling in which.
      if ((isPacked && property.isFinal())
          || scope.header.metadata().has(type, property.spellings())
          || Declared.from(property.member(), List.of()).role() == Field.Role.METADATA) {
        continue;
      }
      warn(scope, type, property);
      // Final state may be a serial number, which rules have never told apart.
      if (property.reader() != null && (!property.isFinal() || isGivenSomewhere(type, property))) {
        distinctions.add(
            Distinction.of(property.reader().code(), reader.search().suspects(property.type())));
      }
    }
    return distinctions;
  }

  private static boolean isGivenSomewhere(TypeElement type, Property property) {
    return ElementFilter.constructorsIn(type.getEnclosedElements()).stream()
        .flatMap(constructor -> constructor.getParameters().stream())
        .anyMatch(parameter -> property.spellings().contains(Names.of(parameter)));
  }

  /** The message is the same for each class that inherits the state, so it is shown once. */
  static void warn(IrScope scope, TypeElement type, Property property) {
    TypeElement owner = Viewpoint.ownerOf(property.member());
    if (!Suppressions.has(scope.java, type, Tag.UNCOVERED_STATE.key())) {
      scope.warn(
          property.member(),
          Tag.UNCOVERED_STATE,
          "no field of %s%s covers its state %s, so a node that is built or rebuilt lacks it; %s"
              .formatted(
                  owner.equals(type) ? "" : "a subclass of ",
                  Names.of(owner),
                  property.title(),
                  fix(property)));
    }
  }

  static String fix(Property property) {
    if (Viewpoint.ownerOf(property.member()).getQualifiedName().toString().startsWith("java.")) {
      return "let a constructor take it, or describe the class with an adapter";
    }
    return ("let a constructor take it, or if it follows from the rest make it transient or name it"
            + " in @Ir(derived = \"%s.%s\")")
        .formatted(Names.of(Viewpoint.ownerOf(property.member())), property.title());
  }
}
