package dev.regraft.processor.rule;

import dev.regraft.annotations.RuleSet;
import dev.regraft.processor.ir.IrModel;
import dev.regraft.processor.java.Annotations;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import org.jspecify.annotations.Nullable;

/**
 * The rules that one class declares.
 *
 * @param ir the IR that its patterns match
 * @param includes every set that comes before it, once each, in order
 * @param rules all but the scope rules
 * @param patternHolders the classes whose named patterns it uses
 * @param needsHome whether its rules use anything that other packages cannot see
 * @param mayThrowChecked whether its rules call anything that declares an exception
 */
public record CheckedRuleSet(
    TypeElement declaration,
    IrModel ir,
    Equalities equalities,
    @Nullable DeclaredType context,
    List<TypeElement> includes,
    List<CheckedRule> rules,
    List<CheckedRule> scopeRules,
    Set<Element> patternHolders,
    boolean needsHome,
    boolean mayThrowChecked,
    boolean usesTopology) {

  /** Returns whether a class is marked {@code @RuleSet(equalities = true)}. */
  public static boolean declaresEqualities(TypeElement declaration) {
    return Annotations.values(declaration, RuleSet.class.getName(), "equalities").contains(true);
  }

  /** Returns the scope rules as a set of their own. */
  public CheckedRuleSet scopes() {
    return new CheckedRuleSet(
        declaration,
        ir,
        equalities,
        context,
        includes,
        scopeRules,
        List.of(),
        patternHolders,
        needsHome,
        mayThrowChecked,
        usesTopology);
  }
}
