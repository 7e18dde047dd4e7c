package dev.regraft.processor;

import dev.regraft.processor.check.Checks;
import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Report;
import dev.regraft.processor.diagnostic.Source;
import dev.regraft.processor.emit.ClassFileLimits;
import dev.regraft.processor.emit.DescriptorEmitter;
import dev.regraft.processor.emit.GeneratedFile;
import dev.regraft.processor.emit.MatcherEmitter;
import dev.regraft.processor.ir.IrModel;
import dev.regraft.processor.ir.IrReader;
import dev.regraft.processor.java.Blocks;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.parse.RuleParser;
import dev.regraft.processor.resolve.RuleSetHeader;
import dev.regraft.processor.resolve.RuleSetResolver;
import dev.regraft.processor.rule.CheckedRule;
import dev.regraft.processor.rule.CheckedRuleSet;
import dev.regraft.processor.tree.DecisionTree;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** The phases, in order. It lives for one round, since the compiler's elements do. */
final class Pipeline {
  private record Outcome<T>(@Nullable T value, Report report) {}

  private final JavaTypes java;
  private final Predicate<TypeElement> inSource;
  private final Map<TypeElement, Outcome<IrModel>> irs = new HashMap<>();
  private final Map<TypeElement, Outcome<CheckedRuleSet>> sets = new HashMap<>();

  /** {@code inSource} tells whether a class is being compiled, or comes from a class file. */
  Pipeline(JavaTypes java, Predicate<TypeElement> inSource) {
    this.java = java;
    this.inSource = inSource;
  }

  /** Returns the descriptor of an IR, or null if it has faults. */
  @Nullable GeneratedFile compileIr(TypeElement declaration, Report report) {
    Outcome<IrModel> outcome = ir(declaration);
    report.addAll(outcome.report);
    if (outcome.value == null) {
      return null;
    }
    RuleSetResolver.checkIr(java, outcome.value, report);
    return report.hasErrors()
        ? null
        : withNamedPatterns(DescriptorEmitter.emit(outcome.value), declaration);
  }

  /** Returns the matcher of a rule set, or null if it, or what it builds on, has faults. */
  @Nullable GeneratedFile compileRuleSet(TypeElement declaration, Report report) {
    Outcome<CheckedRuleSet> outcome = ruleSet(declaration);
    report.addAll(outcome.report);
    CheckedRuleSet set = outcome.value;
    Includes includes =
        set == null
            ? null
            : Includes.plan(java, set, inSource, included -> ruleSet(included).value);
    if (set == null || includes == null) {
      return null;
    }
    List<CheckedRule> rules =
        includes.merged().stream().flatMap(part -> part.rules().stream()).toList();
    ClassFileLimits.checkRules(declaration, rules);
    Checks.run(java, includes.inSource(), set, report);
    if (report.hasErrors()) {
      return null;
    }
    DecisionTree tree = DecisionTree.of(java, set.ir(), rules);
    return withNamedPatterns(
        MatcherEmitter.emit(java, includes.joined(), includes.merged(), tree), declaration);
  }

  private GeneratedFile withNamedPatterns(GeneratedFile file, TypeElement declaration) {
    Source block = Blocks.of(java, declaration);
    if (block == null || !block.text().contains("pattern")) {
      return file;
    }
    return file.keeping(
        RuleParser.parse(block, new Report()).definitions().stream()
            .map(each -> block.text().substring(each.span().start(), each.span().end()))
            .toList());
  }

  private Outcome<IrModel> ir(TypeElement declaration) {
    return once(
        irs,
        declaration,
        report -> {
          IrModel ir = IrReader.read(java, declaration, inSource.test(declaration), report);
          return report.hasErrors() ? null : ir;
        });
  }

  private Outcome<CheckedRuleSet> ruleSet(TypeElement declaration) {
    return once(
        sets,
        declaration,
        report -> {
          RuleSetHeader header = RuleSetHeader.of(declaration);
          Outcome<IrModel> ir = ir(header.ir());
          if (ir.value == null && !inSource.test(header.ir())) {
            // The compiler can show no place in a class file.
            ir.report.errors().forEach(problem -> report.error(problem.movedTo(declaration)));
          }
          return ir.value == null ? null : RuleSetResolver.resolve(java, header, ir.value, report);
        });
  }

  private static <T> Outcome<T> once(
      Map<TypeElement, Outcome<T>> known,
      TypeElement declaration,
      Function<Report, @Nullable T> work) {
    Outcome<T> outcome = known.get(declaration);
    if (outcome == null) {
      Report report = new Report();
      T value = null;
      try {
        value = work.apply(report);
      } catch (Problem problem) {
        report.error(problem);
      }
      outcome = new Outcome<>(value, report);
      known.put(declaration, outcome);
    }
    return outcome;
  }
}
