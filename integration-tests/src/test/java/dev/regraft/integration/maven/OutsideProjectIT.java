package dev.regraft.integration.maven;

import static com.google.common.truth.Truth.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs after maven-invoker has built {@code src/it/readme} against the installed jars. */
final class OutsideProjectIT {
  private static final Path PROJECT = Path.of("..");
  private static final Path OUTSIDE = Path.of("target", "it", "readme");

  @Test
  void itsPomLinesAreThoseOfTheReadme() throws IOException {
    String readme = Files.readString(PROJECT.resolve("README.md"));
    String lines = readme.split("```xml", -1)[1].split("```", -1)[0];
    assertThat(lines).contains("patterns-processor");
    String pom = Files.readString(OUTSIDE.resolve("pom.xml"));
    assertThat(squeezed(pom)).endsWith("</properties>" + squeezed(lines) + "</project>");
  }

  @Test
  void itRunsWithTheEngineAlone() throws IOException {
    Path engine = only(Path.of("target/repository/dev/regraft/rewrite-engine"), "\\d\\.jar");
    String path = OUTSIDE.resolve("target/classes") + File.pathSeparator + engine;
    assertThat(Jvm.runDemo(path)).endsWith("Var[name=x]");
  }

  @ParameterizedTest
  @CsvSource({
    "patterns-annotations, annotations/RuleSet",
    "patterns-processor, processor/RegraftProcessor",
    "rewrite-engine, engine/GraphRewrite",
    "symbolic-rules, symbolic/UOp"
  })
  void eachJarComesWithSourcesAndJavadoc(String module, String type) throws IOException {
    Path target = PROJECT.resolve(module).resolve("target");
    assertThat(entries(only(target, "-sources\\.jar"))).contains(type + ".java");
    assertThat(entries(only(target, "-javadoc\\.jar"))).contains(type + ".html");
  }

  private static Path only(Path directory, String ending) throws IOException {
    try (Stream<Path> files = Files.walk(directory, 2)) {
      List<Path> found = files.filter(file -> file.toString().matches(".*" + ending)).toList();
      assertThat(found).hasSize(1);
      return found.get(0);
    }
  }

  private static String entries(Path jar) throws IOException {
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      return zip.stream().map(ZipEntry::getName).collect(Collectors.joining("\n"));
    }
  }

  private static String squeezed(String xml) {
    return xml.replaceAll("\\s", "");
  }
}
