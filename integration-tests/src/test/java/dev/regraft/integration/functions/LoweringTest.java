package dev.regraft.integration.functions;

import static com.google.common.truth.Truth.assertThat;

import dev.regraft.annotations.PatternFunctions;
import dev.regraft.annotations.Patterns;
import dev.regraft.integration.functions.Source.Add;
import dev.regraft.integration.functions.Source.Call;
import dev.regraft.integration.functions.Source.Const;
import dev.regraft.integration.functions.Source.Load;
import dev.regraft.integration.functions.Source.Mul;
import dev.regraft.integration.functions.Source.Sub;
import dev.regraft.integration.functions.Source.Var;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Functions whose results build another IR. */
final class LoweringTest {
  private static final Source X = new Var("x");

  @PatternFunctions(ir = Source.class)
  interface Select {
    @Patterns(
        """
        Const(c) ~> Imm(c),
        Var(name) ~> Arg(name),
        Add[x, Const(c)] ~> AddImm(reg(x), c),
        Add(x, load @ Load(p)) if uses(load) == 1 ~> AddMem(reg(x), address(p)),
        for op in [Add, Mul] { op(a, b) ~> op(reg(a), reg(b)) },
        Sub(a, b) if reg(a) == reg(b) ~> Imm(0),
        Sub(a, b) ~> reg(Add(a, Neg(b))),
        Neg(x) ~> isConstant(x) ? Imm(0) : Neg(reg(x)),
        Load(p) ~> Fetch(address(p)),
        Call(xs) ~> Invoke([reg(x) for x in xs]),
        """)
    Machine.Insn reg(Source e);

    @Patterns("Add[x, Const(c)] ~> Offset(reg(x), c), x ~> Offset(reg(x), 0)")
    Machine.Offset address(Source e);

    @Patterns("Const(0) ~> true, _ ~> false")
    boolean isConstant(Source e);

    @Patterns("Neg(x) ~> onto(x, Neg(rest)), _ ~> [reg(e), rest]")
    List<Machine.Insn> onto(Source e, Machine.Insn rest);
  }

  @PatternFunctions(ir = Source.class)
  interface Unlowered {
    @Patterns("Neg(Neg(x)) ~> plain(x), Sub(a, b) ~> Add(plain(a), Neg(plain(b))), x ~> x")
    Source plain(Source e);
  }

  private static Machine select(Source root) {
    return new LoweringTest_SelectImpl(root).reg(root);
  }

  private static String selected(Source root) {
    return MachineIr.INSTANCE.print(select(root));
  }

  @Test
  void resultsBuildTheIrOfTheReturnType() {
    assertThat(selected(new Call(List.of(new Mul(X, new Add(new Const(4), X))))))
        .isEqualTo("Invoke([Mul(Arg(\"x\"), AddImm(Arg(\"x\"), 4))])");
  }

  @Test
  void anArgumentBuildsTheIrOfItsParameter() {
    assertThat(selected(new Sub(X, new Var("y")))).isEqualTo("Add(Arg(\"x\"), Neg(Arg(\"y\")))");
  }

  @Test
  void aLoadIsFoldedOnlyWhereItHasOneUse() {
    Source load = new Load(new Add(X, new Const(8)));
    assertThat(selected(new Add(X, load))).isEqualTo("AddMem(Arg(\"x\"), Offset(Arg(\"x\"), 8))");
    Machine twice = select(new Mul(new Add(X, load), load));
    assertThat(
            MachineIr.INSTANCE.topologicalOrder(twice).stream()
                .map(MachineIr.INSTANCE::operationName)
                .toList())
        .containsExactly("Arg", "Offset", "Fetch", "Add", "Mul");
  }

  @Test
  void whatWasSharedStaysShared() {
    assertThat(MachineIr.INSTANCE.size(select(Source.diamond(200)))).isEqualTo(201);
  }

  @Test
  void builtNodesAreComparedWithoutTheirOwnEquals() {
    assertThat(selected(new Sub(Source.negated(X, 50_000), Source.negated(X, 50_000))))
        .isEqualTo("Imm(0)");
  }

  @Test
  void aBuiltNodeIsAKeyByIdentity() {
    Source deep = Source.negated(X, 50_000);
    List<Machine.Insn> both = new LoweringTest_SelectImpl(deep).onto(deep, new Machine.Imm(1));
    assertThat(MachineIr.INSTANCE.size(both.get(1))).isEqualTo(50_001);
  }

  @Test
  void aResultMayEqualTheNode() {
    Unlowered functions = new LoweringTest_UnloweredImpl();
    assertThat(functions.plain(Source.negated(X, 4))).isSameInstanceAs(X);
    assertThat(functions.plain(new Sub(X, X))).isEqualTo(new Add(X, new Source.Neg(X)));
  }
}
