package dev.regraft.processor.rule;

import static java.util.Objects.requireNonNull;

import dev.regraft.processor.ir.NodeClass;
import dev.regraft.processor.ir.Op;
import dev.regraft.processor.java.Code;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * What a rule gives, as a typed tree. Parts are evaluated from left to right, and before the part
 * that holds them. Opaque Java has its operands as holes, so nothing that a rule's text builds or
 * reads is hidden in it.
 */
public sealed interface Result extends Code.Hole {
  /** Returns the static type. */
  TypeMirror type();

  /** The value of a name of the pattern. */
  record Bound(String name, Origin origin, TypeMirror type) implements Result {}

  /**
   * A value that a {@code let} or a {@code for} names, or that is computed once for several places.
   *
   * @param number tells it from the others of its rule
   */
  record Local(String name, int number, Source source, TypeMirror type) implements Result {
    /** Where the value comes from. */
    public enum Source {
      /** It {@link Result#needsNoVisit}. */
      GRAPH,
      /** The rule's text builds or binds it. */
      RULE,
      /** Java code gives it, so it may be null whatever is declared. */
      JAVA
    }
  }

  /** A result in which a local stands for a value that is computed first. */
  record Let(Local local, Result value, Result body) implements Result {
    @Override
    public TypeMirror type() {
      return body.type();
    }
  }

  /** A list with an element for each one of {@code source} that passes the filter. */
  record Comprehension(
      Local variable,
      Result source,
      @Nullable Result filter,
      Result element,
      TypeMirror content,
      TypeMirror type)
      implements Result {}

  /**
   * A value that is known at compile time.
   *
   * @param value a boxed primitive, a string, or the name of an enum constant
   * @param spelling a literal, or the name of the field that holds it
   */
  record Constant(Object value, Code spelling, TypeMirror type) implements Result {}

  /** Null: a child that is absent, or as the whole result a rule that declines. */
  record Absent(TypeMirror type) implements Result {}

  /**
   * A node that is made from one value for each field of the operation's class.
   *
   * @param op the operation, or with {@code computedOperator} any of its class
   * @param computedOperator whether the rule gives the operator as a field
   */
  record Build(Op op, List<Result> fields, boolean computedOperator) implements Result {
    /** Returns whether a factory makes the node. It may simplify, and give any other node. */
    public boolean usesFactory() {
      NodeClass.Kind kind = op.owner().kind();
      return kind == NodeClass.Kind.FACTORY || kind == NodeClass.Kind.ADAPTED;
    }

    /** Returns whether the node is sure to have the operation. */
    public boolean isExact() {
      return !computedOperator && !usesFactory();
    }

    @Override
    public TypeMirror type() {
      return usesFactory() ? op.owner().createdType() : op.owner().type();
    }
  }

  /** A list, whose items have the type {@code content}. */
  record ListOf(List<Item> items, TypeMirror content, TypeMirror type) implements Result {
    public boolean hasSplices() {
      return items.stream().anyMatch(Item::isSpliced);
    }
  }

  /** An {@code Optional}, which is empty if there is no value. */
  record Option(@Nullable Result value, TypeMirror content, TypeMirror type) implements Result {}

  /**
   * Terms that a binary operation joins from left to right. It is null if there are none.
   *
   * @param link the node that joins {@code lhs} and {@code rhs}, or null for a copy of the one that
   *     is named {@link #topOf}
   */
  record Chain(Op op, List<Item> items, @Nullable Build link, TypeMirror type) implements Result {
    /** Returns a name that no user can write, for the top of the first matched chain of an op. */
    public static String topOf(Op op) {
      return "*" + op.name();
    }
  }

  /** An item of a list or a chain. */
  record Item(Result value, Kind kind) {
    /** What the value adds. */
    public enum Kind {
      /** Itself. */
      ONE,
      /** The elements of a list. */
      SPLICE,
      /** The rest of a matched chain of the same operation, as one tree that may have new nodes. */
      REST
    }

    public boolean isSpliced() {
      return kind != Kind.ONE;
    }
  }

  /** Null if one of these chains inside {@code whole} has no terms. They splice names alone. */
  record UnlessEmpty(List<Chain> chains, Result whole) implements Result {
    @Override
    public TypeMirror type() {
      return whole.type();
    }
  }

  /** One of two results. The other is not evaluated. */
  record Conditional(Result condition, Result then, Result otherwise, TypeMirror type)
      implements Result {}

  /**
   * A field of another node. It is null if there is neither a getter nor an owner.
   *
   * @param node a name or a {@link Sibling}, or null for the matched node
   * @param getter a method that every such node has
   * @param owners otherwise the classes that the node can have, which all have the field
   */
  record Copied(
      @Nullable Result node,
      String field,
      @Nullable Getter getter,
      List<NodeClass> owners,
      TypeMirror type)
      implements Result {
    /** Returns the child of the node under construction that it is read from, or null. */
    public @Nullable Sibling sibling() {
      return node != null && node.uncast() instanceof Sibling sibling ? sibling : null;
    }

    private boolean isChild() {
      return !owners.isEmpty()
          && owners.stream().allMatch(owner -> requireNonNull(owner.field(field)).isChild());
    }

    /** A method without parameters. */
    public record Getter(TypeMirror owner, String name) {}
  }

  /** The value of another field of the {@link Build} in which a {@link Copied} stands. */
  record Sibling(String field, TypeMirror type) implements Result {}

  /** The answer of a node within the run. */
  record Rewritten(Result node, TypeMirror type) implements Result {}

  /** The call of a {@code @Rule} method. */
  record MethodCall(ExecutableElement method, List<Result> arguments, TypeMirror type)
      implements Result {}

  /** Any other expression. Anything looser than a call has parentheses. */
  record Java(Code code, TypeMirror type) implements Result {}

  /**
   * A value under another static type.
   *
   * @param unchecked whether it goes by way of the raw type
   */
  record Cast(Result operand, boolean unchecked, TypeMirror type) implements Result {}

  /** The content of an {@code Optional}, or null. */
  record OrNull(Result option, TypeMirror type) implements Result {}

  /** A child that Java code gives. If it is null, an exception names {@code place}. */
  record Required(Result child, String place) implements Result {
    @Override
    public TypeMirror type() {
      return child.type();
    }
  }

  /** Returns the results directly inside this one, from left to right. */
  default List<Result> inside() {
    if (this instanceof Build build) {
      return build.fields;
    } else if (this instanceof ListOf list) {
      return list.items.stream().map(Item::value).toList();
    } else if (this instanceof Option option) {
      return Stream.ofNullable(option.value).toList();
    } else if (this instanceof Chain chain) {
      return chain.items.stream().map(Item::value).toList();
    } else if (this instanceof UnlessEmpty partial) {
      return List.of(partial.whole);
    } else if (this instanceof Conditional choice) {
      return List.of(choice.condition, choice.then, choice.otherwise);
    } else if (this instanceof Let let) {
      return List.of(let.value, let.body);
    } else if (this instanceof Comprehension each) {
      return each.filter == null
          ? List.of(each.source, each.element)
          : List.of(each.source, each.filter, each.element);
    } else if (this instanceof Copied copied) {
      return Stream.ofNullable(copied.node).toList();
    } else if (this instanceof Rewritten rewritten) {
      return List.of(rewritten.node);
    } else if (this instanceof MethodCall call) {
      return call.arguments;
    } else if (this instanceof Java java) {
      return java.code.holes().filter(Result.class::isInstance).map(Result.class::cast).toList();
    } else if (this instanceof Cast cast) {
      return List.of(cast.operand);
    } else if (this instanceof OrNull content) {
      return List.of(content.option);
    } else if (this instanceof Required required) {
      return List.of(required.child);
    }
    return List.of();
  }

  /** Returns every part in the order of evaluation, with both arms of a conditional. */
  default Stream<Result> parts() {
    return Stream.concat(inside().stream().flatMap(Result::parts), Stream.of(this));
  }

  /** Returns whether it reads the context or the topology. */
  default boolean readsState() {
    return parts()
        .flatMap(part -> part instanceof Java java ? java.code.holes() : Stream.empty())
        .anyMatch(hole -> hole == Code.Given.CONTEXT || hole == Code.Given.TOPOLOGY);
  }

  /** Returns whether its nodes lie below the matched one, or are answers of the run. */
  default boolean needsNoVisit() {
    Result form = uncast();
    if (form instanceof Bound bound) {
      return bound.origin == Origin.BELOW_ROOT;
    } else if (form instanceof Local local) {
      return local.source == Local.Source.GRAPH;
    } else if (form instanceof Comprehension each) {
      return each.element.needsNoVisit();
    } else if (form instanceof Conditional choice) {
      return choice.then.needsNoVisit() && choice.otherwise.needsNoVisit();
    } else if (form instanceof Copied copied && copied.node != null && copied.isChild()) {
      return copied.node.needsNoVisit()
          || (copied.node.uncast() instanceof Bound bound && bound.origin == Origin.ROOT);
    }
    return form instanceof Rewritten;
  }

  /** Returns this result without the casts around it. */
  default Result uncast() {
    return this instanceof Cast cast ? cast.operand.uncast() : this;
  }

  /** Returns whether it is a new node whose operation is known. */
  default boolean isExactBuild() {
    return uncast() instanceof Build build && build.isExact();
  }

  /** Returns it as an operand of opaque Java: a hole, unless it has no structure. */
  default Code asOperand() {
    if (this instanceof Java java) {
      return java.code;
    } else if (this instanceof Constant constant) {
      return constant.spelling;
    }
    return this instanceof Absent ? Code.of("null") : Code.of("$L", this);
  }
}
