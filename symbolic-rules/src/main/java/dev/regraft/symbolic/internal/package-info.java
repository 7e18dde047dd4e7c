/** What the packages of this module share and do not export. */
@NullMarked
package dev.regraft.symbolic.internal;

import org.jspecify.annotations.NullMarked;
