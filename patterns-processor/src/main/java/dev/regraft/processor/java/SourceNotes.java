package dev.regraft.processor.java;

import dev.regraft.processor.diagnostic.FileLines;
import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Tag;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/**
 * What only source tells reliably: the order of members, the names of parameters, lines, and
 * annotations on types or of source retention. An incremental build hands a processor the class
 * file of an unchanged class, so these facts are noted in a resource whenever the source is
 * compiled.
 */
public final class SourceNotes {
  /** The topic that lists the IRs and rule sets whose generated code depends on a class. */
  private static final String READERS = "#readers";

  /** The topic that marks a class which another processor has generated. */
  private static final String GENERATED = "#generated";

  /** What is known of one top-level class. */
  private static final class Entry {
    final boolean hasSource;
    final boolean wasCompiledHere;
    final SortedMap<String, List<String>> notes = new TreeMap<>();

    /** The pairs of a reader and a class in this file that have been noted in this compilation. */
    final Set<String> dependencies = new HashSet<>();

    boolean changed;

    Entry(boolean hasSource, boolean wasCompiledHere) {
      this.hasSource = hasSource;
      this.wasCompiledHere = wasCompiledHere;
    }
  }

  private final ProcessingEnvironment environment;
  private final NoteFiles files;
  private final boolean underGradle;
  private final @Nullable JavacTrees trees;
  private final Set<String> roots = new HashSet<>();
  private final Set<String> newRoots = new HashSet<>();
  private final SortedMap<String, Entry> entries = new TreeMap<>();
  private final Map<String, Map<String, FileLines>> lines = new HashMap<>();
  private final Map<String, Set<String>> nullables = new HashMap<>();
  private @Nullable String reader;

  public SourceNotes(ProcessingEnvironment environment) {
    this.environment = environment;
    files = new NoteFiles(environment);
    underGradle = environment.getClass().getName().startsWith("org.gradle.");
    trees =
        ModuleLayer.boot().findModule("jdk.compiler").isPresent()
            ? JavacTrees.of(environment)
            : null;
  }

  /** Learns the classes of a round. */
  public void enter(RoundEnvironment round) {
    boolean isFirst = roots.isEmpty();
    newRoots.clear();
    for (TypeElement type : ElementFilter.typesIn(round.getRootElements())) {
      if (roots.add(topLevelName(type))) {
        newRoots.add(topLevelName(type));
        // Another processor may have generated it anew, after its old class file was read.
        entries.remove(topLevelName(type));
        lines.remove(topLevelName(type));
        Entry entry = entry(type);
        if (!isFirst) {
          entry.notes.put(GENERATED, List.of());
        }
      }
    }
  }

  /** Returns whether the compiler reads the class around an element from its source. */
  public boolean hasSource(Element element) {
    return entry(element).hasSource;
  }

  /**
   * Returns whether a class file is what another processor generated in an earlier build, so that a
   * later round may replace it. Gradle deletes such files first.
   */
  public boolean mayBeGeneratedAgain(TypeElement type) {
    Entry entry = entry(type);
    return !underGradle && !entry.hasSource && entry.notes.containsKey(GENERATED);
  }

  /** Returns whether the class is the project's own, as opposed to a library's. */
  public boolean isInProject(TypeElement type) {
    Entry entry = entry(type);
    if (!entry.hasSource && !entry.wasCompiledHere && entry.notes.isEmpty() && reader != null) {
      // An earlier build of this very IR or rule set may have had another output directory.
      Map<String, List<String>> elsewhere = files.read(StandardLocation.CLASS_PATH, topLevel(type));
      if (elsewhere.getOrDefault(READERS, List.of()).contains(reader)) {
        entry.notes.putAll(elsewhere);
      }
    }
    return entry.hasSource || !entry.notes.isEmpty() || needsNotes(type);
  }

  private boolean needsNotes(TypeElement type) {
    return entry(type).wasCompiledHere && (underGradle || hidesNullable(type));
  }

  /** Returns whether this round is the first to see the source of the class. */
  public boolean isNewThisRound(TypeElement type) {
    return newRoots.contains(topLevelName(type));
  }

  /** Returns the words that {@code fromSource} gives, or gave when the class was compiled. */
  public List<String> recall(TypeElement owner, String topic, Supplier<List<String>> fromSource) {
    List<String> words = find(owner, topic, fromSource);
    if (words != null) {
      return words;
    }
    if (needsNotes(owner)) {
      throw missing(owner);
    }
    return fromSource.get();
  }

  /** Returns the fault of a class that has neither its source nor its notes at hand. */
  public static Problem missing(TypeElement type) {
    return Problem.on(
        type,
        Tag.UNRESOLVED_TYPE,
        "the class file of %s does not tell all that its source does; run a clean build"
            .formatted(Names.of(type)));
  }

  /** Like {@link #recall}, but returns null for a class file without that note. */
  @Nullable List<String> find(TypeElement owner, String topic, Supplier<List<String>> fromSource) {
    Entry entry = entry(owner);
    String key = owner.getQualifiedName() + "#" + topic;
    dependOn(owner);
    if (entry.hasSource) {
      entry.notes.put(key, fromSource.get());
      entry.changed = true;
    }
    return entry.notes.get(key);
  }

  /** Before JDK 22, javac shows no annotations on the types in a class file (JDK-8225377). */
  private boolean hidesNullable(TypeElement type) {
    return files.mentionsNullableType(type)
        && type.getEnclosedElements().stream()
            .noneMatch(member -> member.asType().toString().contains("Nullable"));
  }

  /** Sorts members that have distinct names. */
  public <T extends Element> List<T> inSourceOrder(
      TypeElement owner, String topic, List<T> members) {
    List<String> names = recall(owner, topic, () -> members.stream().map(Names::of).toList());
    Map<String, Integer> places = new HashMap<>();
    names.forEach(name -> places.putIfAbsent(name, places.size()));
    return members.stream()
        .sorted(Comparator.comparingInt(member -> places.getOrDefault(Names.of(member), -1)))
        .toList();
  }

  public String nameOf(ExecutableElement method, VariableElement parameter) {
    List<? extends VariableElement> all = method.getParameters();
    return recall(
            Viewpoint.ownerOf(method),
            Names.of(method) + "/" + all.size(),
            () -> all.stream().map(Names::of).toList())
        .get(all.indexOf(parameter));
  }

  /** Returns the members of a class that only its class file shows to be nullable. */
  Set<String> hiddenNullables(TypeElement type) {
    Entry entry = entry(type);
    return entry.hasSource || !entry.wasCompiledHere
        ? Set.of()
        : nullables.computeIfAbsent(
            type.getQualifiedName().toString(), name -> files.nullableMembers(type));
  }

  /** Returns the place of a class's block or of a method's rule, or null if nothing tells it. */
  @Nullable FileLines linesOf(Element holder) {
    TypeElement owner = holder instanceof TypeElement type ? type : Viewpoint.ownerOf(holder);
    return lines
        .computeIfAbsent(owner.getQualifiedName().toString(), name -> readLines(owner))
        .get(holder.equals(owner) ? "" : Names.of(holder));
  }

  private Map<String, FileLines> readLines(TypeElement owner) {
    List<String> words = once(owner, "lines", () -> trees == null ? List.of() : trees.lines(owner));
    Map<String, FileLines> byMember = new HashMap<>();
    for (int i = 1; i < words.size(); i++) {
      List<String> parts = new ArrayList<>(List.of(words.get(i).split(",", -1)));
      byMember.put(parts.set(0, words.get(0)), new FileLines(parts));
    }
    return byMember;
  }

  /** Like {@link #find}, for a fact that is the same in every round, and empty if it is unknown. */
  List<String> once(TypeElement owner, String topic, Supplier<List<String>> fromSource) {
    List<String> known = entry(owner).notes.get(owner.getQualifiedName() + "#" + topic);
    List<String> words = find(owner, topic, known == null ? fromSource : () -> known);
    return words == null ? List.of() : words;
  }

  /** Does work for an IR or a rule set, which comes to depend on each class that it asks about. */
  public <T extends @Nullable Object> T readFor(TypeElement declaration, Supplier<T> work) {
    String outer = reader;
    reader = declaration.getQualifiedName().toString();
    try {
      return work.get();
    } finally {
      reader = outer;
    }
  }

  /** Notes that the code that is being generated depends on a class. Gradle sees that itself. */
  public void dependOn(TypeElement type) {
    Entry entry = entry(type);
    if (reader == null
        || underGradle
        || !(entry.hasSource || entry.wasCompiledHere)
        || !entry.dependencies.add(reader + " " + type.getQualifiedName())) {
      return;
    }
    List<String> readers = readersOf(type);
    if (!readers.contains(reader)) {
      entry.notes.put(
          READERS, Stream.concat(readers.stream(), Stream.of(reader)).sorted().toList());
      entry.changed = true;
    }
    // What it inherits may change too.
    Stream.concat(Stream.of(type.getSuperclass()), type.getInterfaces().stream())
        .filter(parent -> parent.getKind() == TypeKind.DECLARED)
        .forEach(parent -> dependOn(JavaTypes.element(parent)));
  }

  /** Returns the IRs and rule sets that have depended on the file of a class. */
  public List<String> readersOf(TypeElement type) {
    return underGradle ? List.of() : entry(type).notes.getOrDefault(READERS, List.of());
  }

  /** Returns whether the source of an IR or a rule set is at hand, or else its notes. */
  public boolean knowsAllOf(TypeElement declaration) {
    Entry entry = entry(declaration);
    return entry.hasSource || entry.notes.containsKey(declaration.getQualifiedName() + "#block");
  }

  /** Returns whether an earlier build has generated just this source. */
  public boolean wasGenerated(TypeElement origin, String className, String source) {
    return files.wasGenerated(origin, className.replace('.', '/'), source);
  }

  private Entry entry(Element element) {
    TypeElement top = topLevel(element);
    return entries.computeIfAbsent(top.getQualifiedName().toString(), name -> load(top));
  }

  private Entry load(TypeElement top) {
    boolean hasClassFile = files.hasClassFile(top);
    boolean isRoot = roots.contains(top.getQualifiedName().toString());
    // Gradle also makes roots of class files, but it deletes those that it is about to compile.
    boolean hasSource =
        trees == null ? isRoot && !(underGradle && hasClassFile) : trees.hasSource(top);
    Entry entry = new Entry(hasSource, hasClassFile);
    Map<String, List<String>> earlier =
        hasSource || hasClassFile ? files.read(StandardLocation.CLASS_OUTPUT, top) : Map.of();
    entry.notes.putAll(earlier);
    if (hasSource) {
      entry.notes.keySet().retainAll(Set.of(READERS));
      entry.changed = !earlier.isEmpty();
    }
    return entry;
  }

  static boolean isInClass(@Nullable Element element) {
    return element != null
        && (element instanceof TypeElement || isInClass(element.getEnclosingElement()));
  }

  static TypeElement topLevel(Element element) {
    Element around = element.getEnclosingElement();
    return around != null && isInClass(around) ? topLevel(around) : (TypeElement) element;
  }

  private static String topLevelName(TypeElement type) {
    return topLevel(type).getQualifiedName().toString();
  }

  /** Writes the notes that have changed. Call it in the last round. */
  public void save() throws IOException {
    for (Map.Entry<String, Entry> each : entries.entrySet()) {
      TypeElement type =
          each.getValue().changed
              ? environment.getElementUtils().getTypeElement(each.getKey())
              : null;
      if (type != null) {
        files.write(type, each.getValue().notes);
      }
    }
  }
}
