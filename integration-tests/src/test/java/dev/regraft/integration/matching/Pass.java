package dev.regraft.integration.matching;

import dev.regraft.engine.Rewriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/**
 * One way to run rules over a graph.
 *
 * @param pm null in a bottom-up pass
 * @param bpm null in a top-down pass
 */
record Pass(Rules pm, Rules bpm, Option option) {
  enum Option {
    NONE,
    GATE,
    SINGLE_PASS,
    MERGING_EQUAL
  }

  static Pass random(RandomProgram program) {
    RandomNodes nodes = program.nodes();
    int mode = nodes.random().nextInt(4);
    return new Pass(
        mode == 0 ? null : someRules(program),
        mode < 2 ? someRules(program) : null,
        nodes.oneIn(3) ? nodes.oneOf(List.of(Option.values())) : Option.NONE);
  }

  /** Joins some of the sets in any order, and at times leaves out some of their rules. */
  private static Rules someRules(RandomProgram program) {
    RandomNodes nodes = program.nodes();
    List<Rules> sets = new ArrayList<>(program.sets());
    Collections.shuffle(sets, nodes.random());
    Rules joined =
        sets.stream().limit(1 + nodes.random().nextInt(sets.size())).reduce(Rules::plus).get();
    RandomRule kept = nodes.oneOf(joined.models());
    return nodes.oneIn(3)
        ? joined.only(
            joined.models().stream().filter(r -> r.equals(kept) || nodes.oneIn(2)).toList())
        : joined;
  }

  List<RandomRule> models() {
    return Stream.concat(Stream.ofNullable(pm), Stream.ofNullable(bpm))
        .flatMap(rules -> rules.models().stream())
        .toList();
  }

  boolean isGated(Lang node) {
    return option == Option.GATE && (node instanceof Lang.Neg || node instanceof Lang.Pair);
  }

  Rewriter<Lang, Trail> rewriter() {
    Rewriter<Lang, Trail> plain =
        pm == null
            ? Rewriter.bottomUp(bpm.matcher())
            : bpm == null ? Rewriter.of(pm.matcher()) : Rewriter.of(pm.matcher(), bpm.matcher());
    return switch (option) {
      case NONE -> plain;
      case GATE -> plain.gate(this::isGated);
      case SINGLE_PASS -> plain.singlePass();
      case MERGING_EQUAL -> plain.mergingEqual();
    };
  }

  @Override
  public String toString() {
    return "option: %s\npm:\n%s\nbpm:\n%s".formatted(option, pm, bpm);
  }
}
