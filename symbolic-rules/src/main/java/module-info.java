/** The UOp IR, its text form and its rule sets. */
module dev.regraft.symbolic {
  requires static org.jspecify;
  requires static transitive dev.regraft.annotations;
  requires transitive dev.regraft.engine;

  exports dev.regraft.symbolic;
  exports dev.regraft.symbolic.tensor;
  exports dev.regraft.symbolic.text;
}
