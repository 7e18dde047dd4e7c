package dev.regraft.integration.maven;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.regraft.integration.JdkTool;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Looks into the jars as they are published, and runs javac with them. */
final class PublishedJarsIT {
  private static final Path QUICK_START = Path.of("../examples/quickstart/src/main/java");

  @TempDir Path out;

  @Test
  void theQuickStartCompilesWithoutWarningsFromTheProcessorModulePath() throws Exception {
    String annotations = jar("patterns-annotations") + File.pathSeparator;
    List<String> command = new ArrayList<>();
    command.addAll(List.of("-J-XX:TieredStopAtLevel=1", "-Xlint:all", "-Werror"));
    command.addAll(List.of("-d", out.toString(), "-cp", annotations + jar("rewrite-engine")));
    command.addAll(List.of("--processor-module-path", annotations + jar("patterns-processor")));
    try (Stream<Path> files = Files.walk(QUICK_START)) {
      files.map(Path::toString).filter(name -> name.endsWith(".java")).forEach(command::add);
    }
    JdkTool.run("javac", command);
    assertThat(Files.readString(out.resolve("dev/regraft/examples/quickstart/AlgebraMatcher.java")))
        .contains("\"Algebra.java\"");
  }

  @Test
  void theProcessorCarriesTheLicenceOfWhatItBundles() throws IOException {
    try (ZipFile jar = new ZipFile(jar("patterns-processor").toFile())) {
      assertThat(read(jar, "META-INF/licenses/javapoet/LICENSE")).contains("Apache License");
    }
  }

  @Test
  void theEngineDeclaresEachOfItsResourcesForNativeImages() throws IOException {
    try (ZipFile jar = new ZipFile(jar("rewrite-engine").toFile())) {
      String config =
          read(jar, "META-INF/native-image/dev.regraft/rewrite-engine/resource-config.json");
      Pattern declared =
          Pattern.compile(config.split("\"pattern\": \"|\"\n", -1)[1].replace("\\\\", "\\"));
      List<String> resources =
          jar.stream()
              .map(ZipEntry::getName)
              .filter(name -> !name.matches("META-INF/.*|.*(/|\\.class)"))
              .toList();
      assertThat(resources).isNotEmpty();
      resources.forEach(name -> assertThat(name).matches(declared));
    }
  }

  private static String read(ZipFile jar, String name) throws IOException {
    return new String(jar.getInputStream(jar.getEntry(name)).readAllBytes(), UTF_8);
  }

  private static Path jar(String module) throws IOException {
    try (Stream<Path> files = Files.list(Path.of("..", module, "target"))) {
      return files
          .filter(file -> file.getFileName().toString().matches(module + "-[\\d.]+\\.jar"))
          .findFirst()
          .orElseThrow();
    }
  }
}
