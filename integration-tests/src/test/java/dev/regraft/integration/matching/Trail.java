package dev.regraft.integration.matching;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** The context of random rules: it notes each guard and body that runs, and decides by hash. */
public final class Trail {
  /** A repeat of the same bindings may be skipped, so each counts once. */
  final Set<String> runs = new LinkedHashSet<>();

  private final Lang matched;

  Trail(Lang matched) {
    this.matched = matched;
  }

  public boolean guard(String rule, Object... bindings) {
    return note("guard " + rule, bindings) % 2 == 0;
  }

  public @Nullable Lang body(String rule, Object... bindings) {
    return switch (note("body " + rule, bindings) % 4) {
      case 0 -> new Lang.Var(rule + Arrays.toString(bindings));
      case 1 -> matched;
      default -> null;
    };
  }

  private int note(String what, Object[] bindings) {
    String run = what + Arrays.toString(bindings);
    runs.add(run);
    return new SplittableRandom(run.hashCode()).nextInt(1 << 20);
  }
}
