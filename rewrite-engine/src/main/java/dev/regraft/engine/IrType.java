package dev.regraft.engine;

import dev.regraft.engine.internal.graph.Canonicalizer;
import dev.regraft.engine.internal.graph.Equality;
import dev.regraft.engine.internal.graph.GivenChildren;
import dev.regraft.engine.internal.graph.PostOrder;
import dev.regraft.engine.internal.graph.Printer;
import dev.regraft.engine.internal.graph.Schema;
import dev.regraft.engine.internal.match.HandWrittenRule;
import dev.regraft.engine.spi.IrAccess;
import dev.regraft.engine.spi.RuleTable;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Compares, prints and walks the graphs of one IR. For {@code Expr} it is {@code ExprIr.INSTANCE}.
 *
 * <p>Unlike a record's own methods, these are safe at any depth and take time linear in the
 * distinct nodes, however much is shared. It is immutable and thread-safe.
 *
 * <p>A method that walks a graph throws a {@link RewriteLoopException} if it meets a cycle.
 * Printing does not, since it stops at its limit.
 */
public final class IrType<N> {
  final Schema<N> schema;
  private final IrAccess<N> access;

  private IrType(IrAccess<N> access) {
    this.access = access;
    schema = new Schema<>(access);
  }

  /** For generated code. */
  public static <N> IrType<N> of(IrAccess<N> access) {
    return new IrType<>(access);
  }

  /** For generated code. */
  public IrAccess<N> access() {
    return access;
  }

  /** Returns the name that the node's operation has in patterns. */
  public String operationName(N node) {
    return access.operations().get(access.op(node)).name();
  }

  /** Returns the children from left to right, with lists spread and absent ones left out. */
  public List<N> children(N node) {
    int op = access.op(node);
    return switch (access.childCount(op, node)) {
      case 0 -> List.of();
      case 1 -> List.of(access.child(op, node, 0));
      case 2 -> List.of(access.child(op, node, 0), access.child(op, node, 1));
      default -> Collections.unmodifiableList(schema.children(node));
    };
  }

  /** Returns the node with as many other children, or the node itself if they are the same. */
  public N withChildren(N node, List<? extends N> children) {
    int count = access.childCount(access.op(node), node);
    if (children.size() != count) {
      throw new IllegalArgumentException(
          schema.print(node) + " has " + count + " children, not " + children.size());
    }
    return GivenChildren.rebuild(access, node, children);
  }

  /** Returns the nodes, distinct by identity, each after its children. */
  public List<N> topologicalOrder(N root) {
    return Collections.unmodifiableList(PostOrder.of(access, root));
  }

  /** Returns the number of nodes, distinct by identity. */
  public int size(N root) {
    return PostOrder.of(access, root).size();
  }

  /**
   * Compares by structure. Sharing and metadata make no difference. A part that is one object in
   * both graphs is not entered.
   */
  public boolean equal(N a, N b) {
    return new Equality<>(access).equalOnce(a, b);
  }

  /** Returns an equal graph in which equal subgraphs are one object. */
  public N merge(N root) {
    return new Canonicalizer<>(access, true).representative(root);
  }

  /**
   * Replaces each subgraph that equals a key with its value, in one pass from the top. Values are
   * not searched, so {@code x} to {@code x + 1} ends. The map is only iterated, so an {@code
   * IdentityHashMap} serves for keys that are too deep to hash. It knows no binders: it replaces a
   * variable that one hides, and lets one capture the variables of a value.
   */
  public N substitute(N root, Map<? extends N, ? extends N> replacements) {
    PostOrder.requireAcyclic(access, root);
    Equality<N> equality = new Equality<>(access);
    Map<Integer, N> byClass = new HashMap<>();
    boolean[] isKeyOperation = new boolean[schema.operationCount()];
    replacements.forEach(
        (key, value) -> {
          byClass.put(equality.classOf(key), value);
          isKeyOperation[access.op(key)] = true;
        });
    RuleTable<N, Object> table =
        HandWrittenRule.keepingEqualResults(
            this,
            "substitute",
            (node, ctx) ->
                isKeyOperation[access.op(node)] ? byClass.get(equality.classOf(node)) : null);
    return Rewriter.bottomUp(PatternMatcher.of(table)).singlePass().rewrite(root);
  }

  /** Prints the graph as a pattern would write it, cut off after 240 characters. */
  public String print(N root) {
    return print(root, Schema.PRINT_LIMIT);
  }

  /** Prints the graph as a pattern would write it, cut off after {@code limit} characters. */
  public String print(N root, int limit) {
    if (limit < 0) {
      throw new IllegalArgumentException("the limit is negative: " + limit);
    }
    return Printer.print(access, root, limit);
  }
}
