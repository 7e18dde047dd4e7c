package dev.regraft.processor.diagnostic;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.annotation.processing.ProcessingEnvironment;

/**
 * Says where a line of an annotation's text stands in its file. Only javac can tell, and only for a
 * single literal; otherwise lines are counted within the text.
 */
final class FileLines {
  private final ProcessingEnvironment environment;
  private final Map<Source, List<String>> known = new HashMap<>();

  FileLines(ProcessingEnvironment environment) {
    this.environment = environment;
  }

  /** Returns {@code Algebra.java:12}, or else {@code line 3}. */
  String of(Span span) {
    List<String> lines = known.computeIfAbsent(span.source(), this::read);
    return span.line() <= lines.size() ? lines.get(span.line() - 1) : "line " + span.line();
  }

  private List<String> read(Source source) {
    try {
      return Javac.lines(environment, source);
    } catch (IOException | IllegalArgumentException | LinkageError notJavac) {
      return List.of();
    }
  }

  /** A class of its own, so that a runtime without the compiler's module never loads it. */
  private static final class Javac {
    static List<String> lines(ProcessingEnvironment environment, Source source) throws IOException {
      Trees trees = Trees.instance(environment);
      TreePath path = trees.getPath(source.element(), source.annotation(), source.value());
      Tree tree = path == null ? null : path.getLeaf();
      if (path == null || !(tree instanceof LiteralTree)) {
        return List.of();
      }
      CompilationUnitTree unit = path.getCompilationUnit();
      int start = (int) trees.getSourcePositions().getStartPosition(unit, tree);
      int end = (int) trees.getSourcePositions().getEndPosition(unit, tree);
      if (start < 0 || end < start) {
        return List.of();
      }
      String file = unit.getSourceFile().getName().replaceAll(".*[/\\\\]", "");
      String literal = unit.getSourceFile().getCharContent(true).subSequence(start, end).toString();
      List<Integer> starts = lineStarts(literal);
      // A line break that is spelled in some other way would put the count out.
      return starts.size() != source.text().split("\n", -1).length
          ? List.of()
          : starts.stream()
              .map(offset -> file + ":" + unit.getLineMap().getLineNumber((long) start + offset))
              .toList();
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
}
