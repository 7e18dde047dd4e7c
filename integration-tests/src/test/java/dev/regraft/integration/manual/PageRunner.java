package dev.regraft.integration.manual;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.regraft.integration.manual.Sources.Source;
import dev.regraft.processor.RegraftProcessor;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;

/** Compiles a page, runs its statements, and compares what they print with what it says. */
record PageRunner(Page page, Path classes) {
  /** Throws an {@link AssertionError} that names the page and the line of each fault. */
  void check() throws IOException, ReflectiveOperationException {
    compile();
    List<String> printed = run();
    for (int i = 0; i < page.statements().size(); i++) {
      Block block = page.statements().get(i);
      if (i == printed.size()) {
        throw Page.failure(page.name(), block.line(), "this block returns from main");
      }
      if (block.output() != null && !tidy(block.output()).equals(tidy(printed.get(i)))) {
        throw Page.failure(
            page.name(),
            block.line(),
            "this block prints\n" + tidy(printed.get(i)) + "\nand not\n" + block.output());
      }
    }
  }

  private void compile() throws IOException {
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    List<String> options = List.of("--release", "17", "-d", classes.toString());
    JavaCompiler.CompilationTask task =
        ToolProvider.getSystemJavaCompiler()
            .getTask(null, null, diagnostics, options, null, Sources.of(page));
    task.setProcessors(List.of(new RegraftProcessor()));
    if (!task.call()) {
      throw new AssertionError(
          diagnostics.getDiagnostics().stream()
              .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
              .map(error -> place(error) + ": " + tidy(error.getMessage(Locale.ROOT)))
              .collect(Collectors.joining("\n")));
    }
  }

  private String place(Diagnostic<? extends JavaFileObject> error) {
    return error.getSource() instanceof Source source
        ? page.name() + ":" + (source.firstLine + error.getLineNumber() - 1)
        : page.name() + ", in " + error.getSource() + ":" + error.getLineNumber();
  }

  /** Returns what each block of statements printed. */
  private List<String> run() throws IOException, ReflectiveOperationException {
    List<String> printed = new ArrayList<>();
    ByteArrayOutputStream buffer = new ByteArrayOutputStream();
    Runnable endOfBlock =
        () -> {
          printed.add(buffer.toString(UTF_8));
          buffer.reset();
        };
    PrintStream console = System.out;
    System.setOut(new PrintStream(buffer, true, UTF_8));
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {classes.toUri().toURL()}, getClass().getClassLoader())) {
      loader
          .loadClass(Sources.PACKAGE + "." + Sources.MAIN)
          .getMethod("main", Runnable.class)
          .invoke(null, endOfBlock);
    } catch (InvocationTargetException e) {
      int line = page.statements().get(printed.size()).line();
      for (StackTraceElement frame : e.getCause().getStackTrace()) {
        if (frame.getClassName().endsWith(Sources.MAIN)) {
          line = frame.getLineNumber();
        }
      }
      AssertionError failure = Page.failure(page.name(), line, e.getCause().toString());
      failure.initCause(e.getCause());
      throw failure;
    } finally {
      System.setOut(console);
    }
    return printed;
  }

  private static String tidy(String text) {
    return text.replace(Sources.PACKAGE + ".", "")
        .stripTrailing()
        .lines()
        .map(String::stripTrailing)
        .collect(Collectors.joining("\n"));
  }
}
