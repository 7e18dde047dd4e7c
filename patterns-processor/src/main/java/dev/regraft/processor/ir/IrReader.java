package dev.regraft.processor.ir;

import com.palantir.javapoet.ClassName;
import dev.regraft.annotations.Adapts;
import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Report;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.ir.NodeClass.Kind;
import dev.regraft.processor.ir.NodeClass.Parts;
import dev.regraft.processor.ir.NodeClass.Recognition;
import dev.regraft.processor.java.Annotations;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Reads the classes of an IR: first those with adapters, then the others, and last the helpers. */
public final class IrReader {
  private static final int MOST_HELPERS = 500;

  private final IrScope scope;
  private final JavaTypes java;
  private final TypeElement declaration;
  private final Report report;
  private final Subclasses subclasses;
  private final List<Adapter> adapters = new ArrayList<>();
  private final Helpers helpers;
  private final NodeSearch search;
  private final ContainerReader containers;
  private final Hierarchy hierarchy;
  private final Map<String, Op> ops = new LinkedHashMap<>();

  private IrReader(IrScope scope) {
    this.scope = scope;
    java = scope.java;
    declaration = scope.header.declaration();
    report = scope.report;
    List<TypeElement> marked =
        ElementFilter.typesIn(declaration.getEnclosedElements()).stream()
            .filter(nested -> Annotations.has(nested, Adapts.class))
            .toList();
    List<Adapter> ofHelpers = new ArrayList<>();
    for (TypeElement type :
        marked.isEmpty() ? marked : scope.layout.inSourceOrder(declaration, marked)) {
      Adapter adapter = Adapter.of(scope, type);
      (scope.isNode(adapter.target().asType()) ? adapters : ofHelpers).add(adapter);
    }
    subclasses = new Subclasses(scope);
    helpers = new Helpers(scope, ofHelpers);
    search = new NodeSearch(scope, subclasses, helpers);
    containers = new ContainerReader(scope, search, helpers);
    hierarchy = Hierarchy.read(scope, subclasses, !marked.isEmpty());
  }

  /**
   * Reads an IR. The model is only usable if nothing was reported as an error.
   *
   * @param inSource whether it is being compiled, as opposed to read from class files
   */
  public static IrModel read(JavaTypes java, TypeElement type, boolean inSource, Report report) {
    Layout layout = inSource ? Layout.ofSource(java) : compiledLayout(java, type);
    IrScope scope = new IrScope(java, IrHeader.of(type), layout, report);
    if (!scope.viewpoint.sees(type) || !scope.viewpoint.sees(scope.nodeType)) {
      throw Problem.on(type, Tag.BAD_IR, "an IR must not be private");
    }
    for (TypeElement sort : scope.header.sorts()) {
      if (!java.isSubclass(sort.asType(), scope.nodeType)) {
        throw Problem.on(
            type,
            Tag.BAD_IR,
            "the sort %s is no %s; adapt a type above all sorts, such as Object"
                .formatted(Names.of(sort), Names.ofType(scope.nodeType)));
      }
    }
    return new IrReader(scope).read();
  }

  private static Layout compiledLayout(JavaTypes java, TypeElement type) {
    ClassName name = IrModel.descriptorOf(type);
    TypeElement descriptor = java.find(name.canonicalName());
    if (descriptor == null) {
      throw Problem.on(
          type,
          Tag.NOT_AN_IR,
          ("%s is missing; compile %s with the Regraft processor too, or describe it here with"
                  + " @Ir(adapts = %2$s.class)")
              .formatted(name.simpleName(), Names.of(type)));
    }
    return Layout.of(java, descriptor);
  }

  private IrModel read() {
    List<NodeClass> adapted = new ArrayList<>();
    adapters.forEach(adapter -> report.attempt(() -> adapted.add(adapted(adapter, adapted))));
    adapted.forEach(owner -> report.attempt(() -> addOps(owner)));
    for (TypeElement type : hierarchy.classes()) {
      report.attempt(() -> addUnlessOverridden(type, adapted));
    }
    Map<String, NodeClass> helperClasses = readHelpers();
    if (!report.hasErrors() && !scope.layout.isCompiled()) {
      checkHeader();
    }
    List<Op> all = new ArrayList<>(ops.values());
    Sizes.check(declaration, all, helperClasses.values());
    Groups groups = Groups.of(scope, all, hierarchy.derives() || !scope.header.adapts());
    if (scope.header.adapts() && !hierarchy.derives()) {
      all.add(new Op("<other>", opaque(), null));
    }
    return new IrModel(
        scope,
        all,
        groups,
        new IrModel.Nesting(helperClasses, containers.byView()),
        hierarchy.derives());
  }

  private void checkHeader() {
    IrHeader header = scope.header;
    helpers
        .unusedAdapters()
        .forEach(each -> report.error(Adapter.misplaced(scope, each.declaration())));
    if (ops.isEmpty() && !report.hasErrors()) {
      throw scope.bad(
          declaration,
          "the IR has no operations"
              + (hierarchy.derives()
                  ? "; name its classes in operations, or their packages in packages"
                  : ""));
    }
    for (TypeElement type : header.operations()) {
      boolean isHelper =
          helpers.found().stream().anyMatch(helper -> java.isSubclass(helper, type.asType()));
      if (!scope.isNode(type.asType()) && !isHelper) {
        report.error(
            scope.bad(
                declaration,
                "%s in operations is no node, and no field of children holds it; leave it out"
                    .formatted(Names.of(type))));
      }
    }
    List.of(header.metadata(), header.attributes(), header.derived())
        .forEach(names -> names.reportUnused(declaration, report));
  }

  private NodeClass opaque() {
    Parts parts =
        new Parts(
            List.of(),
            NodeClass.Creator.direct(Kind.OPAQUE, "", scope.nodeType),
            List.of(),
            List.of(Distinction.IDENTITY));
    return new NodeClass(
        Names.of(declaration), declaration, scope.nodeType, Recognition.DESCRIPTOR, parts);
  }

  private NodeClass adapted(Adapter adapter, List<NodeClass> earlier) {
    TypeElement target = adapter.target();
    NodeClass owner =
        read(
            Names.of(adapter.declaration()),
            java.wildcarded(target),
            adapter,
            Recognition.DESCRIPTOR);
    earlier.stream()
        .filter(other -> takesAll(other, target))
        .findFirst()
        .ifPresent(
            other ->
                scope.warn(
                    adapter.declaration(),
                    Tag.SHADOWED_ADAPTER,
                    ("%s never fits, since %s comes first and takes every %s; move it above %2$s,"
                            + " or give %2$s a matches method")
                        .formatted(owner.name(), other.name(), Names.of(target))));
    return owner;
  }

  /** Returns whether an adapter is offered the nodes of a class. */
  private boolean isOffered(NodeClass adapted, TypeElement type) {
    TypeElement target = JavaTypes.element(adapted.type());
    return (hierarchy.derives() && !Subclasses.isAbstract(target))
        ? type.equals(target)
        : java.isSubclass(type.asType(), target.asType());
  }

  private boolean takesAll(NodeClass adapted, TypeElement type) {
    return isOffered(adapted, type) && !adapted.adapterHas("matches") && adapted.operator() == null;
  }

  private void addUnlessOverridden(TypeElement type, List<NodeClass> adapted) {
    List<NodeClass> rivals = adapted.stream().filter(owner -> isOffered(owner, type)).toList();
    if (rivals.stream().noneMatch(o -> takesAll(o, type) || o.name().equals(Names.of(type)))) {
      Recognition recognition = rivals.isEmpty() ? recognition(type) : Recognition.DESCRIPTOR;
      addOps(read(nameOf(type), java.wildcarded(type), null, recognition));
    }
  }

  private static Recognition recognition(TypeElement type) {
    return Subclasses.isFinal(type) || Subclasses.isAbstract(type)
        ? Recognition.INSTANCE
        : Recognition.EXACT_CLASS;
  }

  /** Of derived classes with one simple name, each nested one goes by its outer class as well. */
  private String nameOf(TypeElement type) {
    boolean isShared =
        hierarchy.derives()
            && hierarchy.classes().stream()
                .anyMatch(other -> !other.equals(type) && Names.of(other).equals(Names.of(type)));
    return isShared && type.getEnclosingElement() instanceof TypeElement outer
        ? Names.of(outer) + Names.of(type)
        : Names.of(type);
  }

  private Map<String, NodeClass> readHelpers() {
    Map<String, NodeClass> read = new LinkedHashMap<>();
    for (int i = 0; i < helpers.found().size(); i++) {
      Sizes.limit(declaration, i + 1, MOST_HELPERS, "helper classes in one IR");
      DeclaredType type = helpers.found().get(i);
      TypeElement element = JavaTypes.element(type);
      Adapter adapter = helpers.adapterOf(element);
      String name = Names.of(adapter == null ? element : adapter.declaration());
      report.attempt(
          () ->
              read.put(
                  helpers.constantName(type), read(name, type, adapter, recognition(element))));
    }
    return read;
  }

  private NodeClass read(
      String name, DeclaredType type, @Nullable Adapter adapter, Recognition recognition) {
    TypeElement element = JavaTypes.element(type);
    TypeElement own = adapter == null ? element : adapter.declaration();
    if (!scope.viewpoint.sees(own)) {
      throw scope.bad(
          own, Names.of(own) + " is not visible to generated code; do not make it private");
    }
    boolean derives = hierarchy.derives() || !scope.isNode(type);
    FieldReader fields = new FieldReader(scope, search, containers, type, name, derives);
    Parts parts = parts(fields, adapter);
    fields.checkTogether(own, parts.fields());
    List<Distinction> identity = Distinction.marked(own, element, parts.fields());
    // Each node that holds a helper gets a copy of its own, which would split one object in two.
    if (!identity.isEmpty()
        && !scope.isNode(type)
        && parts.fields().stream().anyMatch(Field::isChild)) {
      throw scope.bad(
          own,
          name
              + " is a helper, which a rebuild copies, so it cannot have @Identity; make it a node,"
              + " or name the fields that hold it in @Ir(attributes = ...)");
    }
    return new NodeClass(name, own, type, recognition, parts.with(identity));
  }

  private Parts parts(FieldReader fields, @Nullable Adapter adapter) {
    TypeElement type = JavaTypes.element(fields.owner());
    // A helper is read for each of its type arguments, which rules do not track for nodes.
    DeclaredType self =
        scope.isNode(fields.owner()) ? (DeclaredType) type.asType() : fields.owner();
    ClassReader listed = new ClassReader(fields);
    if (adapter != null) {
      ExecutableElement create = adapter.create();
      if (create == null && !fields.impliesChildren()) {
        throw scope.bad(
            adapter.declaration(),
            "an adapter needs a static create method that takes the node's fields");
      }
      Parts parts =
          create == null
              ? new Derivation(fields, self, adapter.declaration(), subclasses).read()
              : listed.adapted(adapter, create);
      adapter.checkOptionalMethods();
      return parts;
    } else if (type.getKind() == ElementKind.RECORD) {
      return listed.record(self);
    } else if (type.getKind() == ElementKind.ENUM) {
      return listed.enumeration();
    }
    return fields.impliesChildren()
        ? new Derivation(fields, self, null, subclasses).read()
        : listed.finalClass(subclasses);
  }

  private void addOps(NodeClass owner) {
    Field operator = owner.operator();
    if (operator == null) {
      add(new Op(owner.name(), owner, null));
      return;
    }
    for (String constant : constants(operator).stream().map(Names::of).sorted().toList()) {
      boolean singleton = owner.kind() == Kind.ENUM && constant.equals("INSTANCE");
      add(
          new Op(
              singleton ? owner.name() : operator.prefix() + Names.ofConstant(constant),
              owner,
              constant));
    }
  }

  static List<? extends Element> constants(Field operator) {
    return JavaTypes.element(operator.type()).getEnclosedElements().stream()
        .filter(member -> member.getKind() == ElementKind.ENUM_CONSTANT)
        .toList();
  }

  private void add(Op op) {
    Op other = ops.putIfAbsent(op.name(), op);
    if (other == null) {
      return;
    }
    boolean hasOperator =
        List.of(op, other).stream()
            .anyMatch(o -> o.constant() != null && o.owner().kind() != Kind.ENUM);
    throw scope.bad(
        op.owner().declaration(),
        "the operation %s comes from both %s and %s; %s"
            .formatted(
                op.name(),
                other.owner().declaration(),
                op.owner().declaration(),
                hasOperator
                    ? "set the constants of one apart with @Operator(prefix = \"...\")"
                    : hierarchy.derives()
                        ? "give one another name with a nested @Adapts interface, which may be empty"
                        : "rename one"));
  }
}
