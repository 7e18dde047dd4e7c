package dev.regraft.processor.emit;

import static java.util.Objects.requireNonNull;

import dev.regraft.processor.ir.Field;
import dev.regraft.processor.ir.IrModel;
import dev.regraft.processor.ir.NodeClass;
import dev.regraft.processor.java.Code;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Viewpoint;
import dev.regraft.processor.rule.Clause;
import dev.regraft.processor.rule.Origin;
import dev.regraft.processor.rule.Result;
import dev.regraft.processor.rule.Variant;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.lang.model.type.TypeMirror;

/**
 * Decides what a matcher tells the engine about a result.
 *
 * <p>A result is described if each of its nodes is new from a constructor, or is known to need no
 * visit. The engine then remembers none of them. Any other result is opaque: that is always right,
 * and the engine is merely told which nodes the Java code was given.
 */
record Descriptions(IrModel ir, Viewpoint viewpoint) {
  boolean isNodeType(TypeMirror type) {
    return JavaTypes.same(type, ir.nodeType());
  }

  /** Returns whether the whole of a result can be described. */
  boolean describes(Result result) {
    Result form = result.uncast();
    if (form instanceof Result.Conditional choice) {
      return describes(choice.then()) && describes(choice.otherwise());
    } else if (form instanceof Result.Let let) {
      return describes(let.body());
    }
    // Giving the matched node itself is a way to decline.
    return (form instanceof Result.Bound bound && bound.origin() == Origin.ROOT)
        || describesChild(form);
  }

  private boolean describesChild(Result result) {
    Result form = result.uncast();
    if (form instanceof Result.Let let) {
      return describesChild(let.body());
    } else if (form instanceof Result.Comprehension each) {
      return describesChild(each.element());
    } else if (form instanceof Result.Build build) {
      return describesFields(build);
    } else if (form instanceof Result.Conditional choice) {
      return describesChild(choice.then()) && describesChild(choice.otherwise());
    } else if (form instanceof Result.ListOf list) {
      return list.inside().stream().allMatch(this::describesChild);
    } else if (form instanceof Result.Option) {
      return form.inside().stream().allMatch(this::describesChild);
    }
    return form instanceof Result.Absent || form.needsNoVisit();
  }

  private boolean describesFields(Result.Build build) {
    List<Field> fields = build.op().owner().fields();
    for (int i = 0; i < fields.size(); i++) {
      Field field = fields.get(i);
      if (!viewpoint.sees(field.type())
          || (field.isChild() && !describesChild(build.fields().get(i)))) {
        return false;
      }
    }
    return !build.usesFactory();
  }

  /** Returns the calls that name the nodes which an opaque result is likely to keep. */
  Set<Code> givenToJava(Variant variant, Function<Result, Code> emitter) {
    Set<Code> calls = new LinkedHashSet<>();
    if (!ir.constructsPlainly()) {
      // A run on such an IR remembers every node that needs no visit.
      return calls;
    }
    for (Result part : partsThatMayBeKept(variant)) {
      if (part instanceof Result.Local local && isAnswer(local, variant)) {
        calls.add(call("given", emitter.apply(local)));
      }
      if (!(part instanceof Result.Bound bound)
          || (bound.origin() != Origin.ROOT && bound.origin() != Origin.BELOW_ROOT)) {
        continue;
      }
      Code value = emitter.apply(bound);
      TypeMirror type = bound.type();
      boolean isNullable = requireNonNull(variant.bindings().get(bound.name())).nullable();
      boolean isRest = requireNonNull(variant.bindings().get(bound.name())).restOf() != null;
      if (bound.origin() == Origin.ROOT) {
        calls.add(call("givenChildrenOf", value));
      } else if (ir.isNode(type)) {
        calls.add(call("given", value));
        if (!isNullable && showsChildren(type)) {
          calls.add(call("givenChildrenOf", value));
        }
      } else if (ir.holdsNodes(type, List.class) && !isNullable && !isRest) {
        calls.add(call("givenAll", value));
      } else if (ir.holdsNodes(type, Optional.class) && !isNullable) {
        calls.add(call("given", Code.of("$L.orElse(null)", value)));
      }
    }
    return calls;
  }

  /** Returns whether a local is a {@code let} of one node that needs no visit. */
  private boolean isAnswer(Result.Local local, Variant variant) {
    return local.needsNoVisit()
        && ir.isNode(local.type())
        && variant.clauses().stream().anyMatch(clause -> local.equals(clause.local()));
  }

  private static List<Result> partsThatMayBeKept(Variant variant) {
    Stream<Result> named =
        variant.clauses().stream()
            .filter(clause -> !clause.value().type().getKind().isPrimitive())
            .map(Clause::value);
    return Stream.concat(named, Stream.of(variant.result())).flatMap(Result::parts).toList();
  }

  /** Returns whether a type is one class of nodes, whose children Java code can simply read. */
  private boolean showsChildren(TypeMirror type) {
    List<NodeClass> owners = ir.opsOf(type).stream().map(op -> op.owner()).distinct().toList();
    return owners.size() == 1 && !owners.get(0).children().isEmpty();
  }

  private static Code call(String method, Code argument) {
    return Code.of("$L.$L($L)", Code.Given.MATCH, method, argument);
  }
}
