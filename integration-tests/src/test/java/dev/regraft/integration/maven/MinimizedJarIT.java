package dev.regraft.integration.maven;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs after maven-invoker has built {@code src/it/minimized} with Shade's {@code minimizeJar}. */
final class MinimizedJarIT {
  private static final String JAR = "target/it/minimized/target/minimized.jar";

  @Test
  void shadeDropsWhatTheProgramDoesNotName() throws IOException {
    try (ZipFile jar = new ZipFile(JAR)) {
      assertThat(jar.getEntry("dev/regraft/engine/Rewriter.class")).isNotNull();
      assertThat(jar.getEntry("dev/regraft/engine/testkit/RuleChecker.class")).isNull();
    }
  }

  @Test
  void explainsAMismatch() throws IOException {
    assertThat(Jvm.runDemo(JAR)).contains("expected Const(0), found Const(1)");
  }

  @Test
  void writesATrace(@TempDir Path directory) throws IOException {
    Path page = directory.resolve("trace.html");
    Jvm.runDemo(JAR, page.toString());
    assertThat(Files.readString(page)).contains("Add(Const(1), Const(0))");
  }
}
