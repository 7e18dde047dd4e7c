package dev.regraft.examples.paths;

import dev.regraft.annotations.Extractor;
import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;
import dev.regraft.examples.paths.PathExpr.Literal;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The algebra of paths. It is confluent: rules may fire in any order, at any place. */
@RuleSet(ir = PathExpr.class)
@Patterns(
    """
    parentOfJoin:   Parent(Join(a, @segment)) ~> a,
    foldJoin:       Join(Literal(x), Literal(y)) ~> Literal(x.resolve(y)),
    lastSuffixWins: WithSuffix(WithSuffix(a, @oneSuffix), s) ~> WithSuffix(a, s),

    // Parent(Join("x", "y")) is "x" by the first rule and Parent("x/y") by the second.
    // Folding every operation brings such pairs together again.
    foldParent:     Parent(Literal(x)) ~> Literal(Lexical.parent(x)),
    foldSuffix:     WithSuffix(Literal(x), s) ~> Literal(Lexical.withSuffix(x, s)),

    joinEmpty:      Join[a, @empty] ~> a,
    joinAbsolute:   Join(_, b @ Literal(x)) if x.isAbsolute() ~> b,
    parentOfSuffix: Parent(WithSuffix(a, _)) ~> Parent(a),
    suffixOfJoin:   WithSuffix(Join(a, @segment(x)), s) ~> Join(a, Literal(Lexical.withSuffix(x, s))),

    // With this, the rules above serve for names too, and siblings share their parent.
    nameIsSibling:  WithName(a, name) ~> Join(Parent(a), Literal(name)),
    """)
final class Simplify {
  private Simplify() {}

  /** Not "x/y", "/x" or "", and not a parameter, which could be any of those. */
  @Extractor
  static @Nullable Path segment(Literal literal) {
    return Lexical.isSegment(literal.value()) ? literal.value() : null;
  }

  @Extractor
  static boolean empty(Literal literal) {
    return Lexical.isEmpty(literal.value());
  }

  /** A later suffix replaces only half of ".tar.gz", and after "" it replaces an older one. */
  @Extractor
  static boolean oneSuffix(String suffix) {
    return suffix.lastIndexOf('.') == 0;
  }
}
