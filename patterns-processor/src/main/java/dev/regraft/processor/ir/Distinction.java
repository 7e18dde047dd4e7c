package dev.regraft.processor.ir;

import dev.regraft.annotations.Identity;
import dev.regraft.processor.java.Annotations;
import dev.regraft.processor.java.Code;
import dev.regraft.processor.java.Engine;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/**
 * Something besides their fields in which two objects of one class must agree to be equal.
 *
 * @param same gives the condition, as an operand of {@code &&}
 * @param hash gives a hash that agrees with it
 */
public record Distinction(BinaryOperator<Code> same, UnaryOperator<Code> hash) {
  static final Distinction IDENTITY =
      new Distinction(
          (a, b) -> Code.of("$L == $L", a, b),
          node -> Code.of("$T.identityHashCode($L)", System.class, node));

  static final Distinction OWN_EQUALS =
      new Distinction(
          (a, b) -> Code.of("$L.equals($L)", a, b), node -> Code.of("$L.hashCode()", node));

  /** Compares the nodes that pass a test by identity. */
  static Distinction identityIf(UnaryOperator<Code> test) {
    return new Distinction(
        (a, b) -> Code.of("($L == $L || !($L) && !($L))", a, b, test.apply(a), test.apply(b)),
        node -> Code.of("($L ? $L : 0)", test.apply(node), IDENTITY.hash.apply(node)));
  }

  /** Compares state that is no field. */
  static Distinction of(UnaryOperator<Code> reader, boolean holdsNodes) {
    return holdsNodes
        ? new Distinction(
            (a, b) ->
                Code.of("$T.same($L, $L)", Engine.NODE_PARTS, reader.apply(a), reader.apply(b)),
            node -> Code.of("0"))
        : new Distinction(
            (a, b) ->
                Code.of("$T.deepEquals($L, $L)", Objects.class, reader.apply(a), reader.apply(b)),
            node -> Code.of("$T.deepHash($L)", Engine.VALUES, reader.apply(node)));
  }

  /** Returns what {@code @Identity} asks for, on a class, an adapter or operator constants. */
  static List<Distinction> marked(TypeElement declaration, TypeElement type, List<Field> fields) {
    if (isMarked(declaration)
        || JavaTypes.hierarchy(type).stream().anyMatch(Distinction::isMarked)) {
      return List.of(IDENTITY);
    }
    List<Distinction> marked = new ArrayList<>();
    for (Field field : fields) {
      if (field.role() == Field.Role.OPERATOR) {
        TypeElement operator = JavaTypes.element(field.type());
        ElementFilter.fieldsIn(operator.getEnclosedElements()).stream()
            .filter(constant -> constant.getKind() == ElementKind.ENUM_CONSTANT)
            .filter(constant -> isMarked(constant) || isMarked(operator))
            .map(Names::of)
            .sorted()
            .map(
                name ->
                    identityIf(
                        node -> Code.of("$L == $T.$L", field.read(node), field.type(), name)))
            .forEach(marked::add);
      }
    }
    return marked;
  }

  private static boolean isMarked(Element element) {
    return Annotations.has(element, Identity.class);
  }

  static boolean hasOwnEquals(TypeElement type) {
    return JavaTypes.hierarchy(type).stream()
        .filter(each -> !JavaTypes.is(each.asType(), Object.class))
        .flatMap(each -> ElementFilter.methodsIn(each.getEnclosedElements()).stream())
        .anyMatch(
            method ->
                Names.of(method).equals("equals")
                    && !method.getModifiers().contains(Modifier.ABSTRACT)
                    && method.getParameters().size() == 1
                    && JavaTypes.is(method.getParameters().get(0).asType(), Object.class));
  }
}
