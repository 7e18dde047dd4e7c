package dev.regraft.processor.resolve;

import static java.util.Objects.requireNonNull;

import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Span;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.ir.Field;
import dev.regraft.processor.rule.Arrangements;
import dev.regraft.processor.rule.Extractor;
import dev.regraft.processor.rule.Mark;
import dev.regraft.processor.rule.Pattern;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Splits the pattern of a scope rule into copies that each mark one child, with no alternative and
 * no other order on the way to it. So the path of each copy's child is known.
 *
 * @param span that of the pattern
 */
record MarkedChildren(Span span) {
  List<Pattern> of(Pattern pattern) {
    return copies(pattern, "").stream().distinct().toList();
  }

  private List<Pattern> copies(Pattern pattern, String path) {
    if (!pattern.contains(Mark::is)) {
      throw misplaced(
          "a scope rule must mark a child with ^ in each alternative, as in Let(name, value, ^)");
    } else if (Mark.is(pattern)) {
      return List.of(Mark.at(path.isEmpty() ? Mark.ANY_CHILD : path));
    } else if (path.isEmpty() && pattern instanceof Pattern.Bind bind && Mark.is(bind.inner())) {
      throw misplaced("a ^ that stands alone marks any child of any node, and takes no name");
    } else if (pattern instanceof Pattern.Or or) {
      return or.alternatives().stream().flatMap(each -> copies(each, path).stream()).toList();
    } else if (pattern instanceof Pattern.Node node && path.isEmpty()) {
      return orders(node).stream()
          .flatMap(order -> inside(order, i -> childField(order, i)).stream())
          .toList();
    } else if (pattern instanceof Pattern.Extract helper && helper.extractor().method() == null) {
      return inside(helper, i -> path + "." + childField(helper.extractor().components().get(i)));
    } else if (pattern instanceof Pattern.Sequence || pattern instanceof Pattern.Unordered) {
      return inside(pattern, i -> path + "[]");
    } else if (pattern instanceof Pattern.Some || pattern instanceof Pattern.Bind) {
      return inside(pattern, i -> path);
    }
    throw misplaced(
        pattern instanceof Pattern.Run
            ? "^ marks one child; for each element of a list, write [.., ^, ..]"
            : "^ must stand for a child of the matched node, and not within an inner operation, a"
                + " chain, a negation or an extractor; write a scope rule for each level");
  }

  /** Returns the copies for the marks in each part, in which the other parts have none. */
  private List<Pattern> inside(Pattern whole, IntFunction<String> pathOfPart) {
    List<Pattern> parts = whole.inside();
    List<Pattern> copies = new ArrayList<>();
    for (int i = 0; i < parts.size(); i++) {
      if (parts.get(i).contains(Mark::is)) {
        for (Pattern marked : copies(parts.get(i), pathOfPart.apply(i))) {
          List<Pattern> others = new ArrayList<>(unmarked(whole).inside());
          others.set(i, marked);
          copies.add(whole.withInside(others));
        }
      }
    }
    return copies;
  }

  private static Pattern unmarked(Pattern pattern) {
    return Mark.is(pattern)
        ? new Pattern.Any()
        : pattern.withInside(pattern.inside().stream().map(MarkedChildren::unmarked).toList());
  }

  private static List<Pattern.Node> orders(Pattern.Node node) {
    return Arrangements.ofFields(node).stream()
        .map(
            fields ->
                IntStream.range(0, fields.size())
                    .mapToObj(
                        i -> new Pattern.Part(fields.get(i).name(), node.parts().get(i).pattern()))
                    .toList())
        .map(parts -> new Pattern.Node(node.ops(), false, parts))
        .toList();
  }

  private String childField(Pattern.Node node, int part) {
    Field field = requireNonNull(node.ops().get(0).owner().field(node.parts().get(part).field()));
    return childField(field.name(), field.isChild());
  }

  private String childField(Extractor.Component component) {
    return childField(component.name(), component.isChild());
  }

  private String childField(String name, boolean isChild) {
    if (!isChild) {
      throw misplaced(
          "the field " + name + " holds no children, so no run visits it; mark a child");
    }
    return name;
  }

  private Problem misplaced(String message) {
    return Problem.at(span, Tag.BAD_SCOPE, message);
  }
}
