package dev.regraft.engine;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.ServiceLoader;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Holds the engine to the layers that {@code docs/architecture.md} describes. */
final class LayeringTest {
  private static final String ENGINE = "dev.regraft.engine";
  private static final String INTERNAL = ENGINE + ".internal";
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages(ENGINE);

  @Test
  void internalPackagesFormNoCycle() {
    slices().matching(INTERNAL + ".(*)..").should().beFreeOfCycles().check(CLASSES);
  }

  @Test
  void eachLayerUsesOnlyThoseBelowIt() {
    layeredArchitecture()
        .consideringOnlyDependenciesInLayers()
        .layer("graph")
        .definedBy(INTERNAL + ".graph")
        .layer("search")
        .definedBy(INTERNAL + ".chain", INTERNAL + ".pattern")
        .layer("function")
        .definedBy(INTERNAL + ".function")
        .layer("match")
        .definedBy(INTERNAL + ".match")
        .layer("run")
        .definedBy(INTERNAL + ".run")
        .layer("egraph")
        .definedBy(INTERNAL + ".egraph", ENGINE + ".egraph")
        .layer("tools")
        .definedBy(
            INTERNAL + ".trace", INTERNAL + ".check..", ENGINE + ".trace", ENGINE + ".testkit")
        .whereLayer("graph")
        .mayNotAccessAnyLayer()
        .whereLayer("search")
        .mayOnlyAccessLayers("graph")
        .whereLayer("function")
        .mayOnlyAccessLayers("graph", "search")
        .whereLayer("match")
        .mayOnlyAccessLayers("graph", "search", "function")
        .whereLayer("run")
        .mayOnlyAccessLayers("graph", "search", "function", "match")
        .whereLayer("egraph")
        .mayOnlyAccessLayers("graph", "search", "function", "match", "run")
        .check(CLASSES);
  }

  @Test
  void theCoreDoesNotCallBackIntoTheEntryPoints() {
    noClasses()
        .that()
        .resideInAnyPackage(
            INTERNAL + ".graph",
            INTERNAL + ".chain",
            INTERNAL + ".pattern",
            INTERNAL + ".function",
            INTERNAL + ".match",
            INTERNAL + ".run",
            INTERNAL + ".egraph")
        .should()
        .dependOnClassesThat(
            belongToAnyOf(GraphRewrite.class, Rewriter.class, PatternMatcher.class))
        .check(CLASSES);
  }

  @Test
  void exportedPackagesHoldWhatUsersName() {
    // Listeners has to stand beside the events, whose constructors are not public.
    classes()
        .that()
        .resideOutsideOfPackage(INTERNAL + "..")
        .and()
        .areTopLevelClasses()
        .and()
        .doNotHaveSimpleName("package-info")
        .and()
        .doNotBelongToAnyOf(Listeners.class)
        .should()
        .bePublic()
        .check(CLASSES);
  }

  @Test
  void nothingIsLoadedByName() {
    Set<String> loaders = Set.of("forName", "loadClass");
    noClasses()
        .should()
        .callMethodWhere(describe("loads a class", call -> loaders.contains(call.getName())))
        .orShould()
        .dependOnClassesThat(belongToAnyOf(ServiceLoader.class))
        .check(CLASSES);
  }

  @Test
  void noStaticFieldCanBeAssigned() {
    fields().that().areStatic().should().beFinal().check(CLASSES);
  }
}
