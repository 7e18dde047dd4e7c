/** Rewrites graphs with compiled rules. */
module dev.regraft.engine {
  requires static org.jspecify;

  exports dev.regraft.engine;
  exports dev.regraft.engine.spi;
}
