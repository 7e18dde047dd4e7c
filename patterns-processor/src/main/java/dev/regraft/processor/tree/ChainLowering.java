package dev.regraft.processor.tree;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.regraft.processor.java.Code;
import dev.regraft.processor.java.Engine;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.rule.Equalities;
import dev.regraft.processor.rule.Pattern;
import dev.regraft.processor.rule.Result;
import dev.regraft.processor.tree.Draft.Task;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import javax.lang.model.type.TypeMirror;

/** Lowers a chain pattern to a search among the terms that the engine finds worth trying. */
record ChainLowering(Lowering lowering) {
  /** How deep the index looks into chains within a term. Each level doubles the code. */
  private static final int INDEXED_NESTING = 2;

  void chain(Draft draft, Pattern.Chained chain, Place top) {
    Paths paths = lowering.paths;
    TypeMirror termType = chain.op().owner().children().get(0).type();
    draft.names.putIfAbsent(Result.Chain.topOf(chain.op()), top);
    Value terms =
        paths.of(
            "terms",
            ParameterizedTypeName.get(Engine.CHAIN, TypeName.get(lowering.ir.nodeType())),
            Code.of("$L.chain($L, $L)", Code.Given.MATCH, plan(chain), top.value()),
            top.value().origin() == Value.Origin.ELSEWHERE
                ? Value.Origin.ELSEWHERE
                : Value.Origin.BELOW_ROOT,
            Value.Cost.EXTRACTED);
    Place found =
        top.after(draft.add(top.with(terms, termType).test(Code.of("$L != null", terms))));
    TypeName nodeType = TypeName.get(lowering.ir.nodeType());
    boolean narrow = !JavaTypes.same(termType, lowering.ir.nodeType());
    draft.stopForking();
    List<Task> tasks = new ArrayList<>();
    for (int element = 0; element < chain.items().size(); element++) {
      Value term = new Value("term", nodeType, null, terms.origin(), Value.Cost.KEPT);
      Step loop = new Step.TermLoop(term, terms, element);
      Value typed =
          narrow ? paths.within(term, "term", termType, Code.of("($T) $L", termType, term)) : term;
      found = found.with(typed, termType).after(loop);
      tasks.add(Draft.adding(loop));
      tasks.add(lowering.match(chain.items().get(element), found));
    }
    if (chain.rest() != null) {
      TypeMirror restType = lowering.java.declared(List.class, termType);
      Code rest = Code.of("$L.rest()", terms);
      Value value =
          paths.sublist(
              terms, "rest", restType, narrow ? Code.of("($T) $L", List.class, rest) : rest);
      tasks.add(lowering.match(chain.rest(), found.with(value, restType)));
    }
    draft.next(tasks);
  }

  private ChainPlan plan(Pattern.Chained chain) {
    List<Pattern> elements =
        chain.items().stream()
            .map(item -> loosened(withoutRecursion(item), INDEXED_NESTING))
            .toList();
    List<Integer> groups = groups(elements);
    TypeMirror nodeType = lowering.ir.nodeType();
    Value term = Value.local("term", TypeName.get(nodeType));
    List<Row> rows = new ArrayList<>();
    for (int element = 0; element < elements.size(); element++) {
      Pattern pattern = elements.get(element);
      Set<String> shared = sharedNames(elements, groups, groups.get(element));
      if (shared.isEmpty() && pattern.contains(Pattern.Chained.class::isInstance)) {
        // Every way to match would give the same key, so this stops at the first.
        pattern = new Pattern.Not(new Pattern.Not(pattern));
      }
      Draft start =
          new Draft().next(List.of(lowering.match(pattern, new Place(term, nodeType, List.of()))));
      for (Draft draft : start.finish()) {
        rows.add(
            new Row(lowering.rule, draft.steps, new Decision.Offer(element, key(shared, draft))));
      }
    }
    return new ChainPlan(
        lowering.rule,
        chain.rest() != null,
        groups,
        term,
        MethodSplitter.fit(TreeBuilder.build(rows)));
  }

  /**
   * Returns a pattern that matches at least as much, and calls no function of the rule's own
   * interface. That function could come back to the index while it is being filled.
   */
  private Pattern withoutRecursion(Pattern pattern) {
    if (isRecursive(pattern)
        || (pattern instanceof Pattern.Not && pattern.contains(this::isRecursive))) {
      return new Pattern.Any();
    }
    return pattern.contains(this::isRecursive)
        ? pattern.withInside(pattern.inside().stream().map(this::withoutRecursion).toList())
        : pattern;
  }

  private boolean isRecursive(Pattern pattern) {
    return pattern instanceof Pattern.Extract extract
        && lowering.owner.equals(extract.extractor().functions());
  }

  private Code key(Set<String> names, Draft draft) {
    return Equalities.combined(
        names.stream()
            .map(name -> requireNonNull(draft.names.get(name)))
            .map(place -> lowering.equalities.hash(place.type(), place.value()))
            .toList());
  }

  /** Groups the elements around the names that most of them share. The loners form one group. */
  private static List<Integer> groups(List<Pattern> elements) {
    Integer[] groups = new Integer[elements.size()];
    List<Integer> left = new ArrayList<>(IntStream.range(0, groups.length).boxed().toList());
    while (!left.isEmpty()) {
      List<Integer> members =
          left.stream()
              .flatMap(i -> elements.get(i).names().stream())
              .map(
                  name ->
                      left.stream().filter(i -> elements.get(i).names().contains(name)).toList())
              .filter(sharing -> sharing.size() > 1)
              .max(Comparator.comparingInt(List::size))
              .orElse(List.copyOf(left));
      members.forEach(member -> groups[member] = members.get(0));
      left.removeAll(members);
    }
    return List.of(groups);
  }

  private static Set<String> sharedNames(List<Pattern> elements, List<Integer> groups, int group) {
    Set<String> shared = new TreeSet<>(elements.get(group).names());
    for (int element = 0; element < elements.size(); element++) {
      if (groups.get(element) == group) {
        shared.retainAll(elements.get(element).names());
      }
    }
    return Collections.frequency(groups, group) > 1 ? shared : Set.of();
  }

  /**
   * Returns a pattern that matches at least as much, whatever the rest of the rule binds.
   *
   * @param nesting how many levels of chains are kept
   */
  private static Pattern loosened(Pattern pattern, int nesting) {
    if (pattern instanceof Pattern.Not not) {
      return isClosed(not, nesting) ? not : new Pattern.Any();
    } else if (pattern instanceof Pattern.Run run) {
      return isClosed(run.each(), nesting) ? run : new Pattern.Run(new Pattern.Any(), run.whole());
    } else if (pattern instanceof Pattern.Chained chain && nesting == 0) {
      return new Pattern.Node(List.of(chain.op()), false, List.of());
    }
    int left = pattern instanceof Pattern.Chained ? nesting - 1 : nesting;
    return pattern.withInside(pattern.inside().stream().map(part -> loosened(part, left)).toList());
  }

  private static boolean isClosed(Pattern pattern, int nesting) {
    int left = pattern instanceof Pattern.Chained ? nesting - 1 : nesting;
    return left >= 0
        && !(pattern instanceof Pattern.Bind)
        && pattern.inside().stream().allMatch(part -> isClosed(part, left));
  }
}
