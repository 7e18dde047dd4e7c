/** The rule sets, one a category. {@link dev.regraft.symbolic.Category} offers them. */
@NullMarked
package dev.regraft.symbolic.rules;

import org.jspecify.annotations.NullMarked;
