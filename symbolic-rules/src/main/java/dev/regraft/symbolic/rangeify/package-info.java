/** The rules that turn tensors into loops over their elements, and decide what is stored. */
@NullMarked
package dev.regraft.symbolic.rangeify;

import org.jspecify.annotations.NullMarked;
