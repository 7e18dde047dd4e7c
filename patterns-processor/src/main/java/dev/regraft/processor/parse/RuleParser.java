package dev.regraft.processor.parse;

import dev.regraft.annotations.Rule;
import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Report;
import dev.regraft.processor.diagnostic.Source;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.java.Annotations;
import dev.regraft.processor.parse.RuleSyntax.ForHeader;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Parses a block of rules, or the head of a {@code @Rule} method. It goes on after a fault. */
public final class RuleParser {
  /** What a text holds. {@code unreadable} names the patterns whose definitions have faults. */
  public record Parsed(
      List<RuleSyntax> rules, List<Definition> definitions, Set<String> unreadable) {}

  private final Tokens tokens;
  private final PatternParser patterns;
  private final ExprParser expressions;
  private final Report report;
  private final boolean onMethod;
  private final Parsed parsed = new Parsed(new ArrayList<>(), new ArrayList<>(), new HashSet<>());

  private RuleParser(Source source, Report report) {
    tokens = new Tokens(source);
    patterns = new PatternParser(tokens);
    expressions = new ExprParser(tokens);
    this.report = report;
    onMethod = Annotations.has(source.element(), Rule.class);
  }

  public static Parsed parse(Source source, Report report) {
    RuleParser parser = new RuleParser(source, report);
    if (parser.onMethod) {
      report.attempt(parser::methodHead);
    } else {
      parser.items(List.of());
    }
    return parser.parsed;
  }

  /** Returns the tokens of a text, without its comments and its layout. */
  public static List<String> words(Source source) {
    return Lexer.split(source).stream().map(Token::text).toList();
  }

  private void methodHead() {
    item(List.of());
    if (!tokens.atEnd()) {
      throw tokens.unexpected("the end of the rule");
    }
  }

  /** Returns whether all of them could be read. */
  private boolean items(List<ForHeader> loops) {
    boolean sound = true;
    while (!tokens.atEnd() && (loops.isEmpty() || !tokens.at("}"))) {
      int start = tokens.position();
      try {
        item(loops);
      } catch (Problem problem) {
        report.error(problem);
        tokens.recover(start, !loops.isEmpty());
        sound = false;
      }
    }
    return sound;
  }

  private void item(List<ForHeader> loops) {
    if (tokens.at("for")) {
      tokens.nested(() -> forBlock(loops));
      tokens.accept(",");
      return;
    }
    if (tokens.at("@") && tokens.peek(1).is("context") && tokens.peek(2).isName()) {
      throw Problem.at(
          tokens.peek().span(), Tag.SYNTAX, "declare the context as @RuleSet(context = X.class)");
    }
    if (tokens.at("pattern")
        && tokens.peek(1).isName()
        && !tokens.peek(1).is("if")
        && !tokens.atLet(1)) {
      if (onMethod || !loops.isEmpty()) {
        throw Problem.at(
            tokens.peek().span(), Tag.SYNTAX, "name a pattern at the top level of @Patterns");
      }
      String name = tokens.peek(1).text();
      parsed.unreadable.add(name);
      Definition definition = definition();
      endOfItem(loops);
      parsed.definitions.add(definition);
      parsed.unreadable.remove(name);
    } else {
      RuleSyntax rule = rule(loops);
      // What comes before a stray token is only part of a rule, and its faults would mislead.
      endOfItem(loops);
      parsed.rules.add(rule);
    }
  }

  private void endOfItem(List<ForHeader> loops) {
    if (!tokens.accept(",") && !tokens.atEnd() && (loops.isEmpty() || !tokens.at("}"))) {
      throw tokens.unexpected(
          onMethod ? "'if', 'let' or the end of the rule" : "',' after the rule");
    }
  }

  private ForHeader forBlock(List<ForHeader> outer) {
    Token first = tokens.take();
    Name variable = tokens.name("a name for the operation");
    tokens.expect("in");
    Name group = tokens.at("[") ? null : tokens.name("a group or '['");
    tokens.expect("[");
    List<Name> ops = null;
    if (tokens.accept("*")) {
      tokens.expect("]");
    } else if (tokens.at("]")) {
      throw tokens.unexpected("operations or '*'");
    } else {
      ops = tokens.separated("]", () -> tokens.name("an operation"));
    }
    ForHeader header = new ForHeader(variable, group, ops, tokens.since(first));
    if (!tokens.at("{") && !tokens.peek().isName()) {
      throw tokens.unexpected("'{'");
    }
    // Without its brace the block is still read as one, or its rules would seem to have faults.
    boolean opened = report.attempt(() -> tokens.expect("{"));
    if (tokens.at("}")) {
      throw tokens.unexpected("a rule");
    }
    int before = parsed.rules.size();
    boolean sound = items(Stream.concat(outer.stream(), Stream.of(header)).toList());
    if (!tokens.accept("}")) {
      // The block has swallowed the rules after it, and a fault among them may be the same slip.
      parsed.rules.subList(before, parsed.rules.size()).clear();
      throw opened && sound
          ? tokens.unexpected("'}'")
          : Problem.consequence(header.span(), Tag.SYNTAX);
    }
    return header;
  }

  private Definition definition() {
    Token first = tokens.take();
    Name name = tokens.name("a name for the pattern");
    List<Name> parameters =
        tokens.accept("(") ? tokens.separated(")", () -> tokens.name("a parameter")) : List.of();
    tokens.expect("=");
    return new Definition(name, parameters, patterns.pattern(), tokens.since(first));
  }

  private RuleSyntax rule(List<ForHeader> loops) {
    Name label = null;
    if (!onMethod && tokens.peek().isName() && tokens.peek(1).is(":")) {
      label = tokens.name("a label");
      tokens.take();
    }
    Token first = tokens.peek();
    boolean isScope = atScope();
    if (isScope) {
      tokens.take();
      if (tokens.atNamedField()) {
        throw Problem.at(tokens.peek().span(), Tag.SYNTAX, "put the label before the word scope");
      }
    }
    PatternSyntax pattern = patterns.pattern();
    List<RuleSyntax.Clause> clauses = new ArrayList<>();
    while (tokens.at("if") || tokens.at("let")) {
      clauses.add(clause());
    }
    boolean mayDecline = !tokens.at("~>");
    if (!onMethod && !isScope && tokens.accept("<~>")) {
      PatternSyntax other = patterns.pattern();
      return new RuleSyntax(
          loops, label, false, pattern, clauses, null, other, false, tokens.since(first));
    }
    if (onMethod && (tokens.at("~>") || tokens.at("=>") || tokens.at("<~>"))) {
      throw Problem.at(
          tokens.peek().span(), Tag.SYNTAX, "the method is the rule's result; remove the arrow");
    }
    if (!onMethod && !tokens.accept("~>") && !tokens.accept("=>")) {
      throw tokens.unexpected("'~>' or '=>'");
    }
    ExprSyntax result = onMethod ? null : expressions.expression();
    return new RuleSyntax(
        loops, label, isScope, pattern, clauses, result, null, mayDecline, tokens.since(first));
  }

  /** The word is reserved only before a name or a pattern with ^, so it can still be a binding. */
  private boolean atScope() {
    if (!tokens.at("scope")) {
      return false;
    }
    int open = 0;
    for (int ahead = 1; ; ahead++) {
      Token token = tokens.peek(ahead);
      if (token.kind() == Token.Kind.END
          || (open == 0 && (token.is("if") || tokens.atLet(ahead) || token.is(",")))
          || token.is("~>")
          || token.is("<~>")
          || token.is("=>")) {
        return false;
      } else if (token.is("^") || (ahead == 1 && token.isName())) {
        return true;
      }
      open += token.nesting();
    }
  }

  private RuleSyntax.Clause clause() {
    Name name = null;
    if (tokens.take().is("let")) {
      name = tokens.binding("a name after let");
      tokens.expect("=");
    }
    return new RuleSyntax.Clause(name, expressions.expression());
  }
}
