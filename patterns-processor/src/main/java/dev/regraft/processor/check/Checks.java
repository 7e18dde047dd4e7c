package dev.regraft.processor.check;

import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Report;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import dev.regraft.processor.java.Suppressions;
import dev.regraft.processor.rule.CheckedFunction;
import dev.regraft.processor.rule.CheckedRule;
import dev.regraft.processor.rule.CheckedRuleSet;
import dev.regraft.processor.rule.Extractor;
import dev.regraft.processor.rule.Pattern;
import dev.regraft.processor.rule.Signature;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;

/** Runs the analyses on a set and those it includes, and words what they find. */
public final class Checks {
  private static final int QUOTED_RULES = 6;
  private static final int SHOWN_CASES = 8;

  private final List<CheckedRuleSet> included;
  private final TypeElement declaration;
  private final JavaTypes java;

  private Checks(List<CheckedRuleSet> included, TypeElement declaration, JavaTypes java) {
    this.java = java;
    this.included = included;
    this.declaration = declaration;
  }

  /**
   * Reports the dead rules, the duplicates and the loops of a set.
   *
   * @param included those of its included sets that are in source, in order
   */
  public static void run(
      JavaTypes java, List<CheckedRuleSet> included, CheckedRuleSet set, Report report) {
    Checks checks = new Checks(included, set.declaration(), java);
    if (CheckedRuleSet.declaresEqualities(set.declaration())) {
      // Every rule of such a set fires, and none has to end.
      return;
    }
    List<CheckedRule> rules =
        Stream.concat(included.stream(), Stream.of(set))
            .filter(part -> !CheckedRuleSet.declaresEqualities(part.declaration()))
            .flatMap(part -> part.rules().stream())
            .toList();
    // A rule that is faulty, or in a jar, may be the one that ends a loop.
    boolean complete = !report.hasErrors() && included.size() == set.includes().size();
    Domains domains = new Domains(set.ir());
    Places places = new Places(java, set.ir(), domains, set.ir().nodeType());
    checks.reportUseless(rules, DeadRules.in(rules, places, /* rewrites= */ true), report);
    List<CheckedRule> scopeRules =
        Stream.concat(included.stream(), Stream.of(set))
            .flatMap(part -> part.scopeRules().stream())
            .toList();
    checks.reportUseless(scopeRules, DeadScopeRules.in(scopeRules, places), report);
    if (complete) {
      for (List<CheckedRule> loop :
          Loops.in(rules, new Samples(java, domains), set.ir().nodeType())) {
        if (checks.isNew(loop)
            && loop.stream().noneMatch(rule -> checks.isSuppressed(Tag.LOOP, rule))) {
          report.warning(checks.describe(loop));
        }
      }
    }
  }

  /** Reports the dead rules, the duplicates and the missing cases of a function. */
  public static void run(JavaTypes java, CheckedFunction function, Report report) {
    CheckedRuleSet set = function.rules();
    Signature signature = function.signature();
    Places places = new Places(java, set.ir(), new Domains(set.ir()), signature.subject());
    new Checks(List.of(), set.declaration(), java)
        .reportUseless(
            set.rules(), DeadRules.in(set.rules(), places, /* rewrites= */ false), report);
    if (!signature.isOptional()
        && !Suppressions.has(java, signature.method(), Tag.MISSING_CASE.key())) {
      report.attempt(() -> requireTotal(function, places));
    }
  }

  private static void requireTotal(CheckedFunction function, Places places) {
    String fault;
    try {
      List<String> missing = MissingCases.in(function.certain(), places);
      if (missing.isEmpty()) {
        return;
      }
      int shown = Math.min(missing.size(), SHOWN_CASES);
      fault =
          "has no rule for "
              + String.join(" | ", missing.subList(0, shown))
              + (shown < missing.size() ? " and " + (missing.size() - shown) + " more" : "");
    } catch (Undecided e) {
      fault = "has too many cases to tell whether it covers them all";
    }
    boolean hasUncertain =
        function.rules().rules().stream()
            .flatMap(rule -> rule.variants().stream())
            .anyMatch(
                variant ->
                    !function.certain().contains(variant.pattern())
                        || variant.pattern().contains(Checks::mayFail));
    throw Problem.on(
        function.signature().method(),
        Tag.MISSING_CASE,
        "%s %s%s; add a rule, return an Optional, or write @SuppressWarnings(\"%s\")"
            .formatted(
                function.signature().name(),
                fault,
                hasUncertain ? ", given that any guard, extractor or => may fail" : "",
                Tag.MISSING_CASE.key()));
  }

  private static boolean mayFail(Pattern pattern) {
    return pattern instanceof Pattern.Extract extract
        && extract.extractor().kind() != Extractor.Kind.TOTAL;
  }

  private void reportUseless(
      List<CheckedRule> rules, List<DeadRules.Finding> deadRules, Report report) {
    for (DeadRules.Finding dead : deadRules) {
      List<CheckedRule> involved = new ArrayList<>(dead.covers());
      involved.add(dead.rule());
      if (isNew(involved) && !isSuppressed(Tag.DEAD_RULE, dead.rule())) {
        report.error(describe(dead));
      }
    }
    for (Duplicates.Finding duplicate : Duplicates.in(rules)) {
      CheckedRule rule = duplicate.rule();
      // Whoever has allowed a rule never to fire need not hear that it hardly can.
      if (deadRules.stream().noneMatch(dead -> dead.rule().span().equals(rule.span()))
          && isNew(List.of(duplicate.earlier(), rule))
          && !isSuppressed(Tag.DUPLICATE_RULE, rule)
          && !isSuppressed(Tag.DEAD_RULE, rule)) {
        report.warning(describe(duplicate));
      }
    }
  }

  /** Returns false if an included set has these rules in this order, and so answers for them. */
  private boolean isNew(List<CheckedRule> involved) {
    List<TypeElement> owners = involved.stream().map(CheckedRule::owner).distinct().toList();
    return included.stream()
        .noneMatch(
            set ->
                Stream.concat(set.includes().stream(), Stream.of(set.declaration()))
                    .filter(owners::contains)
                    .toList()
                    .equals(owners));
  }

  private boolean isSuppressed(Tag tag, CheckedRule rule) {
    return rule.suppresses(java, tag, declaration);
  }

  private Problem describe(Duplicates.Finding duplicate) {
    CheckedRule rule = duplicate.rule();
    String subject = isOwn(rule) ? "this rule" : "the included rule " + name(rule);
    return quoting(
        about(
            rule,
            Tag.DUPLICATE_RULE,
            "%s has the same pattern and guard as %s, which comes first; remove one, or change a guard"
                .formatted(subject, name(duplicate.earlier()))),
        List.of(duplicate.earlier()),
        "the earlier rule");
  }

  private Problem describe(DeadRules.Finding dead) {
    CheckedRule rule = dead.rule();
    List<CheckedRule> covers = dead.covers();
    String subject = isOwn(rule) ? "this rule" : "the included rule " + name(rule);
    if (covers.isEmpty()) {
      return about(
          rule,
          Tag.DEAD_RULE,
          subject + " can never fire, since no node matches its pattern; correct or remove it");
    }
    String cause =
        covers.size() == 1
            ? name(covers.get(0)) + " comes first and takes"
            : covers.size() + " earlier rules together take";
    String fix =
        !isOwn(rule)
            ? "remove it, include its set earlier"
            : covers.stream().allMatch(this::isOwn)
                ? "remove it, move it up"
                : "remove it, move it to a set that is included first";
    return quoting(
        about(
            rule,
            Tag.DEAD_RULE,
            "%s can never fire, since %s every node that it matches; %s, or write => where an earlier rule may decline"
                .formatted(subject, cause, fix)),
        covers,
        "covered by");
  }

  private Problem describe(List<CheckedRule> loop) {
    CheckedRule last = loop.get(loop.size() - 1);
    List<CheckedRule> others = loop.subList(0, loop.size() - 1);
    String subject = isOwn(last) ? "this rule" : "the included rule " + name(last);
    String cause =
        switch (others.size()) {
          case 0 -> " matches its own result, so it never stops";
          case 1 ->
              " and " + name(others.get(0)) + " match each other's results, so they never stop";
          default -> " and " + others.size() + " others feed each other, so they never stop";
        };
    String key = Tag.LOOP.key() + (last.isNamed() ? ":" + last.name() : "");
    String fix =
        "; add a guard or narrow the pattern, or if that is meant, write @SuppressWarnings(\"%s\")";
    return quoting(
        about(last, Tag.LOOP, subject + cause + fix.formatted(key)), others, "loops with");
  }

  /** A rule of an included set is only at fault in this company, so the message stands here. */
  private Problem about(CheckedRule rule, Tag tag, String message) {
    return isOwn(rule)
        ? Problem.at(rule.span(), tag, message)
        : Problem.on(declaration, tag, message)
            .quoting("in " + Names.of(rule.owner()), rule.span());
  }

  private Problem quoting(Problem problem, List<CheckedRule> rules, String relation) {
    Problem quoted = problem;
    for (CheckedRule rule : rules.subList(0, Math.min(rules.size(), QUOTED_RULES))) {
      quoted =
          quoted.quoting(
              relation + (isOwn(rule) ? "" : ", in " + Names.of(rule.owner())), rule.span());
    }
    return quoted;
  }

  private boolean isOwn(CheckedRule rule) {
    return rule.owner().equals(declaration);
  }

  private String name(CheckedRule rule) {
    String name = rule.isNamed() ? rule.name() : "'" + rule.name() + "'";
    return isOwn(rule) ? name : name + " of " + Names.of(rule.owner());
  }
}
