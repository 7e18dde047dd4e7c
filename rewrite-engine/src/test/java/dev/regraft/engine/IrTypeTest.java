package dev.regraft.engine;

import static com.google.common.truth.Truth.assertThat;
import static dev.regraft.engine.Term.IR;
import static dev.regraft.engine.Term.parse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import org.junit.jupiter.api.Test;

final class IrTypeTest {
  @Test
  void topologicalOrderPutsChildrenFirstAndSharedNodesOnce() {
    Term shared = parse("f(a)");
    Term root = Term.of("h", shared, Term.of("g", shared));
    assertThat(IR.topologicalOrder(root).stream().map(Term::name))
        .containsExactly("a", "f", "g", "h")
        .inOrder();
  }

  @Test
  void equalityIgnoresSharingAndSeesTheDeepestDifference() {
    Term shared = parse("f(a)");
    assertThat(IR.equal(Term.of("h", shared, shared), parse("h(f(a),f(a))"))).isTrue();
    assertThat(IR.equal(ScaleTest.diamond(200), ScaleTest.diamond(200))).isTrue();
    assertThat(IR.equal(ScaleTest.diamond(200), ScaleTest.diamond(201))).isFalse();
    assertThat(IR.equal(ScaleTest.chain("a", 50_000), ScaleTest.chain("b", 50_000))).isFalse();
  }

  @Test
  void equalityDoesNotEnterWhatBothGraphsShare() {
    // Reading this child would fail.
    Term shared = new Term("f", Collections.singletonList(null));
    Term a = shared;
    Term b = shared;
    for (int i = 0; i < 200; i++) {
      a = Term.of("h", a, a);
      b = Term.of("h", b, b);
    }
    assertThat(IR.equal(a, b)).isTrue();
    assertThat(IR.equal(Term.of("h", parse("x"), a), Term.of("h", parse("y"), b))).isFalse();
  }

  @Test
  void substitutionIsSimultaneousAndDoesNotSearchValues() {
    IdentityHashMap<Term, Term> replacements = new IdentityHashMap<>();
    replacements.put(parse("x"), parse("h(x,y)"));
    replacements.put(parse("y"), parse("x"));
    replacements.put(parse("g(y)"), parse("g(y)"));
    assertThat(IR.substitute(parse("k(x,f(y),g(y))"), replacements).text())
        .isEqualTo("k(h(x,y),f(x),g(y))");
  }

  @Test
  void mergeMakesEqualSubgraphsOneObject() {
    Term merged = IR.merge(parse("k(h(f(a),a),h(f(a),a))"));
    assertThat(merged.text()).isEqualTo("k(h(f(a),a),h(f(a),a))");
    assertThat(IR.size(merged)).isEqualTo(4);
  }

  @Test
  void printingEscapesAndStopsAtItsLimit() {
    assertThat(IR.print(Term.of("f", Term.of("\""))))
        .isEqualTo("Term(\"f\", [Term(\"\\\"\", [])])");
    assertThat(IR.print(ScaleTest.diamond(200), 12)).isEqualTo("Term(\"h\", [T...");
  }

  @Test
  void withChildrenChecksTheirNumber() {
    assertThat(IR.withChildren(parse("f(a)"), List.of(parse("b"))).text()).isEqualTo("f(b)");
    assertThrows(IllegalArgumentException.class, () -> IR.withChildren(parse("f(a)"), List.of()));
  }
}
