/** Rules with every name resolved and every type checked, as the later phases read them. */
@NullMarked
package dev.regraft.processor.rule;

import org.jspecify.annotations.NullMarked;
