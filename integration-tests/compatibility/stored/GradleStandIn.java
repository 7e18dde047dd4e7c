package org.gradle.standin;

import dev.regraft.processor.RegraftProcessor;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;

/** Runs the processor in an environment that it takes for Gradle's, so that it keeps its notes. */
public final class GradleStandIn extends AbstractProcessor {
  /** A proxy of an interface that is not public gets a class in that interface's package. */
  interface Environment extends ProcessingEnvironment {}

  private final Processor regraft = new RegraftProcessor();

  @Override
  public synchronized void init(ProcessingEnvironment javac) {
    InvocationHandler forward = (proxy, method, arguments) -> method.invoke(javac, arguments);
    Class<?>[] types = {Environment.class};
    regraft.init((Environment) Proxy.newProxyInstance(getClass().getClassLoader(), types, forward));
  }

  @Override
  public Set<String> getSupportedAnnotationTypes() {
    return regraft.getSupportedAnnotationTypes();
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return regraft.getSupportedSourceVersion();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    return regraft.process(annotations, round);
  }
}
