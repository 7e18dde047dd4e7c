package dev.regraft.processor.rule;

import java.util.List;

/**
 * A pattern function and its rules. The result of each is its value, or null to decline.
 *
 * @param certain the patterns of the rules that are meant to give a value whenever they match
 * @param holdsNodes for each further parameter, whether its type names the nodes of some IR
 */
public record CheckedFunction(
    Signature signature, CheckedRuleSet rules, List<Pattern> certain, List<Boolean> holdsNodes) {}
