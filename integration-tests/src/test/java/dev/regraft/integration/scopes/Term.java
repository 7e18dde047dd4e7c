package dev.regraft.integration.scopes;

import dev.regraft.annotations.Children;
import dev.regraft.annotations.Ir;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An IR with binders, and with each kind of field that can hold a marked child. */
@Ir
sealed interface Term {
  record Const(long value) implements Term {}

  record Var(String name) implements Term {}

  /** Becomes the depth of its context. */
  record Depth() implements Term {}

  record Neg(Term operand) implements Term {}

  record Add(Term left, Term right) implements Term {}

  record Mul(Term left, Term right) implements Term {}

  record Let(String name, Term value, Term body) implements Term {}

  record Lambda(String name, Term body) implements Term {}

  record App(Term function, Term argument) implements Term {}

  record If(Term test, Term then, Term otherwise) implements Term {}

  record Call(String function, Term argument) implements Term {}

  record Block(List<Term> statements) implements Term {}

  record Assign(String name, Term value) implements Term {}

  record When(Term test, Term result) {}

  record Case(@Children List<When> whens, Optional<Term> otherwise) implements Term {}

  record Try(Term body, @Nullable Term handler) implements Term {}

  /** Its constructor refuses a constant beside a variable or a depth, as a check of types might. */
  record Same(Term left, Term right) implements Term {
    public Same {
      if (left instanceof Const && right instanceof Var) {
        throw new IllegalArgumentException("mixed");
      } else if (left instanceof Const && right instanceof Depth) {
        throw new AssertionError("mixed");
      }
    }
  }

  static String print(Term term) {
    return TermIr.INSTANCE.print(term, 2000);
  }
}
