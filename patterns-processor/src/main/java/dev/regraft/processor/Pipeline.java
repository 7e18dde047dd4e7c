package dev.regraft.processor;

import dev.regraft.processor.check.Checks;
import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Report;
import dev.regraft.processor.emit.ClassFileLimits;
import dev.regraft.processor.emit.DescriptorEmitter;
import dev.regraft.processor.emit.Fingerprint;
import dev.regraft.processor.emit.GeneratedFile;
import dev.regraft.processor.emit.MatcherEmitter;
import dev.regraft.processor.ir.IrModel;
import dev.regraft.processor.ir.IrReader;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.SourceNotes;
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
  private final Predicate<TypeElement> isJob;
  private final Map<TypeElement, Outcome<IrModel>> irs = new HashMap<>();
  private final Map<TypeElement, Outcome<CheckedRuleSet>> sets = new HashMap<>();

  /** {@code isJob} tells whether this compilation generates the code of a class. */
  Pipeline(JavaTypes java, Predicate<TypeElement> isJob) {
    this.java = java;
    this.isJob = isJob;
  }

  /** Returns the descriptor of an IR, or null if it has faults. */
  @Nullable GeneratedFile compileIr(TypeElement declaration, Report report) {
    requireKnown(declaration);
    Outcome<IrModel> outcome = ir(declaration);
    report.addAll(outcome.report);
    if (outcome.value == null) {
      return null;
    }
    outcome.value.classes().forEach(each -> java.notes.dependOn(JavaTypes.element(each.type())));
    RuleSetResolver.checkIr(java, outcome.value, report);
    return report.hasErrors()
        ? null
        : DescriptorEmitter.emit(outcome.value)
            .keeping(Includes.namedPatterns(java, declaration))
            .withFingerprints(Fingerprint.ofIr(java, declaration), List.of());
  }

  /** Returns the matcher of a rule set, or null if it, or what it builds on, has faults. */
  @Nullable GeneratedFile compileRuleSet(TypeElement declaration, Report report) {
    requireKnown(declaration);
    Outcome<CheckedRuleSet> outcome = ruleSet(declaration);
    report.addAll(outcome.report);
    CheckedRuleSet set = outcome.value;
    Includes includes =
        set == null ? null : Includes.plan(java, set, isJob, included -> ruleSet(included).value);
    if (set == null || includes == null) {
      return null;
    }
    List<CheckedRule> rules =
        includes.merged().stream().flatMap(part -> part.rules().stream()).toList();
    ClassFileLimits.checkRules(declaration, rules);
    Checks.run(java, includes.inProject(), set, report);
    if (report.hasErrors()) {
      return null;
    }
    DecisionTree tree = DecisionTree.of(java, set.ir(), rules);
    return MatcherEmitter.emit(java, includes.joined(), includes.merged(), tree)
        .keeping(Includes.namedPatterns(java, declaration))
        .withFingerprints(Fingerprint.of(java, set), includes.copied());
  }

  private void requireKnown(TypeElement declaration) {
    if (!java.notes.knowsAllOf(declaration)) {
      throw SourceNotes.missing(declaration);
    }
  }

  private Outcome<IrModel> ir(TypeElement declaration) {
    return once(
        irs,
        declaration,
        report -> {
          IrModel ir = IrReader.read(java, declaration, isJob.test(declaration), report);
          return report.hasErrors() ? null : ir;
        });
  }

  private Outcome<CheckedRuleSet> ruleSet(TypeElement declaration) {
    return once(
        sets,
        declaration,
        report -> {
          RuleSetHeader header = RuleSetHeader.of(declaration);
          java.notes.dependOn(header.ir());
          Outcome<IrModel> ir = ir(header.ir());
          if (ir.value == null && !isJob.test(header.ir())) {
            // The compiler can show no place in a class file.
            ir.report.errors().forEach(problem -> report.error(problem.movedTo(declaration)));
          }
          return ir.value == null ? null : RuleSetResolver.resolve(java, header, ir.value, report);
        });
  }

  private <T> Outcome<T> once(
      Map<TypeElement, Outcome<T>> known,
      TypeElement declaration,
      Function<Report, @Nullable T> work) {
    Outcome<T> outcome = known.get(declaration);
    if (outcome == null) {
      Report report = new Report();
      T value = null;
      try {
        value = java.notes.readFor(declaration, () -> work.apply(report));
      } catch (Problem problem) {
        report.error(problem);
      }
      outcome = new Outcome<>(value, report);
      known.put(declaration, outcome);
    }
    return outcome;
  }
}
