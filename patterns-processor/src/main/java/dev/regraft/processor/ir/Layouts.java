package dev.regraft.processor.ir;

import dev.regraft.processor.java.Annotations;
import dev.regraft.processor.java.Engine;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import javax.lang.model.element.TypeElement;

/** Writes and reads the {@code @Layout} of a descriptor. Jars hold it, so its format is fixed. */
public final class Layouts {
  private Layouts() {}

  /** Returns the entry of one class. */
  public static String write(NodeClass owner) {
    StringJoiner entry = new StringJoiner(" ").add(owner.declaration().getQualifiedName());
    for (Field field : owner.fields()) {
      entry.add(
          new Declared(field.name(), field.role(), field.isNullable(), field.source()).word());
    }
    return entry.toString();
  }

  /** Returns the fields of each class, by its qualified name. */
  static Map<String, List<Declared>> read(TypeElement descriptor) {
    Map<String, List<Declared>> layout = new LinkedHashMap<>();
    for (String entry : Annotations.strings(descriptor, Engine.LAYOUT.canonicalName())) {
      List<String> words = List.of(entry.split(" ", -1));
      layout.put(words.get(0), words.stream().skip(1).map(Declared::parse).toList());
    }
    return layout;
  }

  /** Sorts compiled classes as they were in source. */
  static List<TypeElement> inOrder(Map<String, List<Declared>> layout, List<TypeElement> types) {
    List<String> names = List.copyOf(layout.keySet());
    return types.stream()
        .sorted(Comparator.comparingInt(type -> names.indexOf(type.getQualifiedName().toString())))
        .toList();
  }
}
