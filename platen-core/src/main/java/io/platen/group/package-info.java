/** Gathers the records of a group, such as a batch, into one value. */
@NullMarked
package io.platen.group;

import org.jspecify.annotations.NullMarked;
