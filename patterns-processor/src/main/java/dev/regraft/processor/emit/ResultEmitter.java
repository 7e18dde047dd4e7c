package dev.regraft.processor.emit;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import dev.regraft.processor.emit.Statement.Declaration;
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
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import javax.lang.model.type.TypeMirror;

/**
 * Writes a result as one Java expression, which can stand as an operand.
 *
 * @param bindings the value of each name of the pattern
 * @param locals the variable of each local
 */
record ResultEmitter(
    Function<String, Value> bindings,
    Function<Result.Local, Value> locals,
    Descriptions descriptions,
    Role role) {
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
    return new ResultEmitter(bindings, locals, descriptions, other);
  }

  /** Returns the emitter for the parts that are no nodes of the result. */
  private ResultEmitter aside() {
    return role == Role.OPAQUE ? this : as(Role.PLAIN);
  }

  Code emit(Result result) {
    if (result instanceof Result.Bound bound) {
      Code value = valueOf(bound.name());
      return bound.origin() == Origin.ROOT ? value : reused(value, bound.type());
    } else if (result instanceof Result.Local local) {
      return reused(Code.of("$L", locals.apply(local)), local.type());
    } else if (result instanceof Result.Sibling sibling) {
      return Code.of("$L", new Creator.Parameter(sibling.field()));
    } else if (result instanceof Result.Let let) {
      return let(let);
    } else if (result instanceof Result.Comprehension each) {
      return comprehension(each);
    } else if (result instanceof Result.Rewritten rewritten) {
      return rewritten(rewritten);
    } else if (result instanceof Result.Build build) {
      return build(build);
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

  private Code let(Result.Let let) {
    return Code.of(
        "(($T) $T.let($L, ($L) -> $L))",
        let.type(),
        Engine.VALUES,
        aside().argument(let.value()),
        Declaration.of(locals.apply(let.local())),
        argument(let.body()));
  }

  private Code comprehension(Result.Comprehension each) {
    Value list = locals.apply(collectorOf(each));
    Code add = Code.of("$L.add($L)", list, argument(each.element()));
    return Code.of(
        "$T.collect($L, ($L, $L) -> $L)",
        Engine.VALUES,
        aside().argument(each.source()),
        Declaration.of(locals.apply(each.variable())),
        Declaration.of(list),
        each.filter() == null ? add : Code.of("$L && $L", aside().emit(each.filter()), add));
  }

  /** Returns a local for the list that is being filled, with a number that no other has. */
  private static Result.Local collectorOf(Result.Comprehension each) {
    return new Result.Local(
        "list", -1 - each.variable().number(), Result.Local.Source.RULE, each.type());
  }

  private Code build(Result.Build build) {
    NodeClass owner = build.op().owner();
    boolean described = role == Role.ROOT || role == Role.CHILD;
    Map<String, Code> derived = new HashMap<>();
    for (int i = 0; i < owner.fields().size(); i++) {
      if (build.fields().get(i) instanceof Result.Copied copied && copied.sibling() != null) {
        derived.put(owner.fields().get(i).name(), copied(copied));
      }
    }
    if (!described && derived.isEmpty()) {
      return inPlace(build);
    }
    List<Object> arguments = new ArrayList<>(described ? List.of(Code.Given.MATCH) : List.of());
    for (int i = 0; i < owner.fields().size(); i++) {
      Field field = owner.fields().get(i);
      if (!derived.containsKey(field.name())) {
        ResultEmitter inner = (described && field.isChild()) ? as(Role.CHILD) : aside();
        arguments.add(inner.argument(build.fields().get(i)));
      }
    }
    Code node =
        Code.of("$L($L)", new Creator(owner, described, derived), Code.join(", ", arguments));
    return role == Role.CHILD ? Code.of("$L.inner($L)", Code.Given.MATCH, node) : node;
  }

  private Code inPlace(Result.Build build) {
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
    if (chain.link() != null) {
      return as(Role.PLAIN).emit(chain.link());
    }
    Code top = valueOf(Result.Chain.topOf(chain.op()));
    return Code.of("$L.join($L, lhs, rhs)", Code.Given.MATCH, top);
  }

  private Code isEmpty(Result.Chain chain) {
    return Code.join(
        " && ", chain.inside().stream().map(run -> Code.of("$L.isEmpty()", emit(run))).toList());
  }

  private Code copied(Result.Copied copied) {
    Result source = copied.node();
    Code node = source == null ? Code.of("$L", Code.Given.ROOT) : as(Role.PLAIN).emit(source);
    Function<TypeMirror, Code> cast =
        type -> (source != null && JavaTypes.same(source.type(), type)) ? node : node.cast(type);
    if (copied.getter() != null) {
      return Code.of("$L.$L()", cast.apply(copied.getter().owner()), copied.getter().name());
    }
    Code choice = null;
    for (NodeClass owner : copied.owners()) {
      Field field = requireNonNull(owner.field(copied.field()));
      Code read = field.read(cast.apply(owner.type()));
      choice =
          choice == null
              ? read
              : Code.of("($L instanceof $T ? $L : $L)", node, owner.type(), read, choice);
    }
    return choice == null ? Code.of("null") : choice;
  }
}
