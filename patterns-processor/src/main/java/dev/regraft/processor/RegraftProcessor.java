package dev.regraft.processor;

import static java.util.Objects.requireNonNull;

import com.google.auto.service.AutoService;
import dev.regraft.annotations.Ir;
import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.Rule;
import dev.regraft.annotations.RuleSet;
import dev.regraft.processor.Jobs.Job;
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
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.FilerException;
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
@SuppressWarnings("exports") // The annotation above is only read at compile time.
public final class RegraftProcessor extends AbstractProcessor {
  private final Jobs jobs = new Jobs();

  /** The source of each descriptor that has been written, by the name of its IR. */
  private final Map<String, String> described = new LinkedHashMap<>();

  /** Whether {@link EditProcessor} runs it, in which case it only looks for dependents. */
  private final boolean standsIn;

  private boolean started;
  private @Nullable SourceNotes notes;

  /** For the compiler. */
  public RegraftProcessor() {
    this(/* standsIn= */ false);
  }

  RegraftProcessor(boolean standsIn) {
    this.standsIn = standsIn;
  }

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
    started |= standsIn || anyIsRegrafts(annotations);
    if (!started) {
      // Only generated code has been annotated, by the instance that stands in for this one.
      return true;
    }
    JavaTypes java =
        new JavaTypes(
            processingEnv.getTypeUtils(), processingEnv.getElementUtils(), requireNonNull(notes));
    java.notes.enter(round);
    if (!standsIn) {
      jobs.addAnnotated(nameable(round, Ir.class, java), true);
      jobs.addAnnotated(nameable(round, RuleSet.class, java), false);
      reportStrays(round, java);
    }
    jobs.addDependents(java, round.getRootElements());
    Pipeline pipeline = new Pipeline(java, jobs::has);
    reportLatecomers(round, java, pipeline);
    jobs.run(job -> run(job, java, pipeline, round.processingOver()));
    if (round.processingOver()) {
      try {
        java.notes.save();
      } catch (IOException | RuntimeException e) {
        processingEnv
            .getMessager()
            .printMessage(
                Diagnostic.Kind.ERROR, Tag.INTERNAL + " cannot write to the class output: " + e);
      }
    }
    return true;
  }

  static boolean anyIsRegrafts(Set<? extends TypeElement> annotations) {
    String prefix = Ir.class.getPackageName() + ".";
    return annotations.stream()
        .anyMatch(each -> each.getQualifiedName().toString().startsWith(prefix));
  }

  /** Returns the classes with an annotation, and reports those that other files cannot name. */
  private List<TypeElement> nameable(
      RoundEnvironment round, Class<? extends Annotation> annotation, JavaTypes java) {
    Report report = new Report();
    List<TypeElement> types = new ArrayList<>();
    for (TypeElement type : ElementFilter.typesIn(round.getElementsAnnotatedWith(annotation))) {
      if (java.isInCompactSourceFile(type)) {
        report.error(
            Problem.on(
                type,
                annotation == Ir.class ? Tag.BAD_IR : Tag.BAD_RULE_SET,
                "generated code cannot name a class in a compact source file; move %s to a file of its own"
                    .formatted(Names.of(type))));
      } else {
        types.add(type);
      }
    }
    report.print(processingEnv.getMessager(), java.notes::hasSource);
    return types;
  }

  /** Rules outside a rule set would be ignored without a word. */
  private void reportStrays(RoundEnvironment round, JavaTypes java) {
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
    report.print(processingEnv.getMessager(), java.notes::hasSource);
  }

  /**
   * Nothing waits for an operation if ecj hides that it is missing, or if an earlier build has left
   * its class file.
   */
  private void reportLatecomers(RoundEnvironment round, JavaTypes java, Pipeline pipeline) {
    Report report = new Report();
    for (String name : described.keySet()) {
      TypeElement ir = requireNonNull(java.find(name));
      for (TypeElement type : ElementFilter.typesIn(round.getRootElements())) {
        if (ir.getModifiers().contains(Modifier.SEALED)
            && java.isSubclass(type.asType(), ir.asType())
            && !isStillRight(ir, java, pipeline)) {
          report.error(
              Problem.on(
                  ir,
                  Tag.UNRESOLVED_TYPE,
                  "%s was generated after %s, which lacks it as it is now; generate operations in an earlier build step"
                      .formatted(Names.of(type), Names.generated(ir, "Ir").simpleName())));
        }
      }
    }
    report.print(processingEnv.getMessager(), java.notes::hasSource);
  }

  private boolean isStillRight(TypeElement ir, JavaTypes java, Pipeline pipeline) {
    try {
      GeneratedFile now = pipeline.compileIr(ir, new Report());
      return now != null
          && now.source(java).equals(described.get(ir.getQualifiedName().toString()));
    } catch (Problem problem) {
      return false;
    }
  }

  /** Returns whether the job is done with. */
  private boolean run(Job job, JavaTypes java, Pipeline pipeline, boolean lastRound) {
    TypeElement type = requireNonNull(java.find(job.name()), job.name());
    Report report = new Report();
    GeneratedFile file = null;
    try {
      if (java.find(Engine.RULE_TABLE.canonicalName()) == null) {
        throw Problem.on(
            type,
            Tag.UNRESOLVED_TYPE,
            "generated code needs the engine; depend on dev.regraft:rewrite-engine");
      }
      file =
          java.notes.readFor(
              type,
              () ->
                  job.isIr()
                      ? pipeline.compileIr(type, report)
                      : pipeline.compileRuleSet(type, report));
      if (file != null) {
        write(job, type, file, java);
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
      report.print(processingEnv.getMessager(), java.notes::hasSource);
    }
    return file != null;
  }

  private void write(Job job, TypeElement type, GeneratedFile file, JavaTypes java)
      throws IOException {
    String source = file.source(java);
    try {
      // Even the same text is written again, since its calls may now bind to other methods.
      file.write(processingEnv.getFiler(), source);
    } catch (FilerException exists) {
      if (!job.isDependent()) {
        throw exists;
      } else if (!java.notes.wasGenerated(type, file.name().canonicalName(), source)) {
        throw Problem.on(
            type,
            Tag.DUPLICATE_NAME,
            "%s is stale, but the compiler will not replace it; delete it, and compile %s too"
                .formatted(file.name().simpleName(), Names.of(type)));
      }
    }
    if (job.isIr()) {
      described.put(job.name(), source);
    }
  }
}
