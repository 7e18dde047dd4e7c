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
import dev.regraft.processor.rule.CheckedRuleSet;
import dev.regraft.processor.rule.Variant;
import dev.regraft.processor.tree.DecisionTree;
import dev.regraft.processor.tree.Value;
import java.util.ArrayList;
import java.util.List;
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
   */
  public static GeneratedFile emit(
      JavaTypes java, List<TypeElement> joined, List<CheckedRuleSet> merged, DecisionTree tree) {
    CheckedRuleSet set = merged.get(merged.size() - 1);
    ClassName name = nameOf(set.declaration());
    TypeName node = TypeName.get(set.ir().nodeType());
    TypeName context = set.context() == null ? ClassName.OBJECT : TypeName.get(set.context());
    Statics statics = new Statics(merged, name, new Viewpoint(java, set.declaration()), null);
    TypeSpec.Builder type =
        GeneratedFile.newClass(name, set.declaration())
            .addJavadoc("The compiled rules of {@code $L}.\n", Names.of(set.declaration()))
            .superclass(ParameterizedTypeName.get(Engine.RULE_TABLE, node, context))
            .addMethod(constructor(merged, tree))
            .addMethods(new MatcherMethods(statics, tree, Value.local("ctx", context)).write());
    if (!needs(merged).isEmpty()) {
      type.addMethod(readsState(tree));
    }
    new SourcesEmitter(java, statics).addTo(type);
    type.addFields(statics.fields());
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

  private static MethodSpec readsState(DecisionTree tree) {
    List<CodeBlock> readers =
        IntStream.range(0, tree.rules().size())
            .filter(
                rule -> tree.rules().get(rule).variants().stream().anyMatch(Variant::readsState))
            .mapToObj(rule -> CodeBlock.of("$L", rule))
            .toList();
    CodeBlock answer =
        readers.isEmpty()
            ? CodeBlock.of("false")
            : CodeBlock.of(
                "switch (rule) {$>\ncase $L -> true;\ndefault -> false;$<\n}",
                CodeBlock.join(readers, ",$W"));
    return MethodSpec.methodBuilder("readsState")
        .addAnnotation(Override.class)
        .addModifiers(Modifier.PUBLIC)
        .returns(TypeName.BOOLEAN)
        .addParameter(TypeName.INT, "rule")
        .addCode("return $L;\n", answer)
        .build();
  }

  private static MethodSpec constructor(List<CheckedRuleSet> merged, DecisionTree tree) {
    CheckedRuleSet set = merged.get(merged.size() - 1);
    List<String> needs = needs(merged);
    return MethodSpec.constructorBuilder()
        .addModifiers(Modifier.PRIVATE)
        .addStatement(
            "super($T.INSTANCE, /* size= */ $L, /* needs= */ $L$L)",
            set.ir().descriptor(),
            tree.rules().size(),
            needs.isEmpty() ? "0" : String.join(" | ", needs),
            tree.roots() == null ? CodeBlock.of(", ANY") : Statics.namesOf(tree.roots()))
        .build();
  }
}
