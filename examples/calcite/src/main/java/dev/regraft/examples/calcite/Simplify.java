package dev.regraft.examples.calcite;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.Rule;
import dev.regraft.annotations.RuleSet;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.SqlKind;
import org.jspecify.annotations.Nullable;

/**
 * Laws of SQL's three-valued logic. Each keeps the value of an expression, NULL included, its type
 * and its errors: an operand is dropped only if it is safe, or in a branch that is never taken.
 */
@RuleSet(ir = Calcite.class)
@Patterns(
    """
    notConstant: Not(Bool(b)) ~> Bool(!b),
    notNull:     Not(Null()) ~> Null(),

    andFalse: all @ And[f @ Bool(false), ..] if safe(all) ~> f,
    orTrue:   all @ Or[t @ Bool(true), ..] if safe(all) ~> t,
    // These two drop every copy at once, where one firing for each would copy the list each time.
    andTrue:  And(terms @ [.., t @ Bool(true), ..]) ~> And([x for x in terms if x != t]),
    orFalse:  Or(terms @ [.., f @ Bool(false), ..]) ~> Or([x for x in terms if x != f]),
    andOr:    And[x, or @ Or[x, ..]] if deterministic(x) && safe(or) ~> x,
    orAnd:    Or[x, and @ And[x, ..]] if deterministic(x) && safe(and) ~> x,

    for op in comparison [*] {
      compareNull:      op[Null(), x] if safe(x) ~> Null(),
      compareConstants: op(Exact(a), Exact(b)) ~> Bool(op.holds(a.compareTo(b))),
      literalLast:      op(a @literal, b @ !@literal) ~> Comparison(op.mirrored(), b, a),
    }
    equalsTrue:  Eq(x, Bool(true)) | Ne(x, Bool(false)) ~> x,
    equalsFalse: Eq(x, Bool(false)) | Ne(x, Bool(true)) ~> Not(x),
    reflexive:   (Eq | Le | Ge)(x @ !@floating, x) if deterministic(x) && safe(x)
                   ~> Or([IsNotNull(x), Null(type: Bool(true).getType())]),
    irreflexive: (Ne | Lt | Gt)(x @ !@floating, x) if deterministic(x) && safe(x)
                   ~> And([IsNull(x), Null(type: Bool(true).getType())]),

    nullIsNull:    IsNull(Null()) ~> Bool(true),
    nullIsNotMore: (IsNotNull | IsTrue)(Null()) ~> Bool(false),
    neverNull:     IsNull(x @notNull) if safe(x) ~> Bool(false),
    alwaysPresent: IsNotNull(x @notNull) if safe(x) ~> Bool(true),
    twoValued:     IsTrue(x @notNull) ~> x,

    // A CASE of one operand is that operand, cast to the type of the CASE.
    caseTaken:   Case([Bool(true), result, ..]) ~> Case([result]),
    caseSkipped: Case([Bool(false) | Null(), _, rest..]) ~> Case(rest),
    caseSame:    Case([condition, x, x]) if safe(condition) ~> Case([x]),
    caseBoolean: Case([condition, Bool(true), Bool(false)]) ~> IsTrue(condition),
    """)
final class Simplify {
  private Simplify() {}

  /** {@code x OR x} is {@code x}. As a pattern, {@code Or[x, x, rest..]} would try every pair. */
  @Rule("for op in junction [*] { op(terms) }")
  static @Nullable RexNode repeatedTerms(JunctionOp op, List<RexNode> terms) {
    Set<RexNode> seen = termSet();
    List<RexNode> kept =
        terms.stream().filter(term -> seen.add(term) || !Calcite.deterministic(term)).toList();
    return kept.size() < terms.size() ? Calcite.Junction.create(op, kept) : null;
  }

  /** {@code x OR NOT x} is true, unless {@code x} is null. */
  @Rule("for op in junction [*] { op(terms) }")
  static @Nullable RexNode oppositeTerms(JunctionOp op, List<RexNode> terms) {
    Set<RexNode> all = termSet();
    all.addAll(terms);
    boolean opposed =
        terms.stream()
            .filter(term -> term.isA(SqlKind.NOT))
            .map(not -> Calcite.Unary.operand((RexCall) not))
            .anyMatch(x -> all.contains(x) && Calcite.notNull(x) && Calcite.deterministic(x));
    return opposed && terms.stream().allMatch(Calcite::safe)
        ? Calcite.Bool.create(!op.neutral())
        : null;
  }

  /** The pass merges equal subgraphs, so identity serves, and RexCall's equals is never needed. */
  private static Set<RexNode> termSet() {
    return Collections.newSetFromMap(new IdentityHashMap<>());
  }
}
