package dev.regraft.processor;

import static java.util.Objects.requireNonNull;

import com.google.auto.service.AutoService;
import dev.regraft.annotations.Ir;
import dev.regraft.processor.Jobs.Job;
import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Report;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.emit.GeneratedFile;
import dev.regraft.processor.java.Engine;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import dev.regraft.processor.java.SourceNotes;
import java.io.IOException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.FilerException;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/**
 * Generates a descriptor for each {@code @Ir}, a matcher for each {@code @RuleSet}, and a class for
 * each {@code @PatternFunctions}. A class with faults is tried again in each round, since another
 * processor may generate what it lacks.
 */
@AutoService(Processor.class)
@SuppressWarnings("exports") // The annotation above is only read at compile time.
public final class RegraftProcessor extends AbstractProcessor {
  /**
   * The compilations that have an instance in charge. {@link EditProcessor} may have started one
   * before the compiler calls its own, and no file can be written twice. Build tools wrap the
   * environment for each processor, but not its {@code Elements}.
   */
  private static final Set<Elements> TAKEN =
      Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

  private final Jobs jobs = new Jobs();

  /** The source of each descriptor that has been written, by the name of its IR. */
  private final Map<String, String> described = new LinkedHashMap<>();

  /** Whether this instance does the work, which is decided in its first round. */
  private @Nullable Boolean inCharge;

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
    if (inCharge == null) {
      inCharge = TAKEN.add(processingEnv.getElementUtils());
    }
    if (!inCharge) {
      return true;
    }
    JavaTypes java =
        new JavaTypes(
            processingEnv.getTypeUtils(), processingEnv.getElementUtils(), requireNonNull(notes));
    java.notes.enter(round);
    Report misplaced = new Report();
    for (Jobs.Kind kind : Jobs.Kind.values()) {
      jobs.addAnnotated(Declarations.marked(kind, round, java, misplaced), kind);
    }
    Declarations.reportStrays(round, misplaced);
    misplaced.print(processingEnv.getMessager(), java.notes::hasSource);
    jobs.addDependents(java, round.getRootElements());
    Pipeline pipeline = new Pipeline(java, jobs::has);
    reportLatecomers(round, java, pipeline);
    jobs.run(job -> run(job, java, pipeline, round.processingOver()));
    if (round.processingOver()) {
      TAKEN.remove(processingEnv.getElementUtils());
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
    if (job.isDependent() && !lastRound && java.notes.mayBeGeneratedAgain(type)) {
      return false;
    }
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
                  switch (job.kind()) {
                    case IR -> pipeline.compileIr(type, report);
                    case FUNCTIONS -> pipeline.compileFunctions(type, report);
                    case RULE_SET -> pipeline.compileRuleSet(type, report);
                  });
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
    if (job.kind() == Jobs.Kind.IR) {
      described.put(job.name(), source);
    }
  }
}
