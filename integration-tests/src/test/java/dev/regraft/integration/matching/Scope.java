package dev.regraft.integration.matching;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;

/** The names of a random pattern while it is written from left to right. */
final class Scope {
  // A name tells its type.
  static final List<String> NODES = List.of("x", "y", "z");
  static final List<String> NUMBERS = List.of("m", "n");
  static final List<String> NODE_LISTS = List.of("xs", "ys");
  static final List<String> NUMBER_LISTS = List.of("ms", "ns");
  static final String REST_OF_CHAIN = "rest";
  static final String REST_OF_LIST = "others";
  static final String ROOT = "root";
  static final String TRIPLE = "triple";
  static final String OP = "op";
  static final String HIDDEN = "#";

  private final RandomNodes random;
  private final Set<String> bound = new TreeSet<>();
  private boolean mayBind = true;
  private boolean inAlternative;

  Scope(RandomNodes random) {
    this.random = random;
  }

  /** Returns false for the operator of a for-block, and for the names that only a model has. */
  static boolean isVariable(String name) {
    return !name.equals(OP) && !name.startsWith(HIDDEN);
  }

  List<String> bound() {
    return List.copyOf(bound);
  }

  /** Usually puts one of these names on the pattern. */
  Model name(List<String> choices, Model inner) {
    String name = random.oneOf(choices);
    return (!mayBind && !bound.contains(name)) || random.oneIn(8) ? inner : bind(name, inner);
  }

  Model bind(String name, Model inner) {
    bound.add(name);
    return Model.named(name, inner);
  }

  /** Writes an alternative. Without {@code binding}, it only uses names that are bound already. */
  Model alternative(boolean binding, Supplier<Model> inner) {
    return within(true, mayBind && binding, inner);
  }

  /** Writes a pattern whose new names stay inside it. Within an alternative it may have none. */
  Model enclosed(Supplier<Model> inner) {
    List<String> before = bound();
    Model model = within(false, mayBind && !inAlternative, inner);
    keepOnly(before);
    return model;
  }

  void keepOnly(List<String> names) {
    bound.retainAll(names);
  }

  private Model within(boolean alternative, boolean binding, Supplier<Model> inner) {
    boolean outerAlternative = inAlternative;
    boolean outerBinding = mayBind;
    inAlternative |= alternative;
    mayBind = binding;
    Model model = inner.get();
    inAlternative = outerAlternative;
    mayBind = outerBinding;
    return model;
  }
}
