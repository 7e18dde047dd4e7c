package dev.regraft.processor.ir;

import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.java.Annotations;
import dev.regraft.processor.java.Engine;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import javax.lang.model.element.TypeElement;

/**
 * What was learnt about an IR from its source, and is kept in the {@code @Layout} of its descriptor
 * so that rules in another jar see the same IR. Jars hold it, so its format only grows.
 *
 * <p>An entry is a key and words. The key is a class, for its fields, or {@code class#topic}.
 */
final class Layout {
  /** A string in a class file holds at most 65,535 bytes, so a long entry is repeated. */
  private static final int WORDS_PER_ENTRY = 50;

  private final JavaTypes java;
  private final boolean isCompiled;
  private final Map<String, List<String>> entries = new LinkedHashMap<>();

  private Layout(JavaTypes java, boolean isCompiled) {
    this.java = java;
    this.isCompiled = isCompiled;
  }

  static Layout ofSource(JavaTypes java) {
    return new Layout(java, false);
  }

  static Layout of(JavaTypes java, TypeElement descriptor) {
    Layout layout = new Layout(java, true);
    for (String entry : Annotations.strings(descriptor, Engine.LAYOUT.canonicalName())) {
      List<String> words = List.of(entry.split(" ", -1));
      layout
          .entries
          .computeIfAbsent(words.get(0), key -> new ArrayList<>())
          .addAll(words.subList(1, words.size()));
    }
    return layout;
  }

  /** Returns whether the IR is read from class files, and has been checked before. */
  boolean isCompiled() {
    return isCompiled;
  }

  /** Returns the fields that a record, a constructor or an adapter lists. */
  List<Declared> fields(TypeElement owner, Supplier<List<Declared>> fromSource) {
    String key = owner.getQualifiedName().toString();
    if (!isCompiled) {
      entries.put(
          key,
          java.notes.isInProject(owner)
              ? java.notes.recall(owner, "fields", words(fromSource))
              : words(fromSource).get());
    }
    List<String> words = entries.get(key);
    if (words == null) {
      throw stale(owner);
    }
    return words.stream().map(Declared::parse).toList();
  }

  /** Returns declarations in a class that is the project's own, or else a library's. */
  List<Declared> declared(TypeElement owner, String topic, Supplier<List<Declared>> fromSource) {
    if (!isCompiled && java.notes.isInProject(owner)) {
      entries.put(key(owner, topic), java.notes.recall(owner, topic, words(fromSource)));
    }
    List<String> words = entries.get(key(owner, topic));
    return words == null ? fromSource.get() : words.stream().map(Declared::parse).toList();
  }

  /** Returns the classes that a search found, which must not depend on a later class path. */
  List<TypeElement> classes(TypeElement owner, String topic, Supplier<List<TypeElement>> search) {
    if (!isCompiled) {
      List<TypeElement> found = search.get();
      if (!found.isEmpty()) {
        entries.put(
            key(owner, topic), found.stream().map(t -> t.getQualifiedName().toString()).toList());
      }
      return found;
    }
    List<TypeElement> found = new ArrayList<>();
    for (String name : entries.getOrDefault(key(owner, topic), List.of())) {
      TypeElement type = java.find(name);
      if (type == null) {
        throw Problem.on(
            owner, Tag.UNRESOLVED_TYPE, "the IR needs " + name + "; put it on the class path");
      }
      found.add(type);
    }
    return found;
  }

  void mark(TypeElement owner, String topic) {
    entries.put(key(owner, topic), List.of());
  }

  boolean has(TypeElement owner, String topic) {
    return entries.containsKey(key(owner, topic));
  }

  /** Sorts adapters as they are, or were, in source. */
  List<TypeElement> inSourceOrder(TypeElement declaration, List<TypeElement> adapters) {
    if (!isCompiled) {
      List<TypeElement> sorted = java.notes.inSourceOrder(declaration, "adapters", adapters);
      sorted.forEach(type -> entries.put(type.getQualifiedName().toString(), List.of()));
      return sorted;
    }
    List<String> names = List.copyOf(entries.keySet());
    return adapters.stream()
        .sorted(Comparator.comparingInt(type -> names.indexOf(type.getQualifiedName().toString())))
        .toList();
  }

  /** Returns the values of the annotation. Compilers list members in orders of their own. */
  List<String> write() {
    List<String> written = new ArrayList<>();
    entries.entrySet().stream()
        .sorted(Comparator.comparing(entry -> entry.getKey().contains("#") ? entry.getKey() : ""))
        .forEach(entry -> write(entry.getKey(), entry.getValue(), written));
    return written;
  }

  private static void write(String key, List<String> words, List<String> written) {
    for (int i = 0; i == 0 || i < words.size(); i += WORDS_PER_ENTRY) {
      List<String> part = words.subList(i, Math.min(words.size(), i + WORDS_PER_ENTRY));
      written.add((key + " " + String.join(" ", part)).strip());
    }
  }

  private static Supplier<List<String>> words(Supplier<List<Declared>> declared) {
    return () -> declared.get().stream().map(Declared::word).toList();
  }

  private static String key(TypeElement owner, String topic) {
    return owner.getQualifiedName() + "#" + topic;
  }

  static Problem stale(TypeElement owner) {
    return Problem.on(
        owner,
        Tag.BAD_IR,
        Names.of(owner) + " has changed since its IR was compiled; compile it again");
  }
}
