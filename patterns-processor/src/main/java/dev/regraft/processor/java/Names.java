package dev.regraft.processor.java;

import com.palantir.javapoet.ClassName;
import java.util.Locale;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/** Converts between the spellings of a name. */
public final class Names {
  /** The fields of generated classes, inherited ones too, whose names have no underscore. */
  private static final Set<String> ONE_WORD_FIELDS =
      Set.of("INSTANCE", "ANY", "EMPTY", "UNBOUNDED", "CONTEXT", "TOPOLOGY");

  private Names() {}

  /** Returns whether a field of a generated class could hide the simple name of this class. */
  static boolean isLikeGeneratedField(ClassName type) {
    String name = type.topLevelClassName().simpleName();
    return ONE_WORD_FIELDS.contains(name)
        || (name.contains("_") && name.equals(name.toUpperCase(Locale.ROOT)));
  }

  public static String of(Element element) {
    return element.getSimpleName().toString();
  }

  /** Returns the class that is generated beside {@code type}: {@code Outer_InnerSuffix}. */
  public static ClassName generated(TypeElement type, String suffix) {
    ClassName name = ClassName.get(type);
    return ClassName.get(name.packageName(), String.join("_", name.simpleNames()) + suffix);
  }

  /** Turns {@code MUL_ACC} into {@code MulAcc}. A name in mixed case only gains a capital. */
  public static String ofConstant(String constant) {
    boolean shouted = constant.equals(constant.toUpperCase(Locale.ROOT));
    StringBuilder name = new StringBuilder();
    for (String word : constant.split("_", -1)) {
      String lowered =
          word.isEmpty() ? "" : word.charAt(0) + word.substring(1).toLowerCase(Locale.ROOT);
      name.append(capitalized(shouted ? lowered : word));
    }
    return name.isEmpty() ? constant : name.toString();
  }

  /** Turns {@code MulAcc} into {@code MUL_ACC}. */
  public static String shouted(String name) {
    return name.replaceAll("(?<=[a-z0-9])(?=[A-Z])", "_").toUpperCase(Locale.ROOT);
  }

  public static String capitalized(String name) {
    return name.isEmpty() ? name : Character.toUpperCase(name.charAt(0)) + name.substring(1);
  }

  public static String uncapitalized(String name) {
    return name.isEmpty() ? name : Character.toLowerCase(name.charAt(0)) + name.substring(1);
  }

  public static boolean isCapitalized(String name) {
    return Character.isUpperCase(name.codePointAt(0));
  }

  /** Returns a type as a message shows it: without packages or annotations. */
  public static String ofType(TypeMirror type) {
    return type.toString()
        .replaceAll("capture#\\d+[ -]of ", "")
        .replaceAll("@[\\w.]+(\\([^)]*\\))? ?", "")
        .replaceAll("[\\p{L}\\w$]+\\.", "");
  }
}
