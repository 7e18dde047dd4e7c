package dev.regraft.integration.shapes;

import static com.google.common.truth.Truth.assertThat;
import static dev.regraft.engine.GraphRewrite.graphRewrite;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.Rule;
import dev.regraft.annotations.RuleSet;
import dev.regraft.integration.shapes.Alu.Binary;
import dev.regraft.integration.shapes.Alu.BinaryOp;
import dev.regraft.integration.shapes.Alu.Imm;
import dev.regraft.integration.shapes.Alu.Poison;
import dev.regraft.integration.shapes.Alu.Register;
import dev.regraft.integration.shapes.Alu.Swap;
import dev.regraft.integration.shapes.Alu.Unary;
import dev.regraft.integration.shapes.Alu.UnaryOp;
import dev.regraft.integration.shapes.Alu.Undefined;
import dev.regraft.integration.shapes.Instruction.Opcode;
import java.util.List;
import org.junit.jupiter.api.Test;

final class OperatorsTest {
  private static final Alu SP = Register.STACK_POINTER;

  @RuleSet(ir = Alu.class)
  @Patterns(
      """
      Add[x, Zero] ~> x,
      Sub(x, x) ~> Zero,
      Sub(Zero, x) ~> Neg(x),
      Binary(_, Poison, _) | Binary(_, _, Poison) ~> Poison,
      Unary { operand: Undefined, .. } ~> Undefined,
      for op in involution [*] { op(op(x)) ~> x },
      for op in commutative [*] { op(c @ Imm(_), x @ !Imm(_)) ~> op(x, c) },
      """)
  static final class AluRules {
    @Rule("for op in additive [*] { op(Imm(a), Imm(b)) }")
    static Alu fold(BinaryOp op, int a, int b) {
      return new Imm(op == BinaryOp.ADD ? a + b : a - b);
    }
  }

  @RuleSet(ir = Alu.class)
  @Patterns("for op in atom [*] { Swap(x @ op { .. }) ~> x }")
  static final class Atoms {}

  @RuleSet(ir = Instruction.class)
  @Patterns(
      """
      Add([x, Const(_, Some(0))], _) ~> x,
      Add([Mul([a, b], _), c], _) ~> MulAcc([a, b, c], None),
      """)
  static final class Fuse {}

  @Test
  void eachConstantIsAnOperation() {
    assertThat(simplified(new Binary(BinaryOp.ADD, Register.ZERO, SP))).isEqualTo(SP);
    assertThat(simplified(new Binary(BinaryOp.SUB, SP, SP))).isEqualTo(Register.ZERO);
    assertThat(simplified(new Binary(BinaryOp.SUB, Register.ZERO, SP)))
        .isEqualTo(new Unary(SP, UnaryOp.NEG));
    Alu other = new Binary(BinaryOp.MUL_HI, SP, SP);
    assertThat(simplified(other)).isSameInstanceAs(other);
    assertThat(AluIr.INSTANCE.print(other)).isEqualTo("MulHi(StackPointer, StackPointer)");
  }

  @Test
  void aRebuildKeepsTheOperator() {
    Alu zero = new Binary(BinaryOp.SUB, SP, SP);
    assertThat(simplified(new Unary(zero, UnaryOp.NOT)))
        .isEqualTo(new Unary(Register.ZERO, UnaryOp.NOT));
    assertThat(AluIr.INSTANCE.equal(new Unary(SP, UnaryOp.NOT), new Unary(SP, UnaryOp.NEG)))
        .isFalse();
  }

  @Test
  void singletonsGoByTheNameOfTheirClass() {
    assertThat(simplified(new Binary(BinaryOp.MUL_HI, SP, Poison.INSTANCE)))
        .isEqualTo(Poison.INSTANCE);
    assertThat(simplified(new Unary(Undefined.THE_ONE, UnaryOp.NOT))).isEqualTo(Undefined.THE_ONE);
  }

  @Test
  void groupsComeFromConstantsEnumsRecordsAndSealedTypes() {
    assertThat(simplified(new Binary(BinaryOp.SUB, new Imm(5), new Imm(3)))).isEqualTo(new Imm(2));
    assertThat(simplified(new Binary(BinaryOp.MUL_HI, new Imm(5), SP)))
        .isEqualTo(new Binary(BinaryOp.MUL_HI, SP, new Imm(5)));
    assertThat(simplified(new Swap(new Swap(SP)))).isEqualTo(SP);
    assertThat(simplified(new Unary(new Unary(SP, UnaryOp.NOT), UnaryOp.NOT))).isEqualTo(SP);
    Alu mixed =
        new Unary(new Unary(new Binary(BinaryOp.SUB, new Imm(5), SP), UnaryOp.NEG), UnaryOp.NOT);
    assertThat(simplified(mixed)).isSameInstanceAs(mixed);
    for (Alu atom : List.of(SP, Register.ZERO, Poison.INSTANCE, Undefined.THE_ONE, new Imm(1))) {
      assertThat(graphRewrite(OperatorsTest_AtomsMatcher.INSTANCE, new Swap(atom))).isEqualTo(atom);
    }
    assertThat(OperatorsTest_AtomsMatcher.INSTANCE.apply(new Swap(mixed), "")).isNull();
  }

  @Test
  void oneClassServesForAllOperations() {
    Instruction zero = new Instruction(Opcode.CONST, List.of(), 0L);
    Instruction two = new Instruction(Opcode.CONST, List.of(), 2L);
    Instruction sum = of(Opcode.ADD, of(Opcode.MUL, two, of(Opcode.ADD, two, zero)), two);
    assertThat(graphRewrite(OperatorsTest_FuseMatcher.INSTANCE, sum))
        .isEqualTo(of(Opcode.MUL_ACC, two, two, two));
  }

  private static Instruction of(Opcode opcode, Instruction... inputs) {
    return new Instruction(opcode, List.of(inputs), null);
  }

  private static Alu simplified(Alu node) {
    return graphRewrite(OperatorsTest_AluRulesMatcher.INSTANCE, node);
  }
}
