package dev.regraft.processor.java;

import com.palantir.javapoet.ClassName;

/** The engine's classes, by name: the processor runs without the engine on its path. */
public final class Engine {
  public static final ClassName FUNCTION_SET = api("FunctionSet");
  public static final ClassName IR_TYPE = api("IrType");
  public static final ClassName PATTERN_MATCHER = api("PatternMatcher");
  public static final ClassName REWRITE_LISTENER = api("RewriteListener");
  public static final ClassName TOPOLOGY = api("Topology");
  public static final ClassName CHAIN = spi("Chain");
  public static final ClassName CHAIN_SITE = spi("ChainSite");
  public static final ClassName CHILD_MAPPER = spi("ChildMapper");
  public static final ClassName CLASS_TABLE = spi("ClassTable");
  public static final ClassName CONTAINER = spi("Container");
  public static final ClassName HELPER = spi("Helper");
  public static final ClassName NODE_PARTS = spi("NodeParts");
  public static final ClassName REBUILD_CHECK = spi("RebuildCheck");
  public static final ClassName FIELD = spi("Field");
  public static final ClassName FINGERPRINTS = spi("Fingerprints");
  public static final ClassName FUNCTION_FACTORY = spi("FunctionFactory");
  public static final ClassName FUNCTION_TABLE = spi("FunctionTable");
  public static final ClassName IR_ACCESS = spi("IrAccess");
  public static final ClassName LAYOUT = spi("Layout");
  public static final ClassName MATCH = spi("Match");
  public static final ClassName NAMED_PATTERNS = spi("NamedPatterns");
  public static final ClassName OPERATION = spi("Operation");
  public static final ClassName PARAMETER_KIND = spi("ParameterKind");
  public static final ClassName RULE_TABLE = spi("RuleTable");
  public static final ClassName RULE_SOURCE = spi("RuleSource");
  public static final ClassName SCOPE_TABLE = spi("ScopeTable");
  public static final ClassName TERMS = spi("Terms");
  public static final ClassName VALUES = spi("Values");

  private Engine() {}

  private static ClassName api(String name) {
    return ClassName.get("dev.regraft.engine", name);
  }

  private static ClassName spi(String name) {
    return ClassName.get("dev.regraft.engine.spi", name);
  }
}
