package dev.regraft.processor.emit;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.regraft.processor.java.Code;
import dev.regraft.processor.java.Engine;
import dev.regraft.processor.java.Names;
import dev.regraft.processor.tree.ChainPlan;
import dev.regraft.processor.tree.DecisionTree;
import dev.regraft.processor.tree.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import javax.lang.model.element.Modifier;

/** Names and writes the methods of a matcher: first the tree from its root, and then the rules. */
final class MatcherMethods {
  private final Statics statics;
  private final TypeName nodeType;
  private final boolean mayThrowChecked;
  private final Titles titles;
  private final DecisionEmitter decisions;
  private final Identifiers identifiers = new Identifiers(Set.of());
  private final Map<Method, String> names = new HashMap<>();
  private final Map<Creator, String> creators = new LinkedHashMap<>();
  private final Queue<Method> waiting = new ArrayDeque<>();

  MatcherMethods(Statics statics, DecisionTree tree, Value context) {
    this.statics = statics;
    mayThrowChecked = statics.parts.stream().anyMatch(part -> part.set().mayThrowChecked());
    nodeType = tree.paths().root().type();
    titles = new Titles(tree.rules(), 0);
    decisions =
        new DecisionEmitter(statics, tree, new Variables(tree.paths().root(), context), titles);
  }

  List<MethodSpec> write() {
    List<MethodSpec> methods =
        new ArrayList<>(
            List.of(override(decisions.entry(statics.areScopeRules ? "contextOf" : "apply"))));
    while (!waiting.isEmpty()) {
      Method method = waiting.remove();
      MethodSpec.Builder spec = write(method, requireNonNull(names.get(method)), mayThrowChecked);
      methods.add(spec.addModifiers(Modifier.PRIVATE, Modifier.STATIC).build());
    }
    decisions
        .rules
        .entries()
        .forEach(
            (method, entry) -> {
              if (entry.home() == null) {
                MethodSpec.Builder spec =
                    write(method, entry.name(), entry.set().mayThrowChecked());
                methods.add(spec.addModifiers(Modifier.STATIC).build());
              }
            });
    creators.forEach((creator, name) -> methods.add(creator.write(name, statics)));
    return methods;
  }

  private MethodSpec override(Method method) {
    return write(method, method.names.get(0), mayThrowChecked)
        .addAnnotation(Override.class)
        .addModifiers(Modifier.PUBLIC)
        .build();
  }

  private MethodSpec.Builder write(Method method, String name, boolean mayThrow) {
    MethodSpec.Builder spec =
        new MethodWriter(
                method,
                statics.rewrites() ? nodeType : TypeName.get(Object.class),
                statics.reserved,
                this::member)
            .write(name);
    return mayThrow ? spec.addException(Exception.class) : spec;
  }

  private CodeBlock member(Code.Hole hole) {
    if (hole instanceof Code.Hoisted constant) {
      return statics.hoisted(constant);
    } else if (hole instanceof Creator creator) {
      return CodeBlock.of(
          "$L", creators.computeIfAbsent(creator, key -> identifiers.first(List.of(key.name()))));
    } else if (hole instanceof ChainPlan plan) {
      TypeName site = ParameterizedTypeName.get(Engine.CHAIN_SITE, nodeType);
      String name = Names.shouted(titles.of(plan.rule)) + "_TERMS";
      return statics.constant(plan, name, site, () -> site(site, plan));
    }
    Method method = (Method) hole;
    RuleMethods.Entry rule = decisions.rules.entries().get(method);
    if (rule != null) {
      return rule.home() == null
          ? CodeBlock.of("$L", rule.name())
          : CodeBlock.of("$T.$L", rule.home(), rule.name());
    }
    if (!names.containsKey(method)) {
      names.put(method, identifiers.first(method.names));
      waiting.add(method);
    }
    return CodeBlock.of("$L", names.get(method));
  }

  private CodeBlock site(TypeName type, ChainPlan plan) {
    TypeSpec site =
        TypeSpec.anonymousClassBuilder("$L, $L", plan.open, Code.join(", ", plan.groups).render())
            .superclass(type)
            .addMethod(override(decisions.classify(plan)))
            .build();
    return CodeBlock.of("$L", site);
  }
}
