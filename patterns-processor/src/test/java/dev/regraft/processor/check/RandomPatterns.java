package dev.regraft.processor.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes sets of rules from so few parts that they often cover each other. */
final class RandomPatterns {
  private static final Pattern HOLE = Pattern.compile("<(\\w+)>");

  /** What may stand in each hole. A {@code closed} pattern binds nothing. */
  private static final Map<String, List<String>> GRAMMAR =
      Map.of(
          "node",
          choices(
              "_; _; x; x; y; y; x @ <closed>; <closed>; <closed>; !x; !Neg(y); Const(a);"
                  + " Neg(<node>); @const(a); @const(!a); (Neg(x) | Ret(x))"),
          "rich",
          choices(
              "<node>; <node>; <node>; Cast(<node>, <width>); Ret(<option>); Ret(y); Bool(<truth>);"
                  + " Load(<node>, <option>); Boxed(1); Boxed(o); Typed(<node>); @firstLine; x @"
                  + " @firstLine; Typed { line: 1, .. }; Typed { operand: y, width: <width>, line:"
                  + " _ }; Add[<node>, <node>]; Max(<list>); Max(r); !Max[<closed>, ..]; Compare(t,"
                  + " _, y)"),
          "closed",
          choices(
              "Const(_); Const(0); Const(1); Const(!0); Const(0 | 1); Var(_); Neg(_); @zero;"
                  + " !<closed>; (<closed> | <closed>)"),
          "option",
          choices("_; None; Some(<node>); !None"),
          "width",
          choices("_; w; BYTE; LONG; !BYTE"),
          "truth",
          choices("_; true; false"),
          "list",
          choices(
              "[]; [<node>]; [<node>, <node>]; [<node>, ..]; [.., <node>]; [<node>, .., <node>];"
                  + " [.., <node>, <node>]; [(<node>)..]; [<node>, (<node>)..]; [.., <node>, ..];"
                  + " [.., <node>, .., <node>, ..]; [r.., <node>, r..]; ![<node>, ..];"
                  + " [(<closed>).., <node>, ..]"));

  /** The roots of the rules of one set. */
  private static final List<List<String>> THEMES =
      List.of(
          choices("Add(<node>, <node>); Add[<node>, <node>]"),
          choices("Add(<rich>, <rich>); Add[<rich>, _]; Add(x, x); Add(x @ <closed>, x)"),
          choices("Neg(<rich>); Neg(<rich>); !Neg(<node>)"),
          choices("Binary { .. }; (Add | Mul)[<node>, <node>]; Mul(<node>, _); Div(_, <node>)"),
          choices("Lt(<node>, _); Eq[_, <node>]; Compare(t, <node>, _); Compare(!LT, _, <node>)"),
          choices("Cast(<node>, <width>); Load(<node>, <option>); Ret(<option>)"),
          choices("Max(<list>)"),
          choices("Max([<closed>, ..]); Max([.., <closed>]); Max([_, <closed>]); Max([<closed>])"),
          choices("Max(<list>); Max[<node>, ..]; Max[<node>, <node>]; Max[<node>, <node>, ..]"),
          choices(
              "Add*[<node>, ..]; Add*[<node>, <node>]; Add*[<node>, <node>, rest..];"
                  + " Add*[<node>, <node>, <node>]; Add*[_, _, <node>, ..]; Add(<node>, <node>)"));

  private final Random random;

  RandomPatterns(long seed) {
    random = new Random(seed);
  }

  private static List<String> choices(String text) {
    return List.of(text.split("; "));
  }

  /** Returns rules that each give a {@code Var} with their position as its name. */
  List<String> nextSet(int size) {
    List<String> theme = pick(THEMES);
    List<String> rules = new ArrayList<>();
    for (int i = 0; i < size; i++) {
      String arrow =
          pick(choices("~> %s; ~> %s; ~> %s; ~> %s; if false ~> %s; => true ? null : %s"));
      rules.add(fill(pick(theme)) + " " + arrow.formatted("Var(\"" + i + "\")"));
    }
    return rules;
  }

  private String fill(String template) {
    return HOLE.matcher(template)
        .replaceAll(hole -> Matcher.quoteReplacement(fill(pick(GRAMMAR.get(hole.group(1))))));
  }

  private <T> T pick(List<T> options) {
    return options.get(random.nextInt(options.size()));
  }
}
