package dev.regraft.integration.trace;

import dev.regraft.annotations.Ir;
import java.util.List;
import java.util.Optional;

@Ir
sealed interface Term {
  Term X = new Var("x");
  Term Y = new Var("y");

  record Const(long value) implements Term {}

  record Var(String name) implements Term {}

  record Neg(Term operand) implements Term {}

  record Add(Term left, Term right) implements Term {}

  record Sub(Term left, Term right) implements Term {}

  record Mul(Term left, Term right) implements Term {}

  record Div(Term left, Term right) implements Term {}

  record Load(Term address, Optional<Term> gate) implements Term {}

  record Call(String function, List<Term> args) implements Term {}
}
