package dev.regraft.integration.manual;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every page of the manual compiles and runs. {@code -Dpage=ir.md} selects one. */
final class ManualTest {
  private static final Path PROJECT = Path.of("..");

  static List<String> pages() throws IOException {
    try (Stream<Path> docs = Files.list(PROJECT.resolve("docs"))) {
      return Stream.concat(Stream.of("README.md"), docs.map(doc -> "docs/" + doc.getFileName()))
          .filter(name -> name.endsWith(System.getProperty("page", ".md")))
          .filter(name -> Files.exists(PROJECT.resolve(name)))
          .sorted()
          .toList();
    }
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("pages")
  @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void compilesAndPrintsWhatItSays(String name, @TempDir Path classes) throws Exception {
    new PageRunner(Page.parse(name, Files.readString(PROJECT.resolve(name))), classes).check();
  }
}
