package dev.regraft.processor;

import dev.regraft.annotations.Ir;
import dev.regraft.annotations.PatternFunctions;
import dev.regraft.annotations.RuleSet;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.java.Annotations;
import dev.regraft.processor.java.JavaTypes;
import java.lang.annotation.Annotation;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/**
 * The IRs, rule sets and functions that a compilation generates code for: those that the compiler
 * hands over, and those of an earlier build that depend on what is compiled now.
 */
final class Jobs {
  /** What is generated, by the annotation that asks for it. */
  enum Kind {
    IR(Ir.class, Tag.BAD_IR),
    FUNCTIONS(PatternFunctions.class, Tag.BAD_FUNCTION),
    RULE_SET(RuleSet.class, Tag.BAD_RULE_SET);

    final Class<? extends Annotation> annotation;

    /** For a declaration that cannot have the annotation. */
    final Tag fault;

    Kind(Class<? extends Annotation> annotation, Tag fault) {
      this.annotation = annotation;
      this.fault = fault;
    }
  }

  /**
   * Classes go by name, since elements do not outlive their round.
   *
   * @param isDependent whether only its generated code is made again, and not the class itself
   */
  record Job(String name, Kind kind, boolean isDependent) {}

  private final Set<String> names = new HashSet<>();
  private final Set<Job> waiting = new LinkedHashSet<>();

  boolean has(TypeElement type) {
    return names.contains(type.getQualifiedName().toString());
  }

  /** Runs each job that is waiting, and drops those for which the work returns true. */
  void run(Predicate<Job> work) {
    waiting.removeIf(work);
  }

  void addAnnotated(List<TypeElement> types, Kind kind) {
    for (TypeElement type : types) {
      String name = type.getQualifiedName().toString();
      names.add(name);
      waiting.remove(new Job(name, kind, true));
      waiting.add(new Job(name, kind, false));
    }
  }

  /** Adds all that depend on the classes of a round, directly or not. */
  void addDependents(JavaTypes java, Set<? extends Element> roots) {
    Set<TypeElement> changed = new LinkedHashSet<>();
    ElementFilter.typesIn(roots).forEach(root -> addWithSupertypes(root, changed));
    Deque<TypeElement> pending = new ArrayDeque<>(changed);
    while (!pending.isEmpty()) {
      for (String name : java.notes.readersOf(pending.remove())) {
        TypeElement reader = names.contains(name) ? null : java.find(name);
        if (reader != null && java.notes.knowsAllOf(reader)) {
          names.add(name);
          pending.add(reader);
          for (Kind kind : Kind.values()) {
            if (Annotations.has(reader, kind.annotation)) {
              waiting.add(new Job(name, kind, true));
            }
          }
        }
      }
    }
  }

  /** A new subclass has no readers yet, but it may be a new operation to those of its root. */
  private static void addWithSupertypes(TypeElement type, Set<TypeElement> found) {
    found.addAll(JavaTypes.hierarchy(type));
    for (TypeElement nested : ElementFilter.typesIn(type.getEnclosedElements())) {
      addWithSupertypes(nested, found);
    }
  }
}
