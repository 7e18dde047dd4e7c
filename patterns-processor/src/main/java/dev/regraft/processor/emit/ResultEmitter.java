package dev.regraft.processor.emit;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import dev.regraft.processor.ir.Field;
import dev.regraft.processor.ir.NodeClass;
import dev.regraft.processor.java.Code;
import dev.regraft.processor.java.Engine;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import dev.regraft.processor.java.Viewpoint;
import dev.regraft.processor.rule.Origin;
import dev.regraft.processor.rule.Result;
import dev.regraft.processor.tree.Value;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import javax.lang.model.type.TypeMirror;

/**
 * Writes a result as one Java expression, which can stand as an operand.
 *
 * @param bindings the value of each name of the pattern
 */
record ResultEmitter(Function<String, Value> bindings, Descriptions descriptions, Role role) {
  /** What the engine is told about the nodes that the expression gives. */
  enum Role {
    /** Nothing: it is a guard, an attribute or a condition. */
    PLAIN,
    /** Java code may put them in the result. */
    OPAQUE,
    /** It is the whole of a described result. */
    ROOT,
    /** They are children in a described result. */
    CHILD
  }

  ResultEmitter as(Role other) {
    return new ResultEmitter(bindings, descriptions, other);
  }

  /** Returns the emitter for the parts that are no nodes of the result. */
  private ResultEmitter aside() {
    return role == Role.OPAQUE ? this : as(Role.PLAIN);
  }

  Code emit(Result result) {
    if (result instanceof Result.Bound bound) {
      Code value = valueOf(bound.name());
      return bound.origin() == Origin.ROOT ? value : reused(value, bound.type());
    } else if (result instanceof Result.Rewritten rewritten) {
      return rewritten(rewritten);
    } else if (result instanceof Result.Build build) {
      return role == Role.ROOT || role == Role.CHILD ? described(build) : build(build);
    } else if (result instanceof Result.ListOf list) {
      return list(list);
    } else if (result instanceof Result.Option option) {
      return option.value() == null
          ? Code.of("$T.<$T>empty()", Optional.class, option.content())
          : Code.of("$T.<$T>of($L)", Optional.class, option.content(), argument(option.value()));
    } else if (result instanceof Result.Chain chain) {
      return chain(chain);
    } else if (result instanceof Result.UnlessEmpty partial) {
      Code isEmpty = Code.join(" || ", partial.chains().stream().map(this::isEmpty).toList());
      return Code.of("($L ? null : $L)", isEmpty, emit(partial.whole()));
    } else if (result instanceof Result.Conditional choice) {
      return Code.of(
          "($L ? $L : $L)",
          aside().emit(choice.condition()),
          emit(choice.then()),
          emit(choice.otherwise()));
    } else if (result instanceof Result.Copied copied) {
      return copied(copied);
    } else if (result instanceof Result.MethodCall call) {
      return Code.of(
          "$T.$L($L)",
          ClassName.get(Viewpoint.ownerOf(call.method())),
          Names.of(call.method()),
          Code.join(", ", call.arguments().stream().map(this::argument).toList()));
    } else if (result instanceof Result.Cast cast) {
      Code operand = emit(cast.operand());
      return cast.unchecked() ? operand.uncheckedCast(cast.type()) : operand.cast(cast.type());
    } else if (result instanceof Result.OrNull content) {
      return Code.of("$L.orElse(null)", emit(content.option()));
    } else if (result instanceof Result.Required required) {
      return Code.of(
          "$T.requireNonNull($L, $S)",
          Objects.class,
          argument(required.child()),
          required.place() + " is null");
    }
    return result.asOperand().replace(part -> part instanceof Result inner ? emit(inner) : part);
  }

  private Code argument(Result result) {
    return emit(result).bare();
  }

  private Code valueOf(String name) {
    return Code.of("$L", bindings.apply(name));
  }

  private Code reused(Code node, TypeMirror type) {
    if (role != Role.ROOT) {
      return node;
    }
    Code reused = Code.of("$L.reuse($L)", Code.Given.MATCH, node);
    return descriptions.isNodeType(type) ? reused : reused.cast(type);
  }

  private Code rewritten(Result.Rewritten rewritten) {
    Result node = rewritten.node();
    Code argument = as(descriptions.describes(node) ? Role.ROOT : Role.PLAIN).argument(node);
    Code answer =
        Code.of("$L.rewritten($L.mark(), $L)", Code.Given.MATCH, Code.Given.MATCH, argument);
    return role == Role.OPAQUE
        ? Code.of("$L.given($L)", Code.Given.MATCH, answer)
        : reused(answer, rewritten.type());
  }

  private Code described(Result.Build build) {
    NodeClass owner = build.op().owner();
    List<Object> arguments = new ArrayList<>(List.of(Code.Given.MATCH));
    for (int i = 0; i < owner.fields().size(); i++) {
      Role inner = owner.fields().get(i).isChild() ? Role.CHILD : Role.PLAIN;
      arguments.add(as(inner).argument(build.fields().get(i)));
    }
    Code node = Code.of("$L($L)", new Creator(owner), Code.join(", ", arguments));
    return role == Role.ROOT ? node : Code.of("$L.inner($L)", Code.Given.MATCH, node);
  }

  private Code build(Result.Build build) {
    NodeClass owner = build.op().owner();
    List<Code> values = new ArrayList<>();
    for (Result value : build.fields()) {
      TypeMirror wanted = owner.fields().get(values.size()).type();
      boolean ambiguous = owner.isOverloaded() && !JavaTypes.same(value.type(), wanted);
      values.add(ambiguous ? emit(value).cast(wanted) : emit(value));
    }
    Code node = owner.create(values);
    boolean isRaw = !build.usesFactory() && !owner.type().getTypeArguments().isEmpty();
    return isRaw ? node.cast(owner.type()) : node;
  }

  private Code list(Result.ListOf list) {
    if (!list.hasSplices()) {
      return listOf(list.content(), list.inside());
    }
    List<Code> parts =
        list.items().stream()
            .map(
                item ->
                    item.isSpliced()
                        ? argument(item.value())
                        : listOf(list.content(), List.of(item.value())))
            .toList();
    return Code.of("$T.<$T>concat($L)", Engine.VALUES, list.content(), Code.join(", ", parts));
  }

  private Code listOf(TypeMirror content, List<Result> items) {
    Code arguments = Code.join(", ", items.stream().map(this::argument).toList());
    return Code.of("$T.<$T>of($L)", List.class, content, arguments);
  }

  private Code chain(Result.Chain chain) {
    TypeMirror type = chain.type();
    Code join = Code.of("(lhs, rhs) -> ($T) $L", type, link(chain));
    Code whole = null;
    for (Result.Item item : chain.items()) {
      Code value = emit(item.value());
      Code part =
          switch (item.kind()) {
            case ONE -> value;
            case SPLICE -> Code.of("$T.<$T>chainOf($L, $L)", Engine.VALUES, type, join, value);
            case REST -> Code.of("(($T) (($T<?>) $L).tree())", type, Engine.TERMS, value);
          };
      whole =
          whole == null
              ? part
              : Code.of(
                  "$T.<$T>link($L, $L, $L)", Engine.VALUES, type, join, whole.bare(), part.bare());
    }
    return requireNonNull(whole);
  }

  /** Returns the node of a chain that joins {@code lhs} and {@code rhs}. */
  private Code link(Result.Chain chain) {
    if (chain.copiesAttributes()) {
      Code top = valueOf(Result.Chain.topOf(chain.op()));
      return Code.of("$L.join($L, lhs, rhs)", Code.Given.MATCH, top);
    }
    NodeClass owner = chain.op().owner();
    Iterator<String> operands = List.of("lhs", "rhs").iterator();
    return owner.create(
        owner.fields().stream()
            .map(field -> field.isChild() ? Code.of(operands.next()) : chain.op().operatorValue())
            .toList());
  }

  private Code isEmpty(Result.Chain chain) {
    return Code.join(
        " && ", chain.inside().stream().map(run -> Code.of("$L.isEmpty()", emit(run))).toList());
  }

  private static Code copied(Result.Copied copied) {
    Code root = Code.of("$L", Code.Given.ROOT);
    if (copied.getter() != null) {
      return Code.of("$L.$L()", root.cast(copied.getter().owner()), copied.getter().name());
    }
    Code choice = null;
    for (NodeClass owner : copied.owners()) {
      Field field = requireNonNull(owner.field(copied.field()));
      Code read = field.read(root.cast(owner.type()));
      choice =
          choice == null
              ? read
              : Code.of("($L instanceof $T ? $L : $L)", root, owner.type(), read, choice);
    }
    return choice == null ? Code.of("null") : choice;
  }
}
