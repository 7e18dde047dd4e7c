package dev.regraft.processor.java;

import dev.regraft.annotations.Ir;
import dev.regraft.annotations.Patterns;
import dev.regraft.processor.diagnostic.Source;
import java.util.List;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/**
 * Finds the {@code @Patterns} of a class. A class file cannot hold a string of more than 64 KB, so
 * the annotation stays in source, and the generated class keeps the named patterns alone.
 */
public final class Blocks {
  private Blocks() {}

  public static @Nullable Source of(JavaTypes java, TypeElement holder) {
    Source written = Annotations.source(holder, Patterns.class);
    String text;
    if (written != null || java.notes.cover(holder)) {
      text =
          java.notes
              .recall(holder, "block", () -> List.of(written == null ? "" : written.text()))
              .get(0);
    } else {
      String suffix = Annotations.has(holder, Ir.class) ? "Ir" : "Matcher";
      TypeElement generated = java.find(Names.generated(holder, suffix).canonicalName());
      text =
          generated == null
              ? ""
              : String.join(
                  ",\n", Annotations.strings(generated, Engine.NAMED_PATTERNS.canonicalName()));
    }
    return written != null || text.isEmpty() ? written : new Source(text, holder, null, null);
  }
}
