package dev.regraft.processor;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import dev.regraft.processor.check.Checks;
import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Report;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.emit.ClassFileLimits;
import dev.regraft.processor.emit.DescriptorEmitter;
import dev.regraft.processor.emit.Fingerprint;
import dev.regraft.processor.emit.FunctionsEmitter;
import dev.regraft.processor.emit.GeneratedFile;
import dev.regraft.processor.emit.MatcherEmitter;
import dev.regraft.processor.ir.IrModel;
import dev.regraft.processor.ir.IrReader;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import dev.regraft.processor.java.SourceNotes;
import dev.regraft.processor.resolve.FunctionResolver;
import dev.regraft.processor.resolve.FunctionsHeader;
import dev.regraft.processor.resolve.RuleSetHeader;
import dev.regraft.processor.resolve.RuleSetResolver;
import dev.regraft.processor.rule.CheckedFunction;
import dev.regraft.processor.rule.CheckedRuleSet;
import dev.regraft.processor.rule.Signature;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** The phases, in order. It lives for one round, since the compiler's elements do. */
final class Pipeline {
  private record Outcome<T>(@Nullable T value, Report report) {}

  private final JavaTypes java;
  private final Predicate<TypeElement> isJob;
  private final Map<TypeElement, Outcome<IrModel>> irs = new HashMap<>();
  private final Map<TypeElement, Outcome<CheckedRuleSet>> sets = new HashMap<>();
  private final Map<TypeElement, Outcome<List<CheckedFunction>>> functions = new HashMap<>();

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
    List<CheckedRuleSet> merged = includes.merged();
    ClassFileLimits.checkRules(
        declaration, merged.stream().flatMap(part -> part.rules().stream()).toList());
    ClassFileLimits.checkRules(
        declaration, merged.stream().flatMap(part -> part.scopeRules().stream()).toList());
    Checks.run(java, includes.inProject(), set, report);
    if (report.hasErrors()) {
      return null;
    }
    List<TypeElement> counting =
        RuleSetHeader.of(declaration).functions(java).stream().filter(this::countsUses).toList();
    return MatcherEmitter.emit(java, includes.joined(), merged, counting)
        .keeping(Includes.namedPatterns(java, declaration))
        .withFingerprints(Fingerprint.of(java, set), includes.copied());
  }

  /** Returns the class of an interface of functions, or null if it or one of its IRs has faults. */
  @Nullable GeneratedFile compileFunctions(TypeElement declaration, Report report) {
    requireKnown(declaration);
    Outcome<List<CheckedFunction>> outcome = functions(declaration);
    report.addAll(outcome.report);
    return outcome.value == null
        ? null
        : FunctionsEmitter.emit(java, outcome.value)
            .checking(
                Includes.copiedFromIr(
                    java, outcome.value.stream().map(CheckedFunction::rules).toList(), isJob));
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
          if (irFor(declaration, header.ir(), report) == null) {
            return null;
          }
          Set<TypeElement> handled = new LinkedHashSet<>(List.of(header.ir()));
          for (TypeElement called : header.functions(java)) {
            if (!isImplemented(declaration, called)) {
              return null;
            }
            handled.addAll(FunctionsHeader.of(java, called).irs());
          }
          List<IrModel> models = irsFor(declaration, handled, report);
          return models == null ? null : RuleSetResolver.resolve(java, header, models, report);
        });
  }

  private Outcome<List<CheckedFunction>> functions(TypeElement declaration) {
    return once(
        functions,
        declaration,
        report -> {
          List<IrModel> models =
              irsFor(declaration, FunctionsHeader.of(java, declaration).irs(), report);
          if (models == null) {
            return null;
          }
          List<CheckedFunction> checked =
              FunctionResolver.resolve(java, declaration, models, report);
          for (CheckedFunction function : checked) {
            ClassFileLimits.checkRules(declaration, function.rules().rules());
            Checks.run(java, function, report);
          }
          return report.hasErrors() ? null : checked;
        });
  }

  /** Like {@link #irFor}, for several. */
  private @Nullable List<IrModel> irsFor(
      TypeElement user, Iterable<TypeElement> declarations, Report report) {
    List<IrModel> models = new ArrayList<>();
    for (TypeElement each : declarations) {
      IrModel ir = irFor(user, each, report);
      if (ir == null) {
        return null;
      }
      models.add(ir);
    }
    return models;
  }

  /** Returns an IR that {@code user} builds on, or null if it has faults. */
  private @Nullable IrModel irFor(TypeElement user, TypeElement declaration, Report report) {
    java.notes.dependOn(declaration);
    Outcome<IrModel> ir = ir(declaration);
    if (ir.value == null && !isJob.test(declaration)) {
      // The compiler can show no place in a class file.
      ir.report.errors().forEach(problem -> report.error(problem.movedTo(user)));
    }
    return ir.value;
  }

  /** Returns false if the functions that a set calls have faults, which are reported on them. */
  private boolean isImplemented(TypeElement set, TypeElement called) {
    if (isJob.test(called)) {
      return functions(called).value != null;
    }
    ClassName implementation = Signature.implementationOf(called);
    if (java.find(implementation.canonicalName()) == null) {
      throw Problem.on(
          set,
          Tag.BAD_RULE_SET,
          "%s is missing; compile %s with the Regraft processor too"
              .formatted(implementation.simpleName(), Names.of(called)));
    }
    return true;
  }

  /** Returns whether a rule of some functions counts uses, so that an instance needs a root. */
  private boolean countsUses(TypeElement called) {
    if (isJob.test(called)) {
      return requireNonNull(functions(called).value).stream()
          .anyMatch(function -> function.rules().usesTopology());
    }
    TypeElement implementation =
        requireNonNull(java.find(Signature.implementationOf(called).canonicalName()));
    return ElementFilter.constructorsIn(implementation.getEnclosedElements()).stream()
        .noneMatch(constructor -> constructor.getParameters().isEmpty());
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
