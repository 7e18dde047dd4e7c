package dev.regraft.processor.java;

import static java.util.Objects.requireNonNull;

import dev.regraft.annotations.Ir;
import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.Rule;
import dev.regraft.processor.diagnostic.FileLines;
import dev.regraft.processor.diagnostic.Source;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/**
 * Finds the texts of rules. A class file cannot hold a string of more than 64 KB, so {@code
 * Patterns} stays in source, and the generated class keeps the named patterns alone.
 */
public final class Blocks {
  /** Starts each further piece of a definition that is too long for one string. */
  private static final String CONTINUED = "+";

  private static final int PIECE = 16_000;

  private Blocks() {}

  public static @Nullable Source of(JavaTypes java, TypeElement holder) {
    Source written = Annotations.source(holder, Patterns.class);
    List<String> noted =
        java.notes.find(holder, "block", () -> List.of(written == null ? "" : written.text()));
    if (written != null) {
      return written.at(java.notes.linesOf(holder));
    }
    String text = noted == null ? namedPatterns(java, holder) : noted.get(0);
    return text.isEmpty()
        ? null
        : new Source(text, holder, null, null, noted == null ? null : java.notes.linesOf(holder));
  }

  /** Returns the text of a method's {@code @Rule}. */
  public static Source of(JavaTypes java, ExecutableElement method) {
    return requireNonNull(Annotations.source(method, Rule.class)).at(java.notes.linesOf(method));
  }

  /** Returns the {@code @Patterns} of a function, or null if it has none. */
  public static @Nullable Source ofFunction(JavaTypes java, ExecutableElement function) {
    Source written = Annotations.source(function, Patterns.class);
    String text =
        java.notes
            .recall(
                Viewpoint.ownerOf(function),
                "block." + Names.of(function),
                () -> List.of(written == null ? "" : written.text()))
            .get(0);
    FileLines lines = java.notes.linesOf(function);
    return written != null
        ? written.at(lines)
        : text.isEmpty() ? null : new Source(text, function, null, null, lines);
  }

  /** Returns the strings in which a generated class keeps a named pattern. */
  public static List<String> pieces(String definition) {
    List<String> pieces = new ArrayList<>();
    for (int start = 0; start < definition.length(); start += PIECE) {
      int end = Math.min(definition.length(), start + PIECE);
      pieces.add((start == 0 ? "" : CONTINUED) + definition.substring(start, end));
    }
    return pieces;
  }

  private static String namedPatterns(JavaTypes java, TypeElement holder) {
    String suffix = Annotations.has(holder, Ir.class) ? "Ir" : "Matcher";
    TypeElement generated = java.find(Names.generated(holder, suffix).canonicalName());
    if (generated == null) {
      return "";
    }
    StringBuilder text = new StringBuilder();
    for (String piece : Annotations.strings(generated, Engine.NAMED_PATTERNS.canonicalName())) {
      if (piece.startsWith(CONTINUED)) {
        text.append(piece.substring(CONTINUED.length()));
      } else {
        text.append(text.isEmpty() ? "" : ",\n").append(piece);
      }
    }
    return text.toString();
  }
}
