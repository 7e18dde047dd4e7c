package dev.regraft.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.regraft.processor.java.Engine;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import dev.regraft.processor.java.Viewpoint;
import dev.regraft.processor.rule.CheckedRule;
import dev.regraft.processor.rule.CheckedRuleSet;
import dev.regraft.processor.rule.Mark;
import dev.regraft.processor.rule.Variant;
import dev.regraft.processor.tree.DecisionTree;
import dev.regraft.processor.tree.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Writes the class {@code XMatcher} of a rule set. */
public final class MatcherEmitter {
  private MatcherEmitter() {}

  public static ClassName nameOf(TypeElement ruleSet) {
    return Names.generated(ruleSet, "Matcher");
  }

  /**
   * Returns the source.
   *
   * @param joined the included sets that are joined at run time, before the tree
   * @param merged the sets whose rules are in the tree; the last is the set itself
   * @param countingFunctions the interfaces of functions, among those called, that count uses
   */
  public static GeneratedFile emit(
      JavaTypes java,
      List<TypeElement> joined,
      List<CheckedRuleSet> merged,
      List<TypeElement> countingFunctions) {
    CheckedRuleSet set = merged.get(merged.size() - 1);
    ClassName name = nameOf(set.declaration());
    TypeName node = TypeName.get(set.ir().nodeType());
    TypeName context = contextOf(set);
    TypeSpec.Builder type =
        GeneratedFile.newClass(name, set.declaration())
            .addJavadoc("The compiled rules of {@code $L}.\n", Names.of(set.declaration()));
    addTable(type, java, name, merged, /* areScopeRules= */ false);
    addSaturationFacts(type, merged, countingFunctions);
    if (merged.stream().anyMatch(each -> !each.scopeRules().isEmpty())) {
      addScopes(type, java, name, merged.stream().map(CheckedRuleSet::scopes).toList());
    }
    type.addField(
        FieldSpec.builder(
                ParameterizedTypeName.get(Engine.PATTERN_MATCHER, node, context),
                "INSTANCE",
                Modifier.PUBLIC,
                Modifier.STATIC,
                Modifier.FINAL)
            .addJavadoc("The rules, in the order in which they are tried.\n")
            .initializer(instance(name, joined, node, context))
            .build());
    return new GeneratedFile(name, type.build());
  }

  private static TypeName contextOf(CheckedRuleSet set) {
    return set.context() == null ? ClassName.OBJECT : TypeName.get(set.context());
  }

  private static TypeName tableType(ClassName table, CheckedRuleSet set) {
    return ParameterizedTypeName.get(table, TypeName.get(set.ir().nodeType()), contextOf(set));
  }

  /** Makes a class the table of the rules of some sets. */
  private static void addTable(
      TypeSpec.Builder type,
      JavaTypes java,
      ClassName name,
      List<CheckedRuleSet> merged,
      boolean areScopeRules) {
    CheckedRuleSet set = merged.get(merged.size() - 1);
    List<CheckedRule> rules = merged.stream().flatMap(part -> part.rules().stream()).toList();
    DecisionTree tree = DecisionTree.of(java, set, rules);
    Statics statics =
        new Statics(merged, name, new Viewpoint(java, set.declaration()), null, areScopeRules);
    type.superclass(tableType(areScopeRules ? Engine.SCOPE_TABLE : Engine.RULE_TABLE, set))
        .addMethod(constructor(merged, tree, areScopeRules ? markedPaths(rules) : CodeBlock.of("")))
        .addMethods(new MatcherMethods(statics, tree, Value.local("ctx", contextOf(set))).write());
    if (!needs(merged).isEmpty()) {
      type.addMethod(
          test(
              "readsState", rules, rule -> rule.variants().stream().anyMatch(Variant::readsState)));
    }
    new SourcesEmitter(java, statics).addTo(type);
    type.addFields(statics.fields());
  }

  private static void addScopes(
      TypeSpec.Builder matcher, JavaTypes java, ClassName outer, List<CheckedRuleSet> scopes) {
    // The name repeats that of the class around it, so that it hides none of the user's.
    ClassName name = outer.nestedClass(outer.simpleName() + "Scopes");
    TypeSpec.Builder table =
        TypeSpec.classBuilder(name).addModifiers(Modifier.STATIC, Modifier.FINAL);
    addTable(table, java, name, scopes, /* areScopeRules= */ true);
    matcher
        .addType(table.build())
        .addMethod(
            MethodSpec.methodBuilder("scopes")
                .addAnnotation(Override.class)
                .addModifiers(Modifier.PUBLIC)
                .returns(tableType(Engine.SCOPE_TABLE, scopes.get(scopes.size() - 1)))
                .addStatement("return new $T()", name)
                .build());
  }

  private static CodeBlock markedPaths(List<CheckedRule> rules) {
    return CodeBlock.of(
        ", /* paths= */ $S",
        rules.stream()
            .flatMap(rule -> rule.variants().stream())
            .map(variant -> Mark.pathIn(variant.pattern()))
            .distinct()
            .collect(Collectors.joining(" ")));
  }

  private static CodeBlock instance(
      ClassName name, List<TypeElement> joined, TypeName node, TypeName context) {
    if (joined.isEmpty()) {
      return CodeBlock.of("$T.of(new $T())", Engine.PATTERN_MATCHER, name);
    }
    CodeBlock included =
        joined.stream()
            .map(set -> CodeBlock.of("$T.INSTANCE", nameOf(set)))
            .collect(CodeBlock.joining(",$W"));
    return CodeBlock.of(
        "$T.<$T, $T>of(new $T(),$W$L)", Engine.PATTERN_MATCHER, node, context, name, included);
  }

  private static List<String> needs(List<CheckedRuleSet> merged) {
    CheckedRuleSet set = merged.get(merged.size() - 1);
    List<String> needs = new ArrayList<>();
    if (set.context() != null) {
      needs.add("CONTEXT");
    }
    if (merged.stream().anyMatch(CheckedRuleSet::usesTopology)) {
      needs.add("TOPOLOGY");
    }
    return needs;
  }

  private static void addSaturationFacts(
      TypeSpec.Builder type, List<CheckedRuleSet> merged, List<TypeElement> countingFunctions) {
    List<CheckedRule> rules = merged.stream().flatMap(part -> part.rules().stream()).toList();
    Predicate<CheckedRule> isEquality = rule -> CheckedRuleSet.declaresEqualities(rule.owner());
    if (rules.stream().anyMatch(isEquality)) {
      type.addMethod(test("isEquality", rules, isEquality));
    }
    if (!countingFunctions.isEmpty() || merged.stream().anyMatch(CheckedRuleSet::usesTopology)) {
      type.addMethod(
          test(
              "countsUses",
              rules,
              rule ->
                  rule.variants().stream()
                      .anyMatch(
                          variant ->
                              variant.usesTopology()
                                  || countingFunctions.stream().anyMatch(variant::calls))));
    }
  }

  /** Returns a method that tells the numbers of the rules which pass a test. */
  private static MethodSpec test(
      String name, List<CheckedRule> rules, Predicate<CheckedRule> test) {
    List<CodeBlock> passing =
        IntStream.range(0, rules.size())
            .filter(rule -> test.test(rules.get(rule)))
            .mapToObj(rule -> CodeBlock.of("$L", rule))
            .toList();
    CodeBlock answer =
        passing.isEmpty() || passing.size() == rules.size()
            ? CodeBlock.of("$L", !passing.isEmpty())
            : CodeBlock.of(
                "switch (rule) {$>\ncase $L -> true;\ndefault -> false;$<\n}",
                CodeBlock.join(passing, ",$W"));
    return MethodSpec.methodBuilder(name)
        .addAnnotation(Override.class)
        .addModifiers(Modifier.PUBLIC)
        .returns(TypeName.BOOLEAN)
        .addParameter(TypeName.INT, "rule")
        .addCode("return $L;\n", answer)
        .build();
  }

  private static MethodSpec constructor(
      List<CheckedRuleSet> merged, DecisionTree tree, CodeBlock paths) {
    CheckedRuleSet set = merged.get(merged.size() - 1);
    List<String> needs = needs(merged);
    return MethodSpec.constructorBuilder()
        .addModifiers(Modifier.PRIVATE)
        .addStatement(
            "super($T.INSTANCE, /* size= */ $L, /* needs= */ $L$L$L)",
            set.ir().descriptor(),
            tree.rules().size(),
            needs.isEmpty() ? "0" : String.join(" | ", needs),
            paths,
            tree.roots() == null ? CodeBlock.of(", ANY") : Statics.namesOf(tree.roots()))
        .build();
  }
}
