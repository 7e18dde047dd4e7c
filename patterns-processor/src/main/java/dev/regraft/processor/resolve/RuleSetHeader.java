package dev.regraft.processor.resolve;

import dev.regraft.annotations.Ir;
import dev.regraft.annotations.PatternFunctions;
import dev.regraft.annotations.RuleSet;
import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.java.Annotations;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** The members of a {@code @RuleSet} annotation. */
public record RuleSetHeader(
    TypeElement declaration, TypeElement ir, @Nullable TypeElement context) {
  public static RuleSetHeader of(TypeElement declaration) {
    TypeElement ir = irOf(declaration, RuleSet.class);
    List<TypeElement> context = Annotations.classes(declaration, RuleSet.class, "context");
    return new RuleSetHeader(declaration, ir, context.isEmpty() ? null : context.get(0));
  }

  /** Returns the member {@code ir} of an annotation. */
  static TypeElement irOf(TypeElement declaration, Class<? extends Annotation> annotation) {
    List<TypeElement> ir = Annotations.classes(declaration, annotation, "ir");
    if (ir.isEmpty() || !Annotations.has(ir.get(0), Ir.class)) {
      throw Problem.on(
          declaration,
          Tag.NOT_AN_IR,
          "ir must name a type that is marked @Ir"
              + (ir.isEmpty()
                  ? "; name the root type of your IR"
                  : "; mark " + Names.of(ir.get(0)) + ", or name the root type of its IR"));
    }
    return ir.get(0);
  }

  /**
   * Returns the interfaces of functions that the set names, and then those of its included sets.
   */
  public List<TypeElement> functions(JavaTypes java) {
    List<TypeElement> all =
        Stream.concat(Stream.of(declaration), includes(java).stream())
            .flatMap(set -> Annotations.classes(set, RuleSet.class, "functions").stream())
            .distinct()
            .toList();
    for (TypeElement functions : all) {
      if (!Annotations.has(functions, PatternFunctions.class)) {
        throw Problem.on(
            declaration,
            Tag.BAD_RULE_SET,
            "%s is not marked @PatternFunctions; name the interface that declares the functions"
                .formatted(Names.of(functions)));
      }
      TypeElement other = irOf(functions, PatternFunctions.class);
      if (!other.equals(ir)) {
        throw Problem.on(
            declaration,
            Tag.BAD_RULE_SET,
            "%s has functions on %s, not on %s; pass an instance of it in the context"
                .formatted(Names.of(functions), Names.of(other), Names.of(ir)));
      }
    }
    return all;
  }

  /** Returns the sets that are included, directly or not: each once, after those it includes. */
  List<TypeElement> includes(JavaTypes java) {
    Set<TypeElement> order = new LinkedHashSet<>();
    collect(java, declaration, new ArrayList<>(), order);
    order.remove(declaration);
    return List.copyOf(order);
  }

  private void collect(
      JavaTypes java, TypeElement set, List<TypeElement> path, Set<TypeElement> order) {
    if (path.contains(set)) {
      String circle = path.stream().map(Names::of).collect(Collectors.joining(" -> "));
      throw bad(
          "the includes go round in a circle, " + circle + " -> " + Names.of(set) + "; remove one");
    }
    if (order.contains(set)) {
      return;
    }
    path.add(set);
    for (TypeElement included : Annotations.classes(set, RuleSet.class, "include")) {
      check(java, included);
      collect(java, included, path, order);
    }
    path.remove(set);
    order.add(set);
  }

  private void check(JavaTypes java, TypeElement included) {
    String name = Names.of(included);
    if (!Annotations.has(included, RuleSet.class)) {
      throw bad(
          name
              + " is included, but is not marked @RuleSet; name the class that declares the rules");
    }
    RuleSetHeader other = of(included);
    if (!other.ir.equals(ir)) {
      throw bad(
          name
              + " has rules for "
              + Names.of(other.ir)
              + ", not for "
              + Names.of(ir)
              + "; run it as a pass of its own");
    }
    if (other.context != null
        && !JavaTypes.is(other.context.asType(), Object.class)
        && (context == null || !java.isSubclass(context.asType(), other.context.asType()))) {
      throw Problem.on(
          declaration,
          Tag.MISSING_CONTEXT,
          "the included %s needs a context; write context = %s.class, or a subtype"
              .formatted(name, Names.of(other.context)));
    }
  }

  private Problem bad(String message) {
    return Problem.on(declaration, Tag.BAD_INCLUDE, message);
  }
}
