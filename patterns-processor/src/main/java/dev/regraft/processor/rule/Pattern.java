package dev.regraft.processor.rule;

import dev.regraft.processor.ir.Op;
import dev.regraft.processor.java.Code;
import dev.regraft.processor.java.JavaTypes;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** A pattern, with named patterns expanded. */
public sealed interface Pattern {
  /** Anything. */
  record Any() implements Pattern {}

  /** Binds a name, or compares with what it is bound to. */
  record Bind(String name, Pattern inner) implements Pattern {}

  /**
   * An attribute with a given value.
   *
   * @param key differs between literals that no value matches both of; null if that is not known
   * @param test gives the condition for a subject
   */
  record Literal(@Nullable Object key, Code value, UnaryOperator<Code> test) implements Pattern {}

  /** The key of a literal that is an enum constant. */
  record EnumKey(String type, String constant) {
    public static EnumKey of(TypeMirror type, String constant) {
      return new EnumKey(JavaTypes.element(type).getQualifiedName().toString(), constant);
    }
  }

  /** One of some operations, which all have the named fields. Other fields are not looked at. */
  record Node(List<Op> ops, boolean anyOrder, List<Part> parts) implements Pattern {}

  /** The pattern for one field. With {@code anyOrder}, every child field has one. */
  record Part(String field, Pattern pattern) {}

  /** The alternatives in order. */
  record Or(List<Pattern> alternatives) implements Pattern {}

  /** Tested once the rest of the rule has bound its names. */
  record Not(Pattern inner) implements Pattern {}

  /** A present value, in an {@code Optional} or else in a nullable field. */
  record Some(boolean inOptional, Pattern inner) implements Pattern {}

  /** An absent value. */
  record None(boolean inOptional) implements Pattern {}

  /** One output for the whole value, or with {@code spread} one for each component. */
  record Extract(Extractor extractor, boolean spread, List<Pattern> outputs) implements Pattern {}

  /** A list: each item is one element, or a {@link Run}. */
  record Sequence(List<Pattern> items) implements Pattern {}

  /** Any number of elements. {@code each} is scoped like a negation; {@code whole} only binds. */
  record Run(Pattern each, Pattern whole) implements Pattern {}

  /** Distinct elements of a list; without {@code rest} there are no others. */
  record Unordered(List<Pattern> items, @Nullable Pattern rest) implements Pattern {}

  /** Distinct terms of a chain; without {@code rest} there are no others. */
  record Chained(Op op, List<Pattern> items, @Nullable Pattern rest) implements Pattern {}

  /** Returns the patterns directly inside this one, from left to right. */
  default List<Pattern> inside() {
    if (this instanceof Bind bind) {
      return List.of(bind.inner);
    } else if (this instanceof Node node) {
      return node.parts.stream().map(Part::pattern).toList();
    } else if (this instanceof Or or) {
      return or.alternatives;
    } else if (this instanceof Not not) {
      return List.of(not.inner);
    } else if (this instanceof Some some) {
      return List.of(some.inner);
    } else if (this instanceof Extract extract) {
      return extract.outputs;
    } else if (this instanceof Sequence sequence) {
      return sequence.items;
    } else if (this instanceof Run run) {
      return List.of(run.each, run.whole);
    } else if (this instanceof Unordered list) {
      return Stream.concat(list.items.stream(), Stream.ofNullable(list.rest)).toList();
    } else if (this instanceof Chained chain) {
      return Stream.concat(chain.items.stream(), Stream.ofNullable(chain.rest)).toList();
    }
    return List.of();
  }

  /** Returns this pattern with others in place of those {@link #inside} it. */
  default Pattern withInside(List<Pattern> inside) {
    if (this instanceof Bind bind) {
      return new Bind(bind.name, inside.get(0));
    } else if (this instanceof Node node) {
      List<Part> parts =
          IntStream.range(0, inside.size())
              .mapToObj(i -> new Part(node.parts.get(i).field, inside.get(i)))
              .toList();
      return new Node(node.ops, node.anyOrder, parts);
    } else if (this instanceof Or) {
      return new Or(inside);
    } else if (this instanceof Not) {
      return new Not(inside.get(0));
    } else if (this instanceof Some some) {
      return new Some(some.inOptional, inside.get(0));
    } else if (this instanceof Extract extract) {
      return new Extract(extract.extractor, extract.spread, inside);
    } else if (this instanceof Sequence) {
      return new Sequence(inside);
    } else if (this instanceof Run) {
      return new Run(inside.get(0), inside.get(1));
    } else if (this instanceof Unordered list) {
      int count = list.items.size();
      return new Unordered(inside.subList(0, count), list.rest == null ? null : inside.get(count));
    } else if (this instanceof Chained chain) {
      int count = chain.items.size();
      return new Chained(
          chain.op, inside.subList(0, count), chain.rest == null ? null : inside.get(count));
    }
    return this;
  }

  /** Returns whether this pattern or one within it passes the test. */
  default boolean contains(Predicate<Pattern> test) {
    return test.test(this) || inside().stream().anyMatch(inner -> inner.contains(test));
  }

  /** Returns the names that every match binds. */
  default Set<String> names() {
    Set<String> names = new LinkedHashSet<>();
    if (this instanceof Or or) {
      names.addAll(or.alternatives.get(0).names());
      or.alternatives.stream().skip(1).forEach(other -> names.retainAll(other.names()));
    } else if (this instanceof Run run) {
      names.addAll(run.whole.names());
    } else if (!(this instanceof Not)) {
      if (this instanceof Bind bind) {
        names.add(bind.name);
      }
      inside().forEach(inner -> names.addAll(inner.names()));
    }
    return names;
  }

  /** Returns the operations that the value of a name can have, or null if that is not known. */
  default @Nullable Set<Op> opsOf(String name) {
    if (this instanceof Bind bind && bind.name.equals(name)) {
      return (bind.inner instanceof Some some && !some.inOptional ? some.inner : this).rootOps();
    } else if (this instanceof Not || this instanceof Run) {
      return null;
    }
    List<Set<Op>> found =
        inside().stream().flatMap(inner -> Stream.ofNullable(inner.opsOf(name))).toList();
    if (found.isEmpty() || (this instanceof Or && found.size() < inside().size())) {
      return null;
    }
    Set<Op> all = new LinkedHashSet<>();
    found.forEach(all::addAll);
    return all;
  }

  /** Returns the operations that a matching node can have, or null if it can have any. */
  default @Nullable Set<Op> rootOps() {
    if (this instanceof Node node) {
      return new LinkedHashSet<>(node.ops);
    } else if (this instanceof Chained chain) {
      return Set.of(chain.op);
    } else if (this instanceof Bind bind) {
      return bind.inner.rootOps();
    } else if (this instanceof Extract extract) {
      return extract.extractor.ops();
    } else if (!(this instanceof Or)) {
      return null;
    }
    Set<Op> all = new LinkedHashSet<>();
    for (Pattern alternative : inside()) {
      Set<Op> ops = alternative.rootOps();
      if (ops == null) {
        return null;
      }
      all.addAll(ops);
    }
    return all;
  }
}
