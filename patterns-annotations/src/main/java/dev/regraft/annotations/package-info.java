/** Annotations that describe an IR ({@link Ir}) and rules over it ({@link RuleSet}). */
package dev.regraft.annotations;
