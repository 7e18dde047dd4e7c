package dev.regraft.symbolic;

import static com.google.common.truth.Truth.assertThat;

import com.sun.source.util.JavacTask;
import dev.regraft.annotations.Group;
import dev.regraft.annotations.Patterns;
import dev.regraft.processor.diagnostic.Report;
import dev.regraft.processor.diagnostic.Source;
import dev.regraft.processor.parse.Name;
import dev.regraft.processor.parse.RuleParser;
import dev.regraft.processor.parse.RuleSyntax.ForHeader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.util.Elements;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/** Rules as the annotation processor's own parser reads them. */
final class DeclaredRules {
  private final Elements elements;

  /** Reads the sources of these rule sets, since a class file does not keep a block. */
  DeclaredRules(List<String> ruleSets) throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    List<Path> files =
        ruleSets.stream()
            .map(set -> Path.of("src/main/java", set.replace('.', '/') + ".java"))
            .toList();
    JavacTask task =
        (JavacTask)
            javac.getTask(
                null,
                null,
                null,
                List.of("-proc:none"),
                null,
                javac.getStandardFileManager(null, null, null).getJavaFileObjectsFromPaths(files));
    task.analyze();
    elements = task.getElements();
  }

  RuleParser.Parsed block(String ruleSet) {
    return parse(elements.getTypeElement(ruleSet).getAnnotation(Patterns.class).value());
  }

  RuleParser.Parsed parse(String text) {
    Report report = new Report();
    Source source = new Source(text, elements.getTypeElement("java.lang.Object"), null, null, null);
    RuleParser.Parsed parsed = RuleParser.parse(source, report);
    assertThat(report.errors().toList()).isEmpty();
    return parsed;
  }

  /** The names of the operations of a for-block, in any case. */
  List<String> operations(ForHeader loop) {
    if (loop.ops() != null) {
      return loop.ops().stream().map(Name::text).toList();
    }
    return elements.getTypeElement(BinaryOp.class.getName()).getEnclosedElements().stream()
        .filter(
            op ->
                Stream.ofNullable(op.getAnnotation(Group.class))
                    .anyMatch(groups -> List.of(groups.value()).contains(loop.group().text())))
        .map(op -> op.getSimpleName().toString())
        .toList();
  }
}
