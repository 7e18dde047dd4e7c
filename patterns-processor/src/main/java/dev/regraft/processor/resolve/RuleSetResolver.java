package dev.regraft.processor.resolve;

import dev.regraft.annotations.PatternFunctions;
import dev.regraft.annotations.Rule;
import dev.regraft.annotations.RuleSet;
import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Report;
import dev.regraft.processor.diagnostic.Source;
import dev.regraft.processor.diagnostic.Span;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.ir.IrModel;
import dev.regraft.processor.java.Annotations;
import dev.regraft.processor.java.Blocks;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import dev.regraft.processor.java.Suppressions;
import dev.regraft.processor.java.Viewpoint;
import dev.regraft.processor.parse.Definition;
import dev.regraft.processor.parse.Name;
import dev.regraft.processor.parse.PatternSyntax;
import dev.regraft.processor.parse.RuleParser;
import dev.regraft.processor.parse.RuleSyntax;
import dev.regraft.processor.rule.CheckedRule;
import dev.regraft.processor.rule.CheckedRuleSet;
import dev.regraft.processor.rule.Extractor;
import dev.regraft.processor.rule.Variant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Parses and resolves all that one class declares, and reports each fault of it. */
public final class RuleSetResolver {
  private final SetScope scope;
  private final Report report;
  private final List<CheckedRule> rules = new ArrayList<>();
  private final List<CheckedRule> scopeRules = new ArrayList<>();
  private final Set<String> names = new HashSet<>();

  RuleSetResolver(SetScope scope, Report report) {
    this.scope = scope;
    this.report = report;
  }

  /** Takes the IR of the set, and then those that its functions give or take. */
  public static CheckedRuleSet resolve(
      JavaTypes java, RuleSetHeader header, List<IrModel> irs, Report report) {
    TypeElement owner = header.declaration();
    DeclaredType context = header.context() == null ? null : java.wildcarded(header.context());
    SetScope scope = new SetScope(java, irs, owner, context);
    for (TypeElement named :
        Stream.concat(Stream.of(owner, header.ir()), Stream.ofNullable(header.context()))
            .toList()) {
      if (!scope.viewpoint.sees(named)) {
        throw Problem.on(
            owner,
            Tag.BAD_RULE_SET,
            "the generated matcher cannot see " + Names.of(named) + "; do not make it private");
      }
    }
    List<TypeElement> includes = header.includes(java);
    RuleSetResolver resolver = new RuleSetResolver(scope, report);
    resolver.declareFunctions(header.functions(java));
    resolver.declareBorrowed(includes);
    resolver.resolveOwn();
    return resolver.checked(includes);
  }

  CheckedRuleSet checked(List<TypeElement> includes) {
    Viewpoint viewpoint = scope.viewpoint;
    return new CheckedRuleSet(
        scope.owner,
        scope.ir,
        scope.equalities,
        scope.context,
        includes,
        rules,
        scopeRules,
        scope.patternHolders,
        viewpoint.needsHome(),
        viewpoint.mayThrowChecked(),
        scope.usesTopology);
  }

  /** Checks the extractors and named patterns of an IR type, which every rule set borrows. */
  public static void checkIr(JavaTypes java, IrModel ir, Report report) {
    RuleSetResolver resolver =
        new RuleSetResolver(new SetScope(java, List.of(ir), ir.declaration(), null), report);
    RuleParser.Parsed block = resolver.declare(ir.declaration(), report);
    resolver.checkDefinitions(block);
    if (!Annotations.has(ir.declaration(), RuleSet.class)) {
      for (RuleSyntax rule : block.rules()) {
        report.error(
            Problem.at(
                rule.span(),
                Tag.BAD_RULE_SET,
                "an IR holds named patterns alone; move this rule to a class that is marked"
                    + " @RuleSet"));
      }
    }
  }

  /** Makes functions callable, and those without further parameters patterns too. */
  void declareFunctions(List<TypeElement> interfaces) {
    scope.functionSets.addAll(interfaces);
    for (TypeElement functions : interfaces) {
      scope.java.notes.dependOn(functions);
      for (ExecutableElement function : Signatures.functionsOf(scope.java, functions)) {
        if (function.getParameters().size() == 1) {
          scope.extractors.putIfAbsent(
              Names.of(function),
              new ExtractorReader(scope.java, scope.ir).describe(Names.of(function), function));
        }
      }
    }
  }

  /** Farther names are declared first, so that nearer ones hide them. */
  void declareBorrowed(List<TypeElement> includes) {
    List<TypeElement> holders = new ArrayList<>(scope.holders(scope.owner));
    Collections.reverse(holders);
    holders.addAll(1, includes);
    for (TypeElement holder : holders) {
      if (!holder.equals(scope.owner)) {
        boolean checkedElsewhere =
            holder.equals(scope.ir.declaration())
                || Annotations.has(holder, RuleSet.class)
                || Annotations.has(holder, PatternFunctions.class);
        declare(holder, checkedElsewhere ? new Report() : report);
      }
    }
  }

  RuleParser.Parsed declare(TypeElement holder, Report faults) {
    Map<String, Extractor> extractors =
        new ExtractorReader(scope.java, scope.ir).read(holder, faults, scope.faulty);
    scope.definitions.keySet().removeAll(extractors.keySet());
    scope.extractors.putAll(extractors);
    return declare(Blocks.of(scope.java, holder), extractors.keySet(), faults);
  }

  /**
   * Parses a block, and declares its named patterns, which must not be among the {@code
   * extractors}.
   */
  RuleParser.Parsed declare(@Nullable Source source, Set<String> extractors, Report faults) {
    RuleParser.Parsed block =
        source == null
            ? new RuleParser.Parsed(List.of(), List.of(), Set.of())
            : RuleParser.parse(source, faults);
    scope.faulty.addAll(block.unreadable());
    Set<String> taken = new HashSet<>(extractors);
    for (Definition definition : block.definitions()) {
      Name name = definition.name();
      if (taken.add(name.text())) {
        scope.definitions.put(name.text(), definition);
      } else {
        faults.error(
            Problem.at(
                name.span(),
                Tag.DUPLICATE_NAME,
                "@" + name.text() + " is defined twice; rename one"));
      }
    }
    return block;
  }

  private void resolveOwn() {
    // A later build may find a fault that these suppress, and then have only the class file.
    Suppressions.noteAround(scope.java, scope.owner);
    List<ExecutableElement> methods = ruleMethods(scope.java, scope.owner);
    for (ExecutableElement method : methods) {
      if (!functionOf(method).isEmpty()) {
        report.error(
            Problem.on(
                method,
                Tag.BAD_RULE_METHOD,
                "a rule set has no functions; remove function, or move the rule to their interface"));
      }
    }
    resolveRules(declare(scope.owner, report), methods);
  }

  /** Returns the {@code @Rule} methods of a class, in source order. */
  static List<ExecutableElement> ruleMethods(JavaTypes java, TypeElement owner) {
    List<ExecutableElement> methods =
        ElementFilter.methodsIn(owner.getEnclosedElements()).stream()
            .filter(method -> Annotations.has(method, Rule.class))
            .toList();
    return java.notes.inSourceOrder(owner, "rules", methods);
  }

  /** Returns the function that a {@code @Rule} names, or the empty string. */
  static String functionOf(ExecutableElement rule) {
    return Annotations.values(rule, Rule.class.getName(), "function").stream()
        .map(String::valueOf)
        .findFirst()
        .orElse("");
  }

  void resolveRules(RuleParser.Parsed block, List<ExecutableElement> methods) {
    checkDefinitions(block);
    for (RuleSyntax rule : block.rules()) {
      report.attempt(() -> blockRule(rule));
    }
    for (ExecutableElement method : methods) {
      report.attempt(() -> methodRule(method));
    }
  }

  void checkDefinitions(RuleParser.Parsed block) {
    for (Definition definition : block.definitions()) {
      if (!report.attempt(() -> checkDefinition(definition))) {
        scope.faulty.add(definition.name().text());
      }
    }
  }

  /** A body that matches nodes is tried out here; any other has no type until it is used. */
  private void checkDefinition(Definition definition) {
    Set<String> seen = new HashSet<>();
    for (Name parameter : definition.parameters()) {
      if (!seen.add(parameter.text())) {
        throw Problem.at(
            parameter.span(), Tag.DUPLICATE_NAME, "this parameter is listed twice; rename one");
      }
    }
    PatternSyntax first =
        definition.body() instanceof PatternSyntax.Or or
            ? or.alternatives().get(0)
            : definition.body();
    if (first instanceof PatternSyntax.Applied applied
        && !applied.heads().get(0).text().equals("Some")
        && HelperTerms.find(scope.ir, applied.heads().get(0).text(), null) == null
        && Names.isCapitalized(applied.heads().get(0).text())) {
      Span span = definition.name().span();
      List<PatternSyntax> anything =
          Collections.nCopies(definition.parameters().size(), new PatternSyntax.Wildcard(span));
      new PatternResolver(scope, Map.of(), span, /* isOfScopeRule= */ false)
          .resolve(
              new PatternSyntax.Extracted(definition.name(), anything, span),
              Slot.of(scope.ir.nodeType()));
    }
  }

  private void blockRule(RuleSyntax rule) {
    scope.warnings.clear();
    Name label = rule.label();
    if (label != null && !names.add(label.text())) {
      report.error(Problem.at(label.span(), Tag.DUPLICATE_NAME, duplicate(label.text())));
    }
    add(
        rule.isScope(),
        label == null
            ? (rule.isScope() ? "scope " : "") + rule.pattern().span().text()
            : label.text(),
        "line " + rule.span().line(),
        rule.span(),
        variantsOf(rule));
  }

  private List<Variant> variantsOf(RuleSyntax rule) {
    List<RuleSyntax> directions = TwoWayRules.directions(scope, rule);
    List<Variant> variants =
        new ArrayList<>(new RuleResolver(scope).resolve(directions.get(0), null));
    if (directions.size() > 1) {
      try {
        variants.addAll(new RuleResolver(scope).resolve(directions.get(1), null));
      } catch (Problem problem) {
        throw problem.noting("from right to left");
      }
    }
    return variants;
  }

  private void methodRule(ExecutableElement method) {
    scope.warnings.clear();
    String name = Names.of(method);
    if (!names.add(name)) {
      report.error(Problem.on(method, Tag.DUPLICATE_NAME, duplicate(name)));
    }
    Source source = Blocks.of(scope.java, method);
    List<RuleSyntax> heads = RuleParser.parse(source, report).rules();
    MethodBody body = new MethodBody(scope, method);
    boolean isScope = heads.stream().anyMatch(RuleSyntax::isScope);
    if (isScope && !heads.stream().allMatch(RuleSyntax::isScope)) {
      throw Problem.on(
          method,
          Tag.BAD_SCOPE,
          "a method gives either nodes or contexts; move the scope rules to one of their own");
    }
    // A head that could not be read may be that of a scope rule.
    boolean mayGiveContext = isScope || (heads.isEmpty() && scope.context != null);
    boolean callable = report.attempt(() -> body.checkDeclaration(mayGiveContext));
    List<Variant> variants = new ArrayList<>();
    for (RuleSyntax head : heads) {
      variants.addAll(new RuleResolver(scope).resolve(head, callable ? body : null));
    }
    add(
        isScope,
        name,
        name + "()",
        new Span(source, 0, source.text().stripTrailing().length()),
        variants);
  }

  private void add(boolean isScope, String name, String place, Span span, List<Variant> variants) {
    if (!variants.isEmpty()) {
      CheckedRule rule = new CheckedRule(name, scope.owner, place, span, variants);
      (isScope ? scopeRules : rules).add(rule);
      scope.warnings.stream()
          .filter(warning -> !rule.suppresses(scope.java, warning.tag(), warning.element()))
          .forEach(warning -> report.warning(warning.causedBy(span, "in the named pattern")));
    }
  }

  private static String duplicate(String name) {
    return "two rules are named "
        + name
        + "; rename one, so that traces and without() can tell them apart";
  }
}
