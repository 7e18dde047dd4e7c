package dev.regraft.engine;

import dev.regraft.engine.spi.ChildMapper;
import dev.regraft.engine.spi.Field;
import dev.regraft.engine.spi.IrAccess;
import dev.regraft.engine.spi.Match;
import dev.regraft.engine.spi.Operation;
import dev.regraft.engine.spi.RuleSource;
import dev.regraft.engine.spi.RuleTable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** A small IR of named nodes, described by hand so that the engine is tested on its own. */
@SuppressWarnings("ReferenceEquality") // Sharing goes by identity, and equals throws.
record Term(String name, List<Term> children) {
  static final IrType<Term> IR = IrType.of(new Access());

  static Term of(String name, Term... children) {
    return new Term(name, List.of(children));
  }

  /** Reads {@code f(a,g(b))}. Every node is a fresh object. */
  static Term parse(String text) {
    Deque<List<Term>> open = new ArrayDeque<>(List.of(new ArrayList<>()));
    Deque<String> names = new ArrayDeque<>();
    for (String token : text.replace(" ", "").split("(?<=[(),])|(?=[),])", 0)) {
      if (token.endsWith("(")) {
        names.push(token.substring(0, token.length() - 1));
        open.push(new ArrayList<>());
      } else if (token.equals(")")) {
        Term done = new Term(names.pop(), List.copyOf(open.pop()));
        open.element().add(done);
      } else if (!token.equals(",")) {
        open.element().add(of(token));
      }
    }
    return open.element().get(0);
  }

  /**
   * Returns a rule that describes its results as generated code does. It binds the nodes one and
   * two levels down, and a result that holds the matched node itself is opaque.
   */
  static PatternMatcher<Term, Object> describedRule(String name, UnaryOperator<Term> body) {
    return PatternMatcher.of(
        new RuleTable<Term, Object>(IR, 1, 0, RuleTable.ANY) {
          @Override
          public Term apply(int op, Term node, Object ctx, Match<Term> match) {
            Term result = match.tries(0) ? body.apply(node) : null;
            if (result == null || match.equal(result, node)) {
              return null;
            } else if (node.binds(result)) {
              return match.reuse(result);
            } else if (result.children.stream().anyMatch(child -> child == node)) {
              match.givenChildrenOf(node);
            } else {
              describe(node, result, match);
            }
            return result;
          }

          @Override
          public RuleSource source(int rule) {
            return new RuleSource(new RuleInfo(name, "", "", name), "_");
          }
        });
  }

  private static void describe(Term matched, Term built, Match<Term> match) {
    for (Term child : built.children) {
      if (!matched.binds(child)) {
        describe(matched, child, match);
        match.inner(child);
      }
    }
    match.built(0, true);
  }

  private boolean binds(Term node) {
    return children.stream()
        .anyMatch(child -> child == node || child.children.stream().anyMatch(each -> each == node));
  }

  static PatternMatcher<Term, Object> rule(String name, UnaryOperator<Term> body) {
    return PatternMatcher.of(IR, name, body);
  }

  /** Returns a rule that replaces one term, and builds its result afresh each time. */
  static PatternMatcher<Term, Object> rule(String from, String to) {
    Term pattern = parse(from);
    return rule(from + "~>" + to, node -> IR.equal(node, pattern) ? parse(to) : null);
  }

  Term child(int index) {
    return children.get(index);
  }

  boolean is(String expected) {
    return name.equals(expected);
  }

  /** For small terms only. */
  String text() {
    return children.isEmpty()
        ? name
        : children.stream().map(Term::text).collect(Collectors.joining(",", name + "(", ")"));
  }

  @Override
  public boolean equals(Object other) {
    throw new AssertionError("the engine must not call a node's equals");
  }

  @Override
  public int hashCode() {
    throw new AssertionError("the engine must not call a node's hashCode");
  }

  @Override
  public String toString() {
    throw new AssertionError("the engine must not call a node's toString");
  }

  private static final class Access extends IrAccess<Term> {
    Access() {
      super(
          List.of(
              Operation.of(
                  "Term",
                  Term.class,
                  new Field("name", Field.Role.ATTRIBUTE, Field.Arity.ONE, String.class),
                  new Field("children", Field.Role.CHILD, Field.Arity.LIST, Term.class))),
          true);
    }

    @Override
    public int op(Term node) {
      return 0;
    }

    @Override
    public Term mapChildren(int op, Term node, ChildMapper<Term> mapper) {
      List<Term> children = mapper.mapList(node.children, Term.class);
      if (children == node.children) {
        return node;
      }
      mapper.rebuilt(true);
      return new Term(node.name, children);
    }

    @Override
    public boolean describesRebuilds() {
      return true;
    }

    @Override
    public int childCount(int op, Term node) {
      return node.children.size();
    }

    @Override
    public Term child(int op, Term node, int index) {
      return node.child(index);
    }

    @Override
    public boolean sameAttributes(int op, Term a, Term b) {
      return a.is(b.name) && a.children.size() == b.children.size();
    }

    @Override
    public int attributeHash(int op, Term node) {
      return node.name.hashCode();
    }

    @Override
    public Object[] fields(int op, Term node) {
      return new Object[] {node.name, node.children};
    }

    @Override
    @SuppressWarnings("unchecked")
    public Term create(int op, Object[] fields) {
      return new Term((String) fields[0], (List<Term>) fields[1]);
    }
  }
}
