package dev.regraft.integration.trace;

import static com.google.common.truth.Truth.assertThat;

import dev.regraft.engine.GraphRewrite;
import dev.regraft.engine.internal.match.ObservedMatchState;
import dev.regraft.engine.internal.trace.LoggingListener;
import dev.regraft.integration.JdkTool;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.MessageFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.ResourceBundle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Logging is settled when the engine loads, so each case has a JVM of its own. */
class LoggingTest {
  private static final String FIRING = "foldAdd: Add(Const(1), Const(-1)) ~> Const(0)";
  private static final String ATTEMPT = "foldDiv on Div(Const(6), Const(0)): the guard failed";

  @TempDir Path folder;

  /** A program that knows nothing of logging. */
  public static final class Program {
    public static void main(String[] args) {
      GraphRewrite.graphRewrite(RulesMatcher.INSTANCE, ListenerTest.INPUT);
    }
  }

  /** Stands for the bridge that a logging library brings. */
  public static final class Bridge extends System.LoggerFinder implements System.Logger {
    @Override
    public System.Logger getLogger(String name, Module module) {
      return this;
    }

    @Override
    public String getName() {
      return "bridge";
    }

    @Override
    public boolean isLoggable(Level level) {
      return true;
    }

    @Override
    public void log(Level level, ResourceBundle bundle, String message, Throwable thrown) {
      System.out.println(level + " " + message);
    }

    @Override
    public void log(Level level, ResourceBundle bundle, String format, Object... arguments) {
      String message = arguments == null ? format : MessageFormat.format(format, arguments);
      System.out.println(level + " " + message);
    }
  }

  private String run(String... options) throws IOException {
    List<String> command = new ArrayList<>(List.of(options));
    String classPath = folder + File.pathSeparator + System.getProperty("java.class.path");
    command.addAll(List.of("-Duser.language=en", "-cp", classPath, Program.class.getName()));
    return JdkTool.run("java", command);
  }

  private String runAt(String level) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("logging.properties"),
            """
            handlers = java.util.logging.ConsoleHandler
            java.util.logging.ConsoleHandler.level = ALL
            dev.regraft.level = %s
            """
                .formatted(level));
    return run("-Djava.util.logging.config.file=" + file);
  }

  @Test
  void aConfigurationFileSwitchesOnFiringsAndThenAttempts() throws Exception {
    String debug = runAt("FINE");

    assertThat(debug).contains("FINE: " + FIRING);
    assertThat(debug).doesNotContain(ATTEMPT);
    assertThat(runAt("FINER")).contains("FINER: " + ATTEMPT);
  }

  @Test
  void aBridgeOnTheClassPathIsUsed() throws Exception {
    Path services = Files.createDirectories(folder.resolve("META-INF/services"));
    Files.writeString(
        services.resolve(System.LoggerFinder.class.getName()), Bridge.class.getName());

    assertThat(run().lines()).containsAtLeast("DEBUG " + FIRING, "TRACE " + ATTEMPT).inOrder();
    assertThat(run("-Dregraft.log=false")).doesNotContain(FIRING);
  }

  @Test
  void aPlainRunLoadsNeitherLoggingNorTracing() throws Exception {
    String loaded = run("-verbose:class");

    assertThat(loaded).contains("dev.regraft.engine.Rewriter ");
    assertThat(loaded).doesNotContainMatch("LogManager|engine\\.trace");
    // Naming each by its class makes a rename fail here.
    for (String unwanted :
        List.of(
            LoggingListener.class.getName(),
            ObservedMatchState.class.getName(),
            Class.forName("dev.regraft.engine.Listeners").getName())) {
      assertThat(loaded).doesNotContain(unwanted + " ");
    }
  }
}
