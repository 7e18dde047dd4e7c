package dev.regraft.processor.tree;

import dev.regraft.processor.java.Code;
import dev.regraft.processor.rule.CheckedRule;
import dev.regraft.processor.rule.Variant;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * A decision tree. A part that gives no result falls through to what follows it, so no rule is ever
 * copied into several branches and the code grows linearly with the rules.
 */
public sealed interface Decision {
  /** Each part in turn. */
  record Sequence(List<Decision> parts) implements Decision {}

  /**
   * The one case whose test holds, if any.
   *
   * @param rule the first rule that needs it
   */
  record Branch(List<Case> cases, int rule) implements Decision {
    public Step.Test first() {
      return cases.get(0).test;
    }
  }

  /** A case of a {@link Branch}. */
  record Case(Step.Test test, Decision body) {}

  /** The body, for each turn of the loop. */
  record Repeat(Step.Loop loop, Decision body) implements Decision {}

  /** The body, if the probe does not reach {@link Found}. */
  record Unless(Decision probe, Decision body) implements Decision {}

  /** Ways that each end in a {@link Jump} to one copy of the body. */
  record Fork(Decision ways, Join join, Decision body) implements Decision {}

  /** The end of a way. */
  record Jump(Join join, List<Value> arguments) implements Decision {}

  /** Where the ways of a {@link Fork} meet. */
  record Join(List<Value> parameters, Object identity) {
    Join(List<Value> parameters) {
      this(parameters, new Object());
    }
  }

  /** The end of a probe. */
  record Found() implements Decision {}

  /** A rule's guard and body, with the value of each name. */
  record Fire(int rule, CheckedRule source, Variant variant, Map<String, Value> values)
      implements Decision {}

  /** Reports that a term could match an element of a chain pattern. */
  record Offer(int element, Code key) implements Decision {}

  /** The body, in a method of its own. The hint says what is known there, and may be empty. */
  record Outline(String hint, Decision body) implements Decision {}

  /** Returns the decisions directly inside this one, in the order in which they run. */
  default List<Decision> inside() {
    if (this instanceof Sequence sequence) {
      return sequence.parts;
    } else if (this instanceof Branch branch) {
      return branch.cases.stream().map(Case::body).toList();
    } else if (this instanceof Repeat repeat) {
      return List.of(repeat.body);
    } else if (this instanceof Unless unless) {
      return List.of(unless.probe, unless.body);
    } else if (this instanceof Fork fork) {
      return List.of(fork.ways, fork.body);
    }
    return this instanceof Outline outline ? List.of(outline.body) : List.of();
  }

  /** Returns the places where rules fire. */
  default Stream<Fire> fires() {
    return this instanceof Fire fire ? Stream.of(fire) : inside().stream().flatMap(Decision::fires);
  }

  /** Returns the first rule that is tried here, if that can be told. */
  default OptionalInt firstRule() {
    if (this instanceof Branch branch) {
      return OptionalInt.of(branch.rule);
    } else if (this instanceof Fire fire) {
      return OptionalInt.of(fire.rule);
    }
    for (Decision part : inside()) {
      OptionalInt rule = part.firstRule();
      if (rule.isPresent()) {
        return rule;
      }
    }
    return OptionalInt.empty();
  }
}
