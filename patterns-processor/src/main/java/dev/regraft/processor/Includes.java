package dev.regraft.processor;

import static java.util.stream.Collectors.toSet;

import dev.regraft.annotations.RuleSet;
import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Report;
import dev.regraft.processor.diagnostic.Source;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.emit.Fingerprint;
import dev.regraft.processor.emit.MatcherEmitter;
import dev.regraft.processor.java.Annotations;
import dev.regraft.processor.java.Blocks;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import dev.regraft.processor.parse.RuleParser;
import dev.regraft.processor.rule.CheckedRuleSet;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/**
 * How the sets that a rule set includes reach its matcher. Order is kept: all that are joined come
 * before all that are merged.
 *
 * @param joined those whose own matchers are put in front at run time
 * @param merged those that go into the tree, and last the set itself
 * @param inProject those, joined or merged, whose rules can be analysed with the set's own
 * @param copied the fingerprints of the project's sets and IR whose rules or named patterns are
 *     copied
 */
record Includes(
    List<TypeElement> joined,
    List<CheckedRuleSet> merged,
    List<CheckedRuleSet> inProject,
    List<Fingerprint> copied) {
  /** Returns null if an included set has faults, which are reported on that set. */
  static @Nullable Includes plan(
      JavaTypes java,
      CheckedRuleSet set,
      Predicate<TypeElement> isJob,
      Function<TypeElement, @Nullable CheckedRuleSet> resolver) {
    List<CheckedRuleSet> merged = new ArrayList<>();
    List<CheckedRuleSet> known = new ArrayList<>();
    Map<TypeElement, Fingerprint> current = new LinkedHashMap<>();
    for (TypeElement included : set.includes()) {
      boolean mayChange = java.notes.mayBeGeneratedAgain(included);
      boolean isGeneratedNow = isJob.test(included) && !mayChange;
      CheckedRuleSet checked =
          isGeneratedNow || java.notes.knowsAllOf(included) ? resolver.apply(included) : null;
      if (checked == null && isGeneratedNow) {
        return null;
      }
      if (checked != null) {
        ifCurrent(java, Fingerprint.of(java, checked), isGeneratedNow)
            .ifPresent(fingerprint -> current.put(included, fingerprint));
      }
      if (checked != null && !mayChange) {
        known.add(checked);
      }
      if (checked != null
          && !mayChange
          && current.containsKey(included)
          && canMerge(java, checked, set)) {
        merged.add(checked);
      } else {
        merged.clear();
      }
      if (!isGeneratedNow && !current.containsKey(included)) {
        requireMatcher(java, included, set);
      }
    }
    merged.add(set);
    Set<Element> inTree = merged.stream().map(CheckedRuleSet::declaration).collect(toSet());
    Set<TypeElement> joined = new LinkedHashSet<>();
    addJoined(set.declaration(), inTree, new HashSet<>(), joined);
    List<Fingerprint> copied = new ArrayList<>();
    current.forEach(
        (included, fingerprint) -> {
          // A set that is joined brings its own rules at run time, but not its named patterns.
          if (inTree.contains(included) || usePatternsOf(included, merged)) {
            copied.add(fingerprint);
          }
        });
    copied.addAll(copiedFromIr(java, merged, isJob));
    return new Includes(List.copyOf(joined), merged, known, copied);
  }

  /** Returns the fingerprint of the last set's IR, if the sets copy named patterns from it. */
  static List<Fingerprint> copiedFromIr(
      JavaTypes java, List<CheckedRuleSet> sets, Predicate<TypeElement> isJob) {
    TypeElement ir = sets.get(sets.size() - 1).ir().declaration();
    boolean isAmongThem = sets.stream().anyMatch(set -> set.declaration().equals(ir));
    return usePatternsOf(ir, sets) && !isAmongThem && java.notes.knowsAllOf(ir)
        ? ifCurrent(java, Fingerprint.ofIr(java, ir), isJob.test(ir)).stream().toList()
        : List.of();
  }

  private static boolean usePatternsOf(TypeElement holder, List<CheckedRuleSet> sets) {
    return sets.stream().anyMatch(set -> set.patternHolders().contains(holder));
  }

  /** Returns the fingerprint if the generated class has it, or is about to. */
  private static Optional<Fingerprint> ifCurrent(
      JavaTypes java, Fingerprint now, boolean isGeneratedNow) {
    return isGeneratedNow || now.equals(Fingerprint.compiled(java, now.generated()))
        ? Optional.of(now)
        : Optional.empty();
  }

  private static void requireMatcher(JavaTypes java, TypeElement included, CheckedRuleSet set) {
    if (java.find(MatcherEmitter.nameOf(included).canonicalName()) == null) {
      throw Problem.on(
          set.declaration(),
          Tag.BAD_INCLUDE,
          "%s is missing; compile %s with the Regraft processor too"
              .formatted(MatcherEmitter.nameOf(included).simpleName(), Names.of(included)));
    }
  }

  /** What a joined set includes is left to its matcher, since a later jar may include others. */
  private static void addJoined(
      TypeElement set, Set<Element> inTree, Set<TypeElement> seen, Set<TypeElement> joined) {
    for (TypeElement included : Annotations.classes(set, RuleSet.class, "include")) {
      if (!inTree.contains(included)) {
        joined.add(included);
      } else if (seen.add(included)) {
        addJoined(included, inTree, seen, joined);
      }
    }
  }

  /** Returns the text of each named pattern of an IR or a rule set. */
  static List<String> namedPatterns(JavaTypes java, TypeElement declaration) {
    Source block = Blocks.of(java, declaration);
    if (block == null || !block.text().contains("pattern")) {
      return List.of();
    }
    return RuleParser.parse(block, new Report()).definitions().stream()
        .map(each -> block.text().substring(each.span().start(), each.span().end()))
        .toList();
  }

  /** A narrower context could make the compiler choose other overloads, so it is not merged. */
  private static boolean canMerge(JavaTypes java, CheckedRuleSet included, CheckedRuleSet set) {
    Elements elements = java.elements;
    return (!included.needsHome()
            || elements
                .getPackageOf(included.declaration())
                .equals(elements.getPackageOf(set.declaration())))
        && (included.context() == null
            || (set.context() != null && JavaTypes.same(included.context(), set.context())));
  }
}
