package dev.regraft.processor;

import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.emit.MatcherEmitter;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import dev.regraft.processor.rule.CheckedRuleSet;
import java.util.ArrayList;
import java.util.List;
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
 * @param inSource those, joined or merged, whose rules can be analysed with the set's own
 */
record Includes(
    List<TypeElement> joined, List<CheckedRuleSet> merged, List<CheckedRuleSet> inSource) {
  /** Returns null if an included set has faults, which are reported on that set. */
  static @Nullable Includes plan(
      JavaTypes java,
      CheckedRuleSet set,
      Predicate<TypeElement> inSource,
      Function<TypeElement, @Nullable CheckedRuleSet> resolver) {
    List<TypeElement> joined = new ArrayList<>();
    List<CheckedRuleSet> merged = new ArrayList<>();
    List<CheckedRuleSet> known = new ArrayList<>();
    for (TypeElement included : set.includes()) {
      CheckedRuleSet checked = inSource.test(included) ? resolver.apply(included) : null;
      if (checked == null && inSource.test(included)) {
        return null;
      }
      if (checked != null) {
        known.add(checked);
      }
      if (checked != null && canMerge(java, checked, set)) {
        merged.add(checked);
      } else {
        merged.forEach(earlier -> joined.add(earlier.declaration()));
        merged.clear();
        joined.add(included);
        if (checked == null && java.find(MatcherEmitter.nameOf(included).canonicalName()) == null) {
          throw Problem.on(
              set.declaration(),
              Tag.BAD_INCLUDE,
              "%s is missing; compile %s with the Regraft processor too"
                  .formatted(MatcherEmitter.nameOf(included).simpleName(), Names.of(included)));
        }
      }
    }
    merged.add(set);
    return new Includes(joined, merged, known);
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
