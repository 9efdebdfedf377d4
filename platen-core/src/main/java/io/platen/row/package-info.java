/** The values of one record, in a reusable form where reading, binding and writing meet. */
@NullMarked
package io.platen.row;

import org.jspecify.annotations.NullMarked;
