package dev.regraft.processor.ir;

import dev.regraft.processor.java.Annotations;
import dev.regraft.processor.java.Engine;
import java.util.HashMap;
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
      entry.add(field.name() + ":" + field.role() + (field.isNullable() ? "?" : ""));
    }
    return entry.toString();
  }

  /** Returns the fields of each class, by its qualified name. */
  static Map<String, List<Declared>> read(TypeElement descriptor) {
    Map<String, List<Declared>> layout = new HashMap<>();
    for (String entry : Annotations.strings(descriptor, Engine.LAYOUT.canonicalName())) {
      List<String> words = List.of(entry.split(" ", -1));
      layout.put(words.get(0), words.stream().skip(1).map(Layouts::field).toList());
    }
    return layout;
  }

  private static Declared field(String word) {
    String[] parts = word.split("[:?]", -1);
    return new Declared(parts[0], Field.Role.valueOf(parts[1]), word.endsWith("?"));
  }
}
