package dev.regraft.engine.internal.run;

import dev.regraft.engine.internal.run.Scopes.Scope;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Looks up the visits of a run, in one scope and across them.
 *
 * <p>An answer for which no rule read the context holds in all of them. A final node for which some
 * did is final wherever those <em>readers</em> are, so in a new context only they are visited. That
 * keeps it linear to inline a chain of values, each of which holds the one before.
 */
final class Visits<N> {
  /** Without scope rules there is one scope, and nothing to share. */
  private final boolean hasScopeRules;

  /** The visits that hold in every context, and those of final nodes that have readers. */
  private final IdentityHashMap<N, Visit<N>> everywhere = new IdentityHashMap<>();

  /** The first answer of each node that has changed in some contexts only. */
  private final IdentityHashMap<N, N> firstChanges = new IdentityHashMap<>();

  Visits(boolean hasScopeRules) {
    this.hasScopeRules = hasScopeRules;
  }

  /** Returns the visit of a node in a scope, or else one from another that says something of it. */
  @Nullable Visit<N> known(Scope<N> scope, N node) {
    Visit<N> here = scope.visits.get(node);
    return here != null || !hasScopeRules ? here : everywhere.get(node);
  }

  /** Returns whether a visit gives the answer of its node in this scope. */
  boolean settles(Visit<N> visit, Scope<N> scope) {
    return visit.answer != null
        && (!visit.dependsOnContext || scope.visits.get(visit.node) == visit);
  }

  /** Takes a visit that has got its answer, and makes known what it shows about other contexts. */
  void finished(Visit<N> visit, Scope<N> scope) {
    if (visit.isShadowed) {
      scope.visits.put(visit.node, visit);
    }
    if (!hasScopeRules) {
      return;
    }
    if (!visit.dependsOnContext) {
      scope.visits.remove(visit.node);
      everywhere.put(visit.node, visit);
    } else if (visit.answer != visit.node) {
      firstChanges.putIfAbsent(visit.node, visit.answer);
    } else if (!visit.readers.isEmpty()) {
      everywhere.putIfAbsent(visit.node, visit);
    }
  }

  /** Returns the first answer that differs from a node, or else its answer in a scope, or null. */
  @Nullable N answerOf(N node, Scope<N> scope) {
    N changed = firstChanges.get(node);
    Visit<N> visit = known(scope, node);
    return changed != null ? changed : visit == null ? null : visit.answer;
  }
}
