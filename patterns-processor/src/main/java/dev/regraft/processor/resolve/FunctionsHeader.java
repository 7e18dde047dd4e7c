package dev.regraft.processor.resolve;

import dev.regraft.annotations.Ir;
import dev.regraft.annotations.PatternFunctions;
import dev.regraft.annotations.RuleSet;
import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.java.Annotations;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import dev.regraft.processor.java.Viewpoint;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * What a {@code @PatternFunctions} annotation and the signatures under it say of IRs.
 *
 * @param irs the types that are marked {@code @Ir}: the matched one, and then those whose nodes the
 *     functions give or take
 */
public record FunctionsHeader(TypeElement declaration, List<TypeElement> irs) {
  public static FunctionsHeader of(JavaTypes java, TypeElement declaration) {
    String fault =
        declaration.getKind() != ElementKind.INTERFACE
            ? "is no interface; make it one"
            : !declaration.getTypeParameters().isEmpty()
                ? "is generic; remove its type parameters"
                : declaration.getModifiers().contains(Modifier.SEALED)
                    ? "is sealed; remove that modifier"
                    : !new Viewpoint(java, declaration).sees(declaration)
                        ? "is private; remove that modifier"
                        : Annotations.has(declaration, RuleSet.class)
                                || Annotations.has(declaration, Ir.class)
                            ? "is a rule set or an IR too; give the functions an interface of their own"
                            : null;
    if (fault != null) {
      throw Problem.on(
          declaration,
          Tag.BAD_FUNCTION,
          "no class can be generated for " + Names.of(declaration) + ", since it " + fault);
    }
    Set<TypeElement> irs = new LinkedHashSet<>();
    irs.add(RuleSetHeader.irOf(declaration, PatternFunctions.class));
    for (TypeElement built : Annotations.classes(declaration, PatternFunctions.class, "builds")) {
      if (!Annotations.has(built, Ir.class)) {
        throw Problem.on(
            declaration,
            Tag.NOT_AN_IR,
            "builds must name types that are marked @Ir; mark %s, or name the root type of its IR"
                .formatted(Names.of(built)));
      }
      irs.add(built);
    }
    for (ExecutableElement function : Signatures.functionsOf(java, declaration)) {
      addIrs(function.getReturnType(), irs);
      function.getParameters().stream().skip(1).forEach(each -> addIrs(each.asType(), irs));
    }
    return new FunctionsHeader(declaration, List.copyOf(irs));
  }

  private static void addIrs(TypeMirror type, Set<TypeElement> irs) {
    JavaTypes.mentions(
        type,
        part -> {
          if (part.getKind() == TypeKind.DECLARED) {
            JavaTypes.hierarchy(JavaTypes.element(part)).stream()
                .filter(each -> Annotations.has(each, Ir.class))
                .forEach(irs::add);
          }
          return false;
        });
  }
}
