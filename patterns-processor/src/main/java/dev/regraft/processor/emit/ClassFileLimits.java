package dev.regraft.processor.emit;

import com.palantir.javapoet.TypeSpec;
import dev.regraft.annotations.PatternFunctions;
import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.java.Annotations;
import dev.regraft.processor.rule.CheckedRule;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Element;

/** Refuses a matcher that no class file could hold, before the compiler fails in generated code. */
public final class ClassFileLimits {
  private static final int RULES = 5_000;
  private static final int COPIES = 20_000;

  /** Each takes up to 20 of the 65,535 bytes of the static initializer. */
  private static final int FIELDS = 3_000;

  /** Of the 65,535 entries of a constant pool. */
  private static final int CONSTANTS = 60_000;

  /** Source this short is far from a full pool. */
  private static final int SURELY_SMALL = 100_000;

  private static final Pattern TOKEN =
      Pattern.compile(
          "//.*|(?<literal>\"(?:[^\"\\\\]++|\\\\.)*+\"|\\d[\\w.]{4,}|\\d+[LF.][\\w.]*)"
              + "|(?<type>\\p{Lu}[\\w$]*+)|(?<method>[\\w$]++\\()|[\\w$]++");

  private ClassFileLimits() {}

  /** Checks what is known before the tree is built, so that most refusals are quick. */
  public static void checkRules(Element ruleSet, List<CheckedRule> rules) {
    require(ruleSet, rules.size(), RULES, "rules");
    int copies = rules.stream().mapToInt(rule -> rule.variants().size()).sum();
    require(ruleSet, copies, COPIES, "rules, with for-blocks expanded,");
  }

  static void check(Element ruleSet, TypeSpec type, String source) {
    for (TypeSpec each : Stream.concat(Stream.of(type), type.typeSpecs().stream()).toList()) {
      require(ruleSet, each.fieldSpecs().size(), FIELDS, "operations and computed constants");
    }
    if (source.length() > SURELY_SMALL) {
      // Each nested class has a pool of its own.
      for (String part : source.split("\n  static final class ", -1)) {
        require(ruleSet, constants(part), CONSTANTS, "class-file constants");
      }
    }
  }

  /** Returns a generous estimate of the entries in the constant pool. */
  private static int constants(String source) {
    Set<String> seen = new HashSet<>();
    int entries = 0;
    for (Matcher token = TOKEN.matcher(source); token.find(); ) {
      int cost =
          token.start("literal") >= 0
              ? 2
              : token.start("method") >= 0 ? 4 : token.start("type") >= 0 ? 10 : 0;
      if (cost > 0 && seen.add(token.group())) {
        entries += cost;
      }
    }
    return entries;
  }

  private static void require(Element ruleSet, int count, int limit, String what) {
    if (count > limit) {
      throw Problem.on(
          ruleSet,
          Tag.LIMIT,
          "more than "
              + limit
              + " "
              + what
              + (Annotations.has(ruleSet, PatternFunctions.class)
                  ? " in one function; split it into several that call each other"
                  : " in one matcher; split the set, and combine the parts with plus instead of include"));
    }
  }
}
