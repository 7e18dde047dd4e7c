package dev.regraft.processor.diagnostic;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.regraft.processor.RegraftProcessor;
import dev.regraft.processor.diagnostic.Compilation.Message;
import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/**
 * Beside each fixture in {@code failing/} stands all that the compiler says of it. To rewrite those
 * files after a change, run with {@code -Dregraft.record=true}, and read the difference.
 */
class MessagesTest {
  private static final Path FIXTURES = Path.of("src/test/resources/failing");
  private static final Map<String, String> SOURCES = new TreeMap<>();
  private static final List<Message> MESSAGES = new ArrayList<>();

  @BeforeAll
  static void compileAllInOneRun() throws IOException {
    try (Stream<Path> files = Files.list(FIXTURES)) {
      for (Path file : files.filter(path -> path.toString().endsWith(".java")).toList()) {
        SOURCES.put(file.getFileName().toString(), Files.readString(file));
      }
    }
    Compilation.of(SOURCES, "-proc:only").messages().stream()
        // What javac says of a missing class depends on its version.
        .filter(message -> !message.text().startsWith("cannot find symbol"))
        .forEach(MESSAGES::add);
  }

  @TestFactory
  Stream<DynamicTest> fixtures() {
    return SOURCES.keySet().stream().map(file -> dynamicTest(file, () -> check(file)));
  }

  private static void check(String file) throws IOException {
    Path expected = FIXTURES.resolve(file.replace(".java", ".txt"));
    String said =
        MESSAGES.stream()
            .filter(message -> message.file().equals(file))
            .sorted(
                Comparator.comparing(Message::line)
                    .thenComparing(m -> m.quotedLines().stream().findFirst().orElse(0)))
            .map(message -> message + "\n")
            .collect(joining("\n"));
    if (Boolean.getBoolean("regraft.record") && !said.isEmpty()) {
      Files.writeString(expected, said);
    }
    assertThat(said)
        .isEqualTo(Files.exists(expected) ? Files.readString(expected).replace("\r", "") : "");
  }

  @Test
  void aQuoteNamesTheLineOfTheFileThatItIsFrom() {
    List<MatchResult> quotes =
        Pattern.compile("\n  (\\w+\\.java):(\\d+) \\| +(\\S+)")
            .matcher(MESSAGES.toString())
            .results()
            .toList();

    assertThat(quotes).isNotEmpty();
    for (MatchResult quote : quotes) {
      List<String> lines = SOURCES.get(quote.group(1)).lines().toList();
      assertThat(lines.get(Integer.parseInt(quote.group(2)) - 1)).contains(quote.group(3));
    }
  }

  @Test
  void everyTagHasAFixtureAndARowInTheManual() throws IOException {
    List<String> tags =
        Stream.of(Tag.values()).map(tag -> tag.key().replace("regraft:", "")).toList();
    List<String> rows =
        Pattern.compile("(?m)^\\| `([a-z-]+)` \\|.+\\|.+\\|$")
            .matcher(Files.readString(Path.of("../docs/errors.md")))
            .results()
            .map(row -> row.group(1))
            .toList();

    assertThat(rows).containsExactlyElementsIn(tags);
    assertWithMessage("no input should reach 'internal'; it has a test of its own")
        .that(
            Stream.concat(MESSAGES.stream().map(Message::tag), Stream.of("internal"))
                .collect(toSet()))
        .containsExactlyElementsIn(tags);
    assertThat(MESSAGES.stream().map(Message::tag).toList()).doesNotContain("internal");
  }

  /** A tool that wraps the environment in a way of its own hides javac's trees. */
  @Test
  void withoutJavacsTreesLinesAreCountedWithinTheBlock() {
    List<Message> messages = compileWrapped("Loops.java", "");

    assertThat(messages.get(0).text()).contains("\n  line 1 | swap: Add(x, y) ~> Add(y, x),\n");
  }

  @Test
  void aCrashIsReportedOnTheClassThatCausedIt() {
    List<Message> messages = compileWrapped("Loops.java", "getFiler");

    assertThat(
            messages.stream().filter(m -> m.file().equals("Loops.java")).map(Message::tag).toList())
        .contains("internal");
  }

  /** Compiles a fixture in a wrapped environment, one of whose methods may be broken. */
  private static List<Message> compileWrapped(String fixture, String broken) {
    Processor real = new RegraftProcessor();
    Processor wrapped =
        proxy(
            Processor.class,
            (self, method, arguments) ->
                method.getName().equals("init")
                    ? method.invoke(real, wrap(arguments[0], broken))
                    : method.invoke(real, arguments));
    Map<String, String> sources =
        Map.of("Expr.java", SOURCES.get("Expr.java"), fixture, SOURCES.get(fixture));
    return Compilation.with(wrapped, sources, "-proc:only").messages();
  }

  private static ProcessingEnvironment wrap(Object environment, String broken) {
    return proxy(
        ProcessingEnvironment.class,
        (self, method, arguments) -> {
          if (method.getName().equals(broken)) {
            throw new IllegalStateException("broken on purpose");
          }
          return method.invoke(environment, arguments);
        });
  }

  private static <T> T proxy(Class<T> type, InvocationHandler handler) {
    return type.cast(
        Proxy.newProxyInstance(
            MessagesTest.class.getClassLoader(), new Class<?>[] {type}, handler));
  }
}
