package dev.regraft.integration.matching;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The Java side of random rules: it notes each guard and body that runs, and decides by hash. */
public final class Trail {
  /** Decides like any other and notes nothing, for rules without a context. */
  public static final Trail SILENT = new Trail();

  /** A repeat of the same bindings may be skipped, so each counts once. */
  private final Set<String> calls = new LinkedHashSet<>();

  public boolean guard(String rule, Object... bindings) {
    return note("guard " + rule, bindings).nextBoolean();
  }

  public @Nullable Lang body(String rule, Object... bindings) {
    return note("body " + rule, bindings).nextBoolean() ? node(rule, bindings) : null;
  }

  /** Returns a new leaf, a bound node, a copy of one, or something from below the pattern. */
  public Lang node(String rule, Object... bindings) {
    SplittableRandom choice = note("node " + rule, bindings);
    List<Lang> nodes =
        Stream.of(bindings).filter(Lang.class::isInstance).map(Lang.class::cast).toList();
    if (nodes.isEmpty() || choice.nextBoolean()) {
      return new Lang.Var(rule + "_" + choice.nextInt(1000));
    }
    Lang bound = nodes.get(choice.nextInt(nodes.size()));
    return switch (choice.nextInt(3)) {
      case 0 -> bound;
      case 1 -> RandomNodes.copy(bound);
      default -> {
        List<Lang> below = LangIr.INSTANCE.children(bound);
        yield below.isEmpty() ? bound : below.get(choice.nextInt(below.size()));
      }
    };
  }

  List<String> calls() {
    return List.copyOf(calls);
  }

  private SplittableRandom note(String what, Object[] bindings) {
    String call = what + Arrays.toString(bindings);
    if (this != SILENT) {
      calls.add(call);
    }
    return new SplittableRandom(call.hashCode());
  }
}
