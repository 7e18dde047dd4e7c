package dev.regraft.processor.ir;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.regraft.processor.java.Code;
import dev.regraft.processor.java.JavaTypes;
import dev.regraft.processor.java.Names;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** A Java class of nodes: one operation, or with an operator several. */
public final class NodeClass {
  /** How nodes are made. */
  public enum Kind {
    CONSTRUCTOR,
    FACTORY,
    SINGLETON,
    ENUM,
    ADAPTED,
    /** The nodes that no adapter describes. They are leaves, and equal only to themselves. */
    OPAQUE
  }

  /** The static method or field that gives nodes, if the kind has one, and its declared type. */
  record Creator(String name, TypeMirror type) {}

  private final Kind kind;
  private final TypeElement declaration;
  private final DeclaredType type;
  private final List<Field> fields;
  private final Creator creator;
  private final List<Element> members;

  /**
   * Describes a class.
   *
   * @param declaration the class itself, or its adapter
   * @param members those that generated code uses to read and make nodes
   */
  NodeClass(
      Kind kind,
      TypeElement declaration,
      DeclaredType type,
      List<Field> fields,
      Creator creator,
      List<Element> members) {
    this.kind = kind;
    this.declaration = declaration;
    this.type = type;
    this.fields = List.copyOf(fields);
    this.creator = creator;
    this.members = List.copyOf(members);
  }

  public Kind kind() {
    return kind;
  }

  public TypeElement declaration() {
    return declaration;
  }

  public String name() {
    return Names.of(declaration);
  }

  public DeclaredType type() {
    return type;
  }

  /**
   * Returns the static type of {@link #create}, which for a factory may be wider than the class.
   */
  public TypeMirror createdType() {
    return creator.type;
  }

  public List<Element> members() {
    return members;
  }

  public ClassName rawType() {
    return ClassName.get(JavaTypes.element(type));
  }

  public List<Field> fields() {
    return fields;
  }

  public List<Field> children() {
    return fields.stream().filter(Field::isChild).toList();
  }

  public @Nullable Field field(String name) {
    return fields.stream().filter(field -> field.name().equals(name)).findFirst().orElse(null);
  }

  public @Nullable Field operator() {
    return fields.stream().filter(f -> f.role() == Field.Role.OPERATOR).findFirst().orElse(null);
  }

  /** Returns whether the class and the operator alone tell a node's operation. */
  public boolean isRecognizedByClass() {
    return kind != Kind.ADAPTED && kind != Kind.OPAQUE;
  }

  /** Returns whether an adapter has a static method of this name. */
  public boolean adapterHas(String method) {
    return kind == Kind.ADAPTED
        && ElementFilter.methodsIn(declaration.getEnclosedElements()).stream()
            .anyMatch(candidate -> candidate.getSimpleName().contentEquals(method));
  }

  /** Returns whether the static types of the arguments could select another creator. */
  public boolean isOverloaded() {
    String name = kind == Kind.CONSTRUCTOR ? "<init>" : creator.name;
    return declaration.getEnclosedElements().stream()
            .filter(member -> member.getSimpleName().contentEquals(name))
            .count()
        > 1;
  }

  /** Returns the code that makes a node from one value for each field. */
  public Code create(List<Code> values) {
    return switch (kind) {
      case CONSTRUCTOR -> Code.of("new $T($L)", rawType(), arguments(values));
      case FACTORY, ADAPTED ->
          Code.of("$T.$L($L)", ClassName.get(declaration), creator.name, arguments(values));
      case SINGLETON -> Code.of("$T.$L", rawType(), creator.name);
      case ENUM -> values.get(0);
      case OPAQUE -> throw new IllegalStateException("an opaque node cannot be made");
    };
  }

  /** Like {@link #create}, for a node that takes the place of {@code original}. */
  public Code rebuild(Code original, List<Code> values) {
    return adapterHas("rebuild")
        ? Code.of("$T.rebuild($L, $L)", ClassName.get(declaration), original, arguments(values))
        : create(values);
  }

  private Code arguments(List<Code> values) {
    List<Code> arguments = new ArrayList<>();
    for (int i = 0; i < values.size(); i++) {
      TypeName type = TypeName.get(fields.get(i).type());
      arguments.add(
          !fields.get(i).exact() && type instanceof ParameterizedTypeName generic
              ? Code.of("($T) $L", generic.rawType(), values.get(i))
              : values.get(i).bare());
    }
    return Code.join(", ", arguments);
  }
}
