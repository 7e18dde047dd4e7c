package dev.regraft.processor;

import com.google.auto.service.AutoService;
import dev.regraft.annotations.Ir;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/**
 * Runs {@link RegraftProcessor} in a compilation that has none of its annotations, since an edit to
 * an operation or a helper may change generated code too. That class cannot ask for every
 * compilation itself, or it would claim the annotations of others along with its own.
 */
@AutoService(Processor.class)
@SuppressWarnings("exports") // The annotation above is only read at compile time.
public final class EditProcessor extends AbstractProcessor {
  private boolean started;
  private @Nullable Processor regraft;

  /** For the compiler. */
  public EditProcessor() {}

  @Override
  public Set<String> getSupportedAnnotationTypes() {
    return Set.of("*");
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    if (!started && annotations.stream().noneMatch(EditProcessor::isRegrafts)) {
      regraft = new RegraftProcessor();
      regraft.init(processingEnv);
    }
    started = true;
    if (regraft != null) {
      regraft.process(annotations, round);
    }
    return false;
  }

  private static boolean isRegrafts(TypeElement annotation) {
    return annotation.getQualifiedName().toString().startsWith(Ir.class.getPackageName() + ".");
  }
}
