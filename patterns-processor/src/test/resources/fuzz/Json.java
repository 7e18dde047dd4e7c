package fuzz;

import dev.regraft.annotations.*;
import java.util.List;

/** Adapters for classes that know nothing of rules. */
@Ir(adapts = Json.Node.class)
public final class Json {
  private Json() {}

  public enum Kind { PLUS, TIMES }

  public abstract static class Node {
    public String type() { return ""; }
  }

  public static class Atom extends Node {
    public Object getValue() { return 0; }
  }

  public static class Apply extends Node {
    public final List<Node> operands = List.of();

    public Kind getKind() { return Kind.PLUS; }
  }

  @Adapts(Atom.class)
  public static final class Num {
    public static boolean matches(Atom atom) { return atom.getValue() instanceof Integer; }
    public static int value(Atom atom) { return (Integer) atom.getValue(); }
    public static Node create(int value) { return new Atom(); }
  }

  @Adapts(Atom.class)
  public static final class Text {
    public static Atom create(Object value, @Implicit String type) { return new Atom(); }
  }

  @Adapts(Apply.class)
  public static final class Arith {
    public static boolean matches(Apply apply) { return apply.operands.size() == 2; }
    public static Node left(Apply apply) { return apply.operands.get(0); }
    public static Node right(Apply apply) { return apply.operands.get(1); }
    public static Node create(@Operator Kind kind, Node left, Node right) { return new Apply(); }
  }

  @Adapts(Apply.class)
  public static final class Array {
    public static Apply create(List<Node> operands) { return new Apply(); }
    public static Apply rebuild(Apply original, List<Node> operands) { return original; }
  }

  @Extractor
  public static boolean atom(Atom atom) { return true; }
}
