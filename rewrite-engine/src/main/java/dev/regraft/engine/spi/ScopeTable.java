package dev.regraft.engine.spi;

import dev.regraft.engine.IrType;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The compiled scope rules of a rule set. They are numbered apart from the rules that rewrite. */
public abstract class ScopeTable<N, C extends @Nullable Object> extends RuleTable<N, C> {
  private final Set<String> paths;

  /**
   * Describes the rules.
   *
   * @param paths each {@link Match#childPath} that a rule marks, with spaces between them; {@link
   *     #ANY} stands for all
   * @param roots the operations that a rule can match
   */
  protected ScopeTable(IrType<N> ir, int size, int needs, String paths, String... roots) {
    super(ir, size, needs, roots);
    this.paths = Set.copyOf(List.of(paths.split(" ", -1)));
  }

  /** Returns whether a rule marks the children at this {@link Match#childPath}. */
  public final boolean marks(String path) {
    return paths.contains(path) || paths.contains(ANY);
  }

  /** Returns the context that the first rule gives the child which {@code match} names, or null. */
  public abstract @Nullable Object contextOf(int op, N node, C ctx, Match<N> match)
      throws Exception;

  /** Returns null, since a scope rule replaces no node. */
  @Override
  public final @Nullable N apply(int op, N node, C ctx, Match<N> match) {
    return null;
  }
}
