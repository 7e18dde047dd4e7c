package dev.regraft.processor.resolve;

import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Report;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.ir.IrModel;
import dev.regraft.processor.ir.Op;
import dev.regraft.processor.java.Annotations;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import dev.regraft.processor.java.Viewpoint;
import dev.regraft.processor.rule.Extractor;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Reads the {@code @Extractor} methods of a class. */
final class ExtractorReader {
  private static final String ANNOTATION = dev.regraft.annotations.Extractor.class.getName();

  private final JavaTypes java;
  private final IrModel ir;

  ExtractorReader(JavaTypes java, IrModel ir) {
    this.java = java;
    this.ir = ir;
  }

  /** Returns the extractors by name, and adds to {@code faulty} those that have been reported. */
  Map<String, Extractor> read(TypeElement holder, Report report, Set<String> faulty) {
    Map<String, Extractor> found = new LinkedHashMap<>();
    for (ExecutableElement method : ElementFilter.methodsIn(holder.getEnclosedElements())) {
      if (Annotations.find(method, ANNOTATION) != null) {
        boolean sound =
            report.attempt(
                () -> {
                  Extractor extractor = read(method);
                  if (found.putIfAbsent(extractor.name(), extractor) != null) {
                    throw Problem.on(
                        method,
                        Tag.DUPLICATE_NAME,
                        "two extractors are named " + extractor.name() + "; rename one");
                  }
                });
        if (!sound) {
          faulty.add(nameOf(method));
        }
      }
    }
    return found;
  }

  private static String nameOf(ExecutableElement method) {
    return Annotations.strings(method, ANNOTATION).stream()
        .filter(given -> !given.isEmpty())
        .findFirst()
        .orElse(Names.of(method));
  }

  private Extractor read(ExecutableElement method) {
    List<String> faults = new ArrayList<>();
    if (!Viewpoint.isStatic(method)) {
      faults.add("is not static; make it static");
    }
    if (method.getModifiers().contains(Modifier.PRIVATE)) {
      faults.add("is private; remove that modifier");
    }
    if (method.getParameters().size() != 1) {
      faults.add(
          "has %d parameters; take only the value that is matched, and test anything else in a guard"
              .formatted(method.getParameters().size()));
    }
    if (method.getReturnType().getKind() == TypeKind.VOID) {
      faults.add("returns nothing; return a boolean, or the value that it extracts");
    }
    if (!faults.isEmpty()) {
      throw Problem.on(
          method,
          Tag.BAD_EXTRACTOR,
          "the extractor " + Names.of(method) + " " + String.join(". It also ", faults));
    }
    JavaTypes.requireResolved(method.getReturnType(), method);
    JavaTypes.requireResolved(method.getParameters().get(0).asType(), method);
    String name = nameOf(method);
    if (!SourceVersion.isIdentifier(name)) {
      throw Problem.on(
          method,
          Tag.BAD_EXTRACTOR,
          "'" + name + "' cannot stand in a pattern; choose one word, without @");
    }
    return describe(name, method);
  }

  /** Returns the pattern for a method of one parameter. A function never gives null. */
  Extractor describe(String name, ExecutableElement method) {
    TypeMirror subject = java.denotable(method.getParameters().get(0).asType());
    TypeMirror returned = java.denotable(method.getReturnType());
    TypeMirror content = java.optionalContent(returned);
    Extractor.Kind kind =
        returned.getKind() == TypeKind.BOOLEAN
            ? Extractor.Kind.TEST
            : returned.getKind().isPrimitive() || (content == null && !Viewpoint.isStatic(method))
                ? Extractor.Kind.TOTAL
                : content == null ? Extractor.Kind.NULLABLE : Extractor.Kind.OPTIONAL;
    TypeMirror value = content == null ? returned : content;
    Set<Op> ops =
        ir.isNode(subject) && !java.isSubclass(ir.nodeType(), subject)
            ? new LinkedHashSet<>(ir.opsOf(subject))
            : null;
    return new Extractor(name, method, subject, ops, kind, returned, value, components(value));
  }

  private List<Extractor.Component> components(TypeMirror value) {
    if (!(value instanceof DeclaredType declared) || ir.isNode(value)) {
      return List.of();
    }
    List<Extractor.Component> components = new ArrayList<>();
    for (RecordComponentElement component : JavaTypes.element(value).getRecordComponents()) {
      ExecutableElement accessor = component.getAccessor();
      ExecutableType member = (ExecutableType) java.types.asMemberOf(declared, accessor);
      components.add(
          new Extractor.Component(
              Names.of(component),
              java.denotable(member.getReturnType()),
              java.isNullable(accessor)));
    }
    return components;
  }
}
