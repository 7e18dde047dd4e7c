package dev.regraft.processor;

import dev.regraft.annotations.Ir;
import dev.regraft.annotations.PatternFunctions;
import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.Rule;
import dev.regraft.annotations.RuleSet;
import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Report;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.java.Annotations;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import dev.regraft.processor.java.Viewpoint;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Finds the annotated classes of a round, and reports annotations that are out of place. */
final class Declarations {
  private Declarations() {}

  /** Returns the classes with an annotation, and reports those that other files cannot name. */
  static List<TypeElement> marked(
      Jobs.Kind kind, RoundEnvironment round, JavaTypes java, Report report) {
    List<TypeElement> types = new ArrayList<>();
    for (TypeElement type :
        ElementFilter.typesIn(round.getElementsAnnotatedWith(kind.annotation))) {
      if (java.isInCompactSourceFile(type)) {
        report.error(
            Problem.on(
                type,
                kind.fault,
                "generated code cannot name a class in a compact source file; move %s to a file of its own"
                    .formatted(Names.of(type))));
      } else {
        types.add(type);
      }
    }
    return types;
  }

  /** Rules outside a rule set would be ignored without a word. */
  static void reportStrays(RoundEnvironment round, Report report) {
    Stream.concat(
            round.getElementsAnnotatedWith(Rule.class).stream().map(Element::getEnclosingElement),
            round.getElementsAnnotatedWith(Patterns.class).stream()
                .filter(type -> type instanceof TypeElement && !Annotations.has(type, Ir.class)))
        .filter(
            type ->
                !Annotations.has(type, RuleSet.class)
                    && !Annotations.has(type, PatternFunctions.class))
        .forEach(
            type ->
                report.error(
                    Problem.on(
                        type,
                        Tag.BAD_RULE_SET,
                        "this class has rules, so mark it @RuleSet(ir = YourIr.class)")));
    for (ExecutableElement method :
        ElementFilter.methodsIn(round.getElementsAnnotatedWith(Patterns.class))) {
      if (!Annotations.has(Viewpoint.ownerOf(method), PatternFunctions.class)
          || !method.getModifiers().contains(Modifier.ABSTRACT)) {
        report.error(
            Problem.on(
                method,
                Tag.BAD_FUNCTION,
                "these rules define a function, so make this an abstract method of an interface that is marked @PatternFunctions(ir = YourIr.class)"));
      }
    }
  }
}
