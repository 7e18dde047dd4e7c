package dev.regraft.processor.tree;

import dev.regraft.processor.java.Names;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Moves parts of a tree into methods of their own, since HotSpot never compiles a large one. */
final class MethodSplitter {
  // All in estimated bytes of bytecode.
  private static final int METHOD = 1600;
  private static final int CALL = 20;
  private static final int STEP = 30;
  private static final int ARGUMENT = 10;
  private static final int MAX_CASES = 100;

  private record Weighed(Decision decision, int weight) {
    Weighed outlined(String hint) {
      return decision instanceof Decision.Outline
          ? this
          : new Weighed(new Decision.Outline(hint, decision), CALL);
    }
  }

  private MethodSplitter() {}

  static Decision fit(Decision decision) {
    return weigh(decision).decision;
  }

  private static Weighed weigh(Decision decision) {
    if (decision instanceof Decision.Sequence sequence) {
      return pack(sequence.parts().stream().map(MethodSplitter::weigh).toList());
    } else if (decision instanceof Decision.Branch branch) {
      return branch(branch);
    } else if (decision instanceof Decision.Repeat repeat) {
      return around(repeat.body(), body -> new Decision.Repeat(repeat.loop(), body));
    } else if (decision instanceof Decision.Unless unless) {
      return around(unless.body(), body -> new Decision.Unless(fit(unless.probe()), body));
    } else if (decision instanceof Decision.Fork fork) {
      return around(fork.ways(), ways -> new Decision.Fork(ways, fork.join(), fit(fork.body())));
    } else if (decision instanceof Decision.Fire fire) {
      return new Weighed(fire, STEP + ARGUMENT * fire.values().size());
    }
    return new Weighed(decision, 2 * STEP);
  }

  private static Weighed around(Decision inner, UnaryOperator<Decision> wrap) {
    Weighed body = weigh(inner);
    body = body.weight + STEP > METHOD ? body.outlined("") : body;
    return new Weighed(wrap.apply(body.decision), body.weight + STEP);
  }

  private static Weighed pack(List<Weighed> parts) {
    if (parts.size() == 1) {
      return parts.get(0);
    }
    if (total(parts) <= METHOD) {
      return new Weighed(
          new Decision.Sequence(parts.stream().map(Weighed::decision).toList()), total(parts));
    }
    List<Weighed> methods = new ArrayList<>();
    int start = 0;
    for (int end = 1; end <= parts.size(); end++) {
      if (end == parts.size() || total(parts.subList(start, end + 1)) > METHOD) {
        methods.add(pack(parts.subList(start, end)).outlined(""));
        start = end;
      }
    }
    return pack(methods);
  }

  private static Weighed branch(Decision.Branch branch) {
    List<Decision.Case> cases = branch.cases();
    if (cases.size() > MAX_CASES) {
      List<Weighed> pieces = new ArrayList<>();
      for (int start = 0; start < cases.size(); start += MAX_CASES) {
        List<Decision.Case> piece = cases.subList(start, Math.min(cases.size(), start + MAX_CASES));
        pieces.add(branch(new Decision.Branch(piece, branch.rule())));
      }
      return pack(pieces);
    }
    // A method for each operation at the root reads well, and keeps the dispatch small.
    boolean atRoot =
        branch.first().subject.definition() == null
            && branch.first().subject.origin() == Value.Origin.ROOT
            && branch.first().kind == Step.Test.Kind.OPERATION;
    List<Weighed> bodies = new ArrayList<>(cases.stream().map(each -> weigh(each.body())).toList());
    int tests = STEP * cases.size();
    List<Integer> heaviestFirst =
        IntStream.range(0, cases.size())
            .boxed()
            .sorted(Comparator.comparingInt(i -> -bodies.get(i).weight))
            .toList();
    for (int i : heaviestFirst) {
      if (atRoot || tests + total(bodies) > METHOD) {
        bodies.set(i, bodies.get(i).outlined(hint(cases.get(i).test())));
      }
    }
    List<Decision.Case> fitted =
        IntStream.range(0, cases.size())
            .mapToObj(i -> new Decision.Case(cases.get(i).test(), bodies.get(i).decision))
            .toList();
    return new Weighed(new Decision.Branch(fitted, branch.rule()), tests + total(bodies));
  }

  private static String hint(Step.Test test) {
    return test.kind == Step.Test.Kind.OPERATION && test.keys.size() == 1
        ? "With" + Names.capitalized(test.subject.hint()) + test.keys.iterator().next()
        : "";
  }

  private static int total(List<Weighed> parts) {
    return parts.stream().mapToInt(Weighed::weight).sum();
  }
}
