package dev.regraft.processor;

import static java.util.Objects.requireNonNull;

import com.google.auto.service.AutoService;
import dev.regraft.annotations.Ir;
import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.Rule;
import dev.regraft.annotations.RuleSet;
import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Report;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.emit.GeneratedFile;
import dev.regraft.processor.java.Annotations;
import dev.regraft.processor.java.Engine;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import dev.regraft.processor.java.SourceNotes;
import java.io.IOException;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/**
 * Generates a descriptor for each {@code @Ir} and a matcher for each {@code @RuleSet}. A class with
 * faults is tried again in each round, since another processor may generate what it lacks.
 */
@AutoService(Processor.class)
public final class RegraftProcessor extends AbstractProcessor {
  /** Classes go by name, since elements do not outlive their round. */
  private record Job(String name, boolean isIr) {}

  private final Set<String> inSource = new HashSet<>();
  private final Set<String> described = new LinkedHashSet<>();
  private final Set<Job> waiting = new LinkedHashSet<>();

  private @Nullable SourceNotes notes;

  /** For the compiler. */
  public RegraftProcessor() {}

  @Override
  public synchronized void init(ProcessingEnvironment environment) {
    super.init(environment);
    notes = new SourceNotes(environment);
  }

  @Override
  public Set<String> getSupportedAnnotationTypes() {
    return Set.of(
        Ir.class.getPackageName() + ".*",
        Engine.LAYOUT.canonicalName(),
        Engine.NAMED_PATTERNS.canonicalName());
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  // Unclaimed annotations are a warning under -Xlint:all, and these are all our own.
  @SuppressWarnings("DoNotClaimAnnotations")
  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    JavaTypes java =
        new JavaTypes(
            processingEnv.getTypeUtils(), processingEnv.getElementUtils(), requireNonNull(notes));
    java.notes.enter(round);
    enlist(round.getElementsAnnotatedWith(Ir.class), true);
    enlist(round.getElementsAnnotatedWith(RuleSet.class), false);
    reportStrays(round);
    reportLatecomers(round, java);
    Pipeline pipeline =
        new Pipeline(java, type -> inSource.contains(type.getQualifiedName().toString()));
    waiting.removeIf(job -> run(job, java, pipeline, round.processingOver()));
    if (round.processingOver()) {
      try {
        java.notes.save();
      } catch (IOException e) {
        processingEnv
            .getMessager()
            .printMessage(
                Diagnostic.Kind.ERROR, Tag.INTERNAL + " cannot write to the class output: " + e);
      }
    }
    return true;
  }

  private void enlist(Set<? extends Element> elements, boolean isIr) {
    for (TypeElement type : ElementFilter.typesIn(elements)) {
      inSource.add(type.getQualifiedName().toString());
      waiting.add(new Job(type.getQualifiedName().toString(), isIr));
    }
  }

  /** Rules outside a rule set would be ignored without a word. */
  private void reportStrays(RoundEnvironment round) {
    Report report = new Report();
    Stream.concat(
            round.getElementsAnnotatedWith(Rule.class).stream().map(Element::getEnclosingElement),
            round.getElementsAnnotatedWith(Patterns.class).stream()
                .filter(type -> !Annotations.has(type, Ir.class)))
        .filter(type -> !Annotations.has(type, RuleSet.class))
        .forEach(
            type ->
                report.error(
                    Problem.on(
                        type,
                        Tag.BAD_RULE_SET,
                        "this class has rules, so mark it @RuleSet(ir = YourIr.class)")));
    report.print(processingEnv);
  }

  /** Unlike javac, ecj hides a permitted subclass that does not exist yet, so nothing waited. */
  private void reportLatecomers(RoundEnvironment round, JavaTypes java) {
    Report report = new Report();
    for (String name : described) {
      TypeElement ir = requireNonNull(java.find(name));
      for (TypeElement type : ElementFilter.typesIn(round.getRootElements())) {
        if (ir.getModifiers().contains(Modifier.SEALED)
            && java.isSubclass(type.asType(), ir.asType())) {
          report.error(
              Problem.on(
                  ir,
                  Tag.UNRESOLVED_TYPE,
                  "%s was generated after %s, which lacks it; generate operations in an earlier build step"
                      .formatted(Names.of(type), Names.generated(ir, "Ir").simpleName())));
        }
      }
    }
    report.print(processingEnv);
  }

  /** Returns whether the job is done with. */
  private boolean run(Job job, JavaTypes java, Pipeline pipeline, boolean lastRound) {
    TypeElement type = requireNonNull(java.find(job.name), job.name);
    Report report = new Report();
    GeneratedFile file = null;
    try {
      if (java.find(Engine.RULE_TABLE.canonicalName()) == null) {
        throw Problem.on(
            type,
            Tag.UNRESOLVED_TYPE,
            "generated code needs the engine; depend on dev.regraft:rewrite-engine");
      }
      file = job.isIr ? pipeline.compileIr(type, report) : pipeline.compileRuleSet(type, report);
      if (file != null) {
        file.writeTo(processingEnv.getFiler(), java);
        if (job.isIr) {
          described.add(job.name);
        }
      }
    } catch (Problem problem) {
      report.error(problem);
    } catch (IOException e) {
      report.error(
          Problem.on(
              type, Tag.DUPLICATE_NAME, "cannot write the generated class: " + e.getMessage()));
    } catch (RuntimeException | StackOverflowError e) {
      String trace =
          Stream.of(e.getStackTrace())
              .limit(8)
              .map(frame -> "\n  at " + frame)
              .collect(Collectors.joining());
      report.error(
          Problem.on(
              type, Tag.INTERNAL, "this is a fault in Regraft, please report it: " + e + trace));
    }
    if (file != null || lastRound) {
      report.print(processingEnv);
    }
    return file != null;
  }
}
