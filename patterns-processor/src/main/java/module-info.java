/** Checks rules and compiles them into decision trees. */
@SuppressWarnings("requires-automatic")
module dev.regraft.processor {
  requires dev.regraft.annotations;
  requires transitive java.compiler;
  requires static jdk.compiler;
  requires static com.google.auto.service;
  requires static org.jspecify;
  // The jar bundles JavaPoet under a package of its own.
  requires static com.palantir.javapoet;

  exports dev.regraft.processor;

  provides javax.annotation.processing.Processor with
      dev.regraft.processor.EditProcessor,
      dev.regraft.processor.RegraftProcessor;
}
