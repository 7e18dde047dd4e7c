package dev.regraft.processor.diagnostic;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.annotation.processing.Messager;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;

/** The faults of one class. They are held back, since a later round may supply what is missing. */
public final class Report {
  private record Entry(Diagnostic.Kind kind, Problem problem) {}

  private final Map<List<Object>, Entry> entries = new LinkedHashMap<>();

  private boolean failed;

  public void error(Problem problem) {
    failed = true;
    problem.members().forEach(member -> add(Diagnostic.Kind.ERROR, member));
  }

  public void warning(Problem problem) {
    add(Diagnostic.Kind.WARNING, problem);
  }

  private void add(Diagnostic.Kind kind, Problem problem) {
    String text = problem.render(span -> String.valueOf(span.start()));
    entries.putIfAbsent(List.of(problem.element(), text), new Entry(kind, problem));
  }

  /** Runs one piece of work, and notes its fault instead of letting it stop the others. */
  public boolean attempt(Runnable work) {
    try {
      work.run();
      return true;
    } catch (Problem problem) {
      error(problem);
      return false;
    }
  }

  public void addAll(Report other) {
    failed |= other.failed;
    other.entries.forEach(entries::putIfAbsent);
  }

  public Stream<Problem> errors() {
    return entries.values().stream()
        .filter(entry -> entry.kind == Diagnostic.Kind.ERROR)
        .map(Entry::problem);
  }

  public boolean hasErrors() {
    return failed;
  }

  /** Hands everything to the compiler, which can show no place without a source. */
  public void print(Messager messager, Predicate<Element> hasSource) {
    for (Entry entry : entries.values()) {
      Problem problem = entry.problem;
      Span span = problem.span();
      String text = problem.render(quoted -> quoted.source().place(quoted.line()));
      if (!hasSource.test(problem.element())) {
        text += "\n  in " + fullName(problem.element()) + ", which was read from its class file";
      }
      if (span == null) {
        messager.printMessage(entry.kind, text, problem.element());
      } else {
        Source source = span.source();
        messager.printMessage(
            entry.kind, text, source.element(), source.annotation(), source.value());
      }
    }
  }

  private static String fullName(Element element) {
    return element instanceof TypeElement type
        ? type.getQualifiedName().toString()
        : fullName(requireNonNull(element.getEnclosingElement())) + "." + element.getSimpleName();
  }
}
