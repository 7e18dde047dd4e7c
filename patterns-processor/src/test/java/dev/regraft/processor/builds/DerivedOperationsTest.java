package dev.regraft.processor.builds;

import static com.google.common.truth.Truth.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What is derived from a class never loses state, and never takes unequal nodes for equal. */
final class DerivedOperationsTest {
  private static final String ODD_CLASSES =
      """
      @SuppressWarnings({"regraft:cannot-rebuild", "regraft:uncovered-state"})
      @Ir(operations = Outside.class, metadata = "line", attributes = "Use.target", derived = "size")
      public abstract class E {
        public final int line;
        E(int line) { this.line = line; }
        public static final class N extends E {
          public final int value;
          public N(int line, int value) { super(line); this.value = value; }
        }
        public abstract static class Unary extends E {
          public final E operand;
          int size;
          Unary(E operand) { super(0); this.operand = operand; }
        }
        public static class Neg extends Unary { public Neg(E operand) { super(operand); } }
        public static class Checked extends Neg { public Checked(E operand) { super(operand); } }
        public static class Sub extends E {
          public final E left, right;
          public Sub(E left, E right) { super(0); this.left = left; this.right = right; }
        }
        public static class If extends E {
          private final E then, otherwise;
          public If(E then, E otherwise) { super(0); this.then = then; this.otherwise = otherwise; }
          public E getThen() { return then; }
          public Optional<E> getOtherwise() { return Optional.ofNullable(otherwise); }
        }
        public static class Shift extends E {
          public final boolean up;
          public final E operand;
          private Shift(boolean up, E operand) { super(0); this.up = up; this.operand = operand; }
          public static Shift up(E operand) { return new Shift(true, operand); }
          public static Shift down(E operand) { return new Shift(false, operand); }
          public static Shift twice(E operand) { return up(up(operand)); }
        }
        public static class Column extends E {
          public final String name;
          public String table;
          public Column(String name) { super(0); this.name = name; }
          Column in(String other) { table = other; return this; }
        }
        public static class Secret extends E {
          private final long bits;
          public Secret(String text) { super(0); bits = Long.parseLong(text); }
          @Override public boolean equals(Object o) { return o instanceof Secret s && s.bits == bits; }
          @Override public int hashCode() { return (int) bits; }
        }
        public static class Opaque extends E {
          private final int hidden;
          public Opaque(int hidden) { super(0); this.hidden = hidden; }
          @Override public String toString() { return "" + hidden; }
        }
        public static class Typed extends Unary {
          public String type;
          public Typed(E operand) { super(operand); }
        }
        @Identity public static class Alloc extends Unary { public Alloc(E operand) { super(operand); } }
        public static class Use extends E {
          public final E target;
          public Use(E target) { super(0); this.target = target; }
        }
        static E n(int value) { return new N(0, value); }
        static E neg(int value) { return new Neg(new N(5, value)); }
        static E twice(E node) { return new Sub(node, node); }
      }
      """;

  @TempDir Path temp;

  @ParameterizedTest
  @EnumSource
  void oddClasses(Compiler compiler) throws Exception {
    List<String> results =
        Program.in(temp, compiler)
            .with("E", ODD_CLASSES)
            .with(
                "Outside",
                "class Outside extends E.Unary { Outside(E operand) { super(operand); } }")
            .evaluate(
                "E",
                "E",
                """
                Neg(N(v)) ~> N(-v),
                Sub(x, x) ~> N(0),
                Sub(Neg(_), N(1)) ~> N(11),
                Sub(Unary(N(100)), N(2)) ~> N(12),
                If(N(0), Some(x)) ~> If(x, None),
                for op in unary [*] { Sub(op(N(200)), N(3)) ~> N(13) },
                """,
                "show(new Outside(new Checked(E.neg(1))))",
                "show(new Sub(new Checked(E.n(1)), E.n(1)))",
                "show(new Sub(new Checked(E.n(100)), E.n(2)))",
                "show(new If(E.n(0), E.neg(2)))",
                "show(Shift.up(Shift.down(E.neg(1))))",
                "show(new Sub(new Column(\"id\").in(\"t\"), new Column(\"id\").in(\"u\")))",
                "show(new Sub(new Column(\"id\").in(\"t\"), new Column(\"id\").in(\"t\")))",
                "show(new Sub(new Secret(\"7\"), new Secret(\"2\")))",
                "show(new Sub(new Secret(\"7\"), new Secret(\"07\")))",
                "show(new Sub(new Opaque(7), new Opaque(2)))",
                "show(new Sub(new Alloc(E.neg(1)), new Alloc(E.neg(1))))",
                "show(E.twice(new Alloc(E.neg(1))))",
                "show(new Sub(new N(1, 4), new N(2, 4)))",
                "EIr.INSTANCE.children(new Use(E.neg(1))).size()",
                "show(new Sub(new Typed(E.n(1)), E.neg(1)))",
                "show(new Typed(E.neg(1)))",
                "show(new Sub(new Neg(E.n(1)) {}, E.n(1)))",
                "show(new Sub(new Outside(E.n(200)), E.n(3)))");

    assertThat(results.subList(0, 15))
        .containsExactly(
            "Outside(Checked(N(-1)))",
            "Sub(Checked(N(1)), N(1))",
            "N(12)",
            "If(N(-2), None)",
            "Shift(true, Shift(false, N(-1)))",
            "Sub(Column(\"id\"), Column(\"id\"))",
            "N(0)",
            "Sub(Secret, Secret)",
            "N(0)",
            "Sub(Opaque, Opaque)",
            "Sub(Alloc(N(-1)), Alloc(N(-1)))",
            "N(0)",
            "N(0)",
            "0",
            "Sub(Typed(N(1)), N(-1))")
        .inOrder();
    assertThat(results.get(15)).contains("Typed cannot be made: a copy would lose type");
    assertThat(results.get(16)).contains("the IR was compiled without p.Main$1");
    assertThat(results.get(17)).isEqualTo("N(13)");
  }

  @ParameterizedTest
  @EnumSource
  void stateThatIsEasilyMistaken(Compiler compiler) throws Exception {
    List<String> results =
        Program.in(temp, compiler)
            .with(
                "E",
                """
                @SuppressWarnings({"regraft:uncovered-state", "serial"}) @Ir public interface E {
                  default int precedence() { return 0; }
                  default List<E> children() { return List.of(); }
                  class Seq implements E {
                    private final List<E> steps;
                    public Seq(List<E> steps) { this.steps = steps; }
                    @Override public List<E> children() { return steps; }
                  }
                  record N(int value) implements E {}
                  record Sub(E left, E right) implements E {}
                  class Lit implements E {
                    private final int value;
                    public Lit(int value) { this.value = value; }
                    @Override public int precedence() { return 9; }
                    @Override public String toString() { return "" + value; }
                  }
                  class Name implements E {
                    private final String text;
                    public Name(String text) { this.text = text; }
                    public String getText() { return text; }
                  }
                  class Alias extends Name {
                    public final String text;
                    public Alias(String text, String original) { super(original); this.text = text; }
                  }
                  class Quoted extends Name {
                    private final String text;
                    public Quoted(String text) { super(text); this.text = text; }
                    @Override public String getText() { return text; }
                  }
                  class Extend implements E {
                    public final E operand;
                    public final boolean unsigned;
                    public Extend(E operand, boolean signed) { this.operand = operand; unsigned = !signed; }
                  }
                  class Block extends ArrayList<E> implements E {
                    public Block(Collection<E> body) { super(body); }
                  }
                  class Named extends LinkedHashMap<String, E> {
                    public Named(Map<String, E> all) { super(all); }
                  }
                  record Call(Named arguments) implements E {}
                  class Row implements E {
                    private final List<E> items;
                    public Row(List<E> items) { this.items = items; }
                    public List<?> getItems() { return items; }
                  }
                }
                """)
            .evaluate(
                "E",
                "E",
                "Sub(x, x) ~> N(0), N(1) ~> N(2)",
                "show(new Sub(new Lit(7), new Lit(2)))",
                "show(new Sub(new Alias(\"a\", \"b\"), new Alias(\"a\", \"c\")))",
                "show(new Sub(new Quoted(\"a\"), new Quoted(\"a\")))",
                "show(new Sub(new Block(List.of(new N(1))), new Block(List.of(new N(3)))))",
                "show(new Call(new Named(Map.of(\"a\", new N(1)))))",
                "show(new Row(List.of(new Seq(List.of(new N(1))))))",
                "show(new Extend(new N(1), true))");

    assertThat(results.subList(0, 6))
        .containsExactly(
            "Sub(Lit, Lit)",
            "Sub(Alias(\"a\", \"b\"), Alias(\"a\", \"c\"))",
            "N(0)",
            "Sub(Block([N(2)]), Block([N(3)]))",
            "Call(Named({\"a\": N(2)}))",
            "Row([Seq([N(2)])])")
        .inOrder();
    assertThat(results.get(6)).contains("no constructor or factory of Extend takes these values");
  }

  @ParameterizedTest
  @EnumSource
  void sortsOfALibraryWithAdaptersForWhatIsOdd(Compiler compiler) throws Exception {
    Path jar =
        Program.in(temp, Compiler.JAVAC)
            .with("Rel", "public interface Rel {}")
            .with("Rex", "public interface Rex {}")
            .with("Scan", "public record Scan(String table) implements Rel {}")
            .with("Filter", "public record Filter(Rel input, Rex test) implements Rel {}")
            .with("Exists", "public record Exists(Rel query) implements Rex {}")
            .with("Const", "public record Const(Object value) implements Rex {}")
            .with("Sort", "public record Sort(List<Key> keys) implements Rel {}")
            .with(
                "Key",
                "public final class Key { private final Object[] parts; public Key(Object... parts) { this.parts = parts; }"
                    + " public Object part(int i) { return parts[i]; } }")
            .with(
                "Minus",
                "public final class Minus implements Rex { private final Rex a, b; public Minus(Rex a, Rex b) {"
                    + " this.a = a; this.b = b; } public Rex getA() { return a; } public Rex getB() { return b; } }")
            .build()
            .options("-g:none", "-Xlint:-processing")
            .succeed()
            .jar();
    Program program = Program.in(temp, compiler);
    program.build().against(jar);
    List<String> results =
        program
            .with(
                "Plans",
                """
                @SuppressWarnings("regraft:cannot-rebuild")
                @Ir(adapts = Object.class, sorts = {Rel.class, Rex.class}, packages = "p")
                interface Plans {
                  @Adapts(Const.class) interface True {
                    static boolean matches(Const node) { return node.value().equals(true); }
                    static Rex create() { return new Const(true); }
                  }
                  @Adapts(Scan.class) @Identity interface Read {}
                  @Adapts(Key.class) interface By {
                    static Rex key(Key key) { return (Rex) key.part(0); }
                    static Key create(Rex key) { return new Key(key); }
                  }
                  static Object wrong(Object node) { return node; }
                }
                """)
            .evaluate(
                "Object",
                "Plans",
                """
                Filter(input, True) ~> input,
                Exists(Read("one")) ~> True,
                Exists(r @ Read("wrong")) ~> wrong(r),
                Sort([By(True), rest..]) ~> Sort(rest),
                Filter(Filter(input, Const(v)), c @ Const(v)) ~> Filter(input, c),
                """,
                "show(new Filter(new Scan(\"t\"), new Exists(new Filter(new Scan(\"one\"), new Const(true)))))",
                "show(new Sort(List.of(new Key(new Exists(new Scan(\"one\"))), new Key(new Const(1)))))",
                "show(new Filter(new Filter(new Scan(\"t\"), new Const(1000)), new Const(1000)))",
                "PlansIr.INSTANCE.equal(new Scan(\"t\"), new Scan(\"t\"))",
                "show(new Exists(new Scan(\"wrong\")))",
                "show(new Minus(new Exists(new Scan(\"one\")), new Const(1)))");

    assertThat(results.subList(0, 4))
        .containsExactly(
            "Read(\"t\")", "Sort([By(Const(1))])", "Filter(Read(\"t\"), Const(1000))", "false")
        .inOrder();
    assertThat(results.get(4)).containsMatch("throws .*Rex");
    assertThat(results.get(5)).contains("Minus cannot be made: its class file has no names");
  }

  @ParameterizedTest
  @EnumSource
  void anAdapterNeverTakesASubclassForItsOwnClass(Compiler compiler) throws Exception {
    List<String> results =
        Program.in(temp, compiler)
            .with(
                "Call",
                """
                class Call {
                  final String name;
                  final List<Call> arguments;
                  Call(String name, Call... arguments) { this.name = name; this.arguments = List.of(arguments); }
                  static class Over extends Call {
                    final int window;
                    Over(int window, Call... arguments) { super("sum", arguments); this.window = window; }
                  }
                }
                """)
            .with(
                "Calls",
                """
                @Ir(adapts = Object.class, sorts = {Call.class, StringBuilder.class}) interface Calls {
                  @Adapts(Call.class) interface Apply {
                    static Call create(String name, List<Call> arguments) {
                      return new Call(name, arguments.toArray(new Call[0]));
                    }
                  }
                }
                """)
            .evaluate(
                "Object",
                "Calls",
                "Apply(\"-\", [x, x]) ~> Apply(\"0\", [])",
                "show(new Call(\"-\", new Call.Over(1), new Call.Over(2)))",
                "show(new StringBuilder())",
                "show(new Call.Over(1, new Call(\"-\", new Call(\"x\"), new Call(\"x\"))))");

    assertThat(results.get(0)).startsWith("Apply(\"-\"");
    assertThat(results.get(1)).isEqualTo("<StringBuilder>");
    assertThat(results.get(2))
        .contains("p.Call$Over would come back from a rebuild as a plain p.Call");
  }

  @Test
  void aSealedIrComparesUncoveredStateAndNamesOperatorsApart() throws Exception {
    List<String> results =
        Program.in(temp, Compiler.JAVAC)
            .with(
                "E",
                """
                @SuppressWarnings("regraft:uncovered-state") @Ir public sealed interface E {
                  enum One { MINUS, @Identity READ }
                  enum Two { MINUS }
                  record Unary(@Operator(prefix = "Unary") One op, E operand) implements E {}
                  record Binary(@Operator Two op, E left, E right) implements E {}
                  record Zero() implements E {}
                  final class Col implements E {
                    final String name;
                    String table;
                    Col(String name) { this.name = name; }
                  }
                  static E col(String table) { Col col = new Col("id"); col.table = table; return col; }
                  static E minus(One op) {
                    return new Binary(Two.MINUS, new Unary(op, col("t")), new Unary(op, col("t")));
                  }
                }
                """)
            .evaluate(
                "E",
                "E",
                "Minus(x, x) ~> Zero(), Minus(Zero(), x) ~> UnaryMinus(x)",
                "show(new Binary(Two.MINUS, E.col(\"t\"), E.col(\"u\")))",
                "show(new Binary(Two.MINUS, E.minus(One.MINUS), E.col(\"u\")))",
                "show(E.minus(One.READ))");

    assertThat(results)
        .containsExactly(
            "Minus(Col(\"id\"), Col(\"id\"))",
            "UnaryMinus(Col(\"id\"))",
            "Minus(UnaryRead(Col(\"id\")), UnaryRead(Col(\"id\")))")
        .inOrder();
  }

  /** An incremental build compiles the new class alone, and no processor sees it. */
  @ParameterizedTest
  @EnumSource
  void aClassThatIsAddedLaterIsNamedWhereverItStands(Compiler compiler) throws Exception {
    Path earlier =
        Program.in(temp, compiler)
            .with(
                "E",
                """
                @Ir(packages = "p") public abstract class E {
                  public static class Neg extends E { public final E operand; public Neg(E operand) { this.operand = operand; } }
                  public static class Zero extends E {}
                  @RuleSet(ir = E.class) @Patterns("Neg(Zero) ~> Zero") public interface Rules {}
                }
                """)
            .build()
            .succeed()
            .classes;
    Program program = Program.in(temp, compiler).with("Late", "class Late extends E {}");
    program.with("Tiny", "class Tiny extends E.Zero {}").build().against(earlier);
    List<String> results =
        program.evaluate(
            "E",
            "E",
            "Neg(Neg(x)) ~> x",
            "show(new Neg(new Late()))",
            "Rewriter.bottomUp(E_RulesMatcher.INSTANCE).rewrite(new Neg(new Tiny()))");

    assertThat(results.get(0)).contains("the IR was compiled without p.Late");
    assertThat(results.get(1)).contains("the IR was compiled without p.Tiny");
  }
}
