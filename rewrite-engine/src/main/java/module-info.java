/** Rewrites graphs with compiled rules. */
module dev.regraft.engine {
  requires static org.jspecify;

  exports dev.regraft.engine;
  exports dev.regraft.engine.egraph;
  exports dev.regraft.engine.spi;
  exports dev.regraft.engine.testkit;
  exports dev.regraft.engine.trace;
}
