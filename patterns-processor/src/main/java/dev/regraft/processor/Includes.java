package dev.regraft.processor;

import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Report;
import dev.regraft.processor.diagnostic.Source;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.emit.Fingerprint;
import dev.regraft.processor.emit.MatcherEmitter;
import dev.regraft.processor.java.Blocks;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import dev.regraft.processor.parse.RuleParser;
import dev.regraft.processor.rule.CheckedRuleSet;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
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
 * @param copied the fingerprints of those in the project whose rules or named patterns are copied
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
    List<TypeElement> joined = new ArrayList<>();
    List<CheckedRuleSet> merged = new ArrayList<>();
    List<CheckedRuleSet> known = new ArrayList<>();
    Map<TypeElement, Fingerprint> copied = new LinkedHashMap<>();
    for (TypeElement included : set.includes()) {
      boolean isGeneratedNow = isJob.test(included);
      CheckedRuleSet checked =
          isGeneratedNow || java.notes.knowsAllOf(included) ? resolver.apply(included) : null;
      if (checked == null && isGeneratedNow) {
        return null;
      }
      Fingerprint now = checked == null ? null : Fingerprint.of(java, checked);
      Fingerprint held =
          isGeneratedNow ? now : Fingerprint.compiled(java, MatcherEmitter.nameOf(included));
      if (checked != null) {
        known.add(checked);
      }
      if (now != null && now.equals(held)) {
        copied.put(included, now);
      }
      if (checked != null && copied.containsKey(included) && canMerge(java, checked, set)) {
        merged.add(checked);
      } else {
        merged.forEach(earlier -> joined.add(earlier.declaration()));
        merged.clear();
        joined.add(included);
        if (!isGeneratedNow && java.find(MatcherEmitter.nameOf(included).canonicalName()) == null) {
          throw Problem.on(
              set.declaration(),
              Tag.BAD_INCLUDE,
              "%s is missing; compile %s with the Regraft processor too"
                  .formatted(MatcherEmitter.nameOf(included).simpleName(), Names.of(included)));
        }
      }
    }
    merged.add(set);
    // A set that is joined brings its own rules at run time, but not its named patterns.
    joined.stream().filter(each -> namedPatterns(java, each).isEmpty()).forEach(copied::remove);
    return new Includes(joined, merged, known, List.copyOf(copied.values()));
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
