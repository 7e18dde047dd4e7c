package dev.regraft.processor.ir;

import com.palantir.javapoet.ClassName;
import dev.regraft.annotations.Adapts;
import dev.regraft.annotations.Group;
import dev.regraft.annotations.Ir;
import dev.regraft.processor.diagnostic.Problem;
import dev.regraft.processor.diagnostic.Report;
import dev.regraft.processor.diagnostic.Tag;
import dev.regraft.processor.java.Annotations;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import dev.regraft.processor.java.Viewpoint;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Finds the classes of an IR, and names its operations and groups. */
public final class IrReader {
  private final JavaTypes java;
  private final TypeElement declaration;
  private final Report report;
  private final List<Op> ops = new ArrayList<>();
  private final Set<TypeElement> concrete = new LinkedHashSet<>();
  private final Set<TypeElement> sealed = new LinkedHashSet<>();

  private IrReader(JavaTypes java, TypeElement declaration, Report report) {
    this.java = java;
    this.declaration = declaration;
    this.report = report;
  }

  /**
   * Reads an IR. The model is only usable if nothing was reported as an error.
   *
   * @param inSource whether it is being compiled, as opposed to read from class files
   */
  public static IrModel read(JavaTypes java, TypeElement type, boolean inSource, Report report) {
    return new IrReader(java, type, report).read(inSource ? null : compiledLayout(java, type));
  }

  private static Map<String, List<Declared>> compiledLayout(JavaTypes java, TypeElement type) {
    ClassName name = IrModel.descriptorOf(type);
    TypeElement descriptor = java.find(name.canonicalName());
    if (descriptor == null) {
      throw Problem.on(
          type,
          Tag.NOT_AN_IR,
          "%s is missing; compile %s with the Regraft processor too"
              .formatted(name.simpleName(), Names.of(type)));
    }
    return Layouts.read(descriptor);
  }

  private IrModel read(@Nullable Map<String, List<Declared>> layout) {
    List<TypeElement> adapted = Annotations.classes(declaration, Ir.class, "adapts");
    DeclaredType nodeType = java.wildcarded(adapted.isEmpty() ? declaration : adapted.get(0));
    Viewpoint viewpoint = new Viewpoint(java, declaration);
    if (!viewpoint.sees(declaration) || !viewpoint.sees(nodeType)) {
      throw Problem.on(declaration, Tag.BAD_IR, "an IR must not be private");
    }
    if (adapted.isEmpty()) {
      collect(declaration);
    } else {
      List<TypeElement> adapters =
          ElementFilter.typesIn(declaration.getEnclosedElements()).stream()
              .filter(nested -> Annotations.has(nested, Adapts.class))
              .toList();
      concrete.addAll(
          layout == null
              ? java.notes.inSourceOrder(declaration, "adapters", adapters)
              : Layouts.inOrder(layout, adapters));
    }
    ClassReader reader =
        new ClassReader(new FieldReader(java, viewpoint, nodeType, report), layout);
    for (TypeElement type : concrete) {
      report.attempt(() -> addOps(reader.read(type)));
    }
    if (ops.isEmpty() && !report.hasErrors()) {
      throw Problem.on(declaration, Tag.BAD_IR, "the IR has no operations");
    }
    checkSize();
    Map<String, IrModel.Family> families = families();
    Map<String, List<Op>> groups = groups(families);
    if (!adapted.isEmpty()) {
      NodeClass other =
          new NodeClass(
              NodeClass.Kind.OPAQUE,
              declaration,
              nodeType,
              List.of(),
              new NodeClass.Creator("", nodeType),
              List.of());
      ops.add(new Op("<other>", other, null));
    }
    return new IrModel(java, declaration, nodeType, ops, groups, families);
  }

  /** Beyond these sizes the descriptor might not fit in a class file. */
  private void checkSize() {
    List<NodeClass> classes = ops.stream().map(Op::owner).distinct().toList();
    limit(declaration, ops.size(), 2_500, "operations in one IR");
    limit(declaration, classes.size(), 1_000, "classes in one IR");
    limit(
        declaration,
        classes.stream().mapToInt(owner -> owner.fields().size()).sum(),
        6_000,
        "fields in one IR");
    for (NodeClass owner : classes) {
      long optional = owner.children().stream().filter(f -> f.arity() != Field.Arity.ONE).count();
      limit(owner.declaration(), optional, 24, "lists and options of children in one class");
    }
  }

  private static void limit(Element where, long count, int limit, String what) {
    if (count > limit) {
      throw Problem.on(
          where,
          Tag.LIMIT,
          "more than " + limit + " " + what + "; hold some of them in a list or an attribute");
    }
  }

  private void collect(TypeElement type) {
    Set<Modifier> modifiers = type.getModifiers();
    boolean isAbstract = type.getKind().isInterface() || modifiers.contains(Modifier.ABSTRACT);
    if (type.getKind() == ElementKind.RECORD
        || type.getKind() == ElementKind.ENUM
        || modifiers.contains(Modifier.FINAL)) {
      concrete.add(type);
    } else if (isAbstract && modifiers.contains(Modifier.SEALED)) {
      sealed.add(type);
      // By name, because compilers disagree on the order.
      type.getPermittedSubclasses().stream()
          .peek(permitted -> JavaTypes.requireResolved(permitted, type))
          .map(JavaTypes::element)
          .sorted(Comparator.comparing(subtype -> subtype.getQualifiedName().toString()))
          .forEachOrdered(this::collect);
    } else {
      report.error(
          Problem.on(
              type,
              Tag.BAD_IR,
              Names.of(type)
                  + " must be a record, an enum, a final class, or sealed and abstract; describe"
                  + " classes that you cannot change with @Ir(adapts = ...)"));
    }
  }

  private void addOps(NodeClass owner) {
    Field operator = owner.operator();
    if (operator == null) {
      add(new Op(owner.name(), owner, null));
      return;
    }
    List<String> constants = constants(operator).stream().map(Names::of).sorted().toList();
    for (String constant : constants) {
      boolean singleton = owner.kind() == NodeClass.Kind.ENUM && constant.equals("INSTANCE");
      add(new Op(singleton ? owner.name() : Names.ofConstant(constant), owner, constant));
    }
  }

  private static List<? extends Element> constants(Field operator) {
    return JavaTypes.element(operator.type()).getEnclosedElements().stream()
        .filter(member -> member.getKind() == ElementKind.ENUM_CONSTANT)
        .toList();
  }

  private void add(Op op) {
    for (Op other : ops) {
      if (other.name().equals(op.name())) {
        throw Problem.on(
            op.owner().declaration(),
            Tag.BAD_IR,
            "the operation %s comes from both %s and %s; rename one"
                .formatted(op.name(), other.owner().declaration(), op.owner().declaration()));
      }
    }
    ops.add(op);
  }

  private Map<String, IrModel.Family> families() {
    Map<String, IrModel.Family> families = new TreeMap<>();
    for (TypeElement type : sealed) {
      families.put(
          Names.of(type),
          family(java.wildcarded(type), op -> java.isSubclass(op.owner().type(), type.asType())));
    }
    for (NodeClass owner : ops.stream().map(Op::owner).distinct().toList()) {
      if (owner.operator() != null) {
        families.put(owner.name(), family(owner.type(), op -> op.owner() == owner));
      }
    }
    return families;
  }

  private IrModel.Family family(DeclaredType type, Predicate<Op> member) {
    return new IrModel.Family(type, ops.stream().filter(member).toList());
  }

  private Map<String, List<Op>> groups(Map<String, IrModel.Family> families) {
    Map<String, Set<Op>> members = new TreeMap<>();
    BiConsumer<String, Op> join =
        (group, op) ->
            members
                .computeIfAbsent(group, key -> new TreeSet<>(Comparator.comparing(Op::name)))
                .add(op);
    families.forEach(
        (name, family) -> family.ops().forEach(op -> join.accept(Names.uncapitalized(name), op)));
    for (Op op : ops) {
      for (Element marked : declarationsOf(op)) {
        Annotations.strings(marked, Group.class.getName()).forEach(name -> join.accept(name, op));
      }
    }
    Map<String, List<Op>> groups = new TreeMap<>();
    members.forEach((name, group) -> groups.put(name, List.copyOf(group)));
    return groups;
  }

  /** Returns everything on which a {@code @Group} applies to the operation. */
  private List<Element> declarationsOf(Op op) {
    List<Element> all = new ArrayList<>(List.of(op.owner().declaration()));
    sealed.stream()
        .filter(type -> java.isSubclass(op.owner().type(), type.asType()))
        .forEach(all::add);
    Field operator = op.owner().operator();
    if (operator != null) {
      all.add(JavaTypes.element(operator.type()));
      constants(operator).stream()
          .filter(constant -> Names.of(constant).equals(op.constant()))
          .forEach(all::add);
    }
    return all;
  }
}
