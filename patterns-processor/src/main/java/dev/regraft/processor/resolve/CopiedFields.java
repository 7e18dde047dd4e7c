package dev.regraft.processor.resolve;

import static java.util.Objects.requireNonNull;

import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Span;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.ir.Field;
import dev.regraft.processor.ir.IrModel;
import dev.regraft.processor.ir.NodeClass;
import dev.regraft.processor.ir.Op;
import dev.regraft.processor.java.Annotations;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import dev.regraft.processor.java.Viewpoint;
import dev.regraft.processor.rule.Result;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Resolves the fields that a result leaves out, and takes from another node. */
record CopiedFields(ExprResolver resolver, SetScope scope) {
  /** Takes an implicit field from the matched node. */
  Term fromMatched(Op op, Field field, Span span) {
    Set<Op> roots = resolver.rootOps();
    IrModel ir = scope.ir;
    Term copied =
        roots == null
            ? read(null, ir.nodeType(), ir.ops(), field, span)
            : read(null, ir.typeOf(roots, ir.nodeType()), roots, field, span);
    if (copied != null) {
      return copied;
    } else if (field.isNullable()) {
      TypeMirror type = scope.java.types.getNullType();
      return Term.of(new Result.Copied(null, field.name(), null, List.of(), type));
    }
    throw missing("the matched node has no", op, field, span);
  }

  /** Takes a field that is {@code @Implicit(from = ...)} from the value of that child. */
  Term fromChild(Op op, Field field, Term child, Span span) {
    String name = requireNonNull(field.source());
    Term copied;
    if (child.isName()) {
      copied = from(new Term(child.form(), false), field, span);
    } else {
      // The child is evaluated once, so the field is read where the node is made.
      TypeMirror declared = requireNonNull(op.owner().field(name)).type();
      Term sibling = Term.of(new Result.Sibling(name, declared));
      copied = from(sibling, field, span);
      if (copied == null && scope.builtIr.isNode(child.type())) {
        Result narrowed = Conversions.cast(sibling, child.type()).result();
        copied = read(narrowed, child.type(), resolver.opsOf(child), field, span);
      }
    }
    if (copied == null) {
      throw missing(
          "the child %s has the type %s, so it may have no"
              .formatted(name, Names.ofType(child.type())),
          op,
          field,
          span);
    }
    return copied;
  }

  /** Returns a field of a node, or null if the node may lack it. */
  @Nullable Term from(Term node, Field field, Span span) {
    return read(node.result(), node.type(), resolver.opsOf(node), field, span);
  }

  /** Returns a field of an object that has the class of this helper. */
  @Nullable Term fromHelper(Op helper, Term object, Field field, Span span) {
    return read(object.result(), object.type(), List.of(helper), field, span);
  }

  private static Problem missing(String lack, Op op, Field field, Span span) {
    return Problem.at(
        span,
        Tag.WRONG_ARITY,
        "%s %s to copy; give it, as in %s(..., %s: ...)"
            .formatted(lack, field.name(), op, field.name()));
  }

  private @Nullable Term read(
      @Nullable Result node, TypeMirror type, Collection<Op> ops, Field field, Span span) {
    List<NodeClass> owners = ops.stream().map(Op::owner).distinct().toList();
    List<Field> own =
        owners.stream().flatMap(owner -> Stream.ofNullable(owner.field(field.name()))).toList();
    boolean single =
        owners.size() == 1
            && !own.isEmpty()
            && scope.java.types.isAssignable(own.get(0).type(), field.type());
    ExecutableElement getter = single ? null : getter(type, field, node != null);
    if (getter != null) {
      scope.use(getter, span);
      scope.use(JavaTypes.element(type), span);
      Result.Copied.Getter call = new Result.Copied.Getter(type, Names.of(getter));
      return new Term(
          new Result.Copied(node, field.name(), call, List.of(), field.type()),
          Annotations.isNullable(getter, getter.getReturnType()));
    }
    boolean byClass =
        !owners.isEmpty()
            && own.size() == owners.size()
            && owners.stream().allMatch(NodeClass::isRecognizedByClass)
            && own.stream().allMatch(each -> JavaTypes.same(each.type(), field.type()));
    if (!single && !byClass) {
      return null;
    }
    owners.forEach(owner -> scope.use(owner.declaration(), span));
    if (node != null) {
      ops.forEach(op -> scope.use(op, span));
    }
    return new Term(
        new Result.Copied(node, field.name(), null, owners, own.get(0).type()),
        own.stream().anyMatch(Field::isNullable));
  }

  /** A field of a child may be read in a method that can pass on no checked exception. */
  private @Nullable ExecutableElement getter(TypeMirror type, Field field, boolean mustNotThrow) {
    return Stream.of(field.name(), "get" + Names.capitalized(field.name()))
        .map(name -> scope.viewpoint.members(JavaTypes.element(type), name))
        .flatMap(members -> ElementFilter.methodsIn(members).stream())
        .filter(method -> method.getParameters().isEmpty() && !Viewpoint.isStatic(method))
        .filter(method -> !mustNotThrow || method.getThrownTypes().isEmpty())
        .filter(scope.viewpoint::sees)
        .filter(method -> scope.java.types.isAssignable(method.getReturnType(), field.type()))
        .findFirst()
        .orElse(null);
  }
}
