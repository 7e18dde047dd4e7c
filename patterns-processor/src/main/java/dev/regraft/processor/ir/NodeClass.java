package dev.regraft.processor.ir;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.regraft.processor.java.Code;
import dev.regraft.processor.java.Engine;
import dev.regraft.processor.java.JavaTypes;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** A Java class of nodes: one operation, or with an operator several. Or else a helper class. */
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

  /** What shows that an object is of this class, as the IR means it. */
  public enum Recognition {
    /** It is an instance, since the class is final or has just a generated subclass. */
    INSTANCE,
    /** It has this very class. A subclass is another operation, or unknown. */
    EXACT_CLASS,
    /** Only the descriptor can tell, since adapters have a say. */
    DESCRIPTOR
  }

  /**
   * What gives nodes.
   *
   * @param name that of the static method or field, if the kind has one
   * @param type its declared type
   * @param makerHome the class of the method, if the descriptor has to write it from recipes
   * @param failure the message for values that no recipe takes
   */
  public record Creator(
      Kind kind,
      String name,
      TypeMirror type,
      @Nullable ClassName makerHome,
      List<Recipe> recipes,
      String failure) {
    static Creator direct(Kind kind, String name, TypeMirror type) {
      return new Creator(kind, name, type, null, List.of(), "");
    }
  }

  /**
   * What reading a class has found.
   *
   * @param members those that a matcher uses to read and make nodes
   */
  record Parts(
      List<Field> fields, Creator creator, List<Element> members, List<Distinction> distinctions) {
    Parts with(List<Distinction> more) {
      return new Parts(
          fields, creator, members, Stream.concat(distinctions.stream(), more.stream()).toList());
    }
  }

  private final String name;
  private final TypeElement declaration;
  private final DeclaredType type;
  private final Recognition recognition;
  private final Parts parts;

  /** {@code declaration} is the class itself, or its adapter. */
  NodeClass(
      String name,
      TypeElement declaration,
      DeclaredType type,
      Recognition recognition,
      Parts parts) {
    this.name = name;
    this.declaration = declaration;
    this.type = type;
    this.recognition = recognition;
    this.parts = parts;
  }

  public Kind kind() {
    return parts.creator.kind;
  }

  public TypeElement declaration() {
    return declaration;
  }

  public String name() {
    return name;
  }

  public DeclaredType type() {
    return type;
  }

  public Creator creator() {
    return parts.creator;
  }

  /**
   * Returns the static type of {@link #create}, which for a factory may be wider than the class.
   */
  public TypeMirror createdType() {
    return parts.creator.type;
  }

  /** Returns why no result can build this class, or null if one can. */
  public @Nullable String obstacle() {
    Creator creator = parts.creator;
    return creator.makerHome != null && creator.recipes.isEmpty() ? creator.failure : null;
  }

  public List<Element> members() {
    return parts.members;
  }

  public ClassName rawType() {
    return ClassName.get(JavaTypes.element(type));
  }

  public List<Field> fields() {
    return parts.fields;
  }

  public List<Field> children() {
    return fields().stream().filter(Field::isChild).toList();
  }

  /** Returns whether reading one of its children may take time linear in all of them. */
  public boolean mayCopyChildren() {
    boolean hasGetters = declaration.getKind() != ElementKind.RECORD;
    return children().stream()
        .anyMatch(
            child ->
                child.storage().holder() != null
                    || (hasGetters && child.arity() == Field.Arity.LIST));
  }

  public @Nullable Field field(String name) {
    return fields().stream().filter(field -> field.name().equals(name)).findFirst().orElse(null);
  }

  public @Nullable Field operator() {
    return fields().stream().filter(f -> f.role() == Field.Role.OPERATOR).findFirst().orElse(null);
  }

  /** Returns what has to agree besides the fields for two nodes to be equal. */
  public List<Distinction> distinctions() {
    return parts.distinctions;
  }

  public Recognition recognition() {
    return recognition;
  }

  /** Returns whether the class and the operator alone tell a node's operation. */
  public boolean isRecognizedByClass() {
    return recognition != Recognition.DESCRIPTOR;
  }

  /** Returns what follows a successful {@code instanceof}, to rule out subclasses if need be. */
  public Code andIsNoSubclass(Object node) {
    return recognition == Recognition.EXACT_CLASS
        ? Code.of(" && $L.getClass() == $T.class", node, rawType())
        : Code.of("");
  }

  /** Returns whether its objects all have subclasses of it. */
  public boolean isAbstract() {
    return Subclasses.isAbstract(JavaTypes.element(type));
  }

  /** Returns whether it has objects of its own, and may also have subclasses. */
  public boolean isExtensible() {
    return !isAbstract() && !Subclasses.isFinal(JavaTypes.element(type));
  }

  public boolean hasAdapter() {
    return kind() != Kind.OPAQUE && !declaration.equals(JavaTypes.element(type));
  }

  /** Returns whether an adapter has a static method of this name. */
  public boolean adapterHas(String method) {
    return hasAdapter()
        && ElementFilter.methodsIn(declaration.getEnclosedElements()).stream()
            .anyMatch(candidate -> candidate.getSimpleName().contentEquals(method));
  }

  /** Returns whether the static types of the arguments could select another creator. */
  public boolean isOverloaded() {
    boolean isConstructor = kind() == Kind.CONSTRUCTOR;
    String method = isConstructor ? "<init>" : parts.creator.name;
    return parts.creator.makerHome == null
        && (isConstructor ? JavaTypes.element(type) : declaration)
                .getEnclosedElements().stream()
                    .filter(member -> member.getSimpleName().contentEquals(method))
                    .count()
            > 1;
  }

  /** Returns the code that makes a node from one value for each field, as rules see them. */
  public Code create(List<Code> values) {
    return createFromStored(
        IntStream.range(0, values.size())
            .mapToObj(i -> fields().get(i).toStored(values.get(i)))
            .toList());
  }

  private Code createFromStored(List<Code> values) {
    Creator creator = parts.creator;
    if (creator.makerHome != null) {
      return Code.of("$T.$L($L)", creator.makerHome, creator.name, arguments(values));
    }
    return switch (kind()) {
      case CONSTRUCTOR -> Code.of("new $T($L)", rawType(), arguments(values));
      case FACTORY, ADAPTED ->
          Code.of("$T.$L($L)", ClassName.get(declaration), creator.name, arguments(values));
      case SINGLETON -> Code.of("$T.$L", rawType(), creator.name);
      case ENUM -> values.get(0);
      case OPAQUE -> throw new IllegalStateException("an opaque node cannot be made");
    };
  }

  /** Returns a node that takes the place of {@code original}, from values as they are stored. */
  public Code rebuild(Code original, List<Code> values) {
    Code copy =
        adapterHas("rebuild")
            ? Code.of("$T.rebuild($L, $L)", ClassName.get(declaration), original, arguments(values))
            : createFromStored(values);
    return mayStandForSubclasses(kind(), JavaTypes.element(type))
        ? Code.of("$T.keepingClass($L, $L, $T.class)", Engine.NODE_PARTS, original, copy, rawType())
        : copy;
  }

  /** Returns whether it is the adapter of a concrete class, which may get a subclass's node. */
  static boolean mayStandForSubclasses(Kind kind, TypeElement type) {
    return kind == Kind.ADAPTED && !Subclasses.isAbstract(type) && !Subclasses.isFinal(type);
  }

  private Code arguments(List<Code> values) {
    List<Code> arguments = new ArrayList<>();
    for (int i = 0; i < values.size(); i++) {
      Field.Storage storage = fields().get(i).storage();
      boolean isRaw = !storage.exact() && parts.creator.makerHome == null;
      if (fields().get(i).isComputed()) {
        continue;
      }
      Code value =
          storage.hidesNull()
              ? Code.of("$T.orNull($L)", Engine.NODE_PARTS, values.get(i).bare())
              : values.get(i);
      arguments.add(
          isRaw && TypeName.get(storage.type()) instanceof ParameterizedTypeName generic
              ? Code.of("($T) $L", generic.rawType(), value)
              : storage.holder() != null && isOverloaded()
                  ? Code.of("($T) $L", storage.type(), value)
                  : value.bare());
    }
    return Code.join(", ", arguments);
  }
}
