/** Integer arithmetic on linear forms, which the rules share. Not exported. */
@NullMarked
package dev.regraft.symbolic.linear;

import org.jspecify.annotations.NullMarked;
