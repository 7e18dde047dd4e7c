package dev.regraft.engine.spi;

import dev.regraft.engine.RuleInfo;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a generated matcher knows about one of its rules, for tools and messages. */
public final class RuleSource {
  private final RuleInfo info;
  private final String shape;
  private final @Nullable String result;
  private final @Nullable Object[] literals;

  /**
   * Describes a rule.
   *
   * @param shape its pattern in prefix notation: a word for each {@link Shape}, then its
   *     components, with a count before each list and {@code -} for an absent rest
   * @param literals the values that the pattern refers to by index
   */
  public RuleSource(RuleInfo info, String shape, @Nullable Object... literals) {
    this(shape, null, literals.clone(), info);
  }

  private RuleSource(
      String shape, @Nullable String result, @Nullable Object[] literals, RuleInfo info) {
    this.info = info;
    this.shape = shape;
    this.result = result;
    this.literals = literals;
  }

  /**
   * Describes a rule by the components of its {@link RuleInfo}, and otherwise as the constructor.
   */
  public static RuleSource of(
      String name,
      String owner,
      String place,
      String text,
      String shape,
      @Nullable Object... literals) {
    return new RuleSource(new RuleInfo(name, owner, place, text), shape, literals);
  }

  /**
   * Returns the shape of a rule in a for-block: the choice among copies of {@code template}, with
   * each of the space-separated {@code operations} in place of {@code %}.
   */
  public static String forEach(String operations, String template) {
    String[] names = operations.split(" ", -1);
    StringBuilder shape = new StringBuilder("or " + names.length);
    for (String name : names) {
      shape.append(' ').append(template.replace("%", name));
    }
    return shape.toString();
  }

  /** Returns this rule with the line of its file at which it is written. */
  public RuleSource at(String file, int line) {
    return new RuleSource(shape, result, literals, info.at(file, line));
  }

  /** Returns this rule with a {@link #result}, in the notation of its pattern. */
  public RuleSource giving(String notation) {
    return new RuleSource(shape, notation, literals, info);
  }

  /** Returns the rule's name and place. */
  public RuleInfo info() {
    return info;
  }

  /** Returns the rule's pattern. */
  public Shape shape() {
    return read(List.of(shape.split(" ", -1)).iterator());
  }

  /**
   * Returns what the rule gives for every match, or null unless that is made of just operations,
   * names and literals. A field without a part comes from the matched node. If the rule has several
   * copies, this is a {@link Shape.Or} with an alternative for each of the pattern's.
   */
  public @Nullable Shape result() {
    return result == null ? null : read(List.of(result.split(" ", -1)).iterator());
  }

  private Shape read(Iterator<String> words) {
    return read(words.next(), words);
  }

  private Shape read(String word, Iterator<String> words) {
    return switch (word) {
      case "_" -> new Shape.Any();
      case "bind" -> new Shape.Bind(words.next(), read(words));
      case "is" -> new Shape.Literal(literals[number(words)]);
      case "op", "op[]" ->
          new Shape.Op(
              list(words, words::next),
              word.equals("op[]"),
              list(words, () -> new Shape.Part(words.next(), read(words))));
      case "or" -> new Shape.Or(shapes(words));
      case "not" -> new Shape.Not(read(words));
      case "some" -> new Shape.Some(read(words));
      case "none" -> new Shape.None();
      case "@" -> new Shape.Extract(words.next(), number(words), shapes(words));
      case "list" -> new Shape.Sequence(shapes(words));
      case "run" -> new Shape.Run(read(words), read(words));
      case "pick" -> new Shape.Unordered(shapes(words), rest(words));
      case "chain" -> new Shape.Chained(words.next(), shapes(words), rest(words));
      default ->
          throw new IllegalStateException(
              info + " was compiled for a newer engine, which knows the pattern " + word);
    };
  }

  private @Nullable Shape rest(Iterator<String> words) {
    String word = words.next();
    return word.equals("-") ? null : read(word, words);
  }

  private List<Shape> shapes(Iterator<String> words) {
    return list(words, () -> read(words));
  }

  private static <T> List<T> list(Iterator<String> words, Supplier<T> item) {
    List<T> items = new ArrayList<>();
    for (int left = number(words); left > 0; left--) {
      items.add(item.get());
    }
    return List.copyOf(items);
  }

  private static int number(Iterator<String> words) {
    return Integer.parseInt(words.next());
  }
}
