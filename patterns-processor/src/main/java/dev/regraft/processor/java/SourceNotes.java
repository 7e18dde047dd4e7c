package dev.regraft.processor.java;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Tag;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/**
 * What only source tells reliably: the order of members, the names of parameters, and annotations
 * on types or of source retention. An incremental Gradle build hands a processor the class file of
 * an unchanged class, so under Gradle these facts are noted in a resource whenever the source is
 * compiled.
 */
public final class SourceNotes {
  private static final String DIRECTORY = "META-INF/regraft/";

  private final ProcessingEnvironment environment;
  private final boolean underGradle;

  /** By top-level class: the notes of an earlier build, or none if the class is compiled now. */
  private final Map<String, Optional<Map<String, String>>> earlier = new HashMap<>();

  private final Set<String> roots = new HashSet<>();
  private final Map<String, Map<String, String>> fresh = new TreeMap<>();

  public SourceNotes(ProcessingEnvironment environment) {
    this.environment = environment;
    underGradle = environment.getClass().getName().startsWith("org.gradle.");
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

  /** Returns the words that {@code fromSource} gives, or gave when the class was compiled. */
  public List<String> recall(TypeElement owner, String topic, Supplier<List<String>> fromSource) {
    if (!underGradle) {
      return fromSource.get();
    }
    String file = topLevelName(owner);
    String key = owner.getQualifiedName() + "#" + topic;
    Optional<Map<String, String>> notes = earlier.computeIfAbsent(file, this::load);
    if (notes.isEmpty()) {
      List<String> words = fromSource.get();
      fresh
          .computeIfAbsent(file, unused -> new TreeMap<>())
          .put(
              key,
              words.stream()
                  .map(word -> " " + URLEncoder.encode(word, UTF_8))
                  .collect(Collectors.joining()));
      return words;
    }
    String words = notes.get().get(key);
    if (words == null) {
      throw Problem.on(
          owner,
          Tag.UNRESOLVED_TYPE,
          "Gradle has not passed on the source of " + owner + "; run a clean build");
    }
    return Stream.of(words.split(" ", -1))
        .skip(1)
        .map(word -> URLDecoder.decode(word, UTF_8))
        .toList();
  }

  /** Returns whether the class belongs to the project that Gradle is compiling. */
  public boolean cover(TypeElement type) {
    String file = topLevelName(type);
    return underGradle
        && (roots.contains(file) || earlier.computeIfAbsent(file, this::load).isPresent());
  }

  /** Learns the classes of a round. */
  public void enter(RoundEnvironment round) {
    ElementFilter.typesIn(round.getRootElements()).forEach(type -> roots.add(topLevelName(type)));
  }

  private static String topLevelName(TypeElement type) {
    return type.getEnclosingElement() instanceof TypeElement outer
        ? topLevelName(outer)
        : type.getQualifiedName().toString();
  }

  /** Gradle deletes the class file of whatever it is about to compile. */
  private Optional<Map<String, String>> load(String type) {
    if (read(type.replace('.', '/') + ".class") == null) {
      return Optional.empty();
    }
    Map<String, String> notes = new HashMap<>();
    Optional.ofNullable(read(DIRECTORY + type)).stream()
        .flatMap(String::lines)
        .map(line -> line.split("=", 2))
        .forEach(entry -> notes.put(entry[0], entry[1]));
    return Optional.of(notes);
  }

  private @Nullable String read(String path) {
    try (InputStream in =
        environment
            .getFiler()
            .getResource(StandardLocation.CLASS_OUTPUT, "", path)
            .openInputStream()) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException absent) {
      return null;
    }
  }

  /** Writes the notes of the classes that were compiled. Call it in the last round. */
  public void save() throws IOException {
    for (Map.Entry<String, Map<String, String>> file : fresh.entrySet()) {
      TypeElement origin = environment.getElementUtils().getTypeElement(file.getKey());
      try (OutputStream out =
          environment
              .getFiler()
              .createResource(StandardLocation.CLASS_OUTPUT, "", DIRECTORY + file.getKey(), origin)
              .openOutputStream()) {
        for (Map.Entry<String, String> note : file.getValue().entrySet()) {
          out.write((note.getKey() + "=" + note.getValue() + "\n").getBytes(UTF_8));
        }
      }
    }
  }
}
