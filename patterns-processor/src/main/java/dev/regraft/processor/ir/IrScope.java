package dev.regraft.processor.ir;

import com.palantir.javapoet.ClassName;
import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Report;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Suppressions;
import dev.regraft.processor.java.Viewpoint;
import java.util.HashMap;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;

/** What the readers of all classes of one IR share. */
final class IrScope {
  final JavaTypes java;
  final IrHeader header;
  final Layout layout;
  final Report report;
  final Viewpoint viewpoint;
  final DeclaredType nodeType;

  /** The class within the descriptor that has the containers, the helpers and the makers. */
  final ClassName parts;

  private final Map<String, String> partNames = new HashMap<>();

  IrScope(JavaTypes java, IrHeader header, Layout layout, Report report) {
    this.java = java;
    this.header = header;
    this.layout = layout;
    this.report = report;
    viewpoint = new Viewpoint(java, header.declaration());
    nodeType = java.wildcarded(header.root());
    parts = IrModel.partsOf(header.declaration());
  }

  boolean isNode(TypeMirror type) {
    return header.sorts().isEmpty()
        ? java.isSubclass(type, nodeType)
        : header.sorts().stream().anyMatch(sort -> java.isSubclass(type, sort.asType()));
  }

  /** Returns the name of the member of {@link #parts} that {@code key} stands for. */
  String partName(String key, String wanted) {
    String name = partNames.get(key);
    if (name == null) {
      name = wanted;
      for (int suffix = 2; partNames.containsValue(name); suffix++) {
        name = wanted + suffix;
      }
      partNames.put(key, name);
    }
    return name;
  }

  /** Warns at an element, unless it or the IR suppresses that. */
  void warn(Element where, Tag tag, String message) {
    if (!Suppressions.has(java, where, tag.key())
        && !Suppressions.has(java, header.declaration(), tag.key())) {
      report.warning(Problem.on(shown(where), tag, message));
    }
  }

  Problem bad(Element where, String message) {
    return Problem.on(shown(where), Tag.BAD_IR, message);
  }

  /** The compiler can show no place in a class file. */
  private Element shown(Element where) {
    Element type = where;
    while (type != null && !(type instanceof TypeElement)) {
      type = type.getEnclosingElement();
    }
    return type != null && java.notes.isInProject((TypeElement) type)
        ? where
        : header.declaration();
  }
}
