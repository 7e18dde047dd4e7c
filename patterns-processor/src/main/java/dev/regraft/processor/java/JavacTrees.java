package dev.regraft.processor.java;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Field;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** What only javac's syntax trees tell. A runtime without javac's module never loads this class. */
final class JavacTrees {
  private static final Pattern LINE_BREAK = Pattern.compile("\\r\\n?|\\n");

  private final Trees trees;

  private JavacTrees(Trees trees) {
    this.trees = trees;
  }

  /** Returns null under another compiler. */
  static @Nullable JavacTrees of(ProcessingEnvironment environment) {
    try {
      return new JavacTrees(Trees.instance(unwrapped(environment)));
    } catch (ReflectiveOperationException | RuntimeException notJavac) {
      return null;
    }
  }

  /** Gradle and IntelliJ wrap the environment, and javac gives its trees only for its own. */
  private static ProcessingEnvironment unwrapped(ProcessingEnvironment environment)
      throws ReflectiveOperationException {
    Class<?> type = environment.getClass();
    if (type.getName().startsWith("org.gradle.")) {
      Field delegate = type.getDeclaredField("delegate");
      delegate.setAccessible(true);
      return unwrapped((ProcessingEnvironment) delegate.get(environment));
    } else if (Proxy.isProxyClass(type)) {
      return (ProcessingEnvironment)
          type.getClassLoader()
              .loadClass("org.jetbrains.jps.javac.APIWrappers")
              .getMethod("unwrap", Class.class, Object.class)
              .invoke(null, ProcessingEnvironment.class, environment);
    }
    return environment;
  }

  boolean hasSource(TypeElement type) {
    return trees.getTree(type) != null;
  }

  /**
   * Returns the name of a class's file, and then a word for its {@code @Patterns} and for each
   * {@code @Rule} or function: the method's name or nothing, and the numbers of the lines, joined
   * by commas.
   */
  List<String> lines(TypeElement type) {
    TreePath path = trees.getPath(type);
    if (path == null || !(path.getLeaf() instanceof ClassTree declaration)) {
      return List.of();
    }
    CompilationUnitTree unit = path.getCompilationUnit();
    CharSequence text;
    try {
      text = unit.getSourceFile().getCharContent(true);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    // Under -g:none, javac keeps no map of the lines.
    int[] breaks = LINE_BREAK.matcher(text).results().mapToInt(MatchResult::start).toArray();
    List<String> words = new ArrayList<>();
    words.add(unit.getSourceFile().getName().replaceAll(".*[/\\\\]", ""));
    for (Tree value : values(declaration.getModifiers(), "Patterns")) {
      words.add(numbers(unit, text, breaks, value));
    }
    for (Tree member : declaration.getMembers()) {
      if (member instanceof MethodTree method) {
        for (String annotation : List.of("Patterns", "Rule")) {
          for (Tree value : values(method.getModifiers(), annotation)) {
            words.add(method.getName() + numbers(unit, text, breaks, value));
          }
        }
      }
    }
    return words;
  }

  private static List<ExpressionTree> values(ModifiersTree modifiers, String annotation) {
    List<ExpressionTree> values = new ArrayList<>();
    for (AnnotationTree each : modifiers.getAnnotations()) {
      if (("." + each.getAnnotationType()).endsWith("." + annotation)) {
        for (ExpressionTree argument : each.getArguments()) {
          values.add(argument instanceof AssignmentTree named ? named.getExpression() : argument);
        }
      }
    }
    return values;
  }

  private String numbers(CompilationUnitTree unit, CharSequence text, int[] breaks, Tree value) {
    long start = Math.max(0, trees.getSourcePositions().getStartPosition(unit, value));
    long end = trees.getSourcePositions().getEndPosition(unit, value);
    List<Integer> offsets = new ArrayList<>(List.of(0));
    if (value instanceof LiteralTree literal && start < end && end <= text.length()) {
      List<Integer> starts = lineStarts(text.subSequence((int) start, (int) end).toString());
      // A line break that is spelled in some other way would put the count out.
      if (starts.size() == String.valueOf(literal.getValue()).split("\n", -1).length) {
        offsets.addAll(starts);
      }
    }
    StringBuilder numbers = new StringBuilder();
    for (int offset : offsets) {
      int found = Arrays.binarySearch(breaks, (int) start + offset);
      numbers.append(',').append(1 + (found < 0 ? ~found : found));
    }
    return numbers.toString();
  }

  /** Returns where in a string literal or text block each line of its value begins. */
  private static List<Integer> lineStarts(String literal) {
    int first = literal.startsWith("\"\"\"") ? literal.indexOf('\n') + 1 : 0;
    List<Integer> starts = new ArrayList<>(List.of(first));
    int at = first;
    while (at < literal.length()) {
      boolean breaks = literal.startsWith("\n", at) || literal.startsWith("\\n", at);
      at += literal.startsWith("\\\r\n", at) ? 3 : literal.charAt(at) == '\\' ? 2 : 1;
      if (breaks) {
        starts.add(at);
      }
    }
    return starts;
  }
}
