package dev.regraft.processor.resolve;

import static java.util.Objects.requireNonNull;

import dev.regraft.annotations.Rule;
import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Report;
import dev.regraft.processor.diagnostic.Suggestions;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.ir.IrModel;
import dev.regraft.processor.java.Annotations;
import dev.regraft.processor.java.Blocks;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import dev.regraft.processor.java.Suppressions;
import dev.regraft.processor.parse.RuleParser;
import dev.regraft.processor.parse.RuleSyntax;
import dev.regraft.processor.rule.CheckedFunction;
import dev.regraft.processor.rule.CheckedRule;
import dev.regraft.processor.rule.CheckedRuleSet;
import dev.regraft.processor.rule.Pattern;
import dev.regraft.processor.rule.Signature;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;

/** Resolves the rules of each function of an interface, in a scope of its own. */
public final class FunctionResolver {
  private final JavaTypes java;
  private final TypeElement owner;
  private final List<IrModel> irs;
  private final Report report;

  private FunctionResolver(JavaTypes java, TypeElement owner, List<IrModel> irs, Report report) {
    this.java = java;
    this.owner = owner;
    this.irs = irs;
    this.report = report;
  }

  /**
   * Returns the functions whose rules have no faults.
   *
   * @param irs those of the {@link FunctionsHeader}
   */
  public static List<CheckedFunction> resolve(
      JavaTypes java, TypeElement owner, List<IrModel> irs, Report report) {
    // A later build may find a fault that these suppress, and then have only the class file.
    Suppressions.noteAround(java, owner);
    List<Signature> signatures = Signatures.read(java, owner, irs.get(0), report);
    if (report.hasErrors()) {
      return List.of();
    }
    FunctionResolver resolver = new FunctionResolver(java, owner, irs, report);
    Map<String, List<ExecutableElement>> methods = resolver.methodsByFunction(signatures);
    // A rule that names no function may be the very one that a function lacks.
    boolean isComplete = !report.hasErrors();
    List<CheckedFunction> functions = new ArrayList<>();
    for (Signature signature : signatures) {
      Report own = new Report();
      CheckedFunction function =
          resolver.resolve(signature, requireNonNull(methods.get(signature.name())), own);
      report.addAll(own);
      if (own.hasErrors() || !isComplete) {
        continue;
      }
      if (function.rules().rules().isEmpty()) {
        report.error(
            Problem.on(
                signature.method(),
                Tag.BAD_FUNCTION,
                "the function %s has no rules; give it @Patterns, or a body"
                    .formatted(signature.name())));
      } else {
        functions.add(function);
      }
    }
    return functions;
  }

  private Map<String, List<ExecutableElement>> methodsByFunction(List<Signature> signatures) {
    Map<String, List<ExecutableElement>> byFunction = new LinkedHashMap<>();
    signatures.forEach(each -> byFunction.put(each.name(), new ArrayList<>()));
    for (ExecutableElement method : RuleSetResolver.ruleMethods(java, owner)) {
      String name = RuleSetResolver.functionOf(method);
      List<ExecutableElement> rules =
          byFunction.get(
              name.isEmpty() && signatures.size() == 1 ? signatures.get(0).name() : name);
      if (rules != null) {
        rules.add(method);
      } else {
        report.error(
            Problem.on(
                method,
                Tag.BAD_RULE_METHOD,
                name.isEmpty()
                    ? "this rule must name its function; add function = \"%s\", or another"
                        .formatted(signatures.get(0).name())
                    : Names.of(owner)
                        + " has no function "
                        + name
                        + Suggestions.among(name, byFunction.keySet(), "declare it")));
      }
    }
    return byFunction;
  }

  private CheckedFunction resolve(
      Signature signature, List<ExecutableElement> methods, Report faults) {
    SetScope scope = new SetScope(java, irs, signature, owner);
    RuleSetResolver resolver = new RuleSetResolver(scope, faults);
    resolver.declareFunctions(List.of(owner));
    resolver.declareBorrowed(List.of());
    RuleParser.Parsed common = resolver.declare(owner, faults);
    resolver.checkDefinitions(common);
    for (RuleSyntax rule : common.rules()) {
      faults.error(
          Problem.at(
              rule.span(),
              Tag.BAD_FUNCTION,
              "the interface holds named patterns alone; move this rule to the @Patterns of a function"));
    }
    resolver.resolveRules(
        resolver.declare(Blocks.ofFunction(java, signature.method()), Set.of(), faults), methods);
    CheckedRuleSet set = resolver.checked(List.of());
    List<Pattern> certain = new ArrayList<>();
    for (CheckedRule rule : set.rules()) {
      rule.variants().stream()
          .filter(variant -> !variant.isGuarded() && (variant.promised() || declaresValue(rule)))
          .forEach(variant -> certain.add(variant.pattern()));
    }
    return new CheckedFunction(
        signature,
        set,
        certain,
        signature.further().stream()
            .map(each -> NodeHolders.mayHoldNodes(scope, each.type()))
            .toList());
  }

  /** Returns whether a rule is a method whose declaration leaves no room for declining. */
  private boolean declaresValue(CheckedRule rule) {
    return rule.span().source().element() instanceof ExecutableElement method
        && Annotations.has(method, Rule.class)
        && !java.isNullable(method)
        && java.optionalContent(method.getReturnType()) == null;
  }
}
