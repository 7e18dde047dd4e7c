package dev.regraft.engine.internal.egraph;

import dev.regraft.engine.internal.graph.NestedValues;
import dev.regraft.engine.spi.Field;
import dev.regraft.engine.spi.IrAccess;
import dev.regraft.engine.spi.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Adds the result of a {@link Template} for each match. A real node is built only for an e-node
 * that the e-graph lacks, and it is what the constructor gives that is added.
 */
final class Instantiator<N> {
  private final Template template;
  private final Template.Build[] builds;
  private final IrAccess<N> ir;
  private final EGraph<N> graph;
  private final Rebuilder<N> rebuilder;
  private final Unions<N> unions;
  private final Search search;

  // By build: its e-node in the match under way, and its symbol for the attributes in its key.
  private final int[] nodes;
  private final int[] symbols;
  private final int[][] keys;

  /** The symbols for the other keys that have been met, with the build's number before them. */
  private final Map<List<Integer>, Integer> earlierSymbols = new HashMap<>();

  private final int[] children;

  Instantiator(
      Template template, IrAccess<N> ir, RealTerms<N> terms, Unions<N> unions, Search search) {
    this.template = template;
    this.ir = ir;
    this.unions = unions;
    this.search = search;
    graph = terms.graph;
    rebuilder = terms.rebuilder;
    builds = template.builds().toArray(new Template.Build[0]);
    nodes = new int[builds.length];
    symbols = new int[builds.length];
    keys = new int[builds.length][];
    int arity = 0;
    for (int i = 0; i < builds.length; i++) {
      symbols[i] = EGraph.NONE;
      keys[i] = new int[2 * builds[i].variable().length];
      arity = Math.max(arity, builds[i].children().length);
    }
    children = new int[arity];
  }

  /**
   * Adds the result for the match under way, and returns an e-node of its class that has a real
   * node.
   */
  int add(Snapshot snapshot) {
    for (int i = 0; i < builds.length; i++) {
      Template.Operand[] operands = builds[i].children();
      for (int child = 0; child < operands.length; child++) {
        children[child] = graph.find(nodeOf(operands[child], snapshot));
      }
      if (keys[i].length > 0) {
        updateKey(i, snapshot);
      }
      int node =
          symbols[i] == EGraph.NONE
              ? EGraph.NONE
              : graph.lookUp(symbols[i], children, operands.length);
      nodes[i] = node == EGraph.NONE ? addMissing(i, snapshot) : node;
    }
    // The e-node that a class is named after may be dead, and then has no real node.
    Template.Operand root = template.root();
    return root.isBuilt()
        ? nodes[root.index()]
        : snapshot.nodes[snapshot.classStart[search.values[root.index()]]];
  }

  private int nodeOf(Template.Operand operand, Snapshot snapshot) {
    return operand.isBuilt()
        ? nodes[operand.index()]
        : snapshot.classIds[search.values[operand.index()]];
  }

  /** The symbols and fields that the attributes come from determine the symbol of a build. */
  private void updateKey(int build, Snapshot snapshot) {
    int[] key = keys[build];
    boolean isSame = true;
    for (int i = 0; i < key.length; i += 2) {
      Template.Source source = builds[build].variable()[i / 2];
      int symbol = snapshot.symbols[positionOf(source)];
      int field = fieldOf(source, snapshot);
      isSame &= key[i] == symbol && key[i + 1] == field;
      key[i] = symbol;
      key[i + 1] = field;
    }
    if (!isSame) {
      symbols[build] = earlierSymbols.getOrDefault(boxedKey(build), EGraph.NONE);
    }
  }

  private List<Integer> boxedKey(int build) {
    List<Integer> key = new ArrayList<>(keys[build].length + 1);
    key.add(build);
    for (int part : keys[build]) {
      key.add(part);
    }
    return key;
  }

  private int positionOf(Template.Source source) {
    return source instanceof Template.Named named
        ? search.values[named.register()]
        : search.picks[Search.ROOT];
  }

  private int fieldOf(Template.Source source, Snapshot snapshot) {
    return source instanceof Template.Named named
        ? search.indexes[named.register()]
        : ((Template.Copied) source).fieldByOp()[snapshot.ops[positionOf(source)]];
  }

  private int addMissing(int number, Snapshot snapshot) {
    Template.Build build = builds[number];
    List<N> given = new ArrayList<>(build.children().length);
    for (Template.Operand operand : build.children()) {
      given.add(
          operand.isBuilt()
              ? graph.term(nodes[operand.index()])
              : anyTerm(
                  search.values[operand.index()], build.childTypes()[given.size()], snapshot));
    }
    @Nullable Object[] values = valuesFor(build, given, snapshot);
    N term = create(build, values);
    if (!rebuilder.holds(build.op(), term, given)) {
      return unions.add(term);
    }
    int symbol = symbols[number];
    if (symbol != EGraph.NONE
        && ir.sameAttributes(build.op(), graph.symbols.example(symbol), term)) {
      search.budget.requireRoomForNode();
      return graph.add(symbol, children, given.size(), term);
    } else if (!keepsAttributes(build, values, term)) {
      // Over other children the constructor may give other attributes, so this symbol is not kept.
      return unions.add(term);
    }
    symbols[number] = graph.symbols.of(term);
    if (keys[number].length > 0) {
      earlierSymbols.put(boxedKey(number), symbols[number]);
    }
    return unions.addNode(symbols[number], Arrays.copyOf(children, given.size()), term);
  }

  private boolean keepsAttributes(Template.Build build, @Nullable Object[] values, N term) {
    List<Field> fields = ir.operations().get(build.op()).fields();
    @Nullable Object[] held = ir.fields(build.op(), term);
    for (int i = 0; i < held.length; i++) {
      Field.Role role = fields.get(i).role();
      // A node in an attribute counts by its identity, and its own equals is never called.
      if ((role == Field.Role.ATTRIBUTE || role == Field.Role.IMPLICIT)
          && held[i] != values[i]
          && (NestedValues.isNode(ir, held[i]) || !Values.equal(held[i], values[i]))) {
        return false;
      }
    }
    return true;
  }

  /** Returns a term of a class, and one of this type if it has any. */
  private N anyTerm(int eClass, Class<?> type, Snapshot snapshot) {
    int position = snapshot.classStart[eClass];
    while (position + 1 < snapshot.classStart[eClass + 1]
        && !type.isInstance(graph.term(snapshot.nodes[position]))) {
      position++;
    }
    return graph.term(snapshot.nodes[position]);
  }

  private @Nullable Object[] valuesFor(Template.Build build, List<N> given, Snapshot snapshot) {
    @Nullable Object[] values = new Object[build.fields().length];
    int child = 0;
    for (int i = 0; i < values.length; i++) {
      Template.Source source = build.fields()[i];
      if (source instanceof Template.Operand) {
        values[i] = given.get(child++);
      } else if (source instanceof Template.Literal literal) {
        values[i] = literal.value();
      } else {
        int position = positionOf(source);
        values[i] =
            ir.fields(snapshot.ops[position], graph.term(snapshot.nodes[position]))[
                fieldOf(source, snapshot)];
      }
    }
    return values;
  }

  private N create(Template.Build build, @Nullable Object[] values) {
    try {
      return ir.create(build.op(), values);
    } catch (RuntimeException | AssertionError e) {
      throw new Refusal();
    }
  }

  /** Returns the result over the terms that the names stand for, or null if it is refused. */
  @Nullable N realResult(Function<Template.Operand, N> names, Snapshot snapshot) {
    List<N> built = new ArrayList<>();
    Function<Template.Operand, N> terms =
        operand -> operand.isBuilt() ? built.get(operand.index()) : names.apply(operand);
    try {
      for (Template.Build build : builds) {
        List<N> given = Arrays.stream(build.children()).map(terms).toList();
        built.add(create(build, valuesFor(build, given, snapshot)));
      }
    } catch (Refusal refusal) {
      return null;
    }
    return terms.apply(template.root());
  }

  /** Says that a constructor has thrown. */
  static final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    Refusal() {
      super(null, null, false, false);
    }
  }
}
