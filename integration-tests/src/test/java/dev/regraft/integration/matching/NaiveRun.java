package dev.regraft.integration.matching;

import dev.regraft.engine.IrType;
import dev.regraft.engine.Stage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The three stages as the manual states them, by plain recursion over the models of the rules. */
final class NaiveRun {
  private static final IrType<Lang> IR = LangIr.INSTANCE;
  private static final int MOST_FIRINGS = 60;

  /** Models search naively, and records compare as trees, so a larger result ends the run. */
  private static final int LARGEST_RESULT = 80;

  enum Ending {
    FINISHED,
    /** A node's answer was needed while an equal node was being visited. */
    LOOPED,
    /** The run was given up, so only its beginning is known. */
    STOPPED
  }

  record Step(String rule, Stage stage, Lang before, Lang after) {}

  /** {@code root} is null unless the run finished. {@code answers} is keyed by identity. */
  record Outcome(
      Ending ending,
      Lang root,
      List<Step> firings,
      List<String> calls,
      IdentityHashMap<Lang, Lang> answers) {}

  private static final class Ended extends RuntimeException {
    private static final long serialVersionUID = 1;
    final Ending ending;

    Ended(Ending ending) {
      super(null, null, false, false);
      this.ending = ending;
    }
  }

  private final Pass pass;
  private final Trail trail = new Trail();
  private final List<Step> firings = new ArrayList<>();
  private final IdentityHashMap<Lang, Lang> answers = new IdentityHashMap<>();
  private final Map<Lang, Lang> representatives = new HashMap<>();

  /** The nodes that are being visited, each with the {@link #openResults} at its start. */
  private final Map<Lang, Integer> visiting = new HashMap<>();

  /** How many results of rules are being visited. */
  private int openResults;

  /** After how many firings no rule fires. */
  private final int fuel;

  private NaiveRun(Pass pass, int fuel) {
    this.fuel = fuel;
    this.pass = pass;
  }

  static Outcome of(Pass pass, Lang graph) {
    return of(pass, graph, Integer.MAX_VALUE);
  }

  static Outcome of(Pass pass, Lang graph, int fuel) {
    NaiveRun run = new NaiveRun(pass, fuel);
    try {
      return run.outcome(Ending.FINISHED, run.visit(run.merged(graph)));
    } catch (Ended e) {
      return run.outcome(e.ending, null);
    } catch (ChainTerms.Unspecified e) {
      return run.outcome(Ending.STOPPED, null);
    }
  }

  private Outcome outcome(Ending ending, Lang root) {
    return new Outcome(ending, root, firings, trail.calls(), answers);
  }

  private Lang visit(Lang node) {
    if (!answers.containsKey(node)) {
      Integer earlier = visiting.put(node, openResults);
      if (earlier != null) {
        // With no result in the cycle, a constructor undoes a rule. The engine's limit ends that.
        throw new Ended(earlier < openResults ? Ending.LOOPED : Ending.STOPPED);
      }
      answers.put(node, answer(node));
      visiting.remove(node);
    }
    return answers.get(node);
  }

  private Lang answer(Lang node) {
    if (pass.isGated(node)) {
      return node;
    }
    boolean once = pass.option() == Pass.Option.SINGLE_PASS;
    Lang result = offer(pass.bpm(), Stage.BEFORE_CHILDREN, node);
    if (result == null) {
      Lang rebuilt = withChildren(node, IR.children(node).stream().map(this::visit).toList());
      if (rebuilt != node && !once) {
        return visit(merged(rebuilt));
      }
      result = offer(pass.pm(), Stage.AFTER_CHILDREN, rebuilt);
      if (result == null) {
        return rebuilt;
      }
    }
    openResults++;
    Lang answer = once ? result : visit(result);
    openResults--;
    return answer;
  }

  private Lang offer(Rules rules, Stage stage, Lang node) {
    Rules.Fired fired =
        rules == null || firings.size() == fuel ? null : rules.applyModels(node, trail);
    if (fired == null) {
      return null;
    }
    firings.add(new Step(fired.rule(), stage, node, fired.result()));
    if (firings.size() > MOST_FIRINGS || treeSize(fired.result()) > LARGEST_RESULT) {
      throw new Ended(Ending.STOPPED);
    }
    return merged(fired.result());
  }

  private Lang merged(Lang node) {
    if (pass.option() != Pass.Option.MERGING_EQUAL) {
      return node;
    }
    if (!representatives.containsKey(node)) {
      Lang first = withChildren(node, IR.children(node).stream().map(this::merged).toList());
      representatives.put(first, first);
    }
    return representatives.get(node);
  }

  private static Lang withChildren(Lang node, List<Lang> children) {
    List<Lang> old = IR.children(node);
    boolean same = IntStream.range(0, old.size()).allMatch(i -> old.get(i) == children.get(i));
    return same ? node : IR.withChildren(node, children);
  }

  private static int treeSize(Lang node) {
    return 1 + IR.children(node).stream().mapToInt(NaiveRun::treeSize).sum();
  }
}
