package dev.regraft.engine.internal.egraph;

import java.util.Map;
import java.util.Set;

/**
 * A pattern, compiled for e-matching. It finds every choice of e-nodes that could match. Unless it
 * is exact it may find more, and the rule's own matcher has the last word on the real term.
 *
 * @param classes the register of each name that stands for a child
 * @param attributes the register of each name that stands for an attribute
 * @param picked the names that stand for a picked e-node
 * @param repeatsPick whether one of those occurs again
 * @param isExact whether each choice that it finds is a match
 * @param hasHoles whether a matched term may have parts for which no e-node is picked
 */
record Query(
    Step start,
    int registers,
    int scans,
    Map<String, Integer> classes,
    Map<String, Integer> attributes,
    Set<String> picked,
    boolean repeatsPick,
    boolean isExact,
    boolean hasHoles) {}
