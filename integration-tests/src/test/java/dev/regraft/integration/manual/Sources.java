package dev.regraft.integration.manual;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import java.io.File;
import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Turns a page into source files: one for each block of types, and one for all statements. */
final class Sources {
  /** Java cannot import from the unnamed package, so this one stands in for it. */
  static final String PACKAGE = "pageofthemanual";

  static final String MAIN = "PageMain";

  private static final String COMMON_IMPORTS =
      "import java.util.*; import org.jspecify.annotations.Nullable;"
          + " import static dev.regraft.engine.GraphRewrite.*;"
          + exportedPackages().map(name -> " import " + name + ".*;").collect(Collectors.joining());

  /** A file whose first line is line {@code firstLine} of the page. */
  static final class Source extends SimpleJavaFileObject {
    final int firstLine;
    private final String text;

    Source(String type, int firstLine, String text) {
      super(URI.create("page:///" + type + ".java"), Kind.SOURCE);
      this.firstLine = firstLine;
      this.text = text;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return text;
    }

    /** A block may hold several public types. */
    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
      return kind == Kind.SOURCE && !simpleName.endsWith("-info");
    }
  }

  private Sources() {}

  static List<Source> of(Page page) throws IOException {
    Map<Block, List<ClassTree>> declared = new LinkedHashMap<>();
    Map<String, String> importsByName = new LinkedHashMap<>();
    for (Block block : page.types()) {
      List<ClassTree> types = parse(block);
      declared.put(block, types);
      types.forEach(type -> importsByName.put(type.getSimpleName().toString(), ""));
      types.forEach(type -> importNested(PACKAGE, type, importsByName));
    }
    List<Source> sources = new ArrayList<>();
    declared.forEach(
        (block, types) -> {
          String name =
              types.isEmpty() ? "Block" + block.line() : "" + types.get(0).getSimpleName();
          String text = header(importsByName, List.of(block)) + block.body();
          sources.add(new Source(name, block.line(), text));
        });
    sources.add(main(page.statements(), header(importsByName, page.statements())));
    return sources;
  }

  /** Each statement keeps the line that it has on the page. */
  private static Source main(List<Block> blocks, String header) {
    StringBuilder text = new StringBuilder(header);
    text.append("public class ").append(MAIN).append(" {");
    text.append(" public static void main(Runnable endOfBlock) throws Throwable {");
    long line = 1;
    for (Block block : blocks) {
      text.append("\n".repeat((int) (block.line() - line)));
      text.append(block.body()).append("endOfBlock.run();");
      line = block.line() + block.body().lines().count();
    }
    return new Source(MAIN, 1, text.append("}}").toString());
  }

  /** Returns the package and the imports, all on one line. A block's own imports win. */
  private static String header(Map<String, String> importsByName, List<Block> blocks) {
    Map<String, String> imports = new LinkedHashMap<>(importsByName);
    for (Block block : blocks) {
      for (String line : block.imports()) {
        String name = line.substring(line.lastIndexOf('.') + 1, line.length() - 1);
        imports.put(name.equals("*") ? line : name, line);
      }
    }
    return "package " + PACKAGE + ";" + COMMON_IMPORTS + String.join("", imports.values());
  }

  /** Of nested types with one name, the first on the page is imported. */
  private static void importNested(String prefix, ClassTree type, Map<String, String> imports) {
    String name = prefix + "." + type.getSimpleName();
    for (ClassTree nested : classes(type.getMembers())) {
      if (!nested.getModifiers().getFlags().contains(Modifier.PRIVATE)) {
        String simpleName = nested.getSimpleName().toString();
        imports.putIfAbsent(simpleName, "import " + name + "." + simpleName + ";");
        importNested(name, nested, imports);
      }
    }
  }

  /** Syntax errors are left for the real compilation to report. */
  private static List<ClassTree> parse(Block block) throws IOException {
    List<Source> files = List.of(new Source("Block", 1, block.body()));
    JavacTask task =
        (JavacTask)
            ToolProvider.getSystemJavaCompiler()
                .getTask(null, null, error -> {}, null, null, files);
    return classes(task.parse().iterator().next().getTypeDecls());
  }

  private static List<ClassTree> classes(List<? extends Tree> trees) {
    return trees.stream().filter(ClassTree.class::isInstance).map(ClassTree.class::cast).toList();
  }

  private static Stream<String> exportedPackages() {
    return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
        .filter(entry -> entry.matches(".*(patterns-annotations|rewrite-engine|symbolic-rules).*"))
        .flatMap(entry -> ModuleFinder.of(Path.of(entry)).findAll().stream())
        .flatMap(module -> module.descriptor().exports().stream())
        .filter(export -> !export.isQualified())
        .map(export -> export.source())
        .sorted();
  }
}
