package dev.regraft.processor.resolve;

import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Span;
import dev.regraft.processor.diagnostic.Suggestions;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.ir.Field;
import dev.regraft.processor.ir.IrModel;
import dev.regraft.processor.ir.NodeClass;
import dev.regraft.processor.ir.Op;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import dev.regraft.processor.java.Viewpoint;
import dev.regraft.processor.parse.Definition;
import dev.regraft.processor.parse.Name;
import dev.regraft.processor.rule.Equalities;
import dev.regraft.processor.rule.Extractor;
import dev.regraft.processor.rule.Signature;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** What all rules of one class can refer to. */
final class SetScope {
  final JavaTypes java;

  /** The IR that patterns match. */
  final IrModel ir;

  /** The IR whose operations the expression at hand builds. See {@link #building}. */
  IrModel builtIr;

  /** Every IR whose nodes the rules may handle, the matched one first. */
  private final List<IrModel> irs;

  /** The function that the rules define, or null if they rewrite. */
  final @Nullable Signature function;

  /** The interfaces of functions that the rules can call. */
  final List<TypeElement> functionSets = new ArrayList<>();

  final TypeElement owner;
  final @Nullable DeclaredType context;
  final Viewpoint viewpoint;
  final Equalities equalities;
  final Map<String, Extractor> extractors = new HashMap<>();
  final Map<String, Definition> definitions = new HashMap<>();

  /** The extractors and named patterns whose own faults have been reported. */
  final Set<String> faulty = new HashSet<>();

  /** The warnings about the rule that is being resolved. */
  final List<Problem> warnings = new ArrayList<>();

  /** The classes whose named patterns have been expanded. */
  final Set<Element> patternHolders = new HashSet<>();

  boolean usesTopology;

  SetScope(JavaTypes java, List<IrModel> irs, TypeElement owner, @Nullable DeclaredType context) {
    this(java, irs, owner, context, null);
  }

  /** Starts the scope of a function. */
  SetScope(JavaTypes java, List<IrModel> irs, Signature function, TypeElement owner) {
    this(java, irs, owner, null, function);
    builtIr = irFor(function.value());
  }

  private SetScope(
      JavaTypes java,
      List<IrModel> irs,
      TypeElement owner,
      @Nullable DeclaredType context,
      @Nullable Signature function) {
    this.java = java;
    this.irs = irs;
    this.function = function;
    ir = irs.get(0);
    builtIr = ir;
    this.owner = owner;
    this.context = context;
    viewpoint = new Viewpoint(java, owner);
    equalities = new Equalities(java, irs);
  }

  /** Returns the IR that has this type of nodes, or null. */
  @Nullable IrModel irOf(TypeMirror type) {
    for (IrModel each : irs) {
      if (each.isNode(type)) {
        return each;
      }
    }
    return null;
  }

  /** Returns whether a type is that of nodes, whether they are matched or only built. */
  boolean isNode(TypeMirror type) {
    return irOf(type) != null;
  }

  /** Returns the IR whose nodes have both types, or null. */
  @Nullable IrModel commonIr(TypeMirror a, TypeMirror b) {
    IrModel first = irOf(a);
    return first != null && first.isNode(b) ? first : null;
  }

  /** Resolves an expression with the operations of the IR that its expected type belongs to. */
  Term building(@Nullable Slot expected, Supplier<Term> expression) {
    IrModel outer = builtIr;
    builtIr = expected == null || irs.size() == 1 ? outer : irFor(expected.type());
    try {
      return expression.get();
    } finally {
      builtIr = outer;
    }
  }

  private IrModel irFor(TypeMirror type) {
    return Stream.concat(Stream.of(builtIr), irs.stream())
        .filter(each -> mentions(each, type))
        .findFirst()
        .orElse(builtIr);
  }

  /** Returns whether a type is written with the nodes or helpers of some IR. */
  boolean mentionsNodes(TypeMirror type) {
    return irs.stream().anyMatch(each -> mentions(each, type));
  }

  /** Returns whether a value of this type may be a node, as an {@code Object} may. */
  boolean isSupertypeOfNode(TypeMirror type) {
    return irs.stream()
        .flatMap(each -> each.classes().stream())
        .anyMatch(node -> java.isSubclass(node.type(), type));
  }

  private boolean mentions(IrModel model, TypeMirror type) {
    return JavaTypes.mentions(
        type,
        part ->
            part.getKind() == TypeKind.DECLARED
                && !JavaTypes.is(part, Object.class)
                && (model.isNode(part)
                    || model.helpers().values().stream()
                        .anyMatch(helper -> isOwnSupertype(part, helper))));
  }

  /** A helper is also a {@code Record} or a {@code Comparable}, which says nothing of its IR. */
  private boolean isOwnSupertype(TypeMirror type, NodeClass helper) {
    return java.isSubclass(helper.type(), type) && !type.toString().startsWith("java.");
  }

  /** Returns whether a name is that of a further parameter of the function. */
  boolean isParameter(String name) {
    return function != null
        && function.further().stream().anyMatch(each -> each.name().equals(name));
  }

  /** Returns a class as the target of a call: with its instance, if it has functions. */
  Calls.Receiver receiver(TypeElement type, Span span) {
    if (!functionSets.contains(type)) {
      return Calls.Receiver.ofClass(type);
    }
    use(type, span);
    return new Calls.Receiver(type, Term.of(Signature.instanceOf(type), type.asType()));
  }

  /** Returns the classes whose static members need no qualifier in {@code from}, nearest first. */
  List<TypeElement> holders(Element from) {
    Set<TypeElement> holders = new LinkedHashSet<>();
    for (Element around = from; around != null; around = around.getEnclosingElement()) {
      if (around instanceof TypeElement type) {
        holders.add(type);
      }
    }
    holders.add(ir.declaration());
    return List.copyOf(holders);
  }

  /** Refuses a name that would otherwise stand for the first of several functions, in silence. */
  void requireOneFunction(Name name) {
    List<String> owners =
        functionSets.stream()
            .filter(
                set ->
                    Signatures.functionsOf(java, set).stream()
                        .anyMatch(each -> Names.of(each).equals(name.text())))
            .map(Names::of)
            .toList();
    if (owners.size() > 1) {
      throw Problem.at(
          name.span(),
          Tag.DUPLICATE_NAME,
          "%s is a function of %s; call it as %s.%s, or rename one"
              .formatted(name.text(), String.join(" and of ", owners), owners.get(0), name.text()));
    }
  }

  /** Returns the {@link #holders}, and then the interfaces of functions. */
  List<TypeElement> holdersOfMethods(Element from) {
    return Stream.concat(holders(from).stream(), functionSets.stream()).distinct().toList();
  }

  /** Finds a class by its simple name. */
  @Nullable TypeElement type(String name, Element from) {
    for (TypeElement holder : holdersOfMethods(from)) {
      if (Names.of(holder).equals(name)) {
        return holder;
      }
      for (TypeElement nested : ElementFilter.typesIn(viewpoint.members(holder, name))) {
        return nested;
      }
    }
    String home = viewpoint.packageName();
    return Stream.of(
            Stream.ofNullable(java.find(home.isEmpty() ? name : home + "." + name)),
            typesOfIr().filter(type -> Names.of(type).equals(name)),
            Stream.of("java.lang", "java.util", ir.descriptor().packageName())
                .flatMap(prefix -> Stream.ofNullable(java.find(prefix + "." + name))))
        .flatMap(found -> found)
        .findFirst()
        .orElse(null);
  }

  private Stream<TypeElement> typesOfIr() {
    return irs.stream()
        .flatMap(each -> each.classesAndHelpers().stream())
        .flatMap(
            nodeClass ->
                Stream.concat(
                    Stream.of(nodeClass.type()), nodeClass.fields().stream().map(Field::content)))
        .filter(type -> type.getKind() == TypeKind.DECLARED)
        .map(JavaTypes::element);
  }

  /** Notes that generated code names an element, and refuses one that it cannot see. */
  void use(Element element, Span span) {
    String obstacle =
        element instanceof ExecutableElement method
            ? viewpoint.obstacle(method)
            : viewpoint.sees(element) && viewpoint.sees(element.asType())
                ? null
                : "it, or its type, is private or hidden in another package; make it visible";
    if (obstacle != null) {
      throw Problem.at(
          span,
          Tag.INACCESSIBLE,
          "the generated matcher cannot use " + Names.of(element) + ": " + obstacle);
    }
    viewpoint.use(element);
  }

  void use(TypeMirror type, Span span) {
    if (!viewpoint.sees(type)) {
      throw Problem.at(
          span,
          Tag.INACCESSIBLE,
          "the generated matcher cannot see the type " + Names.ofType(type) + "; make it visible");
    }
    viewpoint.use(type);
  }

  /** Refuses an operation whose class generated code cannot see. */
  void use(Op op, Span span) {
    use(op.owner().declaration(), span);
    for (Field field : op.owner().fields()) {
      if (field.content().getKind() == TypeKind.DECLARED) {
        use(JavaTypes.element(field.content()), span);
      }
    }
    op.owner().members().forEach(member -> use(member, span));
  }

  Problem unknownOperation(Name name) {
    return unknownOperation(ir, name);
  }

  Problem unknownOperation(IrModel ir, Name name) {
    List<String> families =
        ir.families().entrySet().stream()
            .filter(family -> !java.isSubclass(ir.nodeType(), family.getValue().type()))
            .map(Map.Entry::getKey)
            .toList();
    return Problem.at(
        name.span(),
        Tag.UNKNOWN_OPERATION,
        Names.of(ir.declaration())
            + " has no operation "
            + name.text()
            + Suggestions.among(name.text(), ir.opNames(), families, "declare it"));
  }

  Problem unknownField(Op op, Name field) {
    List<String> known = op.owner().fields().stream().map(Field::name).toList();
    return Problem.at(
        field.span(),
        Tag.UNKNOWN_FIELD,
        op
            + " has no field "
            + field.text()
            + Suggestions.among(field.text(), known, "it has none, so write just " + op));
  }

  /** Returns the type of the terms in a chain of {@code op}, which must be able to form one. */
  TypeMirror termType(Op op, Span span) {
    List<Field> children = op.owner().children();
    if (children.size() != 2
        || !children.stream().allMatch(child -> child.arity() == Field.Arity.ONE)
        || !JavaTypes.same(children.get(0).type(), children.get(1).type())
        || !java.isSubclass(op.owner().type(), children.get(0).type())) {
      boolean variadic = children.size() == 1 && children.get(0).arity() == Field.Arity.LIST;
      throw Problem.at(
          span,
          Tag.NOT_A_CHAIN,
          "a chain needs an operation with two children that can both be that operation again"
              + (variadic
                  ? "; search the list of " + op + " with " + op + "[p, q, rest..]"
                  : "; write " + op + "(...)"));
    }
    return children.get(0).type();
  }
}
