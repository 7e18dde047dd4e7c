package dev.regraft.engine.internal.run;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The visits of a run, by the identity of their context. Those of a context that nothing holds any
 * more are dropped, since no rule can give it again.
 */
final class Scopes<N> {
  /** The visits in one context. */
  static final class Scope<N> extends WeakReference<Object> {
    /** Most scopes hold a few nodes, and a run may have millions of scopes open. */
    final IdentityHashMap<N, Visit<N>> visits = new IdentityHashMap<>(2);

    /** Tells it from other scopes, for those who must not hold on to it. */
    final int number;

    private final int hash;

    private Scope(@Nullable Object ctx, ReferenceQueue<Object> dropped, int number) {
      super(ctx, dropped);
      this.number = number;
      hash = System.identityHashCode(ctx);
    }

    @Override
    public int hashCode() {
      return hash;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      Object ctx = get();
      return this == other || (ctx != null && other instanceof Scope<?> that && that.refersTo(ctx));
    }
  }

  private final ReferenceQueue<Object> dropped = new ReferenceQueue<>();
  private final Map<Scope<N>, Scope<N>> byContext = new HashMap<>();
  private int made;

  /** Returns the scope of a context. Only that of the roots may be null, and is asked for once. */
  Scope<N> of(@Nullable Object ctx) {
    for (Reference<?> gone = dropped.poll(); gone != null; gone = dropped.poll()) {
      byContext.remove(gone);
    }
    Scope<N> fresh = new Scope<>(ctx, dropped, made++);
    Scope<N> known = byContext.putIfAbsent(fresh, fresh);
    return known == null ? fresh : known;
  }
}
